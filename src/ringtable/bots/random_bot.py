"""The bot that picks any option with equal chance."""

import random

from ringtable.core.errors import IllegalChoice
from ringtable.core.match import Match


class RandomBot:
    def __init__(self, seed: int | None = None) -> None:
        self._random = random.Random(seed)

    def choose(self, match: Match) -> str:
        decision = match.decision
        if decision is None:
            raise IllegalChoice("there is nothing to choose: the game is over")
        keys = decision.keys
        return keys[int(self._random.random() * len(keys))]
