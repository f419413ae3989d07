"""Answers that a player may give in advance, so that a slow game does not wait for them."""

from collections.abc import Callable, Mapping
from typing import Any, Final, NamedTuple, TypeAlias, TypeVar

from ringtable.core.decision import Decision
from ringtable.core.language import N_
from ringtable.kit.questions import Question

A = TypeVar("A", bound=Mapping[str, object])
Answer: TypeAlias = Callable[[Any, Decision[A]], str | None]
"""Given the state: the key to choose, or None to leave it to the player."""

FORESEEABLE: Final = N_("It gives no secret away, but your opponent can learn to count on it.")
LOSSES: Final = N_("My losses")
FIGHTING_ON: Final = N_("When I attack")
RETREATING: Final = N_("When an attack on me goes on")


class Order(NamedTuple):
    label: str
    answer: Answer[Any]
    gives_away: str = N_("It gives no secret away.")
    group: str = ""
    """A heading over orders of which a player gives one. Of several, the first to answer counts."""
    in_battle: bool = False


def one_of(group: str, orders: Mapping[str, Order]) -> dict[str, Order]:
    return {name: order._replace(group=group) for name, order in orders.items()}


def for_battles(orders: Mapping[str, Order]) -> dict[str, Order]:
    return {name: order._replace(in_battle=True) for name, order in orders.items()}


def on(question: Question[..., A], answer: Answer[A]) -> Answer[Any]:
    return lambda state, decision: answer(state, decision) if question.asks(decision) else None


def always(question: Question[..., Any], key: str) -> Answer[Any]:
    return on(question, lambda _, decision: key if key in decision.keys else None)


def advancing(question: Question[..., Any]) -> Order:
    def answer(state: Any, decision: Decision) -> str | None:
        return next((key for key in decision.keys if key.startswith("to:")), None)

    return Order(N_("Advance with the whole Army"), on(question, answer), FORESEEABLE)


def passing(question: Question[..., Any]) -> Order:
    tells = N_("The others will soon see that you always pass, and can count on acting again.")
    return Order(N_("Pass whenever I may"), always(question, "pass"), tells)


def nothing_to_do(*idle: str, unless: Callable[[Decision], bool] = lambda _: False) -> Order:
    """It takes one of the `idle` keys if that is the only one."""

    def answer(state: Any, decision: Decision) -> str | None:
        key, *others = decision.keys
        return None if others or key not in idle or unless(decision) else key

    tells = N_("An instant answer tells the others that none of your cards fits.")
    return Order(N_("Go on when I have no other choice"), answer, tells)
