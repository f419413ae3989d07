"""Bots play each other. A game depends only on its seed and seating, never on its process."""

import statistics
import traceback
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from hashlib import blake2b
from typing import Any, Final

from ringtable.bots import entrants, ratings
from ringtable.bots.referee import Fault, Referee
from ringtable.bots.workers import Workers
from ringtable.core import registry
from ringtable.core.bots import Bot
from ringtable.core.data import JsonObject
from ringtable.core.errors import BadOption
from ringtable.core.match import new_match

MOST_DECISIONS: Final = 200_000
"""A game that goes past this is taken to be in a loop."""
PATIENCE: Final = 30.0
"""The seconds beyond `think` that a bot may take for a choice."""
FORFEIT: Final = "forfeit"


@dataclass(frozen=True, slots=True)
class Contest:
    game: str
    bots: tuple[str, ...]
    seed: int = 0
    options: Mapping[str, Any] = field(default_factory=dict)
    think: float | None = None
    check: bool = False
    patience: float = PATIENCE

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
        return entrants.make(name, seed, self.think)

    def entrant(self, side: str, number: int) -> int:
        """Which of `bots` begins on that side in game `number`."""
        return (list(self.sides()).index(side) + number) % len(self.bots)


@dataclass(frozen=True, slots=True)
class Outcome:
    number: int
    turns: int
    decisions: int
    winning_sides: tuple[str, ...] = ()
    reason: str | None = None
    error: str | None = None
    """The traceback of a game that failed."""
    forfeit: tuple[int, Fault] | None = None
    """Which of the bots gave the game away, and how."""
    bots: Mapping[str, int] = field(default_factory=dict)
    """By side, which of the bots played it in the end. An auction may have decided that."""


def play_game(contest: Contest, number: int) -> Outcome:
    alone, sides = contest.starting_at(number), contest.sides()
    try:
        match = new_match(alone.game, alone.seed, **alone.options)
        players = {
            seat: alone.make_bot(contest.bots[contest.entrant(side, number)], seat)
            for side, seats in sides.items()
            for seat in seats
        }
    except Exception:
        return Outcome(number, 0, 0, error=traceback.format_exc().rstrip())
    referee = Referee(match, players, alone.check, MOST_DECISIONS)
    referee.run(contest.patience + (contest.think or 0))
    side_of = {seat: side for side, seats in sides.items() for seat in seats}
    bots = {
        side_of[now]: contest.entrant(side_of[first], number)
        for now, first in match.players.items()
    }
    outcome = Outcome(number, match.turn, referee.decisions, bots=bots)
    if fault := referee.fault:
        loser = bots[side_of[fault.seat]]
        others = tuple([side for side in sides if bots[side] != loser])
        return replace(outcome, winning_sides=others, reason=FORFEIT, forfeit=(loser, fault))
    if (result := match.result) is None or referee.error:
        return replace(outcome, error=referee.error or "the game was broken off")
    won = tuple(side for side, seats in sides.items() if set(seats) & set(result.winners))
    return replace(outcome, winning_sides=won, reason=result.reason)


def play_games(
    contest: Contest, games: int, jobs: int = 1, cluster: str | None = None
) -> Iterator[Outcome]:
    """The outcomes in order, each as soon as it is known."""
    return Workers(jobs, cluster).map(partial(play_game, contest), range(games))


def _standing(contest: Contest, bot: int, finished: Sequence[Outcome]) -> JsonObject:
    """A game with several winning bots, or none, is shared out."""
    sides = {side: {"games": 0, "wins": 0} for side in contest.sides()}
    score, wins, everyone = 0.0, 0, set(range(len(contest.bots)))
    for outcome in finished:
        bots = outcome.bots
        winners = {bots[side] for side in outcome.winning_sides}
        wins += bot in winners
        score += (bot in (winners or everyone)) / len(winners or everyone)
        for side in [side for side in sides if bots[side] == bot]:
            sides[side]["games"] += 1
            sides[side]["wins"] += side in outcome.winning_sides
    rating = ratings.rating(score, len(finished), len(everyone) - 1)
    return {"bot": contest.bots[bot], "wins": wins, **rating, "sides": sides}


def summarise(contest: Contest, outcomes: Sequence[Outcome], seconds: float) -> JsonObject:
    sides = list(contest.sides())
    finished = [outcome for outcome in outcomes if outcome.error is None]
    standings = [_standing(contest, bot, finished) for bot in range(len(contest.bots))]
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
        "wins": [standing["wins"] for standing in standings],
        "wins_by_side": {side: by_side[side] for side in sides},
        "reasons": dict(Counter(outcome.reason for outcome in finished).most_common()),
        "ratings": standings,
        "forfeits": [
            {"game": one.number, "bot": contest.bots[bot], "seat": fault.seat, "cause": fault.cause}
            for one in outcomes
            for bot, fault in filter(None, [one.forfeit])
        ],
    }
