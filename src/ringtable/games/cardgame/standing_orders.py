"""Answers that a player may give in advance, so that a slow game does not wait for them."""

from typing import Final

from ringtable.core.decision import Decision
from ringtable.core.language import N_
from ringtable.kit.standing_orders import NO_SECRET, Order, always


def _only_way(decision: Decision) -> str | None:
    return decision.keys[0] if decision.keys in (("pass",), ("decline",)) else None


ORDERS: Final = {
    "nothing-to-do": Order(
        N_("Go on when I have no other choice"),
        N_("An instant answer tells the others that none of your cards fits."),
        _only_way,
    ),
    "in-order": Order(
        N_("Fight the combats in the order shown"), NO_SECRET, always("combat-order", "in-order")
    ),
    "agree": Order(
        N_("Accept the losses that my partner picks"), NO_SECRET, always("consent", "agree")
    ),
    "forsake-top": Order(
        N_("Always forsake the top card of my deck"), NO_SECRET, always("forsake", "forsake-top")
    ),
}
