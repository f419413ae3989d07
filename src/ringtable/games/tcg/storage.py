"""A state between steps as JSON data, and back."""

from typing import Final

from ringtable.core.data import JsonObject
from ringtable.games.tcg.content import Thing
from ringtable.games.tcg.setting import Setting
from ringtable.games.tcg.state import Imposed, Lasting, Past, Placed, Player, State
from ringtable.kit.codec import PAIRS, Codec, Stored, rows


def _player(data: JsonObject) -> Player:
    ends = {end: rows(Placed).load(data[end]) for end in ("top", "bottom")}
    return Player(**data | ends)


_BY_ID: Final = "wounds tokens bearers stacks path control assignments uses limits"
CODEC: Final = Codec(
    State,
    "setting playing shown again settling table",
    players=Stored(
        lambda data: {seat: _player(one) for seat, one in data.items()},
        lambda players: {seat: one._asdict() for seat, one in sorted(players.items())},
    ),
    things=Stored(dump=lambda things: [thing[:3] for thing in things.values()]),
    lasting=rows(Lasting),
    imposed=rows(Imposed),
    history=rows(Past),
    **dict.fromkeys(_BY_ID.split(), PAIRS),
)


def load(setting: Setting, data: JsonObject) -> State:
    things = {id: Thing(id, setting.cards[code], owner) for id, code, owner in data["things"]}
    return CODEC.load(data, setting=setting, things=things)
