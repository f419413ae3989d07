"""Answers that a player may give in advance, so that the many chances to pass are no chore."""

from typing import Final

from ringtable.core.decision import Decision
from ringtable.core.language import N_
from ringtable.games.tcg import terms
from ringtable.games.tcg.rules.actions import ASK_ACTION
from ringtable.games.tcg.rules.asking import is_spotting
from ringtable.games.tcg.rules.assignment import ASK_AMBUSH
from ringtable.games.tcg.state import State
from ringtable.kit.standing_orders import Order, always, nothing_to_do, on


def _plays_cards(decision: Decision) -> bool:
    return ASK_ACTION.asks(decision) and decision.about["phase"] in (terms.FELLOWSHIP, terms.SHADOW)


def _pass_in(phase: str, label: str) -> Order:
    answer = on(ASK_ACTION, lambda _, asked: "pass" if asked.about["phase"] == phase else None)
    return Order(label, answer, N_("The others will soon see that you never act there."))


def _spot_all(state: State, decision: Decision) -> str | None:
    if not is_spotting(decision):
        return None
    return "accept" if "accept" in decision.keys else decision.keys[-1]


ORDERS: Final = {
    "nothing-to-do": nothing_to_do("pass", "decline", "done", unless=_plays_cards),
    "pass-maneuver": _pass_in(terms.MANEUVER, N_("Never stop in the maneuver phase")),
    "pass-archery": _pass_in(terms.ARCHERY, N_("Never stop in the archery phase")),
    "pass-assignment": _pass_in(terms.ASSIGNMENT, N_("Never stop before assignment")),
    "pass-skirmish": _pass_in(terms.SKIRMISH, N_("Never stop in a skirmish")),
    "pass-regroup": _pass_in(terms.REGROUP, N_("Never stop in the regroup phase")),
    "ambush": Order(N_("Always take an ambush's twilight"), always(ASK_AMBUSH, "accept")),
    "spot-all": Order(N_("Always spot as many as I can"), _spot_all),
}
