"""Whole actions: all that a seat chooses before chance or another seat has a say."""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from ringtable.bots.search.judge import MOST_DOUBT, Judge
from ringtable.core.match import Match


class Action(NamedTuple):
    keys: tuple[str, ...]
    offers: tuple[tuple[str, ...], ...]
    """For each key, those that it was chosen from."""
    doubt: float


def whole_actions(world: Match, judge: Judge, seed: int) -> Iterator[tuple[Action, Match]]:
    """The heuristic's own, then the others by rising doubt, each with the match after it.

    An action departs from the heuristic at some decisions, and follows it through the rest.
    """
    assert world.decision is not None
    seat, step, logged = world.decision.seat, world.step, len(world.now.play.entries)
    waiting: list[tuple[float, tuple[str, ...], tuple[tuple[str, ...], ...]]] = [(0.0, (), ())]
    while waiting:
        doubt, keys, offers = heappop(waiting)
        twin = world.clone()
        for key in keys:
            twin.choose(key)
        while (
            (decision := twin.decision)
            and (decision.seat, twin.step) == (seat, step)
            and len(twin.now.play.entries) == logged + len(keys)
        ):
            (_, best), *others = judge.ranking(twin, seed)
            offers += (decision.keys,)
            for more, key in others:
                if doubt + more <= MOST_DOUBT:
                    heappush(waiting, (doubt + more, (*keys, key), offers))
            keys += (best,)
            twin.choose(best)
        yield Action(keys, offers, doubt), twin
