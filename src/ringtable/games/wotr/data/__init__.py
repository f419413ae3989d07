"""The board, pieces and card numbers. Each record names its `origin` (docs/credits.md)."""

import json
from functools import cache
from importlib.resources import files

from ringtable.core.data import JsonObject


@cache
def read(name: str) -> JsonObject:
    data: JsonObject = json.loads((files(__name__) / f"{name}.json").read_bytes())
    return data
