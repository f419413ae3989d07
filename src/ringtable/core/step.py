"""Steps: the one that is running, and the finished ones that make up a match's past."""

import json
import zlib
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Final, NamedTuple

from ringtable.core.chance import Chance
from ringtable.core.data import JsonObject
from ringtable.core.decision import Decision
from ringtable.core.errors import BadRecord
from ringtable.core.events import CONCEDED, Event
from ringtable.core.game import GameRules, Result
from ringtable.core.play import CHOICE, CONCEDE, RESAMPLE, SHOWN, Entry, GameOver, Mismatch, Play

MOST_REDEALS: Final = 10_000
MOST_DEALS: Final = 250
"""How often the `resample` entries of a record from outside may deal, as each choice repeats it."""
KEEP_EVERY: Final = 32
"""Of this many past steps one keeps its state."""


class PastStep(NamedTuple):
    """`start` is the state it began in: live, packed as a record had it, or dropped.

    A dropped state is got again by replaying from an earlier step, which keeps a match small.
    """

    start: Any
    entries: tuple[Entry, ...]
    events: tuple[Event, ...]


def notice(start: bytes, event: Event) -> PastStep:
    """A step that only tells the players something. Undo stops at it."""
    return PastStep(start, ((SHOWN,),), (event,))


def pack(version: int, state: JsonObject) -> bytes:
    return zlib.compress(json.dumps([version, state]).encode(), 1)


def unpack(packed: bytes) -> tuple[int, JsonObject]:
    version, state = json.loads(zlib.decompress(packed))
    return version, state


class DealLimit:
    """Counts deals, of which one `resample` entry can ask for thousands."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._spent = 0

    def spend(self) -> None:
        self._spent += 1
        if self._spent > self._most:
            raise BadRecord(f"the record asks for too much work: it deals over {self._most} times")


class RunningStep:
    """A snapshot, and the rules run from it through `replay`. It has ended when `decision` is None.

    Raises `Mismatch` if the entries do not apply.
    """

    __slots__ = ("_flow", "conceded", "decision", "play", "rules", "start")

    def __init__(
        self,
        rules: GameRules[Any],
        start: Any,
        chance: Chance,
        replay: Sequence[Entry] = (),
        deals: DealLimit | None = None,
    ) -> None:
        self.rules = rules
        self.start = start
        self.conceded = False
        self.play: Play[Any] = Play(start.copy(), chance, replay)
        self.decision: Decision | None = None
        self._flow = rules.step(self.play)
        if start.result is None:
            self._resume(None)
        while self.play.tape:
            self._replay(self.play.tape.pop(), deals)

    def choose(self, entry: Entry) -> None:
        self.play.entries.append(entry)
        self._resume(entry[2])

    def concede(self, entry: Entry) -> None:
        """End the game where it stands. The step stays unfinished."""
        _, seat, reason, *winners = entry
        self.play.entries.append(entry)
        self.play.state.result = Result(tuple(winners), reason)
        self.play.emit(CONCEDED, seat, reason)
        self.decision, self.conceded = None, True

    def resample(self, seat: str | None, seed: int, deals: DealLimit | None = None) -> None:
        """Deal until the seat asked has an option: that it was asked is public knowledge."""
        self.play.entries.append((RESAMPLE, seat, seed))
        chance = Chance.seeded(seed, "redeal")
        for _ in range(MOST_REDEALS):
            if deals is not None:
                deals.spend()
            self.rules.redeal(self.play.state, seat, chance)
            if self.decision is None:
                return
            self.decision.forget_keys()
            if self.decision.keys:
                return
        raise Mismatch(f"no deal leaves an option in {self.decision}")

    def _resume(self, key: Any) -> None:
        try:
            self.decision = self._flow.send(key)
        except (StopIteration, GameOver):
            self.decision = None

    def _replay(self, entry: Entry, deals: DealLimit | None) -> None:
        decision = self.decision
        if entry[0] == RESAMPLE:
            self.resample(entry[1], entry[2], deals)
        elif decision and entry[0] == CONCEDE:
            self.concede(entry)
        elif decision and entry[:2] == (CHOICE, decision.seat) and entry[2] in decision.keys:
            self.choose(entry)
        else:
            raise Mismatch(f"{entry} does not answer {decision}")


@lru_cache(maxsize=8192, typed=True)
def shared(*items: Any) -> tuple[Any, ...]:
    """One tuple for many, since a long game logs the same few things thousands of times."""
    return items


def run_on(now: RunningStep, past: list[PastStep]) -> RunningStep:
    """Finish steps into `past` until one asks something or the game is over."""
    while now.decision is None and now.start.result is None and not now.conceded:
        play = now.play
        # A step from a record is never replayed, so the one after it must keep its state.
        keep = len(past) % KEEP_EVERY == 0 or isinstance(past[-1].start, bytes)
        events = tuple([shared(*event) for event in play.events])
        past.append(PastStep(now.start if keep else None, shared(*play.entries), events))
        now = RunningStep(now.rules, play.state, play.chance)
    return now
