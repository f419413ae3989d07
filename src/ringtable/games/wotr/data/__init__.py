"""The board, pieces and card numbers. Each record names its `origin` (docs/credits.md)."""

import json
from functools import cache
from importlib.resources import files

from ringtable.core.data import JsonObject
from ringtable.games.wotr.installed import packages


@cache
def read(name: str) -> JsonObject:
    data: JsonObject = json.loads((files(__name__) / f"{name}.json").read_bytes())
    return data


@cache
def of_expansion(package: str) -> JsonObject:
    file = files(package) / "data.json"
    data: JsonObject = json.loads(file.read_bytes()) if file.is_file() else {}
    return data


def added(table: str) -> list[JsonObject]:
    """The rows that the installed expansions have for a table, whether in play or not."""
    return [row for package in packages() for row in of_expansion(package).get(table, ())]
