"""What a seat is asked, and the generators that ask it."""

from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, TypeAlias
from zlib import crc32

from typing_extensions import TypeVar

T = TypeVar("T")
About = TypeVar("About", bound=Mapping[str, object], default=Mapping[str, object], covariant=True)
NOTHING: Any = {}


@dataclass(frozen=True, slots=True)
class Option:
    key: str


@cache
def option(key: str) -> Option:
    return Option(key)


class Decision(Generic[About]):
    """A question to one seat. `about` holds what the question refers to.

    Keys that depend on a secret are given as a function of the state, so that they can be listed
    again after the secrets have been dealt afresh.
    """

    __slots__ = ("_keys", "_source", "about", "kind", "seat")

    def __init__(
        self,
        seat: str,
        kind: str,
        keys: Sequence[str] | Callable[[], Sequence[str]],
        about: About = NOTHING,
    ) -> None:
        self.seat = seat
        self.kind = kind
        self.about = about
        self._source = keys
        self._keys: tuple[str, ...] | None = None

    @property
    def keys(self) -> tuple[str, ...]:
        keys = self._keys
        if keys is None:
            source = self._source
            keys = self._keys = tuple(source() if callable(source) else source)
        return keys

    @property
    def options(self) -> tuple[Option, ...]:
        return tuple(map(option, self.keys))

    def forget_keys(self) -> None:
        self._keys = None

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Decision):
            return NotImplemented
        return (self.seat, self.kind, self.keys) == (other.seat, other.kind, other.keys)

    def __repr__(self) -> str:
        return f"<Decision {self.seat} {self.kind}: {', '.join(self.keys)}>"


Flow: TypeAlias = Generator[Decision, str, T]
"""A rule at work: it yields decisions, is sent the chosen keys, and returns a `T`."""


def ask(seat: str, kind: str, keys: Sequence[str], **about: Any) -> Flow[str]:
    """Ask among keys that everyone can see. The only one is taken without asking."""
    if len(keys) == 1:
        return keys[0]
    return (yield Decision(seat, kind, keys, about))


def ask_secretly(
    seat: str, kind: str, keys: Callable[[], Sequence[str]], **about: Any
) -> Flow[str]:
    """Ask among keys that depend on a secret. Even the only one is asked: silence would tell."""
    return (yield Decision(seat, kind, keys, about))


def choose(seat: str, kind: str, verb: str, things: Sequence[str], **about: Any) -> Flow[str]:
    """Ask for one of the things, offered as `verb:thing`, and return the thing."""
    key = yield from ask(seat, kind, [f"{verb}:{thing}" for thing in things], **about)
    return target(key)


def target(key: str) -> str:
    """What follows the verb in `verb:target`; empty for a bare verb such as `done`."""
    return key.partition(":")[2]


def without_ties(score: Callable[[str], float], salt: str) -> Callable[[str], float]:
    """For a bot: scores with no ties. The salt breaks them, the same way each time."""
    return lambda key: score(key) + crc32(f"{salt} {key}".encode()) / 2**40
