"""The `search` bot. docs/bots.md says how it works."""

import math
import secrets
from copy import copy
from itertools import pairwise
from time import perf_counter
from typing import Final, Self

from ringtable.bots.asked import by_rule_of_thumb, open_decision
from ringtable.bots.evaluation import (
    Evaluator,
    Given,
    evaluator_of,
    one_thread,
    opened,
    pass_forced,
)
from ringtable.bots.search.tree import Search
from ringtable.core.errors import BadOption
from ringtable.core.match import Match
from ringtable.core.play import CHOICE

USUAL_THOUGHT: Final = 0.3
LEAST_SHARE, LEAST_SECONDS = 0.25, 0.15
"""An action that is beyond doubt is looked at for the shorter of these."""


class SearchBot:
    """It thinks for `think` seconds or `nodes` simulations, once for each whole action.

    With `nodes` alone its choice depends only on its seed and on what its seat knows. `weights` is
    a file that `ringtable train` has made, to use instead of the game's own, and an `evaluator`
    takes the place of both.
    """

    def __init__(
        self,
        seed: int | None = None,
        think: float | None = None,
        nodes: int | None = None,
        weights: Given = None,
        evaluator: Evaluator | None = None,
    ) -> None:
        if think is not None and (type(think) not in (int, float) or not 0 < think < math.inf):
            raise BadOption(f"think must be a positive number of seconds, not {think!r}")
        if nodes is not None and (type(nodes) is not int or nodes < 1):
            raise BadOption(f"nodes must be a whole number above 0, not {nodes!r}")
        self._seed = secrets.randbits(32) if seed is None else seed
        self._think = USUAL_THOUGHT if think is None and nodes is None else think
        self._nodes, self._network, self._evaluator = nodes, opened(weights), evaluator
        self._plan: dict[tuple[object, ...], str] = {}
        """The rest of the action that it is taking, by the moment at which each key is due."""

    def hurried(self, share: float) -> Self:
        """A new bot like this one, with that share of its seconds."""
        twin = copy(self)
        twin._think, twin._plan = self._think and self._think * share, {}
        return twin

    def choose(self, match: Match) -> str:
        decision = open_decision(match)
        if len(decision.keys) == 1:
            return decision.keys[0]
        if planned := self._plan.get(_moment(match)):
            return planned
        keys = self.action(match)
        self._plan, twin = {}, match.clone()
        for made, key in pairwise(keys):
            twin.choose(made)
            pass_forced(twin)
            if twin.decision is None or key not in twin.decision.keys:
                break
            self._plan[_moment(twin)] = key
        return keys[0]

    def action(self, match: Match) -> list[str]:
        """The keys that it would choose until chance or another seat has a say."""
        if key := by_rule_of_thumb(match, self._seed):
            return [key]
        return self._decided(match)

    def _decided(self, match: Match) -> list[str]:
        return self._searched(match).action()[0]

    def _searched(self, match: Match, favourite: str | None = None) -> Search:
        evaluator = self._evaluator or evaluator_of(match.game, self._network)
        began, least = perf_counter(), min(LEAST_SHARE, LEAST_SECONDS / (self._think or 1))
        with one_thread():
            search = Search(match, evaluator, self._seed, favourite)
            while True:
                search.simulate()
                if search.root.visits == self._nodes:
                    break
                spent = (perf_counter() - began) / self._think if self._think else 0
                if spent > least and spent > min(4 * (1 - search.action()[1]), 1):
                    break
        return search


def _moment(match: Match) -> tuple[object, ...]:
    assert match.decision is not None
    seat, entries = match.decision.seat, match.entries_since((match.step, 0))
    made = [entry[2] for entry in entries if entry[:2] == (CHOICE, seat)]
    return match.turn, match.step, match.decision.keys, *made
