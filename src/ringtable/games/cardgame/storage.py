"""A state between steps as JSON data, and back."""

from typing import Final

from ringtable.core.data import JsonObject, to_json
from ringtable.core.game import Result
from ringtable.games.cardgame.scenarios import Setting
from ringtable.games.cardgame.state import State

_PLAIN: Final = ("turn", "phase", "start", "to_act", "path", "corruption", "in_order", "top")
_NAMES: Final = (
    *("passed", "fresh", "used", "this_round", "walked"),
    *("battlegrounds", "razed", "unused", "rings"),
)


def dump(state: State) -> JsonObject:
    data = {f: to_json(getattr(state, f)) for f in (*_PLAIN, *_NAMES, "piles", "scored", "result")}
    return data | {
        "in_play": dict(sorted(state.in_play.items())),
        "seen": sorted(state.seen),
        "tokens": [[*key, count] for key, count in sorted(state.tokens.items())],
    }


def load(setting: Setting, data: JsonObject) -> State:
    fields = {field: to_json(data[field]) for field in (*_PLAIN, "in_play")}
    fields |= {field: tuple(data[field]) for field in _NAMES}
    result = data["result"]
    return State(
        setting=setting,
        cards=setting.content.cards,
        piles={
            pile: {player: tuple(cards) for player, cards in own.items()}
            for pile, own in data["piles"].items()
        },
        seen=frozenset(data["seen"]),
        tokens={(place, icon): count for place, icon, count in data["tokens"]},
        scored={side: tuple(names) for side, names in data["scored"].items()},
        result=result and Result(tuple(result["winners"]), result["reason"]),
        **fields,
    )
