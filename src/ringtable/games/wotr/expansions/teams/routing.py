"""The questions that are not put to the partner who is acting."""

from typing import Final

from ringtable.core.decision import Decision
from ringtable.games.wotr.cards.effects import diplomacy, strikes
from ringtable.games.wotr.expansions.teams.seats import SEAT_OF_NATION
from ringtable.games.wotr.expansions.teams.state import of
from ringtable.games.wotr.rules import fellowship, hunt, losses, tiles
from ringtable.games.wotr.rules.asking import OfNation, OfRegion
from ringtable.games.wotr.state import State
from ringtable.kit.handlers import Handlers

ROUTES: Final[Handlers[State, [], str]] = Handlers()
"""The seat that answers a decision put to a side."""


@ROUTES.of(hunt.ASK_HUNT_DAMAGE, tiles.ASK_PREVENT_TILE, tiles.ASK_REDRAW_TILE)
@ROUTES.of(hunt.ASK_SPARE_REVEAL, fellowship.ASK_REVEAL, fellowship.ASK_FELLOWSHIP_ROUTE)
def _leader(state: State, decision: Decision) -> str:
    return of(state).leaders[decision.seat]


@ROUTES.of(diplomacy.ASK_GIVE_UP_WHERE, diplomacy.ASK_GIVE_UP)
def _owner(state: State, decision: Decision[OfNation]) -> str:
    alone = len(of(state).seats(decision.seat)) == 1
    return decision.seat if alone else SEAT_OF_NATION[decision.about["nation"]]


def commander_there(state: State, decision: Decision[OfRegion]) -> str:
    return _commander(state, decision.seat, decision.about["region"])


def _commander(state: State, side: str, region: str) -> str:
    teams = of(state)
    return teams.current(side) if state.battle else teams.commander(side, state.at(side, region))


ROUTES[losses.ASK_CASUALTIES] = commander_there
ROUTES[strikes.ASK_ROUT] = lambda state, asked: _commander(state, asked.seat, asked.about["origin"])
