"""What a plan may allow, and what is near it."""

from collections.abc import Collection
from typing import Final

from ringtable.core.data import JsonObject
from ringtable.core.decision import Decision
from ringtable.core.language import N_
from ringtable.core.planning import HARMLESS, NEAR, Planning, fields, first_of
from ringtable.games.wotr import events, installed
from ringtable.games.wotr.board import NEIGHBOURS
from ringtable.games.wotr.rules import actions, battle, combat, fellowship, turn
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import ENEMY, SIDE_OF_SEAT
from ringtable.kit.questions import is_any

_regions: Final = fields("origin", "region")
_least: Final = first_of("skip", "done", "withdraw", "none", "die")
_FORESEEN: Final = (
    turn.ASK_ACTION,
    actions.ASK_USE,
    fellowship.ASK_FELLOWSHIP,
    battle.ASK_SIEGE,
    combat.ASK_COMBAT_CARD,
)
_KINDS: Final = {
    HARMLESS: "use-die skip pass draw discard recruit move loss disband exchange activate "
    "politics allocate hunt-roll hunt-reroll",
    "attack": "battle round withdraw retreat combat-roll leader-reroll extra-attack hits "
    "battle-end capture",
    "card": "play leave-table ability strike roll roll-number commit-card combat-card "
    "cancel-card forfeit silence card-hits backfire tile-waits",
    "fellowship": "fellowship-move hide declare guide",
    "hunt": "tile hunt-damage corruption reveal separate fall singled-out tile-returned "
    "tile-lost pool-refilled",
}


def _idle(decision: Decision) -> str | None:
    """An expansion's question that may be declined is, too."""
    return _least(decision) if is_any(decision, *_FORESEEN) else first_of("decline")(decision)


def _places(state: State, event: JsonObject) -> list[str]:
    """Enemies where the Fellowship was last seen make the Hunt worse."""
    travels = event["kind"] in (events.FELLOWSHIP_MOVE.name, events.HIDE.name)
    return [state.fellowship.region] if travels else _regions(state, event)


def _is_near(state: State, seat: str, event: JsonObject, places: Collection[str]) -> bool:
    data, side = event["data"], SIDE_OF_SEAT[seat]
    if any(one in places for region in _regions(state, event) for one in _around(region)):
        return True
    comes = event["kind"] == events.MOVE.name and data["side"] == ENEMY[side]
    if not comes or not state.at(ENEMY[side], data["region"]).units:
        return False
    return any(state.at(side, one).units for one in _around(data["region"]))


def _around(region: str) -> tuple[str, ...]:
    return region, *NEIGHBOURS.get(region, ())


def _added(allowance: str) -> list[str]:
    return [one.event_kinds.get(allowance, "") for one in installed.manifests().values()]


PLANNING: Final = Planning(
    idle=_idle,
    labels={
        "attack": N_("An attack or a capture"),
        "card": N_("A card or an ability"),
        NEAR: N_("Figures in or next to the plan’s regions, or an Army coming next to yours"),
        "fellowship": N_("The Fellowship moves, hides or is declared"),
        "hunt": N_("A Hunt tile, Corruption, or a Companion leaving"),
    },
    kinds={name: " ".join([kinds, *_added(name)]) for name, kinds in _KINDS.items()},
    places=_places,
    is_near=_is_near,
    assumed={"hunt": 1},
    battle=events.BATTLE.name,
)
