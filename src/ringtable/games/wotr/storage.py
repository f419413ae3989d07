"""A state between steps as JSON data, and back. The fields are in docs/record-format.md."""

from collections.abc import Mapping
from typing import Any, Final

from ringtable.core.data import JsonObject, to_json
from ringtable.core.game import Result
from ringtable.games.wotr.figures import Force
from ringtable.games.wotr.seating import seating_among
from ringtable.games.wotr.set_up import content_for, expansions_for
from ringtable.games.wotr.state import Fellowship, State

_PLAIN: Final = ("turn", "phase", "to_act", "places", "steps_to_war", "hunt_box", "rings")
_NAMES: Final = (
    *("captured", "passive", "spent", "table", "played"),
    *("pool", "drawn_tiles", "waiting_tiles", "lost_tiles"),
)
_NAMES_BY_KEY: Final = ("dice", "used_dice", "decks", "hands", "discards")
_FORCES: Final = ("reinforcements", "casualties")


def dump(state: State) -> JsonObject:
    fields = (*_PLAIN, *_NAMES, *_NAMES_BY_KEY, *_FORCES, "result")
    data = {field: to_json(getattr(state, field)) for field in fields}
    data["fellowship"] = state.fellowship.to_json()
    data["forces"] = {
        side: {region: own[region].to_json() for region in sorted(own)}
        for side, own in state.forces.items()
    }
    return data | {name: one.dump() for name, one in state.expansions.items()}


def load(options: Mapping[str, Any], data: JsonObject) -> State:
    expansions = expansions_for(options)
    for name, expansion in expansions.items():
        expansion.load(data[name])
    fields = {field: to_json(data[field]) for field in _PLAIN}
    fields |= {field: tuple(data[field]) for field in _NAMES}
    fields |= {field: Force.of(data[field]) for field in _FORCES}
    for field in _NAMES_BY_KEY:
        fields[field] = {key: tuple(names) for key, names in data[field].items()}
    fellowship, result = data["fellowship"], data["result"]
    return State(
        content=content_for(options),
        forces={
            side: {region: Force.of(figures) for region, figures in own.items()}
            for side, own in data["forces"].items()
        },
        fellowship=Fellowship(**{**fellowship, "companions": tuple(fellowship["companions"])}),
        result=result and Result(tuple(result["winners"]), result["reason"]),
        expansions=expansions,
        seating=seating_among(expansions),
        **fields,
    )
