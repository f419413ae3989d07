"""A state between steps as JSON data, and back."""

from typing import Any, Final

from ringtable.core.data import JsonObject, to_json
from ringtable.core.game import Result
from ringtable.games.tcg.content import Thing
from ringtable.games.tcg.setting import Setting
from ringtable.games.tcg.state import Imposed, Lasting, Past, Placed, Player, State

_PLAIN: Final = (
    *("order", "mover", "actor", "turn", "phase", "serial", "passes", "closing", "twilight"),
    *("moves", "wearing", "taken", "next_id", "skirmish", "cancelled", "fierce"),
)
_MAPS: Final = (
    "wounds",
    "tokens",
    "bearers",
    "stacks",
    "path",
    "control",
    "assignments",
    "uses",
    "limits",
)
_ROWS: Final = {"lasting": Lasting, "imposed": Imposed, "history": Past}


def dump(state: State) -> JsonObject:
    data = {field: getattr(state, field) for field in (*_PLAIN, *_ROWS, "result")}
    data |= {field: sorted(getattr(state, field).items()) for field in _MAPS}
    data["players"] = {seat: player._asdict() for seat, player in sorted(state.players.items())}
    data["things"] = [thing[:3] for thing in state.things.values()]
    dumped: JsonObject = to_json(data)
    return dumped


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


def _player(data: JsonObject) -> Player:
    fields = {field: _frozen(value) for field, value in data.items()}
    fields |= {end: tuple([Placed(*one) for one in fields[end]]) for end in ("top", "bottom")}
    return Player(**fields)


def load(setting: Setting, data: JsonObject) -> State:
    fields = {field: _frozen(data[field]) for field in _PLAIN}
    fields |= {field: dict(_frozen(data[field])) for field in _MAPS}
    fields |= {
        field: tuple([row(*one) for one in _frozen(data[field])]) for field, row in _ROWS.items()
    }
    result = data["result"]
    return State(
        setting=setting,
        players={seat: _player(player) for seat, player in data["players"].items()},
        things={id: Thing(id, setting.cards[code], owner) for id, code, owner in data["things"]},
        result=result and Result(tuple(result["winners"]), result["reason"]),
        **fields,
    )
