"""A bot that plays the network's first idea, with no search."""

import secrets
from math import exp
from random import Random

from ringtable.bots.asked import by_rule_of_thumb, open_decision
from ringtable.bots.evaluation import Given, evaluator_of, one_thread, opened
from ringtable.core.errors import BadOption
from ringtable.core.match import Match


class PolicyBot:
    """At `temperature` 0 it takes the best key, and at 1 each as often as the network would."""

    def __init__(
        self, seed: int | None = None, temperature: float = 0, weights: Given = None
    ) -> None:
        if type(temperature) not in (int, float) or not 0 <= temperature <= 10:
            raise BadOption(f"temperature must be a number from 0 to 10, not {temperature!r}")
        self._seed = secrets.randbits(32) if seed is None else seed
        self._temperature, self._network = temperature, opened(weights)

    def choose(self, match: Match) -> str:
        decision = open_decision(match)
        if len(decision.keys) == 1:
            return decision.keys[0]
        if key := by_rule_of_thumb(match, self._seed):
            return key
        with one_thread():
            logits = evaluator_of(match.game, self._network).prior(match)
        best = max(logits)
        if not self._temperature:
            return decision.keys[logits.index(best)]
        weights = [exp((logit - best) / self._temperature) for logit in logits]
        return Random(f"{self._seed} {decision} {best}").choices(decision.keys, weights)[0]
