"""The web application, put together."""

import asyncio
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from importlib.metadata import version

import sqlalchemy as sa
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException

from ringtable.core.language import N_
from ringtable.server.bot_turns import BotTurns
from ringtable.server.caller import language_of
from ringtable.server.errors import Refusal
from ringtable.server.guard import Guard
from ringtable.server.routes import games, live, pages, tables
from ringtable.server.store.store import Store
from ringtable.server.tables import Tables


def create_app(
    engine: sa.Engine, names: Collection[str] = (), trusts_loopback: bool = True
) -> FastAPI:
    """`names` are the host names it answers to, besides `localhost` and addresses.

    Behind a proxy every caller comes from loopback, so `trusts_loopback` must be false.
    """
    # The interactive documentation pages are off because they load scripts from a CDN.
    app = FastAPI(
        title="Ringtable",
        version=version("ringtable"),
        lifespan=_lifespan,
        docs_url=None,
        redoc_url=None,
    )
    app.state.tables = Tables(Store(engine))
    app.state.trusts_loopback = trusts_loopback
    app.add_middleware(Guard, names=names)
    for kind in (Refusal, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, _refuse)
    for routes in (tables, live, games, pages):
        app.include_router(routes.router)
    pages.mount_files(app)

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    in_play: Tables = app.state.tables
    app.state.bells = live.Bells(asyncio.get_running_loop())
    in_play.listeners.append(app.state.bells.ring)
    bots = BotTurns(in_play)
    await run_in_threadpool(bots.start)
    try:
        yield
    finally:
        await run_in_threadpool(bots.stop)
        in_play.store.engine.dispose()


async def _refuse(request: Request, error: Exception) -> Response:
    response = _as_refusal(error).response(language_of(request))
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    return response


def _as_refusal(error: Exception) -> Refusal:
    invalid = N_("The request is not valid: {cause}")
    if isinstance(error, Refusal):
        return error
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        place = ".".join(str(part) for part in first["loc"])
        return Refusal(422, invalid, cause=f"{place}: {first['msg']}")
    if isinstance(error, HTTPException):
        if error.status_code == 404:
            return Refusal(404, N_("There is nothing at this address."))
        return Refusal(error.status_code, invalid, cause=error.detail)
    return Refusal(500, N_("The server ran into a fault. Its log says more."))
