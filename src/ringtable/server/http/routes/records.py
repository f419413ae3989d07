"""A table's past: the record, the replay, a report of a problem, and playing on from one."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import ValidationError
from starlette.concurrency import run_in_threadpool

from ringtable.core.data import JsonObject
from ringtable.core.describe import describe_events, describe_unseen
from ringtable.core.errors import BadOption, BadRecord
from ringtable.core.language import N_
from ringtable.core.match import EVERYONE, Match
from ringtable.core.record_format import checksum
from ringtable.core.records import history
from ringtable.core.records.files import read_record_file
from ringtable.server.errors import ApiError
from ringtable.server.http.bodies import Fork, Line, Seating
from ringtable.server.http.caller import Caller, WithCaller
from ringtable.server.http.new_table import open_table, set_up
from ringtable.server.http.serializers import Reader
from ringtable.server.people import limits
from ringtable.server.store.rows import HUMAN
from ringtable.server.tables.names import naming, players_of

Viewer = Annotated[
    str | None, Query(description="A held seat or `public`; once the game is over, any or `all`.")
]

router = APIRouter(prefix="/api", tags=["records"])


def _as_seen(caller: Caller, table_id: str, wanted: str | None) -> tuple[Match, str | None]:
    table, held = caller.at(table_id)
    if table.match.over and wanted in (*table.match.seats, EVERYONE):
        return table.match, wanted
    return table.match, Reader(caller.t, held, wanted).seat_at(table)


def _with_every_hand(caller: Caller, table_id: str, refusal: str) -> Match:
    table, held = caller.at(table_id)
    if not table.match.over and not set(table.setup.humans) <= set(held):
        raise ApiError(403, refusal)
    caller.spend(limits.HEAVY)
    return table.match


@router.get("/tables/{table_id}/record")
def read_record(table_id: str, caller: WithCaller) -> JSONResponse:
    """The record. That of a running game shows every hand, but not the dice to come."""
    refusal = N_("The record shows every hand, so it waits until the game is over.")
    match = _with_every_hand(caller, table_id, refusal)
    return JSONResponse(match.record(future=match.over))


@router.get("/tables/{table_id}/notation")
def read_notation(table_id: str, caller: WithCaller, moment: int | None = None) -> JSONResponse:
    """The position on one line: at a moment, or else now but for an action that is under way."""
    refusal = N_("The line shows every hand, so it waits until the game is over.")
    match = _with_every_hand(caller, table_id, refusal)
    if moment is not None and not 0 <= moment < history.moments(match):
        raise ApiError(404, N_("The game has no such moment."))
    try:
        line = history.line_at(match, match.step + 1 if moment is None else moment)
    except BadOption as error:
        raise ApiError(422, N_("The request is not valid: {cause}"), cause=error) from None
    return JSONResponse({"notation": line})


@router.post("/positions")
def preview_position(body: Line, caller: WithCaller) -> JSONResponse:
    """Check a line. The answer has its seats, and the seat that it waits for."""
    return JSONResponse(_preview(set_up(body.game, {}, body.position), caller))


@router.get("/tables/{table_id}/history")
def read_history(table_id: str, caller: WithCaller, seat: Viewer = None) -> JSONResponse:
    """The time line: the whole log, the events before each moment, and where each turn starts."""
    match, viewer = _as_seen(caller, table_id, seat)
    caller.spend(limits.HEAVY)
    t = naming(caller.t, players_of(caller.at(table_id)[0].setup))
    turns = [{"turn": turn, "moment": n} for turn, n in history.turn_starts(match).items()]
    return JSONResponse(
        {
            "seat": viewer,
            "turns": turns,
            "events_before": history.events_before(match),
            "events": describe_events(match, viewer, t),
        }
    )


@router.get("/tables/{table_id}/history/{moment}")
def read_moment(
    table_id: str, moment: int, caller: WithCaller, seat: Viewer = None
) -> JSONResponse:
    """The view at a moment of the time line."""
    match, viewer = _as_seen(caller, table_id, seat)
    if not 0 <= moment < history.moments(match):
        raise ApiError(404, N_("The game has no such moment."))
    count = history.events_before(match)[moment]
    view = history.view_at(match, moment, viewer)
    return JSONResponse({"seat": viewer, "moment": moment, "event_count": count, "view": view})


@router.get("/tables/{table_id}/unseen")
def read_unseen(table_id: str, caller: WithCaller, seat: str | None = None) -> JSONResponse:
    """By deck, the cards that a held seat, or with `public` a spectator, has not seen."""
    table, held = caller.at(table_id)
    viewer = Reader(caller.t, held, seat).seat_at(table)
    decks = describe_unseen(table.match, viewer, naming(caller.t, players_of(table.setup)))
    return JSONResponse({"seat": viewer, "decks": decks})


@router.get("/tables/{table_id}/report")
def report_problem(
    table_id: str,
    caller: WithCaller,
    seat: Viewer = None,
    note: Annotated[str, Query(max_length=2000)] = "",
) -> JSONResponse:
    """A record that reproduces the position. While the game runs, others' secrets are made up."""
    match, viewer = _as_seen(caller, table_id, seat)
    caller.spend(limits.HEAVY)
    written = (match if match.over else history.without_secrets(match, viewer)).record(future=False)
    written["report"] = {"seat": viewer, "note": note}
    return JSONResponse({**written, "checksum": checksum(written)})


@router.post("/tables/{table_id}/fork", status_code=201)
def fork(table_id: str, body: Fork, caller: WithCaller) -> JSONResponse:
    """A new table that goes on from a moment of a finished game, with new dice."""
    table, _ = caller.at(table_id)
    if not table.match.over:
        raise ApiError(403, N_("Only a finished game can be played on from the past."))
    try:
        match = history.fork(table.match, body.moment)
    except BadOption:
        raise ApiError(422, N_("The game has no such moment.")) from None
    return JSONResponse(open_table(caller, match, body, arranged=True), 201)


@router.post("/records", status_code=201)
async def upload(
    request: Request,
    caller: WithCaller,
    seating: Annotated[str | None, Query(description="Who sits where, as JSON.")] = None,
    preview: bool = False,
) -> JSONResponse:
    """The body is a record. With no `seating`, the caller holds every seat of a private table."""
    given = None if seating is None else _seating(seating)
    match = await run_in_threadpool(_read, await request.body())
    if preview:
        return JSONResponse(_preview(match, caller))
    given = given or Seating(seats=dict.fromkeys(match.seats, HUMAN), visibility="private")
    return JSONResponse(await run_in_threadpool(open_table, caller, match, given, True), 201)


def _seating(text: str) -> Seating:
    try:
        return Seating.model_validate_json(text)
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from None


def _read(body: bytes) -> Match:
    try:
        return read_record_file(body)
    except BadRecord as error:
        raise ApiError(422, N_("The record cannot be opened: {cause}"), cause=error) from None


def _preview(match: Match, caller: Caller) -> JsonObject:
    wording = match.game.wording(caller.t)
    return {
        "game": match.game.id,
        "seats": {seat: {"name": wording.seat(seat)} for seat in match.seats},
        "waiting_for": match.decision.seat if match.decision else None,
    }
