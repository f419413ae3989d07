"""Asking other processes for a bot's move or a review, with a time-out."""

import json
import os
import threading
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from dataclasses import dataclass
from multiprocessing.context import SpawnContext
from multiprocessing.synchronize import RLock
from typing import Any, Final

from pebble import ProcessExpired, ProcessPool

from ringtable.bots.asked import is_looping
from ringtable.core.data import JsonObject
from ringtable.core.match import Match
from ringtable.server.bots import tasks
from ringtable.server.tables.names import Players

MOVE_TIMEOUT_SECONDS: Final = 60
REVIEW_TIMEOUT_SECONDS: Final = 300
"""Longer, since a review shares the processors with every bot that thinks."""


class BotFailed(Exception):
    pass


class _Spawn(SpawnContext):
    """A fork would inherit the server's sockets, and locks that its threads hold.

    Pebble drops a pool's locks before it ends the processes, and one that is still starting would
    fail to open them. So they are kept here until all have ended.
    """

    def __init__(self) -> None:
        self.locks: list[RLock] = []

    def RLock(self) -> RLock:
        self.locks.append(super().RLock())
        return self.locks[-1]


class Processes:
    """They start at the first job. Pebble replaces one that dies or hangs."""

    def __init__(self, size: int, low_priority: bool) -> None:
        self._size, self._low_priority = size, low_priority
        self._lock = threading.Lock()
        self._stopped: Future[Any] = Future()
        self._spawn = _Spawn()
        self._pool: ProcessPool | None = None

    def run(
        self, task: Callable[[JsonObject], JsonObject], job: JsonObject, timeout: float
    ) -> JsonObject:
        future = self._schedule((task, json.dumps(job)), timeout)
        # A pool that is stopped, or breaks just as the job arrives, leaves the future pending.
        wait([future, self._stopped], 2 * timeout, FIRST_COMPLETED)
        try:
            answer: JsonObject = future.result(timeout=0)
        except (TimeoutError, ProcessExpired, BrokenExecutor):
            raise BotFailed("its process died, or took too long") from None
        if "error" in answer:
            raise BotFailed(answer["error"])
        return answer

    def stop(self) -> None:
        with self._lock:
            self._stopped.set_result(None)
            self._end_pool()

    def _schedule(self, arguments: tuple[object, ...], timeout: float) -> Future[Any]:
        with self._lock:
            if self._stopped.done():
                raise BotFailed("the server is stopping")
            # A process that dies while all are idle ends the whole pool.
            if self._pool is None or not self._pool.active:
                self._end_pool()
                self._pool = self._new_pool()
            return self._pool.schedule(tasks.run, arguments, timeout=timeout)

    def _new_pool(self) -> ProcessPool:
        # NumPy's threads would only spin on an evaluation this small.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        # Or a `random.py` in the current folder would stand in for Python's own.
        os.environ.setdefault("PYTHONSAFEPATH", "1")
        return ProcessPool(self._size, 0, tasks.initialize, [self._low_priority], self._spawn)

    def _end_pool(self) -> None:
        if pool := self._pool:
            self._pool = None
            pool.stop()  # type: ignore[no-untyped-call]
            pool.join()
            self._spawn.locks.clear()


@dataclass(frozen=True, slots=True)
class Worker:
    """What one job of a `BotPool` may ask. Both calls block, and raise `BotFailed`."""

    processes: Processes
    time_share: float
    """The share of its usual time for which a search may think."""

    def ask(self, match: Match, bot: str, seed: int) -> list[str]:
        """The bot's keys up to the next roll, draw or other seat's decision.

        It gets the unfinished step alone, and not the dice to come.
        """
        step = match.delta(match.step)
        step.update(since=0, chance=None, veiled={})
        job: JsonObject = {"game": match.game.id, "options": match.options, "step": step}
        job |= {"bot": bot, "seed": seed, "time_share": self.time_share}
        job["looping"] = is_looping(match)
        return list(self.processes.run(tasks.think, job, MOVE_TIMEOUT_SECONDS)["keys"])

    def review(self, match: Match, players: Players) -> JsonObject:
        """By language code."""
        job = {"record": match.record(), "players": players}
        return self.processes.run(tasks.review, job, REVIEW_TIMEOUT_SECONDS)
