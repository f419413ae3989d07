"""A game's judgement joined with its learned evaluation."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from math import exp
from typing import Any, Final, TypeAlias

from ringtable.bots.search import network
from ringtable.bots.search.network import Network
from ringtable.core.decision import Decision
from ringtable.core.errors import BadOption
from ringtable.core.game import GameRules
from ringtable.core.judgement import Features, Judgement
from ringtable.core.match import Match

Ranking: TypeAlias = list[tuple[float, str]]
"""Keys, the best first, each with its doubt: how far it scores behind the best."""
MOST_DOUBT: Final = 4.0
"""Keys beyond this are never tried."""


class Unaided(Judgement[Any]):
    """For a game that gives none: the heuristic's key comes first, and only results count."""

    trust = 0.01

    def __init__(self, rules: GameRules[Any]) -> None:
        self.rules = rules

    def scorer(self, state: Any, decision: Decision, seed: int) -> Callable[[str], float]:
        best = self.rules.heuristic(state, decision, seed)
        return lambda key: key == best

    def features(self, state: Any, seat: str) -> Features:
        return {}

    def sign(self, state: Any, seat: str) -> int:
        return 1

    def spread(self, decision: Decision) -> float:
        return 1

    def settled(self, start: Any, state: Any) -> bool:
        return False


@dataclass(frozen=True, slots=True)
class Judge:
    judgement: Judgement[Any]
    network: Network | None

    def chance(self, state: Any, seat: str) -> float:
        """That the seat wins, from a state between steps."""
        if state.result is not None:
            return float(seat in state.result.winners) if state.result.winners else 0.5
        if self.network is None:
            return 0.5
        odds = self.network.log_odds(self.judgement.features(state, seat))
        return 1 / (1 + exp(-max(min(odds * self.judgement.sign(state, seat), 30), -30)))

    def ranking(self, match: Match, seed: int) -> Ranking:
        """Only the best key, in a decision that is not searched."""
        decision = match.decision
        assert decision is not None
        if len(decision.keys) == 1:
            return [(0.0, decision.keys[0])]
        score = self.judgement.scorer(match.known_state(decision.seat), decision, seed)
        scored = sorted([(score(key), key) for key in decision.keys], key=lambda one: -one[0])
        spread = self.judgement.spread(decision)
        if spread is None:
            return [(0.0, scored[0][1])]
        doubts = [((scored[0][0] - value) / spread, key) for value, key in scored]
        return [one for one in doubts if one[0] <= MOST_DOUBT]


@cache
def shipped(rules: GameRules[Any]) -> Judge:
    judgement = rules.judgement() or Unaided(rules)
    return Judge(judgement, network.read(judgement.weights) if judgement.weights else None)


def judge_of(rules: GameRules[Any], own: Network | None = None) -> Judge:
    if own is None:
        return shipped(rules)
    if own.game != rules.id:
        raise BadOption(f"that evaluation is for {own.game}, not for {rules.id}")
    return Judge(rules.judgement() or Unaided(rules), own)
