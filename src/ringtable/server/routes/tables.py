"""Making, reading, playing, resuming and deleting tables."""

from typing import Annotated, Any, Final

from fastapi import APIRouter, Query
from fastapi.responses import JSONResponse
from pydantic import Field, StrictInt

from ringtable.core.language import N_
from ringtable.core.validation import Document
from ringtable.server.answers import Reader, list_entry, table_answer
from ringtable.server.caller import WithCaller
from ringtable.server.errors import Refusal, not_your_seat, stale
from ringtable.server.installed import working_games
from ringtable.server.new_table import new_table
from ringtable.server.table import Draft

MOST_KEYS: Final = 200
MOST_LISTED: Final = 200

Since = Annotated[int | None, Query(ge=0, description="Include the events from this number on.")]
After = Annotated[int | None, Query(ge=0, description="Include the events after this version.")]
Viewer = Annotated[str | None, Query(description="A held seat whose view to give, or `public`.")]

router = APIRouter(prefix="/api/tables", tags=["tables"])


class NewTable(Document):
    game: str
    options: dict[str, Any] = Field(default_factory=dict)
    seats: dict[str, str]
    position: dict[str, Any] | None = None


class Choices(Document):
    version: StrictInt
    keys: list[str] = Field(min_length=1, max_length=MOST_KEYS)


@router.post("", status_code=201)
def create_table(body: NewTable, caller: WithCaller) -> JSONResponse:
    """Start a game. The answer has its `id`, and `tokens` for the human seats."""
    table = new_table(body.game, body.options, body.seats, body.position, caller.local)
    return JSONResponse({"id": table.setup.id, "tokens": caller.tables.add(table)}, 201)


@router.get("")
def list_tables(caller: WithCaller) -> JSONResponse:
    """The games that the tokens are for and, at the server's computer, those started there."""
    found = caller.tables.store.tables_of(caller.tokens, caller.local, MOST_LISTED)
    installed = [listed for listed in found if listed.setup.game in working_games()]
    return JSONResponse([list_entry(listed, caller.t, caller.local) for listed in installed])


@router.get("/{table_id}")
def read_table(
    table_id: str, caller: WithCaller, seat: Viewer = None, since: Since = None, after: After = None
) -> JSONResponse:
    """The table as the caller may know it."""
    table = caller.tables.get(table_id)
    reader = Reader(caller.t, caller.tables.held(table_id, caller.tokens), seat)
    return JSONResponse(table_answer(table, reader, since, after))


@router.post("/{table_id}/choices")
def choose(
    table_id: str,
    body: Choices,
    caller: WithCaller,
    seat: Viewer = None,
    since: Since = None,
    after: After = None,
) -> JSONResponse:
    """Apply all the keys or none. The key `undo` takes back the last choice."""
    table = caller.tables.get(table_id)
    reader = Reader(caller.t, caller.tables.held(table_id, caller.tokens), seat)
    if not reader.held:
        raise not_your_seat()
    if body.version != table.version:
        raise stale()
    draft = Draft(table)
    draft.play(body.keys, reader.held)
    return JSONResponse(table_answer(caller.tables.commit(draft), reader, since, after))


@router.get("/{table_id}/record")
def read_record(table_id: str, caller: WithCaller) -> JSONResponse:
    """The record. That of a running game shows every hand, but not the dice to come."""
    table = caller.tables.get(table_id)
    held = caller.tables.held(table_id, caller.tokens)
    if not table.match.over and not set(table.setup.humans) <= set(held):
        raise Refusal(403, N_("The record shows every hand, so it waits until the game is over."))
    return JSONResponse(table.match.record(future=table.match.over))


@router.post("/{table_id}/tokens", status_code=201)
def take_local_seats(table_id: str, caller: WithCaller) -> JSONResponse:
    """New tokens for a game started at the server's computer, for the person at it."""
    seats = caller.tables.store.setup(table_id).local_humans
    if not caller.local or not seats:
        raise not_your_seat()
    tokens = caller.tables.store.issue_tokens(table_id, seats)
    return JSONResponse({"id": table_id, "tokens": tokens}, 201)


@router.delete("/{table_id}", status_code=204)
def delete_table(table_id: str, caller: WithCaller) -> None:
    """Delete a game for good. It is not loaded, so a damaged one can go too."""
    setup = caller.tables.store.setup(table_id)
    if not (caller.local and all(seat.local for seat in setup.seats.values())):
        held = caller.tables.held(table_id, caller.tokens)
        if not held or not set(setup.humans) <= set(held):
            raise Refusal(403, N_("Only someone who holds every player’s seat may delete a game."))
    caller.tables.delete(table_id)
