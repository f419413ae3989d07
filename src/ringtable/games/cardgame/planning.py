"""What a plan may allow, and what is near it."""

from collections.abc import Collection
from typing import Final

from ringtable.core.data import JsonObject
from ringtable.core.decision import Decision
from ringtable.core.language import N_
from ringtable.core.planning import HARMLESS, NEAR, Planning, fields, first_of
from ringtable.games.cardgame.rules import actions, table
from ringtable.games.cardgame.state import State
from ringtable.games.cardgame.terms import RESERVE

_named: Final = fields("place", "location")
_least: Final = first_of("cycle", "pass")


def _idle(decision: Decision) -> str | None:
    """A card is cycled, since a pass might end the round."""
    return _least(decision) if actions.ASK_ACTION.asks(decision) else None


def _places(state: State, event: JsonObject) -> list[str]:
    """What is given to a character is where that is."""
    found = [state.in_play.get(place, place) for place in _named(state, event)]
    return [table.location_at(state, place) for place in found if place != RESERVE]


def _is_near(state: State, seat: str, event: JsonObject, places: Collection[str]) -> bool:
    return any(place in places for place in _places(state, event))


PLANNING: Final = Planning(
    idle=_idle,
    labels={
        "card": N_("A card is played or used"),
        "move": N_("A card moves from a reserve"),
        NEAR: N_("A card or a token comes to a path or battleground of the plan"),
    },
    kinds={
        HARMLESS: "pass cycle winnow ring draw look keep eliminate reshuffle",
        "card": "play place use take token",
        "move": "move",
    },
    places=_places,
    is_near=_is_near,
)
