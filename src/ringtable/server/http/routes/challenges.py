"""Turning down a challenge. One is made with a new table, and taken up as any open seat is."""

from fastapi import APIRouter

from ringtable.core.language import N_, language
from ringtable.server.errors import ApiError
from ringtable.server.http.caller import WithCaller
from ringtable.server.store.notices import Notice

router = APIRouter(prefix="/api/tables/{table_id}", tags=["seats"])


@router.delete("/challenge", status_code=204)
def decline(table_id: str, caller: WithCaller) -> None:
    """The seat stays open, for an invitation."""
    account, setup = caller.logged_in(), caller.tables.get(table_id).setup
    if not (offered := setup.offered_to(account.id)):
        raise ApiError(404, N_("This game is no challenge to you."))
    caller.services.seating.change(setup, offered, offered_to=None)
    caller.tables.get(table_id)
    for account_id, code in {s.account_id: s.language for s in setup.seats.values()}.items():
        if account_id:
            t = language(code)
            text = t("{name} has declined your challenge.", name=account.name)
            caller.services.notices.post(Notice(account_id, code, text, f"/tables/{table_id}"))
