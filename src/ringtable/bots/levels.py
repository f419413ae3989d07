"""The three opponents that the table offers by name, from the weakest."""

import random
import secrets
from typing import Final

from ringtable.bots.search import SearchBot
from ringtable.bots.search.judge import Judge, Unaided
from ringtable.core.errors import IllegalChoice
from ringtable.core.game import Bot
from ringtable.core.match import Match

WIZARDS_THOUGHT: Final = 1.0


class Wanderer:
    """The heuristic, which in a `share` of its decisions takes another plausible option."""

    def __init__(self, seed: int | None, share: float) -> None:
        self._seed = secrets.randbits(32) if seed is None else seed
        self._share, self._whim = share, random.Random(self._seed)

    def choose(self, match: Match) -> str:
        if match.decision is None:
            raise IllegalChoice("there is nothing to choose: the game is over")
        judge = Judge(match.game.judgement() or Unaided(match.game), None)
        (_, best), *others = judge.ranking(match, self._seed)
        weights = [2.0**-doubt for doubt, _ in others]
        if others and self._whim.random() < self._share * min(sum(weights), 1):
            return self._whim.choices(others, weights)[0][1]
        return best


def hobbit(seed: int | None = None) -> Bot:
    return Wanderer(seed, 0.5)


def ranger(seed: int | None = None, think: float = WIZARDS_THOUGHT) -> Bot:
    return SearchBot(seed, think=think, nodes=12)


def wizard(seed: int | None = None, think: float = WIZARDS_THOUGHT) -> Bot:
    return SearchBot(seed, think=think)
