"""The board, pieces and card numbers. Each record names its `origin` (docs/credits.md)."""

import json
from functools import cache
from importlib.resources import files

from ringtable.core.data import JsonObject
from ringtable.games.wotr.installed import packages


def read(name: str, package: str = __name__) -> JsonObject:
    return _read(package, f"{name}.json")


def added(table: str) -> list[JsonObject]:
    """The rows that the installed expansions have in `data.json`, whether in play or not."""
    return [row for package in packages() for row in read("data", package).get(table, ())]


@cache
def _read(package: str, name: str) -> JsonObject:
    file = files(package) / name
    data: JsonObject = json.loads(file.read_bytes()) if file.is_file() else {}
    return data
