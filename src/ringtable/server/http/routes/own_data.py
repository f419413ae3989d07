"""Taking one's data away: an export, and deleting the account."""

import json
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from tempfile import TemporaryFile
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from fastapi import APIRouter
from fastapi.responses import StreamingResponse

from ringtable.core.data import JsonObject
from ringtable.server.errors import ApiError
from ringtable.server.http.bodies import OwnPassword
from ringtable.server.http.caller import Caller, WithCaller
from ringtable.server.http.routes.accounts import verified
from ringtable.server.http.serializers import Reader, table_json
from ringtable.server.people import limits
from ringtable.server.store.rows import Setup

router = APIRouter(prefix="/api/account", tags=["accounts"])


@router.get("/export")
def export(caller: WithCaller) -> StreamingResponse:
    """A zip file. Of a running game it has only what the account's seat may know."""
    account, players = caller.logged_in(), caller.services.players
    caller.services.limits.spend(limits.EXPORTS, account.id)
    file = TemporaryFile()  # noqa: SIM115 (the response closes it)
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:

        def put(name: str, content: JsonObject) -> None:
            archive.writestr(name, json.dumps(content, ensure_ascii=False))

        unreadable = {}
        for setup in [one.setup for one in players.tables_of(account.id)]:
            try:
                for name, content in _files(caller, setup, account.id):
                    put(name, content)
            except ApiError as refusal:
                if refusal.status == 503:
                    raise
                unreadable[setup.id] = setup.game
        put("account.json", {**players.rows_of(account.id), "unreadable_games": unreadable})
    saved = {"Content-Disposition": 'attachment; filename="ringtable.zip"'}
    return StreamingResponse(_contents(file), media_type="application/zip", headers=saved)


def _files(caller: Caller, setup: Setup, account_id: str) -> Iterator[tuple[str, JsonObject]]:
    table = caller.tables.get(setup.id)
    reader = Reader(caller.t, table.setup.seats_of(account_id), None)
    yield f"tables/{setup.id}.json", table_json(table, reader, since=0)
    if table.match.over:
        yield f"records/{setup.game}-{setup.id}.json", table.match.record(future=True)


def _contents(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        file.seek(0)
        yield from iter(partial(file.read, 1 << 16), b"")


@router.delete("", status_code=204)
def delete_account(body: OwnPassword, caller: WithCaller) -> None:
    """Games with other people are resigned, and stay theirs. The others are deleted."""
    account, services = caller.logged_in(), caller.services
    verified(caller, account.name, body.password)
    services.director.part_with(account.id)
    for table in services.players.tables_of(account.id):
        setup, own = table.setup, table.setup.seats_of(account.id)
        if not set(setup.humans) - {*own, *setup.open_seats}:
            with suppress(ApiError):
                caller.tables.delete(setup.id)
        elif setup.open_seats:
            services.seating.stand_up(setup.id, own)
        elif table.progress.result is None:
            caller.tables.resign_for(setup.id, account.id)
    services.players.erase(account.id)
