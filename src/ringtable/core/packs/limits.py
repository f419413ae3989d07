"""The base of card words that keep their own limits."""

from abc import ABC
from collections.abc import Iterator, Mapping
from typing import Any, ClassVar


class Limited(ABC):  # noqa: B024
    """A game declares each kind of limit as a class attribute, and a word sets it in its heading.

    `class Flood(Strike, only_for=FREE)` is an example. Only a pack's cards are held to them.
    """

    kept_as: ClassVar[Mapping[str, str]] = {}
    """By parameter: the attribute that keeps the argument, if its name is another."""

    def __init_subclass__(cls, **limits: Any) -> None:
        if unknown := [name for name in limits if not hasattr(cls, name)]:
            raise TypeError(f"{cls.__name__}: there is no limit {unknown[0]}")
        super().__init_subclass__()
        for name, value in limits.items():
            setattr(cls, name, value)

    def faults(self, where: str, /) -> Iterator[str]:
        """Why it could not do what its text says there: for that side, or on that kind of card."""
        yield from ()
