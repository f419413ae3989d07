"""A described position: the set-up, changed by a short document (docs/wotr/positions.md)."""

# pydantic copies mutable defaults.
# ruff: noqa: RUF012

from collections import Counter
from collections.abc import Callable, Collection
from contextvars import ContextVar
from typing import Annotated, Any, Final, Literal, TypeAlias

from pydantic import AfterValidator, Field, create_model

from ringtable.core.data import JsonObject
from ringtable.core.errors import BadOption, BrokenInvariant
from ringtable.core.text.spelling import suggestion
from ringtable.core.validation.documents import Document, parse
from ringtable.games.wotr import installed, invariants, terms
from ringtable.games.wotr.board import REGIONS, SIDE_OF
from ringtable.games.wotr.content import Content
from ringtable.games.wotr.figures import COMPANIONS, FIGURES, MINIONS, Force
from ringtable.games.wotr.notation import read_force
from ringtable.games.wotr.rules import company, control, routes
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
    corruption: int = Field(default=0, lt=terms.FATAL_CORRUPTION)
    mordor: int | None = Field(default=None, ge=0, lt=terms.CRACK_OF_DOOM)
    stirred: bool = False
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
    captured: list[Region] = []
    at_war: list[Nation] = []
    active: list[Nation] = []
    steps_to_war: dict[Nation, int] = {}
    fellowship: FellowshipPosition = FellowshipPosition()
    dice: dict[Side, Annotated[list[Face], Field(max_length=10)]] = {}
    hunt_box: dict[Side, Count] = {}
    rings: dict[Side, Count] = {}
    hands: dict[str, list[CardId]] = {}
    discards: dict[str, list[CardId]] = {}
    table: list[CardId] = []
    played: list[CardId] = []
    special_tiles: list[TileId] = []
    drawn_tiles: list[TileId] = []


class PositionPart(Document):
    """An expansion's `position.py` has a subclass, with the fields that a position may give it."""

    def arrange(self, state: State) -> None:
        """The base's fields have been applied."""


_OF_EXPANSIONS: Final[dict[str, Any]] = dict.fromkeys(installed.manifests(), (JsonObject, {}))
_WHOLE: Final = create_model("Position", __base__=Position, **_OF_EXPANSIONS)


def arrange(state: State, document: JsonObject) -> None:
    _CONTENT.set(state.content)
    position = parse(_WHOLE, document, BadOption, "position")
    _place_figures(state, position)
    _place_characters(state, position)
    _set_tracks(state, position)
    _lay_out_cards_and_tiles(state, position)
    for name, manifest in installed.manifests().items():
        if name in state.expansions:
            model: Any = installed.part(manifest, "position", PositionPart)
            parse(model, getattr(position, name), BadOption, f"position: {name}").arrange(state)
        elif getattr(position, name):
            raise BadOption(f"position: {name}: {manifest.needs}")
    try:
        invariants.check(state)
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
    for name in sorted({*named, *position.fallen_minions} - places.keys()):
        raise BadOption(f"position: {name} belongs to an expansion that is not played")
    for forces in state.forces.values():
        for region, force in forces.items():
            places.update(dict.fromkeys(force.characters, region))
    for name in position.fallen_minions:
        if control.on_map(state, name):
            raise BadOption(f"position: fallen_minions: {name} is on the map")
        places[name] = terms.FALLEN
    for old, new in (("strider", "aragorn"), ("gandalf-the-grey", "gandalf-the-white")):
        if control.on_map(state, new):
            if control.on_map(state, old):
                raise BadOption(f"position: armies: {old} and {new} are both on the map")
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
    state.phase = position.phase or (terms.ACTIONS if position.dice else terms.DRAWING)
    if state.phase != terms.ACTIONS and any(position.dice.values()):
        raise BadOption("position: dice: they are rolled only for the phase 'actions'")
    state.steps_to_war.update(position.steps_to_war | dict.fromkeys(position.at_war, 0))
    state.passive = _sorted({*state.passive} - {*position.active, *position.at_war})
    for side, faces in position.dice.items():
        state.dice[side] = _sorted(faces)
    state.hunt_box.update(position.hunt_box.items())
    state.rings.update(position.rings.items())


def _lay_out_cards_and_tiles(state: State, position: Position) -> None:
    drawn = position.drawn_tiles
    special = {*position.special_tiles, *(t for t in drawn if not state.content.tiles[t].standard)}
    if any(state.content.tiles[tile].standard for tile in special):
        raise BadOption("position: special_tiles: a standard tile is among them")
    waiting = [tile for tile in special if tile not in drawn]
    in_mordor = state.fellowship.mordor is not None
    state.drawn_tiles = _sorted(drawn)
    state.pool = _sorted([t for t in state.pool if t not in drawn] + waiting * in_mordor)
    state.waiting_tiles = () if in_mordor else _sorted(waiting)
    for field, by_seat in (("hands", position.hands), ("discards", position.discards)):
        for seat in by_seat.keys() - state.hands.keys():
            raise BadOption(f"position: {field}.{seat}: the seats are {', '.join(state.hands)}")
    for side, cards in position.hands.items():
        state.hands[side] = _sorted(cards)
    for side, cards in position.discards.items():
        state.discards[side] = _sorted(cards)
    # A special tile has the id of the card that brought it in.
    spent = special & state.content.cards.keys()
    state.table, state.played = _sorted(position.table), _sorted({*position.played, *spent})
    piles = [state.table, state.played, *state.hands.values(), *state.discards.values()]
    out = {card for pile in piles for card in pile}
    state.decks = {name: _sorted({*deck} - out) for name, deck in state.decks.items()}


def _sorted(names: Collection[str]) -> Names:
    return tuple(sorted(names))
