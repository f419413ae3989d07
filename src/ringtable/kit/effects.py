"""The base of card words. Each word has its behaviour and its text side by side.

A game subclasses these once, with its state and with what its effects are told about their use:
`class Effect(Word, effects.Effect[State, Use])`.
"""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, ClassVar, Generic, TypeVar, TypeVarTuple

from ringtable.core.data import Json
from ringtable.core.decision import Flow
from ringtable.core.packs.limits import Limited
from ringtable.core.play import Play

S = TypeVar("S")
T = TypeVar("T")
Use = TypeVarTuple("Use")


class Word(Limited):
    """One word of a game's vocabulary."""

    compound: ClassVar[bool] = False
    """Its text ends in other words' text, so what follows it needs a sentence of its own."""

    @abstractmethod
    def text(self, t: Any) -> str:
        """A clause, with no capital or full stop. `t` is the game's `Speaker`."""

    def to_json(self) -> Json:
        """A decision that is about a word shows it only in its text."""
        return None


class Effect(Word, Generic[S, *Use]):
    @abstractmethod
    def run(self, game: Play[S], /, *use: *Use) -> Flow[None]: ...

    def matters(self, state: S, /, *use: *Use) -> bool:
        """False if it would do nothing now, as far as the player knows."""
        return True


class Instant(Effect[S, *Use]):
    """An effect that asks nothing."""

    @abstractmethod
    def apply(self, game: Play[S], /, *use: *Use) -> None: ...

    def run(self, game: Play[S], /, *use: *Use) -> Flow[None]:
        self.apply(game, *use)
        yield from ()


def carry_out(game: Play[S], effects: Iterable[Effect[S, *Use]], *use: *Use) -> Flow[None]:
    for effect in effects:
        yield from effect.run(game, *use)


def any_matters(state: S, effects: Iterable[Effect[S, *Use]], *use: *Use) -> bool:
    return any(effect.matters(state, *use) for effect in effects)


class If(Effect[S, *Use]):
    """A game's dataclass repeats the three fields with its own types, which packs go by."""

    condition: Any
    then: Sequence[Effect[S, *Use]]
    otherwise: Sequence[Effect[S, *Use]]

    def holds(self, state: S, /, *use: *Use) -> bool:
        return bool(self.condition.holds(state, *use))

    def branch(self, state: S, /, *use: *Use) -> Sequence[Any]:
        return self.then if self.holds(state, *use) else self.otherwise

    def run(self, game: Play[S], /, *use: *Use) -> Flow[None]:
        return carry_out(game, self.branch(game.state, *use), *use)

    def matters(self, state: S, /, *use: *Use) -> bool:
        return any_matters(state, self.branch(state, *use), *use)

    def text(self, t: Any) -> str:
        return str(t.conditional(self.condition, self.then, self.otherwise))


class Either(Effect[S, *Use]):
    """A game says which of the `ways` it offers, and asks."""

    ways: Sequence[Effect[S, *Use]]

    def matters(self, state: S, /, *use: *Use) -> bool:
        return any_matters(state, self.ways, *use)

    def text(self, t: Any) -> str:
        return str(t.alternatives(self.ways))

    def faults(self, where: str) -> Iterator[str]:
        if len(self.ways) < 2:
            yield "needs two ways or more"


def by_class(words: Iterable[T]) -> dict[type, list[T]]:
    """Each word under its class and all the bases: the rules ask for those of a named point."""
    found: dict[type, list[T]] = {}
    for word in words:
        for point in type(word).__mro__:
            found.setdefault(point, []).append(word)
    return found
