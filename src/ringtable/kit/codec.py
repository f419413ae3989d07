"""A state between steps as JSON data, and back."""

from collections.abc import Callable
from dataclasses import fields
from typing import Any, Generic, NamedTuple, TypeVar

from ringtable.core.data import Json, JsonObject, to_json
from ringtable.core.game import Result

S = TypeVar("S")


def frozen(data: Json) -> Any:
    """A copy with a tuple for each list."""
    if isinstance(data, dict):
        return {key: frozen(value) for key, value in data.items()}
    return tuple(map(frozen, data)) if isinstance(data, list | tuple) else data


def made_of(made: type[S], record: JsonObject, **given: Any) -> S:
    """A dataclass from a record that has its fields, and perhaps others."""
    dataclass: Any = made
    names = {field.name for field in fields(dataclass) if field.init} & record.keys()
    return made(**{name: frozen(record[name]) for name in names} | given)


def _in_order(value: Any) -> Any:
    return dict(sorted(value.items())) if isinstance(value, dict) else value


class Stored(NamedTuple):
    """How one field is stored. `load` is given `frozen` data, and `to_json` follows `dump`."""

    load: Callable[[Any], Any] = lambda value: value
    dump: Callable[[Any], Any] = _in_order


def values(load: Callable[[Any], Any]) -> Stored:
    """A dict with values of a class."""
    return Stored(lambda data: {key: load(value) for key, value in data.items()})


def rows(made: Callable[..., Any]) -> Stored:
    """A tuple of named tuples."""
    return Stored(lambda data: tuple([made(*row) for row in data]))


PAIRS = Stored(dict, lambda value: sorted(value.items()))
"""A dict whose keys are not text."""
SET = Stored(frozenset, sorted)
_RESULT = Stored(lambda data: data and Result(data["winners"], data["reason"]))


class Codec(Generic[S]):
    """For a dataclass. Scalars, tuples and dicts of those need no `Stored`, nor does `result`.

    `unstored` names, with spaces between, the fields that the options fix or that are always at
    their defaults between steps.
    """

    def __init__(self, made: type[S], unstored: str = "", **special: Stored) -> None:
        dataclass: Any = made
        names = [field.name for field in fields(dataclass) if field.name not in unstored.split()]
        special = {"result": _RESULT} | special
        self.made, self.fields = made, {name: special.get(name, Stored()) for name in names}

    def dump(self, state: S) -> JsonObject:
        return {name: to_json(one.dump(getattr(state, name))) for name, one in self.fields.items()}

    def load(self, data: JsonObject, **given: Any) -> S:
        """What is `given` is taken as it is."""
        stored = {name: one.load(frozen(data[name])) for name, one in self.fields.items()}
        return self.made(**stored | given)
