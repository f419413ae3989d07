"""Answers that a player may give in advance, so that a slow game does not wait for them."""

from typing import Final

from ringtable.core.decision import Decision
from ringtable.core.language import N_
from ringtable.kit.standing_orders import NO_SECRET, Order, always


def _no_voluntary_losses(decision: Decision) -> str | None:
    plain = all(key == "done" or key.startswith("lose:") for key in decision.keys)
    return "done" if decision.kind == "losses" and plain and "done" in decision.keys else None


def _no_rout(decision: Decision) -> str | None:
    return "stand" if decision.kind == "retreat" and decision.about["rout"] else None


ORDERS: Final = {
    "forced-losses": Order(N_("Take only the losses that I must"), NO_SECRET, _no_voluntary_losses),
    "never-rout": Order(N_("Stand rather than rout"), NO_SECRET, _no_rout),
    "always-bite": Order(N_("Always let a Great Bat bite"), NO_SECRET, always("bite", "accept")),
}
