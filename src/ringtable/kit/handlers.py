"""What hangs on a question: its score, its hints, the partner who answers it."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Concatenate, Generic, ParamSpec, TypeAlias, TypeVar

from ringtable.core.decision import Decision, without_ties
from ringtable.kit.questions import Question

A = TypeVar("A", bound=Mapping[str, object])
C = TypeVar("C")
P = ParamSpec("P")
R = TypeVar("R")
Handler: TypeAlias = Callable[Concatenate[C, Decision[A], P], R]
Scorer: TypeAlias = Callable[[C, Decision[A], str], float]


class Handlers(Generic[C, P, R]):
    """For some questions, a function of a context, the decision, and further arguments `P`."""

    def __init__(self) -> None:
        self.by_kind: dict[str, Handler[C, Any, P, R]] = {}

    def __setitem__(self, question: Question[..., A], handler: Handler[C, A, P, R]) -> None:
        self.by_kind[question.kind] = handler

    def of(
        self, *questions: Question[..., A]
    ) -> Callable[[Handler[C, A, P, R]], Handler[C, Any, P, R]]:
        """A decorator. The function may use the fields that all the questions have."""

        def register(handler: Handler[C, A, P, R]) -> Handler[C, A, P, R]:
            self.by_kind.update({question.kind: handler for question in questions})
            return handler

        return register


class Scorers(Handlers[C, [str], float]):
    """The heuristic: a score for each key. `context` is made once for a decision, with a seed."""

    def __init__(self, context: Callable[[Any, Decision, int], C]) -> None:
        super().__init__()
        self.context = context

    def __call__(self, state: Any, decision: Decision, seed: int) -> Callable[[str], float]:
        score = partial(self.by_kind[decision.kind], self.context(state, decision, seed), decision)
        return without_ties(score, f"{seed} {state.turn}")


def spreads(gap: float, *questions: Question[..., Any]) -> dict[str, float]:
    """For `Judgement.spreads`."""
    return {question.kind: gap for question in questions}
