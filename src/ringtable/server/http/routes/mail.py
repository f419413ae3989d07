"""The links in mails, and asking for one."""

from contextlib import suppress

from fastapi import APIRouter

from ringtable.core.data import JsonObject
from ringtable.core.language import N_
from ringtable.server.errors import ApiError
from ringtable.server.http.bodies import AskForReset, Mailed
from ringtable.server.http.caller import Caller, WithCaller
from ringtable.server.people import limits
from ringtable.server.store.accounts import plain
from ringtable.server.store.addresses import RESET

router = APIRouter(prefix="/api", tags=["accounts"])


def spend_a_mail(caller: Caller, email: str) -> None:
    """Anyone can type in anyone's address."""
    if caller.services.settings.mail:
        caller.spend(limits.MAILS)
        caller.services.limits.spend(limits.MAILS_TO_ONE, email)


@router.post("/confirm")
def confirm(body: Mailed, caller: WithCaller) -> JsonObject:
    """From now on, notices go to the address that a mail with this token went to."""
    return {"email": caller.services.addresses.confirm(body.token)}


@router.post("/password-resets", status_code=202)
def ask_for_reset(body: AskForReset, caller: WithCaller) -> None:
    """By an account's name or address. The answer does not tell whether there is one."""
    services = caller.services
    if not services.settings.mail:
        raise ApiError(422, N_("This server sends no mail. Its host can set a new password."))
    caller.spend(limits.MAILS)
    for account_id, email in services.addresses.resettable(plain(body.name), body.name.lower()):
        with suppress(ApiError):
            services.limits.spend(limits.RESETS, account_id)
            services.addresses.ask(RESET, email, caller.t.code, account_id=account_id)


@router.post("/unsubscribe", status_code=204)
def unsubscribe(body: Mailed, caller: WithCaller) -> None:
    """Forget the address that a mail with this token went to."""
    caller.services.addresses.opt_out(body.token)
