"""One game between bots that may fail. It runs in a thread, so that one that stalls can be left."""

import ctypes
import reprlib
import threading
import time
import traceback
from collections.abc import Mapping
from typing import Final, NamedTuple

from ringtable.core.bots import Bot
from ringtable.core.match import Match

_LOOKS_EVERY: Final = 0.05


class Fault(NamedTuple):
    seat: str
    cause: str
    """One line."""
    details: str = ""


class Referee:
    """After `run` the match is over, a seat is at `fault`, or Ringtable's own `error` is set.

    `players` are by the seat that they begin in.
    """

    def __init__(self, match: Match, players: Mapping[str, Bot], check: bool, most: int) -> None:
        self.match, self.players, self.check, self.most = match, players, check, most
        self.decisions = 0
        self.fault: Fault | None = None
        self.error: str | None = None
        self._asked: tuple[str, float] | None = None
        self._left = False

    def run(self, patience: float) -> None:
        thread = threading.Thread(target=self._play, daemon=True)
        thread.start()
        try:
            while thread.is_alive():
                thread.join(_LOOKS_EVERY)
                if (asked := self._asked) and time.monotonic() - asked[1] > patience:
                    self.fault = Fault(asked[0], f"it made no choice in {patience:g} s")
                    break
        finally:
            self._left = True
            if thread.is_alive():
                # This ends a loop in Python. A thread that waits costs nothing.
                ident, stop = ctypes.c_ulong(thread.ident or 0), ctypes.py_object(SystemExit)
                ctypes.pythonapi.PyThreadState_SetAsyncExc(ident, stop)

    def _play(self) -> None:
        match = self.match
        try:
            while match.decision and (key := self._ask()) is not None:
                step = match.step
                match.choose(key)
                self.decisions += 1
                if self.check and match.step != step:
                    match.check()
                if self.decisions > self.most:
                    raise RuntimeError(f"the game has not ended after {self.most} decisions")
        except Exception:
            self.error = traceback.format_exc().rstrip()

    def _ask(self) -> str | None:
        decision = self.match.decision
        assert decision is not None
        seat, bot = decision.seat, self.players[self.match.players[decision.seat]]
        cause = details = key = ""
        self._asked = (seat, time.monotonic())
        try:
            key = bot.choose(self.match)
        except BaseException as error:
            if type(bot).__module__.startswith("ringtable."):
                raise
            cause = " ".join(f"it raised {type(error).__name__}: {error}".split())
            details = traceback.format_exc().rstrip()
        finally:
            self._asked = None
        if not cause and self.match.decision is not decision:
            cause = "it changed the match; try choices on match.clone()"
        elif not cause and not (isinstance(key, str) and key in decision.keys):
            cause = f"it chose {reprlib.repr(key)}, which is not an option in {decision.kind}"
        if cause and not self._left:
            self.fault = Fault(seat, cause, details)
        return None if cause or self._left else key
