"""Live and daily clocks."""

import sqlite3
from contextlib import closing

import pytest

from ringtable.server import clocks
from ringtable.server.store.rows import Seat, Setup
from tests.support.server import eventually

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
        db.execute("UPDATE tables SET deadline = deadline - 3600")
    own_server.start()
    found = table.get()
    assert (found["result"], 400 < found["clock"]["left"]["hare"] < 605) == (None, True)
