"""What a declaration must respect to do what its text says, for the side that plays it."""

from collections.abc import Iterator, Mapping
from typing import Any, Final

from ringtable.core.data import JsonObject
from ringtable.core.pack_values import unknown
from ringtable.core.pack_words import MOST_WORDS, word_for
from ringtable.games.wotr.board import SIDE_OF
from ringtable.games.wotr.cards import battle_conditions as when
from ringtable.games.wotr.cards import conditions, lasting, places
from ringtable.games.wotr.cards import hit_tactics as hits
from ringtable.games.wotr.cards import roll_tactics as rolls
from ringtable.games.wotr.cards.effects import (
    diplomacy,
    hunting,
    journeys,
    marches,
    recruiting,
    resources,
    ring,
    strikes,
)
from ringtable.games.wotr.cards.people import GANDALF, STRIDER_OR_ARAGORN, Who
from ringtable.games.wotr.content import Combat, Event
from ringtable.games.wotr.figures import CHARACTERS, FIGURES, ROOTED
from ringtable.games.wotr.packs.vocabulary import WITH_WARRIORS
from ringtable.games.wotr.rules import dice, points
from ringtable.games.wotr.rules.combat import Timing
from ringtable.games.wotr.terms import ENEMY, FREE, SHADOW, SIDES

ONLY_FOR: Final[dict[str, tuple[type, ...]]] = {
    FREE: (
        *(journeys.MoveCompanions, journeys.Separate, ring.HideOrMove),
        *(strikes.Flood, strikes.Swoop, strikes.PathsOfTheDead),
        *(lasting.Redraw, lasting.Absorb, lasting.Prevent, lasting.Distract, lasting.Shelter),
        *(hits.SureHit, hits.Sacrifice, hits.SlayMinion, hits.SlayWraith),
        *(rolls.StandFirm, rolls.Defy, when.CaptainFights),
    ),
    SHADOW: (
        *(journeys.MoveNazgul, diplomacy.SowMistrust, resources.TurnToEyes, marches.Storm),
        *(hunting.Scatter, hunting.HuntOrRob, ring.Tempt, strikes.Sorcery, strikes.SlayLeader),
        *(lasting.Spy, lasting.DispelledByWill, lasting.Beguile, lasting.Intimidate),
        *(lasting.Despair, lasting.Grief, lasting.Lair),
        *(hits.SlayCaptain, rolls.Terrify, rolls.Overawe, rolls.Silence, when.NazgulLeadership),
    ),
}
PRESUMES: Final[dict[type, type]] = {
    diplomacy.SowMistrust: diplomacy.UnwelcomeGuests,
    strikes.Sorcery: strikes.Faces,
    strikes.Swoop: strikes.Faces,
    strikes.PathsOfTheDead: conditions.Stands,
    marches.Assault: marches.Besieger,
    marches.Storm: marches.Besieger,
}
"""Effects whose text points back to a condition, as "that nation" does."""

_OWN: Final = (
    *(recruiting.Recruit, recruiting.Upgrade, recruiting.Gather, marches.Besieger),
    *(marches.March, marches.Lead, marches.Storm, strikes.Faces, strikes.PathsOfTheDead),
    *(journeys.Summon, hunting.Challenge, hits.SureHit),
    *(places.FreeFor, when.EliteFights, when.DefendsInField),
)
"""Their side, nation and figures are the player's, but for a `whom`."""
_ENEMYS: Final = (strikes.Dwindle, conditions.LostStronghold)
_TAKE_TROOPS: Final = (
    when.Fights,
    places.Hosts,
    marches.Besieger,
    marches.Manoeuvre,
    strikes.Faces,
)
_ONE_PERSON: Final = (journeys.Summon, hunting.Challenge, strikes.PathsOfTheDead)


def words_of(half: Event | Combat) -> list[Any]:
    stays = [half.lasting, half.lasts] if isinstance(half, Event) else []
    return list(WITH_WARRIORS.within([half.needs, half.does, stays]))


def tiles_of(event: Event) -> list[str]:
    return [word.tile for word in words_of(event) if isinstance(word, hunting.AddTile)]


def faults(half: Event | Combat, side: str) -> Iterator[str]:
    words = words_of(half)
    if len(words) > MOST_WORDS:
        yield f"may have {MOST_WORDS} words at most"
        return
    needed = list(WITH_WARRIORS.within([half.needs]))
    recruits_in = [word.at for word in words if isinstance(word, recruiting.Recruit)]
    for word in words:
        causes = [*_wrong_side(word, side), *_wrong_people(word), *_wrong_values(word, side)]
        presumed = PRESUMES.get(type(word))
        if presumed and not any(isinstance(w, presumed) for w in needed):
            causes.append(f"the card's needs must include {word_for(presumed)}")
        if isinstance(word, places.EachOf) and not any(word is at for at in recruits_in):
            causes.append("can only be the at of a recruit")
        if isinstance(word, when.BattleCondition) and isinstance(half, Event):
            causes.append("can hold only for a Combat effect")
        yield from (f"{word_for(type(word))}: {cause}" for cause in causes)
    if isinstance(half, Event):
        yield from _wrong_event(half)


def tile_faults(event: Event, tiles: Mapping[str, JsonObject]) -> Iterator[str]:
    for tile in tiles_of(event):
        if tile not in tiles:
            yield f"add-tile: {unknown('tile', tile, tiles)}"
        elif tiles[tile]["kind"] not in SIDES:
            yield f"add-tile: {tile} is a standard tile, so it is in the pool already"


def _wrong_event(event: Event) -> Iterator[str]:
    if not event.does and not event.lasting:
        yield "needs does or lasting, or the card would do nothing"
    if not event.lasting and (event.lasts or event.ends_on):
        yield "lasts and ends_on are for a card with lasting rules"
    kinds = [
        points.ExtraAction if isinstance(r, points.ExtraAction) else type(r) for r in event.lasting
    ]
    if len(set(kinds)) < len(kinds):
        yield "lasting may have each rule once, and one way to be dispelled"


def _wrong_side(word: Any, side: str) -> Iterator[str]:
    if isinstance(word, ONLY_FOR[ENEMY[side]]):
        yield f"is only for cards of the side {ENEMY[side]}"
    elif isinstance(word, _OWN + _ENEMYS):
        for field, value in WITH_WARRIORS.arguments(word).items():
            wanted = ENEMY[side] if field == "whom" or isinstance(word, _ENEMYS) else side
            if _sides_of(field, value) - {wanted}:
                yield f"{field} must be of the side {wanted}"


def _sides_of(field: str, value: Any) -> set[str | None]:
    if isinstance(value, Who):
        return {FIGURES[name].side if name in FIGURES else None for name in value.figures}
    if field == "recruits":
        return {FIGURES[value].side}
    return {SIDE_OF.get(value, value)} if field in ("side", "nation") else set()


def _wrong_people(word: Any) -> Iterator[str]:
    for field, who in WITH_WARRIORS.arguments(word).items():
        if not isinstance(who, Who):
            continue
        figures = set(who.figures)
        if not isinstance(word, _TAKE_TROOPS) and not figures <= CHARACTERS.keys():
            yield f"{field} must be characters"
        elif isinstance(word, conditions.Stands) and len({CHARACTERS[c].side for c in figures}) > 1:
            yield f"{field} must be of one side"
        elif isinstance(word, _ONE_PERSON) and len(figures) > 1:
            if figures not in (set(GANDALF.figures), set(STRIDER_OR_ARAGORN.figures)):
                yield f"{field} must be one character"
        elif isinstance(word, journeys.Summon) and figures & set(ROOTED):
            yield f"{who.figures[0]} never leaves his region"


def _wrong_values(word: Any, side: str) -> Iterator[str]:
    match word:
        case recruiting.Recruit():
            if not word.lots():
                yield "needs regulars, elites, units, leaders or nazgul"
            if word.nazgul if side == FREE else word.leaders:
                yield f"the side {side} has no {'nazgul' if side == FREE else 'leaders'}"
            if word.times > 1 and isinstance(word.at, places.EachOf):
                yield "times does not go with each-of"
        case recruiting.Upgrade(nation=None) if word.count > 1:
            yield "a count over 1 needs a nation"
        case marches.March() if word.led_by and word.armies > 1:
            yield "led_by is for one Army"
        case journeys.Separate() if word.pace.level and word.pace.extra:
            yield "pace takes level or extra, not both"
        case strikes.Flood() if type(word.at) is not places.At or len(word.at.fixed) > 1:
            yield "at must be one region"
        case resources.ChangeDie() if not {word.face, word.to} <= set(dice.FACES[side]):
            faces = ", ".join(dict.fromkeys(dice.FACES[side]))
            yield f"the dice of the side {side} show only {faces}"
        case ring.ForEachSuccess(effect=ring.ForEachSuccess()):
            yield "cannot hold another for-each-success"
        case rolls.CancelOr() if word.otherwise.timing != Timing.BEFORE_ROLL:
            yield "otherwise must act before the roll"
        case rolls.Bonus():
            if len({word.roll, word.reroll} - {0}) != 1:
                yield "needs roll, reroll, or the same number for both"
            elif word.both_sides and (word.roll != word.reroll or word.forfeit):
                yield "both_sides needs the same roll and reroll, and no forfeit"
            if word.forfeit and side == FREE:
                yield f"forfeit is only for cards of the side {SHADOW}"
