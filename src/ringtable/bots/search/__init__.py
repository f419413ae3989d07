"""The `search` bot. docs/bots.md says how it works."""

import math
import secrets
from os import PathLike
from pathlib import Path
from typing import Final

from ringtable.bots.search import network
from ringtable.bots.search.judge import judge_of
from ringtable.bots.search.network import Network
from ringtable.bots.search.race import Budget, Race
from ringtable.core.errors import BadOption, IllegalChoice
from ringtable.core.match import Match
from ringtable.core.play import CHOICE

USUAL_THOUGHT: Final = 0.3


class SearchBot:
    """It thinks for `think` seconds or `nodes` playouts, once for each whole action.

    With `nodes` alone its choice depends only on its seed and on what its seat knows. `weights` is
    a file that `ringtable train` has made, to use instead of the game's own.
    """

    def __init__(
        self,
        seed: int | None = None,
        think: float | None = None,
        nodes: int | None = None,
        weights: str | PathLike[str] | Network | None = None,
    ) -> None:
        if think is not None and (type(think) not in (int, float) or not 0 < think < math.inf):
            raise BadOption(f"think must be a positive number of seconds, not {think!r}")
        if nodes is not None and (type(nodes) is not int or nodes < 1):
            raise BadOption(f"nodes must be a whole number above 0, not {nodes!r}")
        self._seed = secrets.randbits(32) if seed is None else seed
        self._think = USUAL_THOUGHT if think is None and nodes is None else think
        self._nodes = nodes
        self._network = (
            weights
            if weights is None or isinstance(weights, Network)
            else network.read(Path(weights))
        )
        self._plan: dict[tuple[object, ...], str] = {}
        """The rest of the action that it is taking, by the moment at which each key is due."""

    def hurried(self, share: float) -> "SearchBot":
        """A new bot like this one, with that share of its seconds."""
        think = self._think and self._think * share
        return SearchBot(self._seed, think, self._nodes, self._network)

    def choose(self, match: Match) -> str:
        decision = match.decision
        if decision is None:
            raise IllegalChoice("there is nothing to choose: the game is over")
        if len(decision.keys) == 1:
            return decision.keys[0]
        made = tuple([e[2] for e in match.now.play.entries if e[:2] == (CHOICE, decision.seat)])
        if planned := self._plan.get((match.turn, match.step, made, decision.keys)):
            return planned
        judge = judge_of(match.game, self._network)
        if judge.judgement.spread(decision) is None:
            return judge.ranking(match, self._seed)[0][1]
        keys, offers, _ = (
            Race(match, judge, self._seed, Budget(self._think, self._nodes)).run().action
        )
        self._plan = {
            (match.turn, match.step, made + keys[:index], offers[index]): keys[index]
            for index in range(1, len(keys))
        }
        return keys[0]
