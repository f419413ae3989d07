"""What one declaration must respect to do what its text says, and to let the game end.

A round ends because every action uses up a die or a token. The game ends because each round moves
the Fate marker on, and whatever holds it back happens once.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Any, Final

from ringtable.core.packs.words import MOST_WORDS, TOO_MANY_WORDS, about, word_for
from ringtable.games.five_armies.cards import lasting, logic, places, tactics
from ringtable.games.five_armies.cards import story_effects as story
from ringtable.games.five_armies.cards import war_effects as war
from ringtable.games.five_armies.cards.abilities import ANY, Ability, Entry
from ringtable.games.five_armies.cards.limits import ENEMY_ARMY, OWN_ARMY, REGION
from ringtable.games.five_armies.content import BEFORE_ROLL, CardWord, Effect, Rule, Tactic
from ringtable.games.five_armies.data import TABLES
from ringtable.games.five_armies.packs.vocabulary import SIDE_OF_POOL, VOCABULARY
from ringtable.games.five_armies.terms import BEORN, EAGLE_LORD, ENEMY, SHADOW

MOST_NESTING: Final = 3
_SIDE_OF: Final = SIDE_OF_POOL | {
    name: row["side"] for table in ("units", "characters") for name, row in TABLES[table].items()
}
_LOOPS: Final = (logic.ForEachHit, logic.ForEachBat, logic.InEachMusteringRegion)
_REFILLS: Final = (story.Gain, story.Promote)


@dataclass(frozen=True, slots=True)
class Setting:
    """Where a word stands. The `side` of an Event card is empty, since both sides play it."""

    table: str
    source: str
    side: str
    rules: Sequence[Rule] = ()
    """A card's, which keep it on the table."""
    once: bool = False
    picked: str = ""
    choosing: bool = False
    looping: bool = False
    depth: int = 0


def faults(words: Sequence[Any], setting: Setting) -> Iterator[str]:
    if len(list(VOCABULARY.within(words))) > MOST_WORDS:
        yield TOO_MANY_WORDS
        return
    kinds = [type(word) for word in words if isinstance(word, Rule | Tactic)]
    for kind in dict.fromkeys(kinds):
        if kind not in (Ability, lasting.Until) and kinds.count(kind) > 1:
            yield f"{word_for(kind)}: may be given only once"
    if lasting.Armour in kinds and lasting.Reserve in kinds:
        yield "a card holds damage or figures, not both"
    yield from _walk(words, setting)
    if setting.table == "fate":
        for word in VOCABULARY.within([word for word in words if isinstance(word, Effect)]):
            if isinstance(word, Effect) and (not word.fated or getattr(word, "enters", False)):
                yield from about(word, ["a Fate card asks nothing when it is drawn"])


def _walk(things: Any, setting: Setting) -> Iterator[str]:
    if isinstance(things, list | tuple):
        for thing in things:
            yield from _walk(thing, setting)
    elif isinstance(things, CardWord):
        for check in (_wrong_holder, _wrong_side, _wrong_place, _wrong_action):
            yield from about(things, check(things, setting))
        yield from about(things, things.faults(setting.side))
        inner = _inside(things, setting)
        for field, parts in VOCABULARY.arguments(things).items():
            yield from _walk(parts, replace(inner, picked="") if field == "needs" else inner)


def _inside(word: Any, outer: Setting) -> Setting:
    inner = replace(outer, depth=outer.depth + word.compound)
    match word:
        case logic.Choose():
            once = outer.once and not word.up_to
            return replace(inner, picked=_picks(word.places), choosing=True, once=once)
        case Entry():
            return replace(inner, picked=REGION if word.places else "", once=True)
        case Ability():
            side = ENEMY[outer.side] if word.for_enemy else outer.side
            return replace(inner, side=side, once=story.Discard() in word.does)
        case logic.InEachMusteringRegion():
            return replace(inner, picked=REGION, looping=True, once=False)
    return replace(inner, looping=True, once=False) if isinstance(word, _LOOPS) else inner


def _picks(where: Any) -> str:
    if not isinstance(where, places.Armies):
        return REGION
    return ENEMY_ARMY if where.enemy else OWN_ARMY


def _wrong_holder(word: Any, setting: Setting) -> Iterator[str]:
    if word.sources and setting.source not in word.sources:
        yield f"is only for {', '.join(word.sources)}"
    elif word.on_the_table and not setting.rules:
        yield "is only for a card that has rules, and so stays on the table"
    elif isinstance(word, story.Stock | story.Deploy):
        if lasting.Reserve(word.unit) not in setting.rules:
            yield f"needs the rule `reserve: {word.unit}`"
    elif word.holds_fate_back and not setting.once:
        yield "could hold the Fate marker back for ever: it is only for a text that is used once"
    elif isinstance(word, tactics.Repeat) and setting.table != "combat":
        yield "is only for an Event card's combat effect"
    elif isinstance(word, Tactic) and word.timing == BEFORE_ROLL and setting.table == "units":
        yield "acts before the roll, and a unit's maneuver is set off by the roll"


def _wrong_side(word: Any, setting: Setting) -> Iterator[str]:
    if word.only_for not in ("", setting.side):
        yield f"is only for the side {word.only_for}"
    for own in [attrgetter(attribute)(word) for attribute in word.own_pieces]:
        for name in own.split() if isinstance(own, str) else own:
            if _SIDE_OF[name] != setting.side:
                yield f"{name} is only for the side {_SIDE_OF[name]}"


def _wrong_place(word: Any, setting: Setting) -> Iterator[str]:
    moves_it = isinstance(word, war.Move) and not word.armies
    picks = (OWN_ARMY,) if moves_it else word.acts_on
    if picks and setting.picked not in picks:
        yield f"must be inside a choose that picks {' or '.join(picks)}"
    if word.compound and setting.depth >= MOST_NESTING:
        yield f"effects may be nested {MOST_NESTING} deep at most"
    if setting.choosing and isinstance(word, (logic.Choose, *_LOOPS)):
        yield "cannot be inside a choose"
    elif setting.looping and isinstance(word, _LOOPS):
        yield "cannot be inside another word that repeats"


def _wrong_action(word: Any, setting: Setting) -> Iterator[str]:
    match word:
        case Entry() if (word.places is None) != (setting.source == EAGLE_LORD):
            yield f"{EAGLE_LORD}, and nobody else, enters in the eyrie"
        case Entry(places=places.Armies() as where) if where.enemy or setting.side == SHADOW:
            yield "places must be regions that he can enter"
        case Entry() if setting.source == BEORN:
            first = word.does[0] if word.does else None
            if not isinstance(word.places, places.SouthernEdge):
                yield "places must be southern-edge, since he shares no region with an Army"
            if not isinstance(first, story.Gain) or first.character != BEORN:
                yield "does must begin with his gain of Wrath, which is his life"
        case Ability(for_enemy=True) if not setting.rules:
            yield "for_enemy is only for a card"
        case Ability(cost=1) if setting.table != "characters":
            yield "cost is only for a character"
        case Ability(first=True):
            refills = any(isinstance(one, _REFILLS) for one in VOCABULARY.within(word.does))
            if not word.cost or refills:
                yield "could be used for ever: first needs a cost, and must gain no tokens"
            if word.result == ANY:
                yield "first needs one result, not any"
