"""Answers that a player may give in advance, so that a slow game does not wait for them."""

from typing import Final

from ringtable.core.language import N_
from ringtable.games.cardgame.rules import combat, costs, rounds
from ringtable.kit.standing_orders import Order, always, nothing_to_do

ORDERS: Final = {
    "nothing-to-do": nothing_to_do("pass", "decline"),
    "in-order": Order(
        N_("Fight the combats in the order shown"), always(rounds.ASK_ORDER, "in-order")
    ),
    "agree": Order(
        N_("Accept the losses that my partner picks"), always(combat.ASK_CONSENT, "agree")
    ),
    "forsake-top": Order(
        N_("Always forsake the top card of my deck"), always(costs.ASK_FORSAKE, "forsake-top")
    ),
}
