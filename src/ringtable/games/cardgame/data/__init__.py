"""The numbers and names on the cards. Each record names its `origin` (docs/credits.md)."""

import json
from importlib.resources import files
from typing import Final

from ringtable.core.data import JsonObject

TABLES: Final[dict[str, dict[str, JsonObject]]] = {
    table: {row["id"]: row for row in rows}
    for table, rows in json.loads((files(__name__) / "cards.json").read_bytes()).items()
}
