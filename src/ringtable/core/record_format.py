"""The head and the checksum of a record. The format is in docs/record-format.md."""

import json
from collections.abc import Iterable
from hashlib import blake2b
from typing import Final

from ringtable.core.data import Json, JsonObject, to_json
from ringtable.core.errors import BadRecord

FORMAT: Final = "ringtable-record"
VERSION: Final = 1


def fold(game: str, options: JsonObject, deltas: Iterable[JsonObject]) -> JsonObject:
    """Join deltas, oldest first, into a record."""
    steps: list[JsonObject] = []
    record = {"format": FORMAT, "version": VERSION, "game": game, "options": to_json(options)}
    for change in deltas:
        steps[change["since"] :] = change["steps"]
        record.update(steps=steps, chance=change["chance"], veiled=change["veiled"])
    return {**record, "checksum": checksum(record)}


def checksum(record: JsonObject) -> str:
    """It tells a damaged record, which is refused, from one that corrected rules no longer fit."""
    content = {name: value for name, value in record.items() if name != "checksum"}
    text = json.dumps(content, sort_keys=True, separators=(",", ":"))
    return blake2b(text.encode(), digest_size=16).hexdigest()


def require_format(record: Json) -> None:
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise BadRecord("this is not a Ringtable record")
    if record.get("version") != VERSION:
        raise BadRecord(
            f"the record has format version {record.get('version')!r}, and this Ringtable reads "
            f"version {VERSION}: upgrade it"
        )
