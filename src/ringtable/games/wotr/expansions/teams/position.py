"""A position's `team` (docs/wotr/positions.md)."""

from ringtable.core.errors import BadOption
from ringtable.games.wotr.board import REGIONS
from ringtable.games.wotr.expansions.teams.state import of
from ringtable.games.wotr.position import PositionPart, Region
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import SIDE_OF_SEAT, SIDES


class TeamPosition(PositionPart):
    leaders: list[str] = []
    acts_next: list[str] = []
    apart: list[Region] = []
    conquests: dict[Region, str] = {}

    def arrange(self, state: State) -> None:
        teams = of(state)
        for seat in [*self.leaders, *self.acts_next, *self.conquests.values()]:
            if seat not in state.hands:
                raise BadOption(f"position: team: {seat!r} is not one of {', '.join(state.hands)}")
        for field, seats in (("leaders", self.leaders), ("acts_next", self.acts_next)):
            if len({SIDE_OF_SEAT[seat] for seat in seats}) < len(seats):
                raise BadOption(f"position: team: {field}: it takes one seat of each team at most")
        for region, seat in self.conquests.items():
            if region not in state.captured or REGIONS[region].side == SIDE_OF_SEAT[seat]:
                raise BadOption(f"position: team: conquests: {seat}'s team has not taken {region}")
        teams.leaders = teams.leaders | {SIDE_OF_SEAT[seat]: seat for seat in self.leaders}
        teams.up = {side: teams.partner(side, seat) for side, seat in teams.leaders.items()}
        teams.up |= {SIDE_OF_SEAT[seat]: seat for seat in self.acts_next}
        teams.conquests = dict(self.conquests)
        shared = [
            (side, region)
            for side in SIDES
            for region, army in sorted(state.forces[side].items())
            if teams.shared(side, army)
        ]
        for region in sorted({*self.apart} - {region for _, region in shared}):
            raise BadOption(f"position: team: apart: no two partners have units in {region}")
        teams.mixed = tuple([f"{side}:{r}" for side, r in shared if r not in self.apart])
        teams.apart = tuple([f"{side}:{r}" for side, r in shared if r in self.apart])
