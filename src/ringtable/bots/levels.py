"""The table's levels above `heuristic`, which it calls the Hobbit."""

from random import Random
from typing import Final

from ringtable.bots.heuristic import HeuristicBot
from ringtable.bots.search import SearchBot
from ringtable.core.match import Match

WIZARDS_THOUGHT: Final = 1.9
_HOBBITS_TURNS: Final = 0.5
_BLUNDER: Final = 0.7
"""In log-odds of winning."""


class Ranger(SearchBot):
    """In some of its turns it plays as the Hobbit, but for blunders that a short search sees.

    Less search would not do, as the network with none is already far above the Hobbit.
    """

    def __init__(self, seed: int | None = None, think: float = WIZARDS_THOUGHT) -> None:
        super().__init__(seed, think=think, nodes=12)

    def _decided(self, match: Match) -> list[str]:
        if Random(f"{self._seed} {match.turn}").random() >= _HOBBITS_TURNS:
            return super()._decided(match)
        key = HeuristicBot(self._seed).choose(match)
        search = self._searched(match, key)
        return [key] if search.cost(key) < _BLUNDER else search.action()[0]


def wizard(seed: int | None = None, think: float = WIZARDS_THOUGHT) -> SearchBot:
    return SearchBot(seed, think=think)
