"""Nothing acknowledged is lost: kills, failed writes, damage, corrected rules, older databases."""

import sqlite3
import threading
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import httpx
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from ringtable.server.store import schema
from ringtable.server.store.database import VERSION_TABLE, open_database
from tests.support.server import PATIENCE, RemoteTable, Server

DATABASES = Path(__file__).parents[2] / "fixtures" / "databases"
HUMANS = {"hare": "human", "tortoise": "human"}
HANDS = {"hands": {"hare": ["acorn"], "tortoise": ["fennel"]}}

NO_PLAYING = """
from tests import toy_game
actions = toy_game.actions
toy_game.actions = lambda state, seat: [key for key in actions(state, seat) if key != "play"]
"""


@contextmanager
def database(server):
    (server.folder / "data").mkdir(exist_ok=True)
    with closing(sqlite3.connect(server.folder / "data" / "games.db")) as db, db:
        yield db


def test_a_server_killed_in_mid_step_comes_back_at_the_same_decision(own_server):
    table = own_server.table("toy", HUMANS, position=HANDS)
    for keys in (["draw"], ["rest"], ["undo"], ["roll"], ["play"]):
        table.choose(*keys)
    before = table.get(since=0), table.get(after=2), table.record().json()
    own_server.restart()
    assert (table.get(since=0), table.get(after=2), table.record().json()) == before
    assert table.choose("undo")["decision"]["kind"] == "action"


@pytest.mark.slow
def test_kills_during_play_lose_no_acknowledged_choice_and_double_none(own_server):
    table = own_server.table("toy", HUMANS, options={"goal": 10**6})
    for moves in (3, 11, 24):
        answers, enough = [table.get(since=0)], threading.Event()

        def roll_until_killed(moves=moves, answers=answers, enough=enough):
            with suppress(httpx.TransportError):
                while len(answers) < 10_000:
                    answers.append(table.choose("roll", version=answers[-1]["version"], since=0))
                    if len(answers) > moves:
                        enough.set()

        player = threading.Thread(target=roll_until_killed)
        player.start()
        assert enough.wait(PATIENCE)
        own_server.kill()
        player.join()
        own_server.start()
        told, found = answers[-1], table.get(since=0)
        # The choice on its way at the kill may have been stored without an answer.
        assert found["version"] - told["version"] in (0, 1)
        assert found["events"][: told["version"]] == told["events"]
        assert len(found["events"]) == found["version"]


def test_a_choice_that_cannot_be_stored_does_not_happen(own_server):
    table = own_server.table("toy", HUMANS)
    before = table.get(since=0)
    with database(own_server) as db:
        db.execute("CREATE TRIGGER no BEFORE INSERT ON changes BEGIN SELECT RAISE(FAIL, ''); END")
    answer = table.post("roll")
    assert (answer.status_code, "could not be saved" in answer.text) == (503, True)
    assert table.get(since=0) == before
    with database(own_server) as db:
        db.execute("DROP TRIGGER no")
    assert table.choose("roll")["version"] == 1


def test_the_log_only_grows_the_journal_is_wal_and_no_token_is_stored(own_server):
    table = own_server.table("toy", HUMANS)
    table.choose("rest")
    with database(own_server) as db:
        before = db.execute("SELECT * FROM changes").fetchall()
        table.choose("undo")
        assert db.execute("SELECT * FROM changes").fetchall()[:-1] == before
        assert db.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        dump = "".join(db.iterdump())
    assert not any(token in dump for token in table.tokens.values())


def test_a_damaged_table_says_so_can_be_deleted_and_harms_no_other(own_server):
    damaged, sound = own_server.table("toy", HUMANS), own_server.table("toy", HUMANS)
    with database(own_server) as db:
        db.execute("UPDATE changes SET delta = x'00' WHERE table_id = ?", [damaged.id])
    own_server.restart()
    answer = own_server.http.get(damaged.path)
    assert (answer.status_code, "cannot be opened" in answer.text) == (500, True)
    assert sound.choose("roll")["version"] == 1
    assert own_server.http.delete(damaged.path).status_code == 204


def test_a_game_stored_before_a_rule_change_starts_its_step_again_and_says_so(own_server):
    table = own_server.table("toy", HUMANS, position=HANDS)
    table.choose("rest", "play")
    own_server.restart(NO_PLAYING)
    assert table.post("card:fennel", version=1).status_code == 409
    rewound = table.get(since=0)
    assert [event["kind"] for event in rewound["events"]] == ["rested", "rewound"]
    assert (rewound["waiting_for"], rewound["decision"]["kind"]) == ("tortoise", "action")
    own_server.restart(NO_PLAYING)
    assert table.get(since=0) == rewound


def test_two_servers_on_one_database_agree(own_server, plugin_path):
    table = own_server.table("toy", HUMANS)
    with Server(own_server.folder, plugin_path) as second:
        same = RemoteTable(second, table.id, table.tokens)
        same.get()
        table.choose("roll")
        assert same.post("roll", version=0).status_code == 409
        assert same.choose("rest", since=0) == table.get(since=0)


def test_the_migrations_make_the_schema_that_the_code_uses(tmp_path):
    engine = open_database(f"sqlite:///{tmp_path / 'games.db'}")
    with engine.connect() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        assert compare_metadata(context, schema.metadata) == []
    engine.dispose()


@pytest.mark.slow
@pytest.mark.parametrize("dump", sorted(DATABASES.glob("*.sql")), ids=lambda file: file.stem)
def test_a_database_of_every_version_opens_and_its_game_goes_on(tmp_path, plugin_path, dump):
    server = Server(tmp_path, plugin_path)
    with database(server) as db:
        db.executescript(dump.read_text())
    with server:
        table = RemoteTable(server, "fixture", {"hare": "hare-token"})
        answer = table.choose("card:elder", version=5, since=0)
        assert table.after_bots()["view"]["paces"] == {"hare": 9, "tortoise": 0}
        assert table.get(chat=0)["chat"][0]["text"] == "Dobrý den"
        login = {"name": "Sam", "password": "mellon mellon"}
        assert server.http.post("/api/sessions", json=login).json()["email"] == "sam@example.org"
    assert [event["text"] for event in answer["events"]][:3] == [
        "Hare moves 4.",
        "Tortoise rests.",
        "Hare draws elder.",
    ]
