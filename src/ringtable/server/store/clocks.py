"""Optional clocks. The seat asked has a deadline; the others have time left.

Whoever waits for an opponent may leave, so a seat's live clock stands until it has been at the
full table. From then on it has an entry in `time_left`.
"""

from collections.abc import Collection
from dataclasses import replace
from typing import Final

from ringtable.core.data import JsonObject
from ringtable.server.store.rows import Setup

LIVE: Final = "live"
DAY: Final = 86400


def allowance(setup: Setup, seat: str | None) -> float | None:
    """The seconds that a seat has once it is asked. A bot has no clock."""
    if setup.clock is None or seat not in setup.humans:
        return None
    if setup.clock["kind"] != LIVE:
        return float(setup.clock["days"] * DAY)
    return float((setup.time_left or {}).get(seat, setup.clock["minutes"] * 60))


def pressed(setup: Setup, before: str | None, after: str | None, now: float) -> Setup:
    """The clocks once the game waits for another seat. They stand until it can begin."""
    clock = setup.clock
    if clock is None or setup.open_seats or setup.building or before == after:
        return setup
    if before is None:
        # A table that is made full has waited for no one.
        setup = _with_time(setup, setup.humans)
    elif clock["kind"] == LIVE and setup.deadline is not None:
        left = max(setup.deadline - now, 0) + (clock["increment"] if after else 0)
        setup = replace(setup, time_left={**(setup.time_left or {}), before: left})
    return replace(setup, deadline=_deadline(setup, after, now))


def attended(setup: Setup, come: Collection[str], asked: str | None, now: float) -> Setup:
    """The clocks once these seats have shown that they are at the table."""
    if setup.clock is None or setup.open_seats or setup.building:
        return setup
    setup = _with_time(setup, come)
    return replace(setup, deadline=setup.deadline or _deadline(setup, asked, now))


def _with_time(setup: Setup, seats: Collection[str]) -> Setup:
    if setup.clock is None or setup.clock["kind"] != LIVE:
        return setup
    whole = {seat: setup.clock["minutes"] * 60.0 for seat in seats if seat in setup.humans}
    return replace(setup, time_left=whole | (setup.time_left or {}))


def _deadline(setup: Setup, asked: str | None, now: float) -> float | None:
    seconds = allowance(setup, asked)
    if setup.clock is None or seconds is None:
        return None
    awaited = setup.clock["kind"] == LIVE and asked not in (setup.time_left or {})
    return None if awaited else max(now, setup.seats[asked or ""].leave_until) + seconds


def allows_leave(setup: Setup) -> bool:
    return bool(setup.clock and setup.clock.get("leave"))


def leave_left(setup: Setup, seat: str, now: float) -> float:
    """In seconds, with what is yet to come of a leave under way."""
    sitter, whole = setup.seats[seat], (setup.clock or {}).get("leave", 0) * DAY
    return float(max(whole - sitter.leave_used + max(sitter.leave_until - now, 0), 0))


def on_leave(setup: Setup, seat: str, asked: str | None, seconds: float, now: float) -> Setup:
    """The clocks once the seat's leave ends so long from now."""
    sitter, deadline = setup.seats[seat], setup.deadline
    more = now + seconds - max(sitter.leave_until, now)
    sitter = replace(sitter, leave_used=sitter.leave_used + more, leave_until=now + seconds)
    if deadline is not None and seat == asked:
        deadline += more
    return replace(setup, seats=setup.seats | {seat: sitter}, deadline=deadline)


def reading(setup: Setup, asked: str | None, now: float) -> JsonObject | None:
    if setup.clock is None:
        return None
    left = {seat: allowance(setup, seat) or 0 for seat in setup.humans}
    running = asked if setup.deadline is not None else None
    if running and setup.deadline is not None:
        left[running] = max(setup.deadline - max(now, setup.seats[running].leave_until), 0)
    read = {**setup.clock, "running": running, "left": {s: round(n, 1) for s, n in left.items()}}
    if allows_leave(setup):
        read["away"] = {s: round(max(setup.seats[s].leave_until - now, 0), 1) for s in left}
        read["leave_left"] = {s: round(leave_left(setup, s, now), 1) for s in left}
    return read
