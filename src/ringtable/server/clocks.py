"""Optional clocks. The seat asked has a deadline; the others have time left."""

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
    """The clocks once the game waits for another seat. They stand while a seat is open."""
    if setup.clock is None or setup.open_seats or before == after:
        return setup
    if setup.clock["kind"] == LIVE and before and setup.deadline is not None:
        left = max(setup.deadline - now, 0) + (setup.clock["increment"] if after else 0)
        setup = replace(setup, time_left={**(setup.time_left or {}), before: left})
    seconds = allowance(setup, after)
    return replace(setup, deadline=None if seconds is None else now + seconds)


def reading(setup: Setup, asked: str | None, now: float) -> JsonObject | None:
    if setup.clock is None:
        return None
    left = {seat: allowance(setup, seat) or 0 for seat in setup.humans}
    running = asked if setup.deadline is not None else None
    if running and setup.deadline is not None:
        left[running] = max(setup.deadline - now, 0)
    return {**setup.clock, "running": running, "left": {s: round(n, 1) for s, n in left.items()}}
