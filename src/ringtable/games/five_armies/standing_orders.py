"""Answers that a player may give in advance, so that a slow game does not wait for them."""

from typing import Final

from ringtable.core.decision import Decision
from ringtable.core.language import N_
from ringtable.games.five_armies.cards.tactics import ASK_BITE
from ringtable.games.five_armies.rules.aftermath import ASK_RETREAT
from ringtable.games.five_armies.rules.damage import ASK_LOSSES
from ringtable.games.five_armies.state import State
from ringtable.kit.standing_orders import Order, always, on


def _no_voluntary_losses(state: State, decision: Decision) -> str | None:
    plain = all(key == "done" or key.startswith("lose:") for key in decision.keys)
    return "done" if plain and "done" in decision.keys else None


_NO_ROUT: Final = on(ASK_RETREAT, lambda _, decision: "stand" if decision.about["rout"] else None)
ORDERS: Final = {
    "forced-losses": Order(
        N_("Take only the losses that I must"), on(ASK_LOSSES, _no_voluntary_losses)
    ),
    "never-rout": Order(N_("Stand rather than rout"), _NO_ROUT),
    "always-bite": Order(N_("Always let a Great Bat bite"), always(ASK_BITE, "accept")),
}
