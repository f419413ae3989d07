"""Evaluators: all that the search asks of a game."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from functools import cache, lru_cache
from math import tanh
from os import PathLike
from pathlib import Path
from typing import Any, Final, Protocol, TypeAlias

import numpy as np
from threadpoolctl import ThreadpoolController  # type: ignore[import-untyped]

from ringtable.bots.evaluation import files
from ringtable.bots.evaluation.first_network import FirstNetwork
from ringtable.bots.evaluation.inputs import Inputs, judgement_of
from ringtable.bots.evaluation.network import Network, judge, scaled, score, understand
from ringtable.core.errors import BadOption
from ringtable.core.game import GameRules
from ringtable.core.match import Match

Evaluation: TypeAlias = Network | FirstNetwork
Given: TypeAlias = str | PathLike[str] | Evaluation | None
_LONGEST_PLAYOUT: Final = 5_000
_SPREAD, _SURE = 3.0, 10.0
"""The logit by which the rules of thumb favour a key: for each spread, and where there is none."""


class Evaluator(Protocol):
    """The match has a decision with several keys."""

    def prior(self, match: Match) -> Sequence[float]:
        """A logit for each key, from what the seat that is asked knows."""
        ...

    def chance(self, match: Match, seat: str) -> float:
        """That the seat wins, from what it knows."""
        ...


class Learned:
    def __init__(self, rules: GameRules[Any], network: Network) -> None:
        self.inputs, self._sign = Inputs(rules, network), judgement_of(rules).sign
        self._weights, self.weight = self.inputs.network.weights, judgement_of(rules).value_weight

    def prior(self, match: Match) -> list[float]:
        assert match.decision is not None
        known = understand(np, self._weights, *self._seen(match, match.decision.seat))
        options = self.inputs.options(match.true_state, match.decision)
        logits: list[float] = score(np, self._weights, known[None], [0], *options).tolist()
        return logits

    def settle(self, match: Match) -> None:
        if self.inputs.encoding.whole_steps:
            _finish_step(match)

    def chance(self, match: Match, seat: str) -> float:
        if self.inputs.encoding.whole_steps and within_step(match):
            _finish_step(match := match.clone())
        if match.over:
            return final_chance(match, seat)
        odds = judge(np, self._weights, *self._seen(match, seat)).item()
        return logistic(odds * self._sign(match.true_state, seat))

    def _seen(self, match: Match, seat: str) -> tuple[Any, Any]:
        assert match.decision is not None
        [position] = self.inputs.positions([(match.true_state, match.decision)])
        private = self.inputs.private(match.true_state, seat)
        w = self._weights
        return scaled(np, w, "position", position), scaled(np, w, "private", private)


class Playouts:
    """For a game with no evaluation: the heuristic's key comes first, and it plays to the end."""

    weight = 0.1
    """A playout is all or nothing, and must not count for more than the search expects of luck."""

    def prior(self, match: Match) -> list[float]:
        assert match.decision is not None
        best = _heuristic(match)
        return [_SPREAD * (key == best) for key in match.decision.keys]

    def settle(self, match: Match) -> None:
        for _ in range(_LONGEST_PLAYOUT):
            if match.over:
                break
            match.choose(_heuristic(match))

    def chance(self, match: Match, seat: str) -> float:
        self.settle(match := match.clone())
        return final_chance(match, seat)


class RulesOfThumb:
    """For an evaluation of version 1, which scores no options and judges only between steps."""

    error = 0.1

    def __init__(self, rules: GameRules[Any], network: FirstNetwork) -> None:
        self._judgement, self._network = judgement_of(rules), network
        self.weight = self._judgement.value_weight

    def prior(self, match: Match) -> list[float]:
        decision = match.decision
        assert decision is not None
        scorer = self._judgement.scorer(match.known_state(decision.seat), decision, 0)
        scores = [scorer(key) for key in decision.keys]
        spread, best = self._judgement.spread(decision), max(scores)
        return [_SPREAD * one / spread if spread else _SURE * (one == best) for one in scores]

    def settle(self, match: Match) -> None:
        _finish_step(match)

    def chance(self, match: Match, seat: str) -> float:
        if within_step(match):
            _finish_step(match := match.clone())
        if match.over:
            return final_chance(match, seat)
        state = match.state_at(match.step)
        odds = self._network.log_odds(self._judgement.features(state, seat))
        return logistic(odds * self._judgement.sign(state, seat))


def within_step(match: Match) -> bool:
    return bool(match.decision and match.entries_since((match.step, 0)))


def _finish_step(match: Match) -> None:
    """The heuristic plays on until a step begins with a choice."""
    while within_step(match):
        match.choose(_heuristic(match))
        pass_forced(match)


def _heuristic(match: Match) -> str:
    assert match.decision is not None
    return match.game.heuristic(match.known_state(match.decision.seat), match.decision, 0)


def logistic(log_odds: float) -> float:
    return 0.5 + 0.5 * tanh(log_odds / 2)


def final_chance(match: Match, seat: str) -> float:
    winners = match.result.winners if match.result else ()
    return float(seat in winners) if winners else 0.5


def pass_forced(match: Match) -> None:
    """Take each key that is the only one."""
    while (decision := match.decision) and len(decision.keys) == 1:
        match.choose(decision.keys[0])


def win_chance(match: Match, seat: str) -> float:
    """By the shipped evaluation, from what the seat knows, and with no search."""
    world = match.resample(seat, 0)
    pass_forced(world)
    return final_chance(world, seat) if world.over else evaluator_of(match.game).chance(world, seat)


def opened(given: Given) -> Evaluation | None:
    return files.read(Path(given)) if isinstance(given, str | PathLike) else given


@cache
def shipped(rules: GameRules[Any]) -> Evaluation | None:
    judgement = rules.judgement()
    return opened(judgement.weights) if judgement else None


@lru_cache(maxsize=8)
def evaluator_of(rules: GameRules[Any], own: Evaluation | None = None) -> Evaluator:
    network = own or shipped(rules)
    if network is None:
        return Playouts()
    if network.game != rules.id:
        raise BadOption(f"that evaluation is for {network.game}, not for {rules.id}")
    return Learned(rules, network) if isinstance(network, Network) else RulesOfThumb(rules, network)


_controller: Final = cache(ThreadpoolController)


def one_thread() -> AbstractContextManager[Any]:
    """On products this small, NumPy's threads only wait for each other."""
    limit: AbstractContextManager[Any] = _controller().limit(limits=1, user_api="blas")
    return limit
