"""How far the factions' figures get by themselves."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Final

from ringtable.games.wotr.board import REGIONS, distances, roads_with, spread
from ringtable.games.wotr.expansions.warriors import points, terms
from ringtable.games.wotr.expansions.warriors.terms import DATA
from ringtable.games.wotr.rules import control
from ringtable.games.wotr.rules.in_force import lasting
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import FREE, SHADOW, STRONGHOLD

STEPS: Final = {terms.CORSAIRS: 4, terms.DUNLENDINGS: 2, terms.SPIDERS: 2}
EAGLES_ANSWER_FROM: Final = 4
_EVERYWHERE: Final = sorted(REGIONS)
AS_EAGLES_FLY: Final = roads_with(tuple([tuple(row["between"]) for row in DATA["mountains"]]))


@cache
def by_sea(origin: str, steps: int) -> dict[str, int]:
    return spread(origin, steps, terms.WATERS.__contains__)


def _eagles(state: State, origin: str) -> list[str]:
    closed = {origin}
    if lasting(state, points.GuardsStrongholds):
        closed.update(control.strongholds(state, SHADOW))
    return [region for region in _EVERYWHERE if region not in closed]


def _corsairs(state: State, origin: str) -> list[str]:
    return sorted(by_sea(origin, STEPS[terms.CORSAIRS]).keys() - {origin})


def _on_foot(state: State, faction: str, origin: str, shunned: Callable[[str], bool]) -> list[str]:
    def may_enter(region: str) -> bool:
        if control.besieging(state, SHADOW, region):
            return True
        unconquered = REGIONS[region].side == FREE and region not in state.captured
        return not state.at(FREE, region).units and not (unconquered and shunned(region))

    if control.shut_in(state, SHADOW, origin):
        return []
    return sorted(spread(origin, STEPS[faction], may_enter).keys() - {origin})


def _dunlendings(state: State, origin: str) -> list[str]:
    return _on_foot(state, terms.DUNLENDINGS, origin, lambda r: REGIONS[r].settlement == STRONGHOLD)


def _spiders(state: State, origin: str) -> list[str]:
    return _on_foot(state, terms.SPIDERS, origin, lambda r: REGIONS[r].settlement is not None)


REACH: Final[dict[str, Callable[[State, str], Sequence[str]]]] = {
    terms.EAGLES: _eagles,
    terms.CORSAIRS: _corsairs,
    terms.DUNLENDINGS: _dunlendings,
    terms.SPIDERS: _spiders,
}


def keeps_up(origin: str, region: str) -> bool:
    return region in by_sea(origin, distances(origin)[region])
