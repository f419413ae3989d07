"""A state between steps as JSON data, and back."""

from typing import Final

from ringtable.core.data import JsonObject, to_json
from ringtable.core.game import Result
from ringtable.games.five_armies.content import Content
from ringtable.games.five_armies.state import Army, State

_PLAIN: Final = ("turn", "phase", "to_act", "fate", "commanded")
_MAPS: Final = ("characters", "breaches", "eagles", "bats", "spaces", "table", "counters")
_NAMES: Final = ("captured", "open_passes", "tiles", "active", "played")
_MAPS_OF_NAMES: Final = ("tokens", "faces", "dice", "hands", "decks", "discards")


def dump(state: State) -> JsonObject:
    data = {field: getattr(state, field) for field in (*_PLAIN, *_NAMES, "result")}
    for field in (*_MAPS, *_MAPS_OF_NAMES, "armies"):
        data[field] = dict(sorted(getattr(state, field).items()))
    dumped: JsonObject = to_json(data)
    return dumped


def load(content: Content, data: JsonObject) -> State:
    fields = {field: to_json(data[field]) for field in (*_PLAIN, *_MAPS)}
    fields |= {field: tuple(data[field]) for field in _NAMES}
    for field in _MAPS_OF_NAMES:
        fields[field] = {key: tuple(names) for key, names in data[field].items()}
    result = data["result"]
    return State(
        content=content,
        armies={
            place: Army(side, tuple(units), leaders, damage)
            for place, (side, units, leaders, damage) in data["armies"].items()
        },
        result=result and Result(tuple(result["winners"]), result["reason"]),
        **fields,
    )
