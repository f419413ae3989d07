"""Wording the fields of events and decisions by their names."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from ringtable.games.five_armies.words import Words
from ringtable.kit.speaker import sentence

_NAMED = frozenset({"place", "origin", "card", "source", "character", "unit", "ability"})


def fill(t: Words, message: str, data: Mapping[str, Any], **worded: str) -> str:
    return t.fill(message, data, partial(_word, t), **worded)


def _word(t: Words, field: str, value: Any) -> str:
    if field in _NAMED:
        return t.name(value)
    if field in ("side", "winner"):
        return t.side(value)
    if field in ("face", "new"):
        return t.face(value)
    if field == "faces":
        return ", ".join([t.face(face) for face in value])
    if field == "change":
        return f"{value:+}".replace("-", "−")
    if field == "effect":
        return sentence(value.text(t))
    if field == "units":
        return t.figures(value)
    return t.pool(value) if field == "pool" else t.tile(value) if field == "tile" else str(value)
