"""Optional accounts. A session's token is sent like a seat's, so there is no cookie to forge."""

from dataclasses import replace

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from ringtable.core.data import JsonObject
from ringtable.server.http.bodies import AccountSettings, LogIn, NewAccount, Reset, Tokens
from ringtable.server.http.caller import Caller, WithCaller, address_of
from ringtable.server.http.routes.mail import spend_a_mail
from ringtable.server.http.serializers import address_json
from ringtable.server.people import limits
from ringtable.server.store import ratings
from ringtable.server.store.accounts import plain
from ringtable.server.store.rows import Account

router = APIRouter(prefix="/api", tags=["accounts"])


def _about(caller: Caller, account: Account) -> JsonObject:
    rated = ratings.of_account(caller.services.database, account.id)
    return {"name": account.name, **address_json(account), "ratings": rated}


def _logged_in(caller: Caller, account: Account) -> JSONResponse:
    token = caller.services.accounts.log_in(account, caller.t.code)
    caller.services.ownership.claim(account, caller.tokens)
    return JSONResponse({**_about(caller, account), "token": token}, 201)


def verified(caller: Caller, name: str, password: str) -> Account:
    """Limited for a local caller too, and by name against guessing from many addresses."""
    caller.services.limits.spend(limits.LOG_INS, address_of(caller.connection))
    caller.services.limits.spend(limits.GUESSES, plain(name))
    return caller.services.accounts.verify(name, password)


@router.post("/accounts", status_code=201)
def register(body: NewAccount, caller: WithCaller) -> JSONResponse:
    """Make an account and log in. The seats whose tokens are sent become the account's."""
    caller.spend(limits.ACCOUNTS)
    if body.email:
        spend_a_mail(caller, body.email)
    account = caller.services.accounts.create(body.name, body.password)
    caller.services.addresses.give_account(account.id, body.email, caller.t.code, may_reset=True)
    return _logged_in(caller, replace(account, pending_email=body.email))


@router.post("/sessions", status_code=201)
def log_in(body: LogIn, caller: WithCaller) -> JSONResponse:
    """The seats whose tokens are sent become the account's."""
    return _logged_in(caller, verified(caller, body.name, body.password))


@router.post("/password", status_code=201)
def reset_password(body: Reset, caller: WithCaller) -> JSONResponse:
    """Set the password by a mailed link's token, and log in."""
    caller.services.limits.spend(limits.LOG_INS, address_of(caller.connection))
    return _logged_in(caller, caller.services.accounts.reset_password(body.token, body.password))


@router.delete("/sessions", status_code=204)
def log_out(caller: WithCaller, body: Tokens | None = None) -> None:
    """The tokens that are sent for the account's seats end too."""
    given = [*caller.tokens, *(body.tokens if body else ())]
    caller.services.accounts.log_out(caller.session or "", given)


@router.post("/account/seats")
def claim_seats(body: Tokens, caller: WithCaller) -> JsonObject:
    """Make guest seats the account's, but never two sides of an online game."""
    caller.spend(limits.HEAVY)
    return {"tables": caller.services.ownership.claim(caller.logged_in(), body.tokens)}


@router.get("/account")
def read_account(caller: WithCaller) -> JSONResponse:
    return JSONResponse(_about(caller, caller.logged_in()))


@router.put("/account")
def change_account(body: AccountSettings, caller: WithCaller) -> JSONResponse:
    """Set or clear the e-mail address; or, given the old password, set a new one."""
    account, accounts = caller.logged_in(), caller.services.accounts
    proven = bool(body.password or body.new_password)
    if proven:
        verified(caller, account.name, body.password)
    if body.new_password:
        accounts.set_password(account.id, body.new_password, caller.session)
    if "email" in body.model_fields_set:
        caller.services.limits.spend(limits.REVISIONS, account.id)
        addresses = caller.services.addresses
        if body.email and body.email == account.email:
            addresses.keep_account(account.id, body.email, may_reset=proven)
        else:
            if body.email:
                spend_a_mail(caller, body.email)
            addresses.give_account(account.id, body.email, caller.t.code, may_reset=proven)
    return JSONResponse(_about(caller, accounts.by_session(caller.session or "")))
