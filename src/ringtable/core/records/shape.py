"""The type and range of every value in a record that comes from outside."""

from collections.abc import Sequence
from typing import Any, Final

from ringtable.core.data import Json, JsonObject
from ringtable.core.errors import BadRecord
from ringtable.core.game import GameRules
from ringtable.core.play import CHANCE, CHOICE, CONCEDE, RESAMPLE, SHOWN
from ringtable.core.validation.shapes import (
    Shape,
    ShapeError,
    check_part,
    fields,
    list_of,
    map_of,
    maybe,
    one_of,
    row,
    text,
    whole,
    writable,
)

_ANY_NUMBER: Final = 2**62
_NAME: Final = text(1000)
_NUMBER: Final = whole(-_ANY_NUMBER, _ANY_NUMBER)
_TALLY: Final = whole(0, _ANY_NUMBER)


def _outcome(value: Json) -> None:
    (_NAME if isinstance(value, str) else _NUMBER)(value)


def _scripted(value: Json) -> None:
    """A position's script may have any whole number, or `true` for 1."""
    if not isinstance(value, int):
        _NAME(value)


_OUTCOMES: Final = list_of(_outcome, _ANY_NUMBER, least=1)
_SCRIPT: Final = map_of(_NAME, list_of(_scripted, _ANY_NUMBER))
_CHANCE: Final = fields({"key": text(128), "draws": _TALLY, "script": _SCRIPT})
_EVENT: Final = fields(
    {"kind": _NAME, "data": map_of(_NAME, writable), "owner": _NAME, "secret": list_of(_NAME, 99)},
    optional=("owner", "secret"),
)


def _entry(seats: Sequence[str]) -> Shape:
    seat = one_of(seats)
    by_tag = {
        CHOICE: row(_NAME, seat, _NAME),
        CHANCE: row(_NAME, _NAME, rest=_OUTCOMES),
        SHOWN: row(_NAME),
        RESAMPLE: row(_NAME, maybe(seat), _TALLY),
        CONCEDE: row(_NAME, seat, _NAME, rest=list_of(seat, len(seats))),
    }
    tagged = row(one_of(by_tag), rest=lambda _: None)

    def check(value: Json) -> None:
        tagged(value)
        by_tag[value[0]](value)

    return check


def check(rules: GameRules[Any], options: JsonObject, record: JsonObject) -> None:
    """Raises `ShapeError`, which names the value."""
    seats = [seat for own in rules.sides(options).values() for seat in own]
    step = fields(
        {
            "state_version": whole(1, rules.state_version),
            "state": rules.state_shape(options),
            "entries": list_of(_entry(seats), _ANY_NUMBER),
            "events": list_of(_EVENT, _ANY_NUMBER),
        }
    )
    steps = record["steps"]
    if any(one["state_version"] > rules.state_version for one in steps):
        raise BadRecord(f"the record comes from a later version of {rules.id}: upgrade Ringtable")
    check_part("steps", list_of(step, _ANY_NUMBER, least=1), steps)
    check_part("chance", maybe(_CHANCE), record["chance"])
    check_part("veiled", map_of(one_of(seats), _TALLY), record["veiled"])
    check_part("report", writable, record.get("report"))
    if any(entry[0] == CONCEDE for one in steps[:-1] for entry in one["entries"]):
        raise ShapeError("the game goes on after a concession")
