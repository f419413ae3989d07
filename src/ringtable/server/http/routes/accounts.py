"""Optional accounts. A session's token is sent like a seat's, so there is no cookie to forge."""

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from ringtable.core.data import JsonObject
from ringtable.server.http.bodies import AccountSettings, LogIn, NewAccount, OptOut, Tokens
from ringtable.server.http.caller import Caller, WithCaller, address_of
from ringtable.server.people import limits
from ringtable.server.store import ratings
from ringtable.server.store.accounts import plain
from ringtable.server.store.rows import Account

router = APIRouter(prefix="/api", tags=["accounts"])


def _about(caller: Caller, account: Account) -> JsonObject:
    rated = ratings.of_account(caller.services.database, account.id)
    return {"name": account.name, "email": account.email, "ratings": rated}


def _logged_in(caller: Caller, account: Account) -> JSONResponse:
    token = caller.services.accounts.log_in(account, caller.t.code)
    caller.services.ownership.claim(account, caller.tokens)
    return JSONResponse({**_about(caller, account), "token": token}, 201)


def _verified(caller: Caller, name: str, password: str) -> Account:
    """Limited for a local caller too, and by name against guessing from many addresses."""
    caller.services.limits.spend(limits.LOG_INS, address_of(caller.connection))
    caller.services.limits.spend(limits.GUESSES, plain(name))
    return caller.services.accounts.verify(name, password)


@router.post("/accounts", status_code=201)
def register(body: NewAccount, caller: WithCaller) -> JSONResponse:
    """Make an account and log in. The seats whose tokens are sent become the account's."""
    caller.spend(limits.ACCOUNTS)
    return _logged_in(caller, caller.services.accounts.create(body.name, body.password, body.email))


@router.post("/sessions", status_code=201)
def log_in(body: LogIn, caller: WithCaller) -> JSONResponse:
    """The seats whose tokens are sent become the account's."""
    return _logged_in(caller, _verified(caller, body.name, body.password))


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
    if body.new_password:
        _verified(caller, account.name, body.password)
        accounts.set_password(account.id, body.new_password, caller.session)
    if "email" in body.model_fields_set:
        caller.services.limits.spend(limits.REVISIONS, account.id)
        accounts.set_email(account.id, body.email)
    return JSONResponse(_about(caller, accounts.by_session(caller.session or "")))


@router.post("/unsubscribe", status_code=204)
def unsubscribe(body: OptOut, caller: WithCaller) -> None:
    """Forget the address that a mail with this token went to."""
    caller.services.accounts.opt_out(body.token)
