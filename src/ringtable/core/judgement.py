"""What a game tells the search bot: which options are worth a look, and what to judge by."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, Generic, TypeAlias, TypeVar

from ringtable.core.decision import Decision

S = TypeVar("S")
Features: TypeAlias = dict[str, float]
"""Numbers that describe a position, by name. One that is left out is 0."""


class Judgement(ABC, Generic[S]):
    weights: Path | None = None
    """The evaluation that `ringtable train` has learned from the features."""
    spreads: Mapping[str, float] = {}
    """The kinds of decision that are searched, each with the gap in score that is one doubt."""
    trust: float = 0.1
    """What an action must gain for each doubt, in log-odds of winning."""
    set_ups: Sequence[Mapping[str, Any]] = ({},)
    """The options that training takes turns through."""

    @abstractmethod
    def scorer(self, state: S, decision: Decision, seed: int) -> Callable[[str], float]:
        """The rules of thumb: a score for each key. It may change the state."""

    @abstractmethod
    def features(self, state: S, seat: str) -> Features:
        """Of a state between steps, from what the seat knows alone."""

    @abstractmethod
    def sign(self, state: S, seat: str) -> int:
        """The evaluation gives one party's chance: 1 if the seat is of it, else -1."""

    def spread(self, decision: Decision) -> float | None:
        return self.spreads.get(decision.kind)

    def settled(self, start: S, state: S) -> bool:
        """Whether an action that was taken in the step from `start` can be judged by now."""
        return True
