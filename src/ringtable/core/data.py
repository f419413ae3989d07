"""JSON data, and the way from the engine's values to it."""

from typing import Any, TypeAlias

Json: TypeAlias = Any
JsonObject: TypeAlias = dict[str, Any]


def to_json(value: Any) -> Json:
    """Return a fresh JSON copy of scalars, sequences, dicts and objects with `to_json()`."""
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, tuple | list):
        return [to_json(item) for item in value]
    if isinstance(value, dict):
        return {key: to_json(item) for key, item in value.items()}
    return value.to_json()
