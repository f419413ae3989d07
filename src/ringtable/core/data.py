"""JSON data, and the way from the engine's values to it."""

import json
from collections.abc import Sequence
from importlib.resources import files
from typing import Any, TypeAlias

Json: TypeAlias = Any
JsonObject: TypeAlias = dict[str, Any]
Features: TypeAlias = dict[str, float]
"""Numbers that describe a position, by name. One that is left out is 0."""
_SCALARS = frozenset({str, int, bool, type(None)})
# Named, since `tuple | list` in the function would be built at each of its many calls.
_SEQUENCES, _PLAIN = (tuple, list), (str, int)


def to_json(value: Any) -> Json:
    """Return a fresh JSON copy of scalars, sequences, dicts and objects with `to_json()`."""
    if isinstance(value, dict):
        return {key: it if type(it) in _SCALARS else to_json(it) for key, it in value.items()}
    if isinstance(value, _SEQUENCES):
        return [item if type(item) in _SCALARS else to_json(item) for item in value]
    return value if value is None or isinstance(value, _PLAIN) else value.to_json()


def merged(versions: Sequence[Json]) -> Json:
    """One value from several that differ only in what each leaves empty."""
    if all(isinstance(version, dict) for version in versions):
        keys = dict.fromkeys(key for version in versions for key in version)
        return {key: merged([one[key] for one in versions if key in one]) for key in keys}
    known = [version for version in versions if version is not None]
    return max(known, key=bool, default=None)


def read_tables(package: str, *names: str) -> dict[str, dict[str, JsonObject]]:
    """The records of a game's data files, by table and id."""
    return {
        table: {row["id"]: row for row in rows}
        for name in names
        for table, rows in json.loads((files(package) / name).read_bytes()).items()
    }
