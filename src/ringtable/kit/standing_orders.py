"""Answers that a player may give in advance, so that a slow game does not wait for them."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeAlias, TypeVar

from ringtable.core.decision import Decision
from ringtable.core.language import N_
from ringtable.kit.questions import Question

A = TypeVar("A", bound=Mapping[str, object])
Answer: TypeAlias = Callable[[Any, Decision[A]], str | None]
"""Given the state: the key to choose, or None to leave it to the player."""


class Order(NamedTuple):
    label: str
    answer: Answer[Any]
    gives_away: str = N_("It gives no secret away.")


def on(question: Question[..., A], answer: Answer[A]) -> Answer[Any]:
    return lambda state, decision: answer(state, decision) if question.asks(decision) else None


def always(question: Question[..., Any], key: str) -> Answer[Any]:
    return on(question, lambda _, decision: key if key in decision.keys else None)


def nothing_to_do(*idle: str, unless: Callable[[Decision], bool] = lambda _: False) -> Order:
    """It takes one of the `idle` keys if that is the only one."""

    def answer(state: Any, decision: Decision) -> str | None:
        key, *others = decision.keys
        return None if others or key not in idle or unless(decision) else key

    tells = N_("An instant answer tells the others that none of your cards fits.")
    return Order(N_("Go on when I have no other choice"), answer, tells)
