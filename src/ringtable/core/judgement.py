"""What a game tells the bots that learn and search."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from ringtable.core.data import Features
from ringtable.core.decision import Decision

if TYPE_CHECKING:
    from ringtable.core.encoding import Encoding

S = TypeVar("S")


class Strategy(NamedTuple):
    """A well-known plan for one side, as what it adds to the rules of thumb's score of a key."""

    side: str
    bonus: Callable[[Any, Decision, str], float]
    in_league: bool = True
    """One that training never meets shows whether the bot has learned more than its rivals."""


class Judgement(ABC, Generic[S]):
    weights: Path | None = None
    """The evaluation that `ringtable train` has learned."""
    spreads: Mapping[str, float] = {}
    """By kind of decision: the gap in score at which the rules of thumb begin to be sure."""
    value_weight: float = 1
    """How far the search believes the evaluation's chances, against its prior."""
    set_ups: Sequence[Mapping[str, Any]] = ({},)
    """The options that training takes turns through."""
    strategies: Mapping[str, Strategy] = {}
    unlearned: Collection[str] = ()
    """The kinds of decision that training never meets, and that the rules of thumb answer."""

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

    def encoding(self) -> "Encoding[S] | None":
        """Without one, a network learns from `features` and `scorer`."""
        return None
