"""Answers that a player may give in advance, so that a slow game does not wait for them."""

from typing import Final

from ringtable.core.decision import Decision
from ringtable.core.language import N_
from ringtable.games.cardgame.rules import actions, combat, costs, rounds
from ringtable.games.cardgame.state import State
from ringtable.kit.standing_orders import Order, always, nothing_to_do, on, one_of, passing


def _pass_last(state: State, decision: Decision) -> str | None:
    last = len(state.passed) == len(state.setting.players) - 1
    return "pass" if last and "pass" in decision.keys else None


_PASSING: Final = {
    "pass-last": Order(
        N_("Pass when everyone else has"),
        on(actions.ASK_ACTION, _pass_last),
        N_("The others will soon see that they can end the actions by passing."),
    ),
    "pass": passing(actions.ASK_ACTION),
}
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
    **one_of(N_("Passing"), _PASSING),
}
