"""A described position: the set-up, changed by a short document (docs/wotr/positions.md)."""

from collections import Counter
from collections.abc import Callable, Collection
from contextvars import ContextVar
from typing import Annotated, Any, Final, Literal, TypeAlias

from pydantic import AfterValidator, Field, create_model

from ringtable.core.data import JsonObject
from ringtable.core.errors import BadOption, BrokenInvariant
from ringtable.core.game import Result
from ringtable.core.text.spelling import suggestion
from ringtable.core.validation.documents import Document, parse
from ringtable.games.wotr import installed, invariants, terms
from ringtable.games.wotr.board import REGIONS, SIDE_OF
from ringtable.games.wotr.content import Content
from ringtable.games.wotr.figures import COMPANIONS, FIGURES, MINIONS, Force
from ringtable.games.wotr.notation import read_force
from ringtable.games.wotr.rules import company, control, dice, routes, tiles, victory
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import ENEMY, FELLOWSHIP, SIDES
from ringtable.kit.names import Names, added

_CONTENT: ContextVar[Content] = ContextVar("content")
"""That of the position being read, since a pack may add cards and tiles."""


def _one_of(what: str, names: Callable[[Content], Collection[str]]) -> AfterValidator:
    def read(name: str) -> str:
        if name not in (known := names(_CONTENT.get())):
            raise ValueError(f"unknown {what} {name!r}{suggestion(name, known)}")
        return name

    return AfterValidator(read)


def _results(content: Content) -> set[str]:
    return set(terms.RESULTS).union(*content.special_results.values()) - {terms.EYE}


def _readable(figures: str) -> str:
    read_force(figures)
    return figures


Side: TypeAlias = Literal["free", "shadow"]
Region: TypeAlias = Annotated[str, _one_of("region", lambda _: REGIONS)]
Nation: TypeAlias = Annotated[str, _one_of("nation", lambda _: SIDE_OF)]
Companion: TypeAlias = Annotated[str, _one_of("Companion", lambda _: COMPANIONS)]
Minion: TypeAlias = Annotated[str, _one_of("Minion", lambda _: MINIONS)]
Person: TypeAlias = Annotated[str, _one_of("character", lambda _: COMPANIONS + MINIONS)]
OnceATurn: TypeAlias = Annotated[str, _one_of("side or Minion", lambda _: SIDES + MINIONS)]
Victory: TypeAlias = Annotated[str, _one_of("victory", lambda _: victory.WINNERS)]
CardId: TypeAlias = Annotated[str, _one_of("card", lambda content: content.cards)]
TileId: TypeAlias = Annotated[str, _one_of("tile", lambda content: content.tiles)]
Face: TypeAlias = Annotated[str, _one_of("die result", _results)]
Place: TypeAlias = Annotated[str, _one_of("region", routes.places)]
Figures: TypeAlias = Annotated[str, AfterValidator(_readable)]
Count: TypeAlias = Annotated[int, Field(ge=0, le=10)]


class FellowshipPosition(Document):
    region: Place = "rivendell"
    progress: int = 0
    hidden: bool = True
    corruption: int = Field(default=0, le=terms.FATAL_CORRUPTION)
    mordor: int | None = Field(default=None, ge=0, le=terms.CRACK_OF_DOOM)
    stirred: bool = False
    declared: bool = False
    guide_changed: bool = False
    companions: list[Companion] | None = None
    guide: str | None = None


class Position(Document):
    turn: int = Field(1, ge=1)
    phase: Literal["draw", "fellowship", "allocation", "actions"] | None = None
    to_act: Side = "free"
    empty_board: bool = False
    armies: dict[Region, Figures] = {}
    casualties: Figures = ""
    fallen_minions: list[Minion] = []
    fallen: list[Person] = []
    captured: list[Region] = []
    at_war: list[Nation] = []
    active: list[Nation] = []
    steps_to_war: dict[Nation, int] = {}
    fellowship: FellowshipPosition = FellowshipPosition()
    dice: dict[Side, Annotated[list[Face], Field(max_length=10)]] = {}
    used_dice: dict[Side, Annotated[list[Face], Field(max_length=10)]] = {}
    hunt_box: dict[Side, Count] = {}
    had_to_hunt: bool = False
    rings: dict[Side, Count] = {}
    used: list[OnceATurn] = []
    hands: dict[str, list[CardId]] = {}
    discards: dict[str, list[CardId]] = {}
    table: list[CardId] = []
    played: list[CardId] = []
    special_tiles: list[TileId] = []
    drawn_tiles: list[TileId] = []
    lost_tiles: list[TileId] = []
    result: Victory | None = None


class PositionPart(Document):
    """An expansion's `position.py` has a subclass, with the fields that a position may give it."""

    def arrange(self, state: State) -> None:
        """The base's fields have been applied."""


_OF_EXPANSIONS: Final[dict[str, Any]] = dict.fromkeys(installed.manifests(), (JsonObject, {}))
_WHOLE: Final = create_model("Position", __base__=Position, **_OF_EXPANSIONS)


def arrange(state: State, document: JsonObject, any_results: bool = False) -> None:
    """With `any_results`, the dice may have what `dice.results` lists."""
    _CONTENT.set(state.content)
    position = parse(_WHOLE, document, BadOption, "position")
    _place_figures(state, position)
    _place_characters(state, position)
    _set_tracks(state, position)
    _set_dice(state, position, any_results)
    _lay_out_cards_and_tiles(state, position)
    for name, manifest in installed.manifests().items():
        if name in state.expansions:
            model: Any = installed.part(manifest, "position", PositionPart)
            parse(model, getattr(position, name), BadOption, f"position: {name}").arrange(state)
        elif getattr(position, name):
            raise BadOption(f"position: {name}: {manifest.needs}")
    try:
        invariants.check(state)
        _set_result(state, position.result)
        invariants.check_limits(state)
    except BrokenInvariant as fault:
        raise BadOption(f"position: {fault}") from None


def _place_figures(state: State, position: Position) -> None:
    if position.empty_board:
        state.forces = {side: {} for side in SIDES}
    for region, text in position.armies.items():
        figures = read_force(text)
        for side in SIDES:
            state.forces[side].pop(region, None)
            if own := figures.only([n for n in figures.kinds if FIGURES[n].side == side]):
                state.forces[side][region] = own
    state.casualties = read_force(position.casualties)
    for name in state.casualties.characters:
        raise BadOption(f"position: casualties: {name} is a character, not a unit or Leader")
    left = Counter(state.content.troops.to_json())
    left.subtract(state.casualties.to_json())
    for own_forces in state.forces.values():
        for force in own_forces.values():
            left.subtract(force.without(force.characters).to_json())
    for name, count in left.items():
        if count < 0:
            raise BadOption(f"position: it needs {-count} more of {name} than the game has")
    state.reinforcements = Force.of(left)
    state.captured = _sorted({*position.captured})
    for side in SIDES:
        for region in control.armies(state, side):
            if control.holder(state, region) == ENEMY[side] and not control.besieged(state, region):
                if region in position.captured:
                    raise BadOption(f"position: captured: {region} holds only its owner's Army")
                state.captured = added(state.captured, region)


def _place_characters(state: State, position: Position) -> None:
    places, given = state.places, position.fellowship
    named = [c for text in position.armies.values() for c in read_force(text).characters]
    for name in sorted({*named, *position.fallen_minions, *position.fallen} - places.keys()):
        raise BadOption(f"position: {name} belongs to an expansion that is not played")
    for forces in state.forces.values():
        for region, force in forces.items():
            places.update(dict.fromkeys(force.characters, region))
    for field in ("fallen_minions", "fallen"):
        for name in getattr(position, field):
            if control.on_map(state, name):
                raise BadOption(f"position: {field}: {name} is on the map")
            places[name] = terms.FALLEN
    for old, new in (("strider", "aragorn"), ("gandalf-the-grey", "gandalf-the-white")):
        if control.on_map(state, new) and control.on_map(state, old):
            raise BadOption(f"position: armies: {old} and {new} are both on the map")
        if places[new] != terms.WAITING:
            if control.on_map(state, old):
                raise BadOption(f"position: fallen: {new} has replaced {old}, who is on the map")
            places[old] = terms.REPLACED
    members = [name for name in state.fellowship.companions if places[name] == FELLOWSHIP]
    if given.companions is not None:
        for name in given.companions:
            if name not in members:
                raise BadOption(f"position: fellowship.companions: {name} cannot be in it")
        places.update({name: terms.FALLEN for name in members if name not in given.companions})
        members = [name for name in members if name in given.companions]
    fellowship = state.fellowship
    for field in ("region", "progress", "hidden", "corruption", "mordor", "stirred"):
        setattr(fellowship, field, getattr(given, field))
    fellowship.companions = tuple(members)
    fellowship.guide = given.guide or company.fit_to_guide(state)[0]
    if not members:
        places[terms.GOLLUM] = FELLOWSHIP


def _set_tracks(state: State, position: Position) -> None:
    state.turn, state.to_act = position.turn, position.to_act
    state.phase = position.phase or (
        terms.ACTIONS if position.dice or position.used_dice else terms.DRAWING
    )
    state.steps_to_war.update(position.steps_to_war | dict.fromkeys(position.at_war, 0))
    state.passive = _sorted({*state.passive} - {*position.active, *position.at_war})
    state.rings.update(position.rings.items())
    given = position.fellowship
    if state.phase != FELLOWSHIP and (given.declared or given.guide_changed):
        raise BadOption("position: fellowship: declared and guide_changed belong to its phase")
    if state.phase == terms.DRAWING and (position.used or position.had_to_hunt):
        raise BadOption("position: used, had_to_hunt: the turn has not begun in the phase 'draw'")
    marks = zip(
        terms.MARKS, (given.declared, given.guide_changed, position.had_to_hunt), strict=True
    )
    state.spent = _sorted({*position.used, *[mark for mark, holds in marks if holds]})


def _set_dice(state: State, position: Position, any_results: bool) -> None:
    state.dice.update({side: _sorted(faces) for side, faces in position.dice.items()})
    state.used_dice.update({side: tuple(faces) for side, faces in position.used_dice.items()})
    state.hunt_box.update(position.hunt_box.items())
    for side in SIDES:
        own = (*dice.FACES[side], *state.content.special_results.get(side, ()))
        for face in state.dice[side] + state.used_dice[side]:
            if state.phase != terms.ACTIONS:
                raise BadOption("position: dice: they are rolled only for the phase 'actions'")
            if face not in (dice.results(state.content, side) if any_results else own):
                raise BadOption(f"position: the dice of {side} cannot keep the result {face}")


def _set_result(state: State, reason: str | None) -> None:
    fellowship = state.fellowship
    for field, end, ended in (
        ("corruption", victory.CORRUPTED, fellowship.corruption == terms.FATAL_CORRUPTION),
        ("mordor", victory.RING_DESTROYED, fellowship.mordor == terms.CRACK_OF_DOOM),
    ):
        if ended and reason is None:
            raise BadOption(f"position: fellowship.{field}: the game is over, and has no result")
        if reason == end and not ended:
            raise BadOption(f"position: result: no one has won by {end}")
    if reason is not None:
        side = victory.WINNERS[reason]
        short = control.victory_points(state, side) < terms.POINTS_TO_WIN[side]
        if reason == victory.MILITARY[side] and short:
            raise BadOption(f"position: result: no one has won by {reason}")
        state.result = Result(_sorted(state.seating.seats(side)), reason)


def _lay_out_cards_and_tiles(state: State, position: Position) -> None:
    gone = position.drawn_tiles + position.lost_tiles
    special = {*position.special_tiles, *(t for t in gone if not state.content.tiles[t].standard)}
    if any(state.content.tiles[tile].standard for tile in special):
        raise BadOption("position: special_tiles: a standard tile is among them")
    waiting = [tile for tile in special if tile not in gone]
    in_mordor = state.fellowship.mordor is not None
    state.drawn_tiles, state.lost_tiles = (
        _sorted(position.drawn_tiles),
        _sorted(position.lost_tiles),
    )
    state.pool = _sorted([t for t in state.pool if t not in gone] + waiting * in_mordor)
    if not state.pool and position.result is None:
        tiles.refill(state)
    state.waiting_tiles = () if in_mordor else _sorted(waiting)
    for field, by_seat in (("hands", position.hands), ("discards", position.discards)):
        for seat in by_seat.keys() - state.hands.keys():
            raise BadOption(f"position: {field}.{seat}: the seats are {', '.join(state.hands)}")
    for side, cards in position.hands.items():
        state.hands[side] = _sorted(cards)
    for side, cards in position.discards.items():
        state.discards[side] = _sorted(cards)
    # A special tile has the id of the card that brought it in.
    state.table = _sorted(position.table)
    piles = [state.table, *state.hands.values(), *state.discards.values()]
    out = {card for pile in piles for card in pile}
    state.played = _sorted({*position.played, *(special & state.content.cards.keys()) - out})
    out.update(state.played)
    state.decks = {name: _sorted({*deck} - out) for name, deck in state.decks.items()}


def _sorted(names: Collection[str]) -> Names:
    return tuple(sorted(names))
