"""A network in the arena, against another or against the heuristic."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Final

from ringtable.bots import arena
from ringtable.bots.evaluation.network import Network
from ringtable.bots.policy import PolicyBot
from ringtable.bots.search import SearchBot
from ringtable.bots.workers import Pool
from ringtable.core.bots import Bot
from ringtable.core.data import JsonObject
from ringtable.core.errors import RingtableError

_GAMES_IN_A_JOB: Final = 4


@dataclass(frozen=True, slots=True)
class Trial(arena.Contest):
    """The networks travel with it, as a cluster's workers may not see the files."""

    networks: Mapping[str, Network] = field(default_factory=dict)
    nodes: int | None = None

    def make_bot(self, name: str, seat: str) -> Bot:
        if name not in self.networks:
            return arena.Contest.make_bot(self, name, seat)
        if self.nodes:
            return SearchBot(self.seed, nodes=self.nodes, weights=self.networks[name])
        return PolicyBot(self.seed, weights=self.networks[name])


def _play(trial: Trial, numbers: range) -> list[arena.Outcome]:
    return [arena.play_game(trial, number) for number in numbers]


def standing(trial: Trial, games: int, pool: Pool, advance: Callable[[int], None]) -> JsonObject:
    """Of the first bot."""
    jobs = [range(games)[n : n + _GAMES_IN_A_JOB] for n in range(0, games, _GAMES_IN_A_JOB)]
    outcomes: list[arena.Outcome] = []
    for some in pool(partial(_play, trial), jobs):
        outcomes += some
        advance(len(some))
    for outcome in outcomes:
        if outcome.error:
            raise RingtableError(f"game {outcome.number} of a trial failed: {outcome.error}")
    rating = arena.summarise(trial, outcomes, 0)["ratings"][0]
    return {"games": games, "share": rating["share"], "interval": rating["share_interval"]}
