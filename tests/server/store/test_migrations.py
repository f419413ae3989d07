"""The released database, carried forward on SQLite and PostgreSQL."""

import sqlite3
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa
from alembic import command

from ringtable.server.store import backup, schema
from ringtable.server.store.database import open_database
from tests.support.mail import open_inbox
from tests.support.server import RemoteTable, bearer

RELEASED = Path(__file__).parents[2] / "fixtures" / "databases" / "0001.sql"


def rows_of(url):
    engine, found = (
        sa.create_engine(url.replace("postgresql:", "postgresql+psycopg:")),
        sa.MetaData(),
    )
    found.reflect(engine)
    with engine.connect() as db:
        rows = {
            table.name: [
                *map(dict, db.execute(table.select().order_by(*table.primary_key)).mappings())
            ]
            for table in found.sorted_tables
            if table.name != "ringtable_version"
        }
    engine.dispose()
    return rows


def load_released(url, tmp_path, monkeypatch):
    with closing(sqlite3.connect(tmp_path / "released.db")) as db:
        db.executescript(RELEASED.read_text())
    rows, upgrade = rows_of(f"sqlite:///{tmp_path / 'released.db'}"), command.upgrade
    with monkeypatch.context() as patch:
        patch.setattr(command, "upgrade", lambda config, _: upgrade(config, "0001"))
        engine = open_database(url)
    old = sa.MetaData()
    old.reflect(engine)
    with engine.begin() as db:
        for name in filter(rows.get, rows):
            db.execute(old.tables[name].insert(), rows[name])
    engine.dispose()
    return rows


def test_every_value_of_the_released_database_stays_and_its_address_is_asked_to_confirm(
    database_url, tmp_path, monkeypatch, start_server
):
    before = load_released(database_url, tmp_path, monkeypatch)
    open_database(database_url).dispose()
    after = rows_of(database_url)
    for name, rows in before.items():
        for old, new in zip(rows, after[name], strict=True):
            kept = new | {"email": new["pending_email"]} if "pending_email" in new else new
            assert old.items() <= kept.items()
    assert {*after} == {*schema.metadata.tables}
    backup.back_up(database_url, tmp_path / "backup.db")
    backup.restore(restored := f"sqlite:///{tmp_path / 'restored.db'}", tmp_path / "backup.db")
    assert rows_of(restored)["mail_links"] == after["mail_links"] != []
    with open_inbox() as inbox:
        server = start_server("--db", database_url, *inbox.arguments)
        inbox.confirm(server, "sam@example.org")
    login = server.http.post("/api/sessions", json={"name": "Sam", "password": "mellon mellon"})
    assert server.http.get("/api/account", headers=bearer(login.json()["token"])).json()[
        "email_confirmed"
    ]
    assert RemoteTable(server, "fixture", {"hare": "hare-token"}).choose("card:elder", version=5)
