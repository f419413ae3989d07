"""Bots play each other. A game depends only on its seed and seating, never on its process."""

import inspect
import signal
import statistics
import traceback
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field, replace
from hashlib import blake2b
from typing import Any, Final

from ringtable.core import registry
from ringtable.core.data import JsonObject
from ringtable.core.errors import BadOption
from ringtable.core.game import Bot
from ringtable.core.match import new_match

MOST_DECISIONS: Final = 200_000
"""A game that goes past this is taken to be in a loop."""


@dataclass(frozen=True, slots=True)
class Contest:
    game: str
    bots: tuple[str, ...]
    seed: int = 0
    options: Mapping[str, Any] = field(default_factory=dict)
    think: float | None = None
    check: bool = False

    def sides(self) -> dict[str, tuple[str, ...]]:
        rules = registry.game(self.game)
        return rules.sides(rules.read_options(self.options))

    def validate(self) -> None:
        """Raise now what would otherwise fail every game."""
        sides = self.sides()
        if len(self.bots) not in (2, len(sides)):
            raise BadOption(f"--bots must name a bot for each side: {', '.join(sides)}")
        for name in self.bots:
            self.make_bot(name, "")

    def starting_at(self, number: int) -> "Contest":
        """The contest whose first game is this one's game `number`."""
        shift = number % len(self.bots)
        return replace(self, bots=self.bots[shift:] + self.bots[:shift], seed=self.seed + number)

    def make_bot(self, name: str, seat: str) -> Bot:
        seed = int.from_bytes(blake2b(f"{self.seed} {seat}".encode(), digest_size=4).digest())
        made = registry.bot(name, seed)
        if self.think is not None and "think" in inspect.signature(type(made)).parameters:
            return registry.bot(name, seed, think=self.think)
        return made


@dataclass(frozen=True, slots=True)
class Outcome:
    number: int
    turns: int
    decisions: int
    winning_sides: tuple[str, ...] = ()
    reason: str | None = None
    error: str | None = None
    """The traceback of a game that failed."""


def play_game(contest: Contest, number: int) -> Outcome:
    alone, sides = contest.starting_at(number), contest.sides()
    match, decisions = None, 0
    try:
        match = new_match(alone.game, alone.seed, **alone.options)
        players = {
            seat: alone.make_bot(alone.bots[place % len(alone.bots)], seat)
            for place, seats in enumerate(sides.values())
            for seat in seats
        }
        while decision := match.decision:
            step = match.step
            match.choose(players[decision.seat].choose(match))
            decisions += 1
            if alone.check and match.step != step:
                match.check()
            if decisions > MOST_DECISIONS:
                raise RuntimeError(f"the game has not ended after {MOST_DECISIONS} decisions")
        result = match.result
        assert result is not None
    except Exception:
        turns = match.turn if match else 0
        return Outcome(number, turns, decisions, error=traceback.format_exc().rstrip())
    won = tuple(side for side, seats in sides.items() if set(seats) & set(result.winners))
    return Outcome(number, match.turn, decisions, won, result.reason)


def play_games(contest: Contest, games: int, jobs: int = 1) -> Iterator[Outcome]:
    """The outcomes in order, each as soon as it is known."""
    if min(jobs, games) == 1:
        yield from (play_game(contest, number) for number in range(games))
        return
    pool = ProcessPoolExecutor(min(jobs, games), initializer=_leave_interrupts_to_parent)
    try:
        chunk = max(1, min(8, games // (jobs * 8)))
        yield from pool.map(play_game, [contest] * games, range(games), chunksize=chunk)
    finally:
        pool.shutdown(cancel_futures=True)


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def summarise(contest: Contest, outcomes: Sequence[Outcome], seconds: float) -> JsonObject:
    sides = list(contest.sides())
    finished = [outcome for outcome in outcomes if outcome.error is None]
    wins = [0] * len(contest.bots)
    for outcome in finished:
        for bot in {
            (sides.index(side) + outcome.number) % len(wins) for side in outcome.winning_sides
        }:
            wins[bot] += 1
    by_side = Counter(side for outcome in finished for side in outcome.winning_sides)
    turns = [outcome.turns for outcome in finished]
    return {
        "games": len(outcomes),
        "errors": len(outcomes) - len(finished),
        "turns": sum(outcome.turns for outcome in outcomes),
        "median_turns": statistics.median(turns) if turns else None,
        "decisions": sum(outcome.decisions for outcome in outcomes),
        "seconds": round(seconds, 4),
        "seed": contest.seed,
        "bots": list(contest.bots),
        "wins": wins,
        "wins_by_side": {side: by_side[side] for side in sides},
        "reasons": dict(Counter(outcome.reason for outcome in finished).most_common()),
    }
