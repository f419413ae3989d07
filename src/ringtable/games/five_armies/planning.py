"""What a plan may allow, and what is near it."""

from collections.abc import Collection
from typing import Final

from ringtable.core.data import JsonObject
from ringtable.core.decision import Decision
from ringtable.core.language import N_
from ringtable.core.planning import HARMLESS, NEAR, Planning, fields, first_of
from ringtable.games.five_armies import events
from ringtable.games.five_armies.board import ADJACENT
from ringtable.games.five_armies.rules import actions, armies
from ringtable.games.five_armies.state import State
from ringtable.kit.questions import is_any

_places: Final = fields("origin", "place")
_least: Final = first_of("skip", "die")


def _idle(decision: Decision) -> str | None:
    return _least(decision) if is_any(decision, actions.ASK_ACTION, actions.ASK_USE) else None


def _is_near(state: State, seat: str, event: JsonObject, places: Collection[str]) -> bool:
    if any(one in places for place in _places(state, event) for one in _around(place)):
        return True
    comes = event["kind"] == events.MOVE.name and event["data"]["side"] != seat
    return comes and any(armies.holds(state, seat, one) for one in _around(event["data"]["place"]))


def _around(place: str) -> tuple[str, ...]:
    return place, *ADJACENT.get(place, ())


PLANNING: Final = Planning(
    idle=_idle,
    labels={
        "attack": N_("An attack or a capture"),
        "card": N_("A card or an ability"),
        NEAR: N_("Figures in or next to the plan’s regions, or an Army coming next to yours"),
    },
    kinds={
        HARMLESS: "die skip pass draw discard reshuffle move walk recruit flip token token-lost "
        "leaders roll damage loss",
        "attack": "attack superiority maneuver trigger breach destroyed retreat combat-over "
        "control",
        "card": "play leave-table silence counter general ability bats eagles",
    },
    places=_places,
    is_near=_is_near,
    battle=events.ATTACK.name,
)
