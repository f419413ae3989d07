"""A view's `team` (docs/wotr/view.md)."""

from ringtable.core.data import JsonObject, to_json
from ringtable.games.wotr.board import NATIONS, REGIONS
from ringtable.games.wotr.expansions.teams.seats import NATIONS_OF
from ringtable.games.wotr.expansions.teams.state import of
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import FREE, SHADOW, SIDE_OF_SEAT, SIDES
from ringtable.games.wotr.view import cards_of


def _points(state: State, side: str, seat: str) -> int:
    """Less what its nations have lost; for the Shadow, with what it has taken."""
    lost = [r for r in state.captured if REGIONS[r].nation in NATIONS_OF[seat]]
    taken = [r for r in state.captured if side == SHADOW and of(state).conquests.get(r) == seat]
    return sum([REGIONS[r].points for r in taken]) - sum([REGIONS[r].points for r in lost])


def view(state: State, seat: str | None) -> JsonObject:
    teams = of(state)
    seats = {
        one: {
            "side": side,
            "nations": NATIONS_OF[one],
            "leads": one == teams.leaders[side],
            "acts_next": one == teams.up[side],
            "points": _points(state, side, one),
            **cards_of(state, [one], seat),
        }
        for side in SIDES
        for one in teams.teams[side]
    }
    commanders = {
        side: {
            region: None if f"{side}:{region}" in teams.apart else teams.commander(side, army)
            for region, army in sorted(state.forces[side].items())
            if army.units
        }
        for side in SIDES
    }
    winners = state.result.winners if state.result else ()
    scores = {winner: _points(state, SIDE_OF_SEAT[winner], winner) for winner in winners}
    team = {
        "seats": seats,
        "commanders": commanders,
        "resting_nations": [name for name in teams.resting if name in NATIONS[FREE]],
        "resting_armies": [name for name in teams.resting if name in REGIONS],
        "champions": [winner for winner in winners if scores[winner] == max(scores.values())],
    }
    shown: JsonObject = to_json(team)
    return shown
