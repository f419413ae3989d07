"""Answers that a player may give in advance, so that a slow game does not wait for them."""

from collections.abc import Callable
from typing import Final, NamedTuple

from ringtable.core.decision import Decision
from ringtable.core.language import N_


class Order(NamedTuple):
    label: str
    gives_away: str
    answer: Callable[[Decision], str | None]


def _only_way(decision: Decision) -> str | None:
    return decision.keys[0] if decision.keys in (("pass",), ("decline",)) else None


def _always(kind: str, key: str) -> Callable[[Decision], str | None]:
    return lambda decision: key if decision.kind == kind and key in decision.keys else None


_NO_SECRET: Final = N_("It gives no secret away.")
ORDERS: Final = {
    "nothing-to-do": Order(
        N_("Go on when I have no other choice"),
        N_("An instant answer tells the others that none of your cards fits."),
        _only_way,
    ),
    "in-order": Order(
        N_("Fight the combats in the order shown"), _NO_SECRET, _always("combat-order", "in-order")
    ),
    "agree": Order(
        N_("Accept the losses that my partner picks"), _NO_SECRET, _always("consent", "agree")
    ),
    "forsake-top": Order(
        N_("Always forsake the top card of my deck"), _NO_SECRET, _always("forsake", "forsake-top")
    ),
}
