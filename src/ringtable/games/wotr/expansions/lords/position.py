"""A position's `lords` (docs/wotr/positions.md)."""

from typing import Annotated, Literal, TypeAlias

from pydantic import AfterValidator

from ringtable.core.errors import BadOption
from ringtable.games.wotr.expansions.lords import dice, terms, versions
from ringtable.games.wotr.expansions.lords.state import of
from ringtable.games.wotr.expansions.lords.terms import (
    DICE,
    SECOND_VERSION,
    SMEAGOL,
    WITCH_KING,
    result,
)
from ringtable.games.wotr.figures import CHARACTERS
from ringtable.games.wotr.position import Companion, PositionPart
from ringtable.games.wotr.rules import company
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import (
    DRAWING,
    EYE,
    FALLEN,
    FELLOWSHIP,
    FREE,
    SHADOW,
    SIDES,
    WAITING,
)


def _version(name: str) -> str:
    if name not in SECOND_VERSION.values():
        raise ValueError(f"unknown version {name!r}; they are {', '.join(SECOND_VERSION.values())}")
    return name


Die: TypeAlias = Literal["balrog", "gothmog", "narya", "nenya", "vilya"]
Ring: TypeAlias = Literal["narya", "nenya", "vilya"]
Tile: TypeAlias = Literal["smeagol-a", "smeagol-b", "smeagol-c", "smeagol-d"]


class LordsPosition(PositionPart):
    versions: list[Annotated[str, AfterValidator(_version)]] | None = None
    hidden: list[Companion] = []
    smeagol: Literal["waiting", "guide", "gone"] = "waiting"
    smeagol_tiles: list[Tile] | None = None
    fallen_keepers: list[Literal["elrond", "galadriel"]] = []
    rings: dict[Ring, Literal["free", "shadow", "gone"]] = {}
    dice: list[Die] | None = None
    lost_dice: list[Die] = []
    kept: dict[Die, str] = {}
    balrog_active: bool = False
    exchanged: bool = False
    moved: bool = False

    def arrange(self, state: State) -> None:
        lords = of(state)
        lords.balrog_active, lords.exchanged = self.balrog_active, self.exchanged
        lords.moved = self.moved
        for keeper in self.fallen_keepers:
            state.places[keeper] = FALLEN
        self._place_companions(state)
        self._place_smeagol(state)
        self._hand_out_rings(state)
        self._hand_out_dice(state)

    def _place_companions(self, state: State) -> None:
        lords, fellowship = of(state), state.fellowship
        second = {CHARACTERS[name].version_of or name for name in self.versions or ()}
        if wrong := {*self.hidden} - {terms.GANDALF, *terms.COUNCIL}:
            raise BadOption(f"position: lords: hidden: {min(wrong)} has no second version")
        lords.hidden = tuple(sorted({*self.hidden}))
        lords.secret = tuple(sorted(second & {*self.hidden}))
        lords.versions = tuple(sorted(second - {*self.hidden}))
        captain = state.places[WITCH_KING] != WAITING and versions.is_black_captain(state)
        lords.black_captain_seen = captain or self.exchanged
        whole = {terms.GANDALF, *terms.COUNCIL} <= {*fellowship.companions}
        untouched = whole and (state.turn, state.phase) == (1, DRAWING) and not self.hidden
        lords.ready = self.versions is not None or self.smeagol == "guide" or not untouched
        if self.smeagol == "guide":
            fellowship.companions += (SMEAGOL,)
        # The base has gone by the first versions' Levels.
        if fellowship.guide not in (fit := company.fit_to_guide(state)):
            fellowship.guide = fit[0]

    def _place_smeagol(self, state: State) -> None:
        lords = of(state)
        if state.places[SMEAGOL] != WAITING:
            raise BadOption("position: armies: smeagol never stands on the map")
        state.places[SMEAGOL] = {"waiting": WAITING, "guide": FELLOWSHIP, "gone": FALLEN}[
            self.smeagol
        ]
        lords.card_waits = terms.WE_SHALL_GET_IT not in state.table + state.played
        if self.smeagol_tiles is not None:
            others = [tile for tile in state.pool if state.content.tiles[tile].kind != SMEAGOL]
            state.pool = tuple(sorted({*others, *self.smeagol_tiles}))

    def _hand_out_rings(self, state: State) -> None:
        """Without names, the counts are dealt out in the order of the alphabet."""
        holders = [FREE] * state.rings[FREE] + [SHADOW] * state.rings[SHADOW] + [terms.GONE] * 3
        lords = of(state)
        if self.rings:
            lords.rings = {**lords.rings, **{str(ring): at for ring, at in self.rings.items()}}
            state.rings = {side: [*lords.rings.values()].count(side) for side in SIDES}
        else:
            lords.rings = dict(zip(terms.RINGS, holders, strict=False))

    def _hand_out_dice(self, state: State) -> None:
        lords = of(state)
        lords.lost_dice = tuple(sorted({*self.lost_dice}))
        given = dice.due(state) if self.dice is None else self.dice
        lords.dice = tuple(sorted({*given, *self.kept}))
        for name, face in self.kept.items():
            side = DICE[name].side
            if face not in DICE[name].faces:
                faces = ", ".join(dict.fromkeys(DICE[name].faces))
                raise BadOption(f"position: lords: kept: the faces of {name} are {faces}")
            if side in lords.kept:
                raise BadOption(f"position: lords: kept: {side} keeps only one special die")
            lords.rolled, lords.kept = {**lords.rolled, name: face}, {**lords.kept, side: name}
            if result(face) != EYE and result(face) in state.dice[side]:
                lords.mark_unspent(side, result(face))
