"""Shapes: what JSON data may look like, with the type and the range of every value.

A shape is a function that raises `ShapeError`. Its names and bounds may come from a game's content,
and it is quick enough for each of a record's thousands of states.
"""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from math import isfinite
from typing import Final, TypeAlias

from ringtable.core.data import Json

Shape: TypeAlias = Callable[[Json], None]

_SURROGATE: Final = re.compile("[\ud800-\udfff]")
"""Half of a character. JSON can spell one, and UTF-8 cannot."""


class ShapeError(ValueError):
    def __init__(self, cause: str) -> None:
        self.cause = cause
        self.path: list[str] = []

    def __str__(self) -> str:
        return f"{'.'.join(self.path)}: {self.cause}" if self.path else self.cause


def _shown(value: Json) -> str:
    return "this" if isinstance(value, list | dict) else repr(value)[:40]


def check_part(place: str | int, shape: Shape, value: Json) -> None:
    try:
        shape(value)
    except ShapeError as error:
        error.path.insert(0, repr(str(place)[:40])[1:-1])
        raise


def whole(least: int, most: int) -> Shape:
    def check(value: Json) -> None:
        if type(value) is not int or not least <= value <= most:
            raise ShapeError(f"must be a whole number from {least} to {most}, not {_shown(value)}")

    return check


def flag(value: Json) -> None:
    if type(value) is not bool:
        raise ShapeError(f"must be true or false, not {_shown(value)}")


def text(longest: int) -> Shape:
    def check(value: Json) -> None:
        if type(value) is not str or len(value) > longest:
            raise ShapeError(f"must be text of at most {longest} characters")
        _whole_characters(value)

    return check


def _whole_characters(value: str) -> None:
    if not value.isascii() and _SURROGATE.search(value):
        raise ShapeError("has a character that cannot be shown")


def one_of(*groups: Iterable[str]) -> Shape:
    names = frozenset().union(*groups)

    def check(value: Json) -> None:
        if type(value) is not str or value not in names:
            raise ShapeError(f"cannot be {_shown(value)}")

    return check


def maybe(shape: Shape) -> Shape:
    return lambda value: None if value is None else shape(value)


def list_of(shape: Shape, most: int, least: int = 0) -> Shape:
    def check(value: Json) -> None:
        if not isinstance(value, list | tuple) or not least <= len(value) <= most:
            raise ShapeError(f"must be a list of {least} to {most} items")
        try:
            for item in value:
                shape(item)
        except ShapeError:
            # Counting the items would slow the lists that fit.
            for index, item in enumerate(value):
                check_part(index, shape, item)

    return check


def some_of(*groups: Iterable[str], least: int = 0) -> Shape:
    """A list that has each name once at most."""
    names = frozenset().union(*groups)
    listed = list_of(one_of(names), len(names), least)

    def check(value: Json) -> None:
        listed(value)
        if len(set(value)) < len(value):
            raise ShapeError("names something twice")

    return check


def row(*shapes: Shape, rest: Shape | None = None) -> Shape:
    """A list with an item for each shape. `rest` is the shape of the list of all further items."""

    def check(value: Json) -> None:
        size = len(value) if isinstance(value, list | tuple) else -1
        if size < len(shapes) or (size > len(shapes) and not rest):
            raise ShapeError(f"must be a list of {len(shapes)} items{' or more' if rest else ''}")
        for index, shape in enumerate(shapes):
            check_part(index, shape, value[index])
        if rest:
            rest(value[len(shapes) :])

    return check


def map_of(keys: Shape, values: Shape, most: int = 1000) -> Shape:
    def check(value: Json) -> None:
        if not isinstance(value, dict) or len(value) > most:
            raise ShapeError(f"must be an object of at most {most} entries")
        for key, item in value.items():
            keys(key)
            check_part(key, values, item)

    return check


def fields(shapes: Mapping[str, Shape], optional: Collection[str] = ()) -> Shape:
    required = shapes.keys() - {*optional}

    def check(value: Json) -> None:
        if not isinstance(value, dict):
            raise ShapeError("must be an object")
        if missing := required - value.keys():
            raise ShapeError(f"lacks {', '.join(sorted(missing))}")
        for name, item in value.items():
            if name not in shapes:
                raise ShapeError(f"has no field {_shown(name)}")
            check_part(name, shapes[name], item)

    return check


def each(names: Iterable[str], shape: Shape) -> Shape:
    """An object with just these keys."""
    return fields(dict.fromkeys(names, shape))


def writable(value: Json) -> None:
    """Any data that can be written as JSON in UTF-8 again."""
    if isinstance(value, str):
        _whole_characters(value)
    elif isinstance(value, float) and not isfinite(value):
        raise ShapeError("must be a finite number")
    elif isinstance(value, dict):
        for key, item in value.items():
            writable(key)
            check_part(key, writable, item)
    elif isinstance(value, list | tuple):
        for index, item in enumerate(value):
            check_part(index, writable, item)


def result(seats: Iterable[str], reasons: Iterable[str]) -> Shape:
    """A state's `result`."""
    return maybe(fields({"winners": some_of(seats, least=1), "reason": one_of(reasons)}))


TURN: Final = whole(1, 2**31)
COUNT: Final = whole(0, 999)
"""More than any game has of anything, and few enough to loop over."""
