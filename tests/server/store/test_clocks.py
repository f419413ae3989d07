"""Live and daily clocks."""

import sqlite3
import time
from contextlib import closing

import pytest

from ringtable import new_match
from ringtable.server.errors import ApiError
from ringtable.server.http.new_table import first_version
from ringtable.server.ops.settings import Settings
from ringtable.server.services import Services
from ringtable.server.store import clocks
from ringtable.server.store.backup import back_up, restore
from ringtable.server.store.database import open_database
from ringtable.server.store.rows import Seat, Setup
from ringtable.server.tables.table import Draft
from tests.support.server import bearer, eventually, next_frame

LIVE = {"kind": "live", "minutes": 10, "increment": 5}
DAILY = {"kind": "days", "days": 2}
ONE_OPEN = {"hare": "human", "tortoise": "open"}


def started(clock, other="human"):
    setup = Setup("id", "toy", {}, False, {"a": Seat("human", 0), "b": Seat(other, 0)}, clock=clock)
    return clocks.pressed(setup, None, "a", 1000)


def test_a_live_clock_runs_for_the_seat_asked_and_adds_the_increment_when_play_passes():
    setup = clocks.pressed(started(LIVE), "a", "a", 1030)
    assert clocks.reading(setup, "a", 1030)["left"] == {"a": 570, "b": 600}
    setup = clocks.pressed(setup, "a", "b", 1100)
    assert clocks.reading(setup, "b", 1120)["left"] == {"a": 505, "b": 580}
    assert clocks.pressed(setup, "b", "a", 1120).deadline == 1120 + 505


def test_a_daily_clock_starts_afresh_at_each_move():
    setup = clocks.pressed(clocks.pressed(started(DAILY), "a", "b", 90_000), "b", "a", 100_000)
    assert setup.deadline == 100_000 + 2 * 86400


def test_leave_stops_a_days_clock_and_what_is_not_used_comes_back():
    day, setup = 86400, started(DAILY | {"leave": 10})

    def read(setup, asked, days):
        found = clocks.reading(setup, asked, 1000 + days * day)
        return [found[name][asked] / day for name in ("left", "away", "leave_left")]

    setup = clocks.on_leave(setup, "a", "a", 6 * day, 1000 + day)
    assert [read(setup, "a", days) for days in (1, 5, 7.5)] == [[1, 6, 10], [1, 2, 6], [0.5, 0, 4]]
    back = clocks.on_leave(setup, "a", "a", 0, 1000 + 3 * day)
    assert (read(back, "a", 3), back.deadline) == ([1, 0, 8], 1000 + 4 * day)
    setup = clocks.pressed(clocks.on_leave(back, "b", "a", 5 * day, 1000), "a", "b", 1000 + 3 * day)
    assert (read(setup, "b", 3), setup.deadline) == ([2, 2, 7], 1000 + 7 * day)


def test_leave_is_taken_at_one_table_or_all_as_far_as_it_goes(start_server, database_url):
    server = start_server("--db", database_url)
    session = server.account("Traveller")
    clocked = [DAILY | {"leave": 10}, DAILY | {"leave": 3}, DAILY, LIVE]
    tables = [server.table("toy", ONE_OPEN, session, clock=clock) for clock in clocked]
    for table in tables:
        table.sit(name="Rosie")
    answers = [table.call("PUT", "leave", ["hare"], days=4) for table in tables]
    assert [answer.json().get("detail") for answer in answers] == [
        None,
        "Days of leave left: 3.",
        *["This game has no days of leave."] * 2,
    ]
    granted = server.http.put("/api/account/leave", json={"days": 7}, headers=bearer(session))
    assert granted.json()["days"] == {tables[0].id: 7, tables[1].id: 3, tables[2].id: 0}
    server.restart()
    clock = tables[0].get(["tortoise"])["clock"]
    assert [round(clock[name]["hare"] / 86400, 2) for name in ("left", "away")] == [2, 7]


@pytest.mark.parametrize("after", ["b", None])
def test_no_clock_runs_for_a_bot_or_after_the_end(after):
    assert clocks.pressed(started(LIVE, "random"), "a", after, 1010).deadline is None


def test_the_clock_starts_when_the_table_is_full_and_running_out_loses(start_server, database_url):
    server = start_server("--db", database_url)
    table = server.table("toy", ONE_OPEN, clock={"kind": "live", "minutes": 0.001})
    assert table.choose("rest")["clock"]["running"] is None
    table.sit(name="Rosie")
    result = eventually(lambda: table.get()["result"])
    assert result == {"winners": ["hare"], "reason": "out-of-time", "text": "Won on time: Hare."}


def test_the_time_in_which_no_server_ran_is_given_back(own_server):
    table = own_server.table("toy", {"hare": "human", "tortoise": "human"}, clock=LIVE)
    own_server.kill()
    with closing(sqlite3.connect(own_server.folder / "data" / "games.db")) as db, db:
        db.execute("UPDATE servers SET seen_at = seen_at - 3600")
        db.execute("UPDATE tables SET deadline = deadline - 3600, touched_at = touched_at - 3600")
    own_server.start()
    found = table.get()
    assert (found["result"], 400 < found["clock"]["left"]["hare"] < 605) == (None, True)


def running(table):
    return table.get()["clock"]["running"]


def test_a_live_clock_waits_for_a_host_who_left_and_runs_once_they_have_come(toy_server):
    table = toy_server.table("toy", ONE_OPEN, clock=LIVE)
    with table.live() as socket:
        next_frame(socket)
    eventually(lambda: not table.get()["present"])
    table.sit(name="Rosie")
    with table.live(["tortoise"]) as guest, table.live([]) as watcher:
        assert [next_frame(one)["clock"]["running"] for one in (guest, watcher)] == [None, None]
    with table.live(["hare"]) as socket:
        assert next_frame(socket)["clock"]["running"] == "hare"
    eventually(lambda: not table.get()["present"])
    assert running(table) == "hare"


def test_no_move_or_undo_of_the_guest_starts_the_clock_of_a_host_who_is_away(toy_server):
    table = toy_server.table("toy", ONE_OPEN, clock=LIVE)
    table.choose("rest")
    table.sit(name="Rosie")
    for key, expected in [("rest", None), ("undo", "tortoise"), ("rest", None)]:
        assert table.choose(key, seats=["tortoise"])["clock"]["running"] == expected
    # A program that opens no socket shows by its move that it has come.
    table.choose("rest", seats=["hare"])
    assert table.choose("rest", seats=["tortoise"])["clock"]["running"] == "hare"


def test_a_live_clock_starts_at_once_for_a_host_who_waited_at_the_table(toy_server):
    table = toy_server.table("toy", ONE_OPEN, clock=LIVE)
    with table.live() as socket:
        next_frame(socket)
        table.sit(name="Rosie")
        assert running(table) == "hare"


def test_a_daily_clock_waits_for_no_one(toy_server):
    table = toy_server.table("toy", ONE_OPEN, clock=DAILY)
    table.sit(name="Rosie")
    assert running(table) == "hare"


class World:
    """Servers' insides, without their threads, under a time that passes only when told to."""

    def __init__(self):
        self.now, self.engines = 1_000_000.0, []

    def start(self, url, name="one"):
        self.engines.append(open_database(url))
        services = Services(self.engines[-1], Settings(name))
        services.jobs.heartbeat(starting=True)
        return services

    def serve(self, services, seconds):
        for _ in range(seconds // 2):
            self.now += 2
            services.jobs.heartbeat()

    def play_for_20_seconds(self, url, table_id="a"):
        services, match = self.start(url), new_match("toy")
        seats = {seat: Seat("human", 0) for seat in match.seats}
        setup = Setup(table_id, "toy", match.options, False, seats, clock=LIVE)
        services.tables.add(first_version(setup, match))
        self.serve(services, 20)
        return services

    def left(self, services, table_id="a"):
        table = services.tables.get(table_id)
        return clocks.reading(table.setup, table.progress.waiting_for, self.now)["left"]


@pytest.fixture
def world(toy, monkeypatch):
    made = World()
    monkeypatch.setattr(time, "time", lambda: made.now)
    yield made
    for engine in made.engines:
        engine.dispose()


@pytest.mark.parametrize(("seconds", "name"), [(1, "one"), (11, "one"), (5, "two"), (9000, "two")])
def test_a_restart_of_any_length_is_not_charged(world, database_url, seconds, name):
    world.play_for_20_seconds(database_url)
    world.now += seconds
    assert world.left(world.start(database_url, name)) == {"hare": 580, "tortoise": 600}


@pytest.mark.parametrize("seconds", [5, 9000])
@pytest.mark.parametrize("beats_first", [True, False])
def test_an_outage_of_the_database_is_not_charged(world, tmp_path, seconds, beats_first):
    services = world.play_for_20_seconds(f"sqlite:///{tmp_path / 'games.db'}")
    with closing(sqlite3.connect(tmp_path / "games.db", isolation_level=None)) as db:
        db.execute("CREATE TRIGGER no BEFORE INSERT ON servers BEGIN SELECT RAISE(FAIL, ''); END")
        world.now += seconds
        with pytest.raises(ApiError):
            services.jobs.heartbeat()
        db.execute("DROP TRIGGER no")
    if beats_first:
        services.jobs.heartbeat()
    draft = Draft(services.tables.get("a"))
    draft.choose("rest")
    services.tables.commit(draft)
    world.serve(services, 2)
    assert world.left(services) == {"hare": 585, "tortoise": 598}


@pytest.mark.parametrize("target", ["empty", "stopped", "serving"])
def test_a_restored_clock_reads_as_it_did_at_the_backup(world, database_url, tmp_path, target):
    source, file = f"sqlite:///{tmp_path / 'source.db'}", tmp_path / "backup.db"
    world.play_for_20_seconds(source)
    world.now += 1000
    back_up(source, file)
    world.now += 2000
    if target != "empty":
        services = world.play_for_20_seconds(database_url, "b")
    if target == "stopped":
        world.now += 3000
    restore(database_url, file)
    if target != "serving":
        world.now += 4000
        services = world.start(database_url)
    assert world.left(services) == {"hare": 580, "tortoise": 600}
    assert target == "empty" or world.left(services, "b") == world.left(services)
