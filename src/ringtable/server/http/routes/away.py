"""For players who are away: push messages, and days of leave."""

from fastapi import APIRouter
from fastapi.responses import JSONResponse
from pydantic import Field
from webpush import WebPushSubscription

from ringtable.core.data import JsonObject
from ringtable.core.language import N_
from ringtable.core.validation.documents import Document
from ringtable.server.errors import ApiError
from ringtable.server.http.bodies import Tokens
from ringtable.server.http.caller import WithCaller
from ringtable.server.http.routes.tables import read_table
from ringtable.server.people import limits
from ringtable.server.store import clocks

router = APIRouter(prefix="/api", tags=["away"])


class Subscribe(Tokens):
    subscription: WebPushSubscription | None


class Leave(Document):
    days: float = Field(ge=0, le=365)


@router.get("/push")
def read_push_key(caller: WithCaller) -> JsonObject:
    """The `applicationServerKey` to subscribe with."""
    return {"key": caller.services.pusher.public_key}


@router.put("/push", status_code=204)
def subscribe(body: Subscribe, caller: WithCaller) -> None:
    """For the caller's session and tokens. With null they get no more."""
    caller.spend(limits.KEY_RINGS)
    pusher, kept = caller.services.pusher, None
    if body.subscription:
        pusher.check(body.subscription)
        kept = {**body.subscription.model_dump(mode="json"), "language": caller.t.code}
    pusher.store.keep([caller.session or "", *caller.tokens, *body.tokens], kept)


@router.put("/tables/{table_id}/leave")
def take_leave(table_id: str, body: Leave, caller: WithCaller) -> JSONResponse:
    """Stop the caller's days clock for so many days from now. With 0 they are back."""
    table, held = caller.changing(table_id)
    if not clocks.allows_leave(table.setup) or table.match.over:
        raise ApiError(422, N_("This game has no days of leave."))
    caller.services.seating.take_leave(table.setup, held, body.days, strict=True)
    return read_table(table_id, caller)


@router.put("/account/leave")
def take_leave_everywhere(body: Leave, caller: WithCaller) -> JsonObject:
    """The same at each running table with a days clock, as far as its leave goes."""
    account, services = caller.logged_in(), caller.services
    caller.spend(limits.HEAVY)
    granted = {}
    for table in services.players.tables_of(account.id):
        setup, held = table.setup, table.setup.seats_of(account.id)
        if (
            held
            and not table.progress.result
            and setup.clock
            and setup.clock["kind"] != clocks.LIVE
        ):
            granted[setup.id] = services.seating.take_leave(setup, held, body.days, strict=False)
    return {"days": granted}
