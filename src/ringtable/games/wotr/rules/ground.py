"""The map as one side's Armies find it."""

from collections.abc import Sequence

from ringtable.games.wotr.board import NATIONS, NEIGHBOURS, REGIONS
from ringtable.games.wotr.figures import Force
from ringtable.games.wotr.rules import control, points
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import ENEMY


class Ground:
    """It is worked out once for each listing."""

    __slots__ = ("barred", "forces", "hostile", "not_at_war", "side", "state", "warded")

    def __init__(self, state: State, side: str) -> None:
        self.state = state
        self.side = side
        own = self.forces = state.forces[side]
        self.hostile = {
            region
            for region, force in state.forces[ENEMY[side]].items()
            if force.units and not (region in own and control.besieging(state, side, region))
        }
        self.warded = control.warded(state, side)
        self.barred = self.hostile.union(self.warded) if self.warded else self.hostile
        self.not_at_war = [nation for nation in NATIONS[side] if state.steps_to_war[nation]]

    def may_enter(self, region: str, peaceful: Sequence[str]) -> bool:
        """`peaceful` names the nations in the Army that are not at war."""
        if region in self.barred:
            return False
        nation = REGIONS[region].nation
        return nation is None or not peaceful or (len(peaceful) == 1 and peaceful[0] == nation)

    def steps_from(self, origin: str, peaceful: Sequence[str]) -> list[str]:
        if origin in self.hostile:
            return []
        if peaceful:
            return [region for region in NEIGHBOURS[origin] if self.may_enter(region, peaceful)]
        return [region for region in NEIGHBOURS[origin] if region not in self.barred]

    def targets_from(self, origin: str) -> list[str]:
        if origin in self.hostile:
            return [origin]
        found = [region for region in NEIGHBOURS[origin] if region in self.hostile]
        if control.besieged(self.state, origin):
            found.insert(0, origin)
        return [region for region in found if region not in self.warded]


def extra_leaders(state: State, army: Force) -> int:
    if not army.elites:
        return 0
    return sum([rule.count(army) for _, rule in points.lasting(state, points.ExtraLeaders)])
