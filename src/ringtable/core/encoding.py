"""A game as numbers, for the bots' network and for PettingZoo."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, Final, Generic, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from ringtable.core.chance import Chance
from ringtable.core.data import Features
from ringtable.core.decision import Decision

S = TypeVar("S")
Array: TypeAlias = NDArray[Any]
ADVICE: Final = ("score", "behind", "far-behind", "best")
_TIED: Final = 0.065
"""The root of the most that `without_ties` adds to a score."""
_NO_BOARD: Final = np.zeros(0, np.float32)


class Encoding(ABC, Generic[S]):
    """It is handed the true state. It must not change it, nor read what the seat may not know.

    A network holds its weights by name, so names may be added, and must keep their meaning.
    """

    actions: Sequence[str] = ()
    """The labels of options. A label's place here is its number."""
    board_names: Sequence[str] = ()
    option_names: Sequence[str] = ()
    estimate: ClassVar[Mapping[str, float]] = {}
    """A first guess at the log-odds that the first party wins, as weights of its numbers."""
    gauge: ClassVar[Mapping[str, float]] = {}
    """Like that guess, or a part of it: the network learns to foresee its change in the next turns.

    A game has one result, but the gauge moves with every action, so it teaches far more.
    """
    clock = "turn"
    """The public number that counts those turns."""
    whole_steps = False
    """Whether a position is judged only where a step begins, and the rest is played out.

    An estimate that cannot foresee the end of a battle would teach the bot to exploit its errors.
    """

    def board(self, state: S, decision: Decision) -> Array:
        """Public numbers that are too many for a dict, in the order of `board_names`."""
        return _NO_BOARD

    @abstractmethod
    def public(self, state: S, decision: Decision) -> Features:
        """The rest of what everyone knows, with the action under way."""

    @abstractmethod
    def private(self, state: S, seat: str) -> Features:
        """What this seat alone knows."""

    @abstractmethod
    def options(self, state: S, decision: Decision) -> Array:
        """For the seat that is asked: a row for each key, in the order of `option_names`."""

    def labels(self, state: S, decision: Decision) -> Sequence[str]:
        """For each key, a name that means the same in every game."""
        return decision.keys

    def is_detail(self, name: str) -> bool:
        """Whether this public number is kept from the critic of results.

        A game has one result, mostly luck, which cannot teach what each region is worth.
        """
        return name in self.board_names

    def outcomes(self, state: S) -> Sequence[float]:
        """Of a finished game, each from 0 to 1. Foreseeing them teaches more than the result."""
        return ()

    def table(self, rows: Sequence[Mapping[str, float]]) -> Array:
        """Rows that name their numbers, as `options` returns them."""
        table = np.zeros((len(rows), len(self.option_names)), np.float32)
        columns = self._columns
        for line, row in zip(table, rows, strict=True):
            line[[columns[name] for name in row]] = [*row.values()]
        return table

    @cached_property
    def _columns(self) -> dict[str, int]:
        return {name: number for number, name in enumerate(self.option_names)}


def advice(
    state: Any,
    decision: Decision,
    redeal: Callable[[Any, str, Chance], None],
    scorer: Callable[[Any, Decision, int], Callable[[str], float]],
) -> Array:
    """A row of `ADVICE` for each key: what the rules of thumb make of it, blind to secrets."""
    known = state.copy()
    redeal(known, decision.seat, Chance.seeded(0))
    scores = np.fromiter(map(scorer(known, decision, 0), decision.keys), float)
    behind = np.sqrt(scores.max() - scores)
    columns = scores.clip(-4, 4), np.minimum(behind, 1), np.minimum(behind, 5), behind < _TIED
    return np.array(columns, np.float32).T
