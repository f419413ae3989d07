"""A position's `team` (docs/wotr/positions.md)."""

# pydantic copies mutable defaults.
# ruff: noqa: RUF012

from ringtable.core.data import JsonObject
from ringtable.core.errors import BadOption
from ringtable.core.validation.documents import Document, parse
from ringtable.games.wotr.board import REGIONS
from ringtable.games.wotr.expansions.teams.state import of
from ringtable.games.wotr.position import Region
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import SIDE_OF_SEAT, SIDES


class TeamPosition(Document):
    leaders: list[str] = []
    acts_next: list[str] = []
    apart: list[Region] = []
    conquests: dict[Region, str] = {}


def arrange(state: State, given: JsonObject) -> None:
    position = parse(TeamPosition, given, BadOption, "position: team")
    teams = of(state)
    for seat in [*position.leaders, *position.acts_next, *position.conquests.values()]:
        if seat not in state.hands:
            raise BadOption(f"position: team: {seat!r} is not one of {', '.join(state.hands)}")
    for field, seats in (("leaders", position.leaders), ("acts_next", position.acts_next)):
        if len({SIDE_OF_SEAT[seat] for seat in seats}) < len(seats):
            raise BadOption(f"position: team: {field}: it takes one seat of each team at most")
    for region, seat in position.conquests.items():
        if region not in state.captured or REGIONS[region].side == SIDE_OF_SEAT[seat]:
            raise BadOption(f"position: team: conquests: {seat}'s team has not taken {region}")
    teams.leaders = teams.leaders | {SIDE_OF_SEAT[seat]: seat for seat in position.leaders}
    teams.up = {side: teams.partner(side, seat) for side, seat in teams.leaders.items()}
    teams.up |= {SIDE_OF_SEAT[seat]: seat for seat in position.acts_next}
    teams.conquests = dict(position.conquests)
    shared = [
        (side, region)
        for side in SIDES
        for region, army in sorted(state.forces[side].items())
        if teams.shared(side, army)
    ]
    for region in sorted({*position.apart} - {region for _, region in shared}):
        raise BadOption(f"position: team: apart: no two partners have units in {region}")
    teams.mixed = tuple([f"{side}:{r}" for side, r in shared if r not in position.apart])
    teams.apart = tuple([f"{side}:{r}" for side, r in shared if r in position.apart])
