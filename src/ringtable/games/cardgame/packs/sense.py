"""What one declaration must respect to do what its text says, and to let a round end.

A round ends because every card is played once in it at most, and every action uses something up.
"""

from collections.abc import Iterator, Sequence
from typing import Any, Final

from ringtable.core.pack_words import MOST_WORDS, word_for
from ringtable.games.cardgame import terms
from ringtable.games.cardgame.cards import abilities, conditions, lasting, logic
from ringtable.games.cardgame.cards import location_effects as places
from ringtable.games.cardgame.cards import pile_effects as piles
from ringtable.games.cardgame.cards import table_effects as table
from ringtable.games.cardgame.content import Ability, Effect, Piece
from ringtable.games.cardgame.packs.vocabulary import VOCABULARY
from ringtable.games.cardgame.rules import points
from ringtable.games.cardgame.terms import (
    ARMY,
    BATTLEGROUND,
    CHARACTER,
    EVENT,
    ITEM,
    PATH,
    SIDE_OF_FACTION,
)

MOST_NESTING: Final = 4
_FIGHTERS: Final = (ARMY, CHARACTER)
_STAYING: Final = (ARMY, CHARACTER, ITEM)
ONLY_ON: Final[dict[type, tuple[str, ...]]] = {
    abilities.Event: (EVENT,),
    lasting.Sworn: (ARMY,),
    table.CycleThis: (CHARACTER, ITEM),
    **dict.fromkeys((lasting.Squire, lasting.Distracted, table.Empower), (CHARACTER,)),
    **dict.fromkeys((lasting.SavesWielder, table.CycleWielder, table.Ride), (ITEM,)),
    **dict.fromkeys((lasting.Survives, lasting.Rage, lasting.StaysHome), _FIGHTERS),
    **dict.fromkeys((abilities.WhenPlayed, abilities.Action, table.EliminateThis), _STAYING),
    **dict.fromkeys((conditions.At, conditions.OnPathNumber, lasting.Bonus), _STAYING),
    **dict.fromkeys((lasting.Inspire, lasting.Ward, lasting.ExtraDraw), _STAYING),
    lasting.Foresight: _STAYING,
}
"""By word, the kinds of card. Any other word suits every card, path and battleground."""

_SPENDS_THE_CARD: Final = (table.CycleThis, table.EliminateThis, table.CycleWielder)
COSTS: Final = (*_SPENDS_THE_CARD, piles.Cycle, piles.Forsake, table.Corrupt)
"""Everyone can see whether one of these can be paid."""
_SETS_OFF: Final = (piles.Muster, places.Activate, places.ChangePath, table.Ride)
_ONCE_A_CARD: Final = (abilities.Action, lasting.Carryover, lasting.Foresight)


def sets_off_more(pieces: Sequence[Piece]) -> bool:
    """Whether another card's or location's text can begin before this one has ended."""
    return any(isinstance(word, _SETS_OFF) for word in VOCABULARY.within(pieces))


def faults(pieces: Sequence[Piece], kind: str) -> Iterator[str]:
    """`kind` is a card's, or `PATH` or `BATTLEGROUND`."""
    words = list(VOCABULARY.within(pieces))
    if len(words) > MOST_WORDS:
        yield f"may have {MOST_WORDS} words at most"
        return
    if _nesting(pieces) > MOST_NESTING:
        yield f"effects may be nested {MOST_NESTING} deep at most"
    for made in _ONCE_A_CARD:
        if len([word for word in words if type(word) is made]) > 1:
            yield f"{word_for(made)}: a card may have only one"
    for word in words:
        for cause in (*_wrong_kind(word, kind), *_wrong_values(word), *_wrong_action(word)):
            yield f"{word_for(type(word))}: {cause}"


def _nesting(things: Any) -> int:
    if isinstance(things, list | tuple):
        return max(map(_nesting, things), default=0)
    if not isinstance(things, Effect | Ability):
        return 0
    return isinstance(things, Effect) + _nesting(list(VOCABULARY.arguments(things).values()))


def _wrong_kind(word: Any, kind: str) -> Iterator[str]:
    if kind not in (kinds := ONLY_ON.get(type(word), (kind,))):
        yield f"is only for a card of the kind {' or '.join(kinds)}"
        return
    match word:
        case points.Lasting() if (word.zone == points.THIS_ROUND) != (kind == EVENT):
            yield f"an event, and no other card, has the zone {points.THIS_ROUND}"
        case lasting.Survives(occasion=lasting.ALWAYS | terms.FORSAKEN_FROM_RESERVE) if (
            kind == ARMY
        ):
            yield "such an army could be played again and again in one round"
        case piles.Muster(to=piles.HERE) if kind != BATTLEGROUND:
            yield "to: here is only for a battleground"
        case table.Eliminate(here=True) if kind not in _STAYING:
            yield "here is only for a card that stays in play"
        case places.CallToWar(card=None) if kind != ITEM:
            yield "needs card, since only an item has a wielder"
    empowers = any(isinstance(part, table.Empower) for part in VOCABULARY.within([word]))
    if empowers and isinstance(word, Ability) and getattr(word, "zone", None) != PATH:
        yield "empower needs the zone path"


def _wrong_values(word: Any) -> Iterator[str]:
    match word:
        case logic.Either() if len(word.ways) < 2:
            yield "needs two ways or more"
        case logic.May() | abilities.Action() if word.cost and not isinstance(word.cost, COSTS):
            yield f"cost must be one of: {', '.join(map(word_for, COSTS))}"
        case piles.Muster() if word.most + word.eliminates > word.count:
            yield "most and eliminates come to more than count"
        case table.Eliminate(by_owner=True, optional=True):
            yield "takes by_owner or optional, not both"
        case table.TradeLives() if SIDE_OF_FACTION[word.faction] == SIDE_OF_FACTION[word.foe]:
            yield "faction and foe must be of different sides"
        case places.Activate(new=False, again=False):
            yield "needs new or again"
        case places.Activate() | lasting.MayGoTo() if word.battleground and word.faction:
            yield "takes battleground or faction, not both"
        case places.CallToWar(however_new=False) if word.card:
            yield "however_new is only for a wielder"
        case lasting.Bonus(attack=0, defense=0, path=0):
            yield "needs attack, defense or path"
        case lasting.SavesWielder(occasion=lasting.ALWAYS | terms.FORSAKEN_FROM_DECK):
            yield "occasion must be one on which the wielder is in play"
        case lasting.SavesWielder(with_items=False):
            yield "always saves the items too"
        case lasting.ExtraDraw() if sets_off_more(word.then):
            yield "nothing is played, moved or activated in the Draw step"


def _wrong_action(word: Any) -> Iterator[str]:
    if not isinstance(word, abilities.Action) or word.once_a_round:
        return
    match word.cost, *word.does:
        case (table.CycleThis() | table.EliminateThis() | table.CycleWielder(), *_):
            pass
        case (None, places.ChangePath(optional=False) | places.Activate() | places.CallToWar(), *_):
            pass
        case (piles.Forsake(), piles.Take(sources=[terms.DECK])):
            pass
        case _:
            costs = ", ".join(map(word_for, _SPENDS_THE_CARD))
            yield f"could be taken for ever: give it once_a_round, or as its cost one of: {costs}"
