"""Answers that a player may give in advance, so that the many chances to pass are no chore."""

from collections.abc import Callable
from typing import Final

from ringtable.core.decision import Decision
from ringtable.core.language import N_
from ringtable.games.tcg import terms
from ringtable.kit.standing_orders import NO_SECRET, Order, always


def _only_way(decision: Decision) -> str | None:
    if decision.kind == "action" and decision.about["phase"] in (terms.FELLOWSHIP, terms.SHADOW):
        return None
    return decision.keys[0] if decision.keys in (("pass",), ("decline",), ("done",)) else None


def _pass_in(*phases: str) -> Callable[[Decision], str | None]:
    return lambda d: "pass" if d.kind == "action" and d.about["phase"] in phases else None


def _spot_all(decision: Decision) -> str | None:
    if not decision.about.get("spot"):
        return None
    return decision.keys[-1] if decision.kind == "count" else "accept"


_SEEN: Final = N_("The others will soon see that you never act there.")
ORDERS: Final = {
    "nothing-to-do": Order(
        N_("Go on when I have no other choice"),
        N_("An instant answer tells the others that none of your cards fits."),
        _only_way,
    ),
    "pass-maneuver": Order(N_("Never stop in the maneuver phase"), _SEEN, _pass_in(terms.MANEUVER)),
    "pass-archery": Order(N_("Never stop in the archery phase"), _SEEN, _pass_in(terms.ARCHERY)),
    "pass-assignment": Order(N_("Never stop before assignment"), _SEEN, _pass_in(terms.ASSIGNMENT)),
    "pass-regroup": Order(N_("Never stop in the regroup phase"), _SEEN, _pass_in(terms.REGROUP)),
    "ambush": Order(N_("Always take an ambush's twilight"), NO_SECRET, always("ambush", "accept")),
    "spot-all": Order(N_("Always spot as many as I can"), NO_SECRET, _spot_all),
}
