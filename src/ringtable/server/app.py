"""The web application, put together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

import sqlalchemy as sa
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException

from ringtable.core.language import N_
from ringtable.server.background import BackgroundJobs
from ringtable.server.errors import ApiError
from ringtable.server.http.caller import language_of
from ringtable.server.http.middleware import GuardMiddleware
from ringtable.server.http.routes import (
    accounts,
    away,
    belongings,
    challenges,
    coach,
    decks,
    games,
    host,
    key_ring,
    live,
    mail,
    own_data,
    packs,
    pages,
    plans,
    profiles,
    records,
    sealed,
    seats,
    tables,
    tournaments,
)
from ringtable.server.ops.settings import Settings
from ringtable.server.services import Services


def create_app(engine: sa.Engine, settings: Settings) -> FastAPI:
    # The interactive documentation pages are off because they load scripts from a CDN.
    app = FastAPI(
        title="Ringtable",
        version=version("ringtable"),
        lifespan=_lifespan,
        docs_url=None,
        redoc_url=None,
    )
    app.state.services = Services(engine, settings)
    app.add_middleware(GuardMiddleware)
    for kind in (ApiError, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, _error_response)
    # First, since each request for a file would otherwise be tried against every route.
    pages.mount_files(app)
    at_a_table = (tables, live, seats, plans, records, coach, challenges)
    of_people = (accounts, mail, own_data, profiles, away, key_ring, tournaments)
    for routes in (*at_a_table, packs, decks, belongings, sealed, *of_people, games, host, pages):
        app.include_router(routes.router)
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    services: Services = app.state.services
    app.state.subscriptions = live.Subscriptions(asyncio.get_running_loop())
    services.tables.listeners.append(app.state.subscriptions.notify)
    background = BackgroundJobs(services)
    await run_in_threadpool(background.start)
    try:
        yield
    finally:
        await run_in_threadpool(background.stop)
        services.database.engine.dispose()


async def _error_response(request: Request, error: Exception) -> Response:
    response = _as_api_error(error).response(language_of(request))
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    return response


def _as_api_error(error: Exception) -> ApiError:
    invalid = N_("The request is not valid: {cause}")
    if isinstance(error, ApiError):
        return error
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        place = ".".join(str(part) for part in first["loc"])
        return ApiError(
            422, invalid, cause=f"{place}: {first['msg'].removeprefix('Value error, ')}"
        )
    if isinstance(error, HTTPException):
        if error.status_code == 404:
            return ApiError(404, N_("There is nothing at this address."))
        return ApiError(error.status_code, invalid, cause=error.detail)
    return ApiError(500, N_("The server ran into a fault. Its log says more."))
