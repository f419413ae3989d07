"""A player's pool at a sealed table, and the deck that they hand in."""

import time
from collections.abc import Callable
from typing import Final

from fastapi import APIRouter

from ringtable.core.data import JsonObject
from ringtable.core.language import N_
from ringtable.server.errors import ApiError, game_over
from ringtable.server.http.bodies import HandIn
from ringtable.server.http.caller import Caller, WithCaller
from ringtable.server.http.routes.tables import Viewer
from ringtable.server.people import limits
from ringtable.server.store import clocks
from ringtable.server.tables import sealed
from ringtable.server.tables.table import Draft, Table

LIVE_SECONDS: Final = 1800
"""To build in, at a table with a live clock, once another player is ready."""

router = APIRouter(prefix="/api/tables/{table_id}", tags=["sealed"])


@router.get("/pool")
def read_pool(table_id: str, caller: WithCaller, seat: Viewer = None) -> JsonObject:
    """The seat's own cards, once every seat is taken."""
    table, seat, dealt = _dealt(caller, table_id, seat)
    return {
        **dealt["pools"][seat],
        "options": table.match.game.public_options(table.setup.options),
        "handed_in": dealt["decks"].get(seat),
    }


@router.put("/deck", status_code=204)
def hand_in(table_id: str, body: HandIn, caller: WithCaller, seat: Viewer = None) -> None:
    """Sending it again changes it. The last player's deck begins the game."""

    def with_deck(table: Table, seat: str, dealt: JsonObject) -> JsonObject:
        deck = sealed.checked(
            table.match.game, table.setup.options, dealt["pools"][seat], body.deck
        )
        changed = dealt | {"decks": dealt["decks"] | {seat: deck}}
        if clock := table.setup.clock:
            seconds = LIVE_SECONDS if clock["kind"] == clocks.LIVE else clock["days"] * clocks.DAY
            changed.setdefault("due", time.time() + seconds)
        return changed

    _change(caller, table_id, seat, with_deck)


@router.post("/start", status_code=204)
def begin_without(table_id: str, caller: WithCaller, seat: Viewer = None) -> None:
    """Once the time to build is up. Whoever has handed in no deck plays their starter."""

    def with_starters(_table: Table, _seat: str, dealt: JsonObject) -> JsonObject:
        if "due" not in dealt or time.time() < dealt["due"]:
            raise ApiError(409, N_("The other players still have time to build."))
        starters = {seat: pool["starter"] for seat, pool in dealt["pools"].items()}
        return dealt | {"decks": starters | dealt["decks"]}

    _change(caller, table_id, seat, with_starters)


def _dealt(caller: Caller, table_id: str, seat: str | None) -> tuple[Table, str, JsonObject]:
    table, held = caller.seated_at(table_id, seat)
    dealt = table.setup.sealed or {}
    if "pools" not in dealt:
        raise sealed.no_pool()
    # Until then its maker may delete the table, and could do so until they liked their cards.
    if table.setup.open_seats:
        raise ApiError(409, N_("The packs are opened when every seat is taken."))
    return table, seat or min(held, key=lambda one: one not in table.setup.building), dealt


def _change(
    caller: Caller,
    table_id: str,
    wanted: str | None,
    change: Callable[[Table, str, JsonObject], JsonObject],
) -> None:
    while True:
        table, seat, dealt = _dealt(caller, table_id, wanted)
        caller.services.limits.spend(limits.REVISIONS, f"{table_id} {seat}")
        if table.match.over:
            raise game_over()
        if not table.setup.building:
            raise sealed.already_begun()
        dealt, match = change(table, seat, dealt), None
        if dealt["decks"].keys() == dealt["pools"].keys():
            decks = [dealt["decks"][one] for one in table.match.seats]
            match = sealed.match_with(table.match.game, table.setup.options, decks)
        draft = Draft(table)
        draft.hand_in(dealt, match)
        if caller.tables.try_commit(draft):
            return
