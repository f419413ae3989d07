"""Filters pick out cards. They are joined with `&`, `|` and `~`."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from ringtable.games.tcg.content import Thing, Things, Use, Word
from ringtable.games.tcg.rules import table
from ringtable.games.tcg.state import State
from ringtable.games.tcg.words import ONE, Words


class Target(Word):
    """What an effect acts on: one card that fits a `Filter`, or what a `Picker` says."""


class Filter(Target):
    """Unless it has a `pool` of its own, it looks among the active cards."""

    pooled: ClassVar[bool] = False

    @abstractmethod
    def matches(self, state: State, use: Use, thing: Thing) -> bool: ...

    def pool(self, state: State, use: Use) -> Things:
        return table.current(state).active

    def find(self, state: State, use: Use) -> list[Thing]:
        return [thing for thing in self.pool(state, use) if self.matches(state, use, thing)]

    @property
    def parts(self) -> Sequence["Filter"]:
        return (self,)

    @property
    def has_pool(self) -> bool:
        return self.pooled

    @property
    def zones(self) -> Sequence[str]:
        """The piles that its pool is in."""
        return ()

    @property
    def is_self(self) -> bool:
        return False

    @property
    def rank(self) -> int:
        """Above 0 it has a `noun`. The highest in a phrase is its head."""
        return 0

    @property
    def definite(self) -> bool:
        """Its noun takes no article."""
        return False

    def noun(self, t: Words, form: int) -> str:
        return t.noun("kind:card", form)

    def tag(self, t: Words) -> str:
        """As a word before another noun."""
        return ""

    def suffix(self, t: Words) -> str:
        """As words after a noun, if it has no `tag`."""
        return t("that counts as {cards}", cards=self.text(t))

    def phrase(self, t: Words, form: int) -> str:
        head = max(self.parts, key=lambda part: part.rank)
        others = [part for part in self.parts if part is not head or not head.rank]
        text = head.noun(t, form) if head.rank else t.noun("kind:card", form)
        tags = [part.tag(t) for part in others if part.tag(t)]
        if tags and head.definite:
            text = f"{text} ({', '.join(tags)})"
        elif tags:
            text = t("{tags} {head}", tags=" ".join(tags), head=text)
        return " ".join([text, *[part.suffix(t) for part in others if not part.tag(t)]])

    def text(self, t: Words) -> str:
        phrase = self.phrase(t, ONE)
        if max(self.parts, key=lambda part: part.rank).definite:
            return phrase
        return (
            t("an {cards}", cards=phrase)
            if phrase[0] in "AEIOUÉÚaeiou"
            else t("a {cards}", cards=phrase)
        )

    def __and__(self, other: "Filter") -> "All":
        return All((*self.parts, *other.parts))

    def __or__(self, other: "Filter") -> "AnyOf":
        both = [one.filters if isinstance(one, AnyOf) else (one,) for one in (self, other)]
        return AnyOf((*both[0], *both[1]))

    def __invert__(self) -> "Not":
        return Not(self)


class Trait(Filter):
    """Something printed that no card changes."""

    name: str
    family: ClassVar[str]
    standing: ClassVar[int] = 0

    @cached_property
    def trait(self) -> str:
        return f"{self.family}:{self.name}"

    def matches(self, state: State, use: Use, thing: Thing) -> bool:
        return self.trait in thing.card.traits

    @property
    def rank(self) -> int:
        return self.standing

    def noun(self, t: Words, form: int) -> str:
        return t.noun(self.trait, form)

    def tag(self, t: Words) -> str:
        return t.tag(self.trait)


@dataclass(frozen=True)
class All(Filter):
    filters: Sequence[Filter]

    @cached_property
    def _traits(self) -> frozenset[str]:
        return frozenset([one.trait for one in self.filters if isinstance(one, Trait)])

    @cached_property
    def _rest(self) -> Sequence[Filter]:
        return [one for one in self.filters if not isinstance(one, Trait)]

    @cached_property
    def _source(self) -> Filter | None:
        return next((one for one in self.filters if one.has_pool), None)

    def matches(self, state: State, use: Use, thing: Thing) -> bool:
        if not self._traits <= thing.card.traits:
            return False
        for one in self._rest:
            if not one.matches(state, use, thing):
                return False
        return True

    def pool(self, state: State, use: Use) -> Things:
        return self._source.pool(state, use) if self._source else table.current(state).active

    @property
    def parts(self) -> Sequence[Filter]:
        return self.filters

    @property
    def has_pool(self) -> bool:
        return self._source is not None

    @property
    def zones(self) -> Sequence[str]:
        return self._source.zones if self._source else ()

    @property
    def is_self(self) -> bool:
        return any(one.is_self for one in self.filters)

    @property
    def rank(self) -> int:
        return max([one.rank for one in self.filters])

    @property
    def definite(self) -> bool:
        return max(self.filters, key=lambda one: one.rank).definite

    def noun(self, t: Words, form: int) -> str:
        return self.phrase(t, form)

    def tag(self, t: Words) -> str:
        tags = [one.tag(t) for one in self.filters]
        return " ".join(tags) if all(tags) else ""


@dataclass(frozen=True)
class AnyOf(Filter):
    filters: Sequence[Filter]

    def matches(self, state: State, use: Use, thing: Thing) -> bool:
        for one in self.filters:
            if one.matches(state, use, thing):
                return True
        return False

    def pool(self, state: State, use: Use) -> Things:
        if not self.has_pool:
            return table.current(state).active
        found: list[Thing] = []
        for one in self.filters:
            found += [thing for thing in one.find(state, use) if thing not in found]
        return found

    @property
    def has_pool(self) -> bool:
        return any(one.has_pool for one in self.filters)

    @property
    def zones(self) -> Sequence[str]:
        return [zone for one in self.filters for zone in one.zones]

    @property
    def rank(self) -> int:
        return min([one.rank for one in self.filters])

    @property
    def definite(self) -> bool:
        return self.filters[0].definite

    def noun(self, t: Words, form: int) -> str:
        if self.definite and form == ONE:
            return t.one_of([one.text(t) for one in self.filters])
        return t.one_of([one.phrase(t, form) for one in self.filters])

    def tag(self, t: Words) -> str:
        tags = [one.tag(t) for one in self.filters]
        return "/".join(tags) if all(tags) else ""

    def suffix(self, t: Words) -> str:
        return t.one_of([one.suffix(t) for one in self.filters])


@dataclass(frozen=True)
class Not(Filter):
    filter: Filter

    def matches(self, state: State, use: Use, thing: Thing) -> bool:
        return not self.filter.matches(state, use, thing)

    def suffix(self, t: Words) -> str:
        return t("(but not {cards})", cards=self.filter.text(t))
