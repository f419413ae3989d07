"""What the search has to say to a player: a hint now, and a review afterwards."""

import asyncio
from concurrent.futures import Future
from typing import TypeVar

from fastapi import APIRouter
from fastapi.responses import JSONResponse
from starlette.concurrency import run_in_threadpool

from ringtable.core.describe import describe_keys
from ringtable.core.language import N_
from ringtable.server.bots.pool import Priority
from ringtable.server.bots.worker import BotFailed, Worker
from ringtable.server.errors import ApiError, game_over
from ringtable.server.http.caller import WithCaller, address_of
from ringtable.server.people import limits
from ringtable.server.tables.names import naming, players_of

T = TypeVar("T")
router = APIRouter(prefix="/api", tags=["coach"])


async def _bot_result(future: Future[T]) -> T:
    try:
        # Others may wait for the same answer, so one who leaves must not cancel it.
        return await asyncio.shield(asyncio.wrap_future(future))
    except BotFailed:
        raise ApiError(503, N_("The bot could not think this through. Try again.")) from None


@router.get("/tables/{table_id}/hint")
async def read_hint(table_id: str, caller: WithCaller) -> JSONResponse:
    """What the strongest bot would do in the caller's place, as far as the next roll or draw."""
    table, held = await run_in_threadpool(caller.seated_at, table_id)
    if table.setup.rated:
        raise ApiError(403, N_("A rated game has no hints."))
    if table.setup.tournament:
        raise ApiError(403, N_("A tournament’s game has no hints."))
    if (seat := table.progress.waiting_for) is None:
        raise game_over()
    if seat not in held:
        raise ApiError(403, N_("It is not your move."))

    def hint(worker: Worker) -> list[dict[str, str]]:
        # Its later choices must not rest on what the earlier ones would bring to light.
        guess = table.match.resample(seat, table.version)
        t = naming(caller.t, players_of(table.setup))
        return describe_keys(guess, worker.ask(guess, "wizard", 0), t)

    caller.spend(limits.ADVICE)
    future = caller.services.search_pool.submit(
        hint, Priority.ADVICE, address_of(caller.connection)
    )
    return JSONResponse({"version": table.version, "choices": await _bot_result(future)})


@router.get("/tables/{table_id}/review")
async def read_review(table_id: str, caller: WithCaller) -> JSONResponse:
    """A finished game's chances, turning points and luck. It takes some seconds."""
    table, _ = await run_in_threadpool(caller.at, table_id)
    if not table.match.over:
        raise ApiError(403, N_("The review shows every hand, so it waits until the game is over."))
    visitor = address_of(caller.connection)
    future = caller.services.reviews.of(table, visitor, lambda: caller.spend(limits.ADVICE))
    return JSONResponse((await _bot_result(future))[caller.t.code])
