"""Making, reading, playing, resuming and deleting tables."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, Final

from fastapi import APIRouter, Query, Request
from fastapi.responses import JSONResponse
from starlette.concurrency import run_in_threadpool

from ringtable.core.language import N_
from ringtable.server.errors import ApiError, not_your_seat, stale
from ringtable.server.fast_json import FastJson
from ringtable.server.http.bodies import Choices, NewTable, Tokens
from ringtable.server.http.caller import Caller, WithCaller
from ringtable.server.http.installed import working_games
from ringtable.server.http.new_table import open_table, set_up
from ringtable.server.http.serializers import Reader, list_entry_json, table_json
from ringtable.server.people import limits
from ringtable.server.store import deletion
from ringtable.server.tables.cache import checked_id
from ringtable.server.tables.table import Draft, Table

MAX_LISTED: Final = 200
_CHOICE_THREADS: Final = ThreadPoolExecutor(16, "choice")
"""Choices have threads of their own, so that replays and log-ins never keep a move waiting."""

Since = Annotated[int | None, Query(ge=0, description="Include the events from this number on.")]
After = Annotated[int | None, Query(ge=0, description="Include the events after this version.")]
Chat = Annotated[int | None, Query(ge=0, description="Include the chat from this number on.")]
Viewer = Annotated[str | None, Query(description="A held seat whose view to give, or `public`.")]

router = APIRouter(prefix="/api", tags=["tables"])


@router.post("/tables/{table_id}/choices")
async def choose(
    table_id: str,
    body: Choices,
    request: Request,
    seat: Viewer = None,
    since: Since = None,
    after: After = None,
) -> JSONResponse:
    """Apply all the keys or none. The key `undo` takes back the last choice."""
    caller, loop = Caller(request), asyncio.get_running_loop()
    table, reader = await loop.run_in_executor(
        _CHOICE_THREADS, _store, table_id, body, caller, seat
    )
    if since is not None or after not in (None, body.version):
        return FastJson(await run_in_threadpool(table_json, table, reader, since, after))
    # On the thread of the table's sockets and after them, so the seat's view is made only once.
    answer = table_json(table, reader, since, after)
    table.rendered.clear()
    return FastJson(answer)


def _store(table_id: str, body: Choices, caller: Caller, seat: str | None) -> tuple[Table, Reader]:
    # Storing checks the version, so a choice that applies to the cached table needs no reading.
    table = caller.tables.cached(table_id)
    try:
        if table:
            draft, reader = _draft(table, body, caller, seat)
            return caller.tables.commit(draft), reader
    except ApiError as refusal:
        if refusal.status >= 500:
            raise
    draft, reader = _draft(caller.tables.get(table_id), body, caller, seat)
    return caller.tables.commit(draft), reader


def _draft(table: Table, body: Choices, caller: Caller, seat: str | None) -> tuple[Draft, Reader]:
    reader = Reader(caller.t, caller.held(table.setup, table.participants), seat)
    if not reader.held:
        raise not_your_seat()
    if body.version != table.version:
        raise stale()
    if table.setup.rated and table.setup.open_seats:
        raise ApiError(422, N_("A rated game begins when every seat is taken."))
    if table.setup.building and not table.setup.open_seats:
        raise ApiError(422, N_("This game begins when every deck is handed in."))
    if table.awaits_players:
        raise ApiError(422, N_("This game begins when every seat is taken."))
    draft = Draft(table)
    draft.play(body.keys, reader.held)
    return draft, reader.moved(draft.moves)


@router.post("/tables", status_code=201)
def create_table(body: NewTable, caller: WithCaller) -> JSONResponse:
    """Start a game. The answer has its `id`, `tokens` for the human seats, and an `invitation`."""
    match = set_up(body.game, body.options, body.position)
    arranged = body.position is not None
    if body.sealed is not None and (arranged or body.options.get(match.game.brought or "")):
        raise ApiError(422, N_("A sealed game takes no position and no decks."))
    return JSONResponse(open_table(caller, match, body, arranged, body.sealed, body.lesson), 201)


@router.get("/tables")
def list_tables(caller: WithCaller) -> JSONResponse:
    """The games of the caller's tokens, account and host key."""
    return list_many_tables(Tokens(), caller)


@router.post("/my-tables")
def list_many_tables(body: Tokens, caller: WithCaller) -> JSONResponse:
    """The same, for more tokens than a header holds."""
    given = [*caller.tokens, *body.tokens]
    account_id = caller.account.id if caller.account else None
    found = caller.services.ownership.tables_of(given, account_id, caller.local, MAX_LISTED)
    return JSONResponse(
        [
            list_entry_json(listed, caller.t, held, caller.local)
            for listed, held in found
            if listed.setup.game in working_games()
        ]
    )


@router.get("/lobby")
def list_open_tables(caller: WithCaller) -> JSONResponse:
    """The listed tables with a seat to take, newest first."""
    found = caller.services.games.lobby(MAX_LISTED)
    return JSONResponse(
        [list_entry_json(one, caller.t) for one in found if one.setup.game in working_games()]
    )


@router.get("/tables/{table_id}")
def read_table(
    table_id: str,
    caller: WithCaller,
    seat: Viewer = None,
    since: Since = None,
    after: After = None,
    chat: Chat = None,
) -> JSONResponse:
    """The table as the caller may know it."""
    # Routes that change a table answer with this, since reading it tells this server's sockets.
    table, held = caller.at(table_id)
    return FastJson(table_json(table, Reader(caller.t, held, seat), since, after, chat))


@router.post("/tables/{table_id}/tokens", status_code=201)
def issue_tokens(table_id: str, caller: WithCaller) -> JSONResponse:
    """New tokens for the caller's seats, or for those taken with the host key."""
    setup, participants, _ = caller.services.games.read(checked_id(table_id), None)
    seats = caller.held(setup, participants) or (setup.local_humans if caller.local else ())
    if not seats:
        raise not_your_seat()
    caller.services.limits.spend(limits.REVISIONS, f"{table_id} {seats[0]}")
    tokens = caller.services.games.issue_tokens(setup, seats)
    return JSONResponse({"id": table_id, "tokens": tokens}, 201)


@router.delete("/tables/{table_id}", status_code=204)
def delete_table(table_id: str, caller: WithCaller) -> None:
    """Delete a game for good. It is not loaded, so a damaged one can go too."""
    setup, participants = deletion.holders(caller.services.database, checked_id(table_id))
    if not (caller.local and setup.is_local):
        held = caller.held(setup, participants)
        others = set(setup.humans) - {*held, *setup.open_seats}
        if others or not (held or caller.owns(setup, participants)):
            raise ApiError(403, N_("Only someone who holds every player’s seat may delete a game."))
    caller.tables.delete(table_id)
