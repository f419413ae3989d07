"""Filters pick out cards. They are joined with `&`, `|` and `~`."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter
from typing import ClassVar

from ringtable.games.tcg.content import Thing, Things, Use, within
from ringtable.games.tcg.grammar import Form, Phrase, Place, Referent
from ringtable.games.tcg.rules import table
from ringtable.games.tcg.state import State
from ringtable.games.tcg.words import Modifier, Words
from ringtable.kit.effects import Word


class Target(Word):
    """What an effect acts on: one card that fits a `Filter`, or what a `Picker` says."""

    def does(self, t: Words, predicate: Callable[[str], str], place: Place = "first") -> str:
        """A clause with it as subject. `predicate` words the rest, given the subject's gender."""
        return t("pick {cards}: each one {does}", cards=self.text(t), does=predicate("f"))

    def referent(self, t: Words) -> Referent:
        """What it is called afterwards."""
        return Referent(t.declinable("pronoun:it"), t.gender("pronoun:it"), True, not t.for_other)


class Filter(Target):
    """Unless it has a `pool` of its own, it looks among the active cards."""

    pooled: ClassVar[bool] = False
    order: ClassVar[int] = 2
    """Of the words after a noun, the lower come first."""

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

    @property
    def singles_out(self) -> bool:
        """With it, a noun needs no article."""
        return False

    @property
    def just_named(self) -> bool:
        """Any card but this one is "another"."""
        return False

    @property
    def head(self) -> "Filter":
        return max(self.parts, key=lambda part: part.rank)

    @property
    def qualifiers(self) -> Sequence["Filter"]:
        return [part for part in self.parts if part is not self.head or not part.rank]

    def gender(self, t: Words) -> str:
        return t.gender("kind:card")

    def noun(self, t: Words, form: Form) -> str:
        return t.noun("kind:card", form)

    def dressed(self, t: Words, form: Form, before: Callable[[Form], str]) -> str:
        """Its noun, after the words that go `before` it."""
        noun = self.noun(t, form) if self.rank else t.noun("kind:card", form)
        return f"{before(form)} {noun}".strip()

    def determiner(self, t: Words, form: Form) -> str:
        """A word that takes the place of an article."""
        return ""

    def modifier(self, t: Words, form: Form) -> Modifier:
        """As words about another noun, which is in that form."""
        that = t.adjective("word:that", Form(gender=form.gender))
        does = self.predicate(t, form.gender)
        return Modifier(after=t("{that} {does}", that=that, does=does))

    def tail(self, t: Words, form: Form) -> str:
        """Its modifier, where all of it must follow the noun."""
        return " ".join(self.modifier(t, form)).strip()

    def contrary(self, t: Words, form: Form) -> Modifier:
        """As words about a noun that does not fit."""
        if not self.rank and not isinstance(self, Trait):
            return Filter.modifier(~self, t, form)
        if t.lead == "word:each":
            cards = self.text(t) if self.definite else self.several(t)
            return Modifier(after=t("(except {cards})", cards=cards))
        after = t("other than {cards}", cards=format(self.text(t), form.case))
        return Modifier(t.adjective("word:else", form), after)

    def complement(self, t: Words, gender: str) -> str:
        """As words after "is"."""
        return self.text(t) if self.rank else "".join(self.modifier(t, Form(gender=gender)))

    def predicate(self, t: Words, gender: str) -> str:
        return t("is {what}", what=self.complement(t, gender))

    def phrase(self, t: Words, form: Form, lead: str = "") -> str:
        """With no article. `lead` is a word such as "each"."""
        t, head = t.but(lead=lead), self.head
        others = self.qualifiers
        form = form._replace(gender=head.gender(t))
        if head.definite and head.pooled and others:
            claims = t.both([part.predicate(t, form.gender) for part in others])
            return f"{head.noun(t, form)} {t('(if it {does})', does=claims)}"
        outer = t
        if head.definite or any(part.singles_out for part in others):
            t, lead = t.but(lead="word:own"), ""
        words = [part.determiner(t, form) for part in others]
        words.insert(len(words) * (lead == "word:picked"), t.adjective(lead, form) if lead else "")
        rest = [part for part in others if not part.determiner(t, form)]

        def before(form: Form) -> str:
            said = [one.modifier(t, form).before for one in sorted(rest, key=_before)]
            return " ".join(filter(None, said))

        words += [
            head.dressed(outer, form, before),
            *[one.modifier(t, form).after for one in sorted(rest, key=attrgetter("order"))],
        ]
        return " ".join(filter(None, words))

    def text(self, t: Words, lead: str = "") -> str:
        """With an English article, which a translation leaves out."""
        bare = self.definite or any(part.singles_out for part in self.parts)

        def decline(case: str) -> str:
            phrase = self.phrase(t, Form(case), lead)
            if phrase.startswith("other "):
                return f"an{phrase}"
            if bare or lead in ("word:each", "word:no", "word:first"):
                return phrase
            vowel = phrase[0] in "AEIOUaeiou" and not phrase.startswith("uni")
            return t("an {cards}" if vowel else "a {cards}", cards=phrase)

        return Phrase(decline)

    def each(self, t: Words) -> str:
        return self.text(t, "word:each")

    def several(self, t: Words) -> str:
        return Phrase(lambda case: self.phrase(t, Form(case, plural=True)))

    def does(self, t: Words, predicate: Callable[[str], str], place: Place = "first") -> str:
        return t.clause(self.text(t, "word:picked"), predicate(self.gender(t)), place)

    def __and__(self, other: "Filter") -> "All":
        return All((*self.parts, *other.parts))

    def __or__(self, other: "Filter") -> "AnyOf":
        both = [one.filters if isinstance(one, AnyOf) else (one,) for one in (self, other)]
        return AnyOf((*both[0], *both[1]))

    def __invert__(self) -> "Not":
        return Not(self)

    def none(self, t: Words) -> str:
        return self.text(t, "word:no")

    def referent(self, t: Words) -> Referent:
        head = self.head
        alone = not any(part.order == 2 and [*within(part)][1:] for part in self.qualifiers)
        if head.definite and not isinstance(head, AnyOf):
            return Referent(head.text(t), head.gender(t))
        if head.definite or not head.rank:
            word = "kind:character" if head.definite else "kind:card"
            return Referent(t.led("word:yon", word), t.gender(word), alone and not head.definite)
        noun = Phrase(lambda case: head.phrase(t, Form(case), "word:yon"))
        return Referent(noun, head.gender(t), alone)


def _before(part: Filter) -> int:
    """Of the words before a noun, "other" comes first, then states, then what is printed."""
    return -max(part.order, 1)


@dataclass(frozen=True)
class Trait(Filter):
    """Something printed that no card changes."""

    name: str
    family: ClassVar[str]
    order = 0
    standing: ClassVar[int] = 0
    plain: ClassVar[bool] = True
    """To have the trait is all that it asks."""

    @cached_property
    def trait(self) -> str:
        return f"{self.family}:{self.name}"

    def matches(self, state: State, use: Use, thing: Thing) -> bool:
        return self.trait in thing.card.traits

    @property
    def rank(self) -> int:
        return self.standing

    def gender(self, t: Words) -> str:
        return t.gender(self.trait if self.rank else "kind:card")

    def noun(self, t: Words, form: Form) -> str:
        return t.noun(self.trait, form)

    def modifier(self, t: Words, form: Form) -> Modifier:
        return t.modifier(self.trait, form)

    def complement(self, t: Words, gender: str) -> str:
        return self.text(t)


@dataclass(frozen=True)
class All(Filter):
    filters: Sequence[Filter]

    @cached_property
    def _traits(self) -> frozenset[str]:
        return frozenset(
            [one.trait for one in self.filters if isinstance(one, Trait) and one.plain]
        )

    @cached_property
    def _rest(self) -> Sequence[Filter]:
        return [one for one in self.filters if not (isinstance(one, Trait) and one.plain)]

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
        return self.head.definite

    def gender(self, t: Words) -> str:
        return self.head.gender(t)

    def noun(self, t: Words, form: Form) -> str:
        return self.phrase(t, form)

    def predicate(self, t: Words, gender: str) -> str:
        if self.rank:
            return super().predicate(t, gender)
        return t.all_of([one.predicate(t, gender) for one in self.filters])

    def complement(self, t: Words, gender: str) -> str:
        return self.text(t)


@dataclass(frozen=True)
class AnyOf(Filter):
    order = 0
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

    def gender(self, t: Words) -> str:
        return self._ordered[0].gender(t)

    def noun(self, t: Words, form: Form) -> str:
        if self.definite and not form.plural:
            return t.one_of([format(one.text(t), form.case) for one in self.filters])
        return t.one_of([one.phrase(t, form) for one in self._ordered])

    @property
    def _ordered(self) -> Sequence[Filter]:
        """Words that belong to one alone must not seem to cover those after it."""
        return sorted(self.filters, key=lambda one: len(one.parts))

    def _trailed(self, t: Words) -> Sequence[Filter]:
        """If words follow one of the nouns, it comes first, or they would seem to cover all."""

        def trail(one: Filter) -> int:
            return len([part for part in one.qualifiers if part.modifier(t, Form()).after])

        return (
            sorted(self.filters, key=trail, reverse=True) if any(map(trail, self.filters)) else ()
        )

    def dressed(self, t: Words, form: Form, before: Callable[[Form], str]) -> str:
        """Words that agree with only one of the nouns are said of each."""
        forms = [form._replace(gender=one.gender(t)) for one in self._ordered]
        if len({before(one) for one in forms}) == 1 or not self.rank or self.definite:
            return super().dressed(t, form, before)
        each = zip(self._ordered, forms, strict=True)
        return t.one_of([f"{before(own)} {one.phrase(t, own)}" for one, own in each])

    def complement(self, t: Words, gender: str) -> str:
        if self.rank:
            return super().complement(t, gender)
        return t.one_of([one.complement(t, gender) for one in self.filters])

    def modifier(self, t: Words, form: Form) -> Modifier:
        around = [one.modifier(t, form) for one in self.filters]
        if not any(one.after for one in around):
            return Modifier(t.one_of([one.before for one in around]))
        traits = [one for one in self.filters if isinstance(one, Trait) and one.family == "culture"]
        if len(traits) == len(around) and not all(one.after for one in around):
            names = t.one_of([t.tag(one.trait) for one in traits])
            return Modifier(after=t("of the {names} culture", names=names))
        first, *rest = [one.tail(t, form) for one in self.filters]
        shared = first[: first.rfind(" ") + 1]
        return Modifier(after=t.one_of([first, *[one.removeprefix(shared) for one in rest]]))

    def text(self, t: Words, lead: str = "") -> str:
        """Where one has words of its own, each has its article."""
        if self.rank and not self.definite and (trailed := self._trailed(t)):
            return Phrase(
                lambda case: t.one_of([format(one.text(t, lead), case) for one in trailed])
            )
        if lead or self.definite or not any(one.rank and one.qualifiers for one in self.filters):
            return super().text(t, lead)
        return Phrase(lambda case: t.one_of([format(one.text(t), case) for one in self._ordered]))

    def predicate(self, t: Words, gender: str) -> str:
        if self.rank:
            return super().predicate(t, gender)
        return t.one_of([one.predicate(t, gender) for one in self.filters])


@dataclass(frozen=True)
class Not(Filter):
    order = 3
    filter: Filter

    def matches(self, state: State, use: Use, thing: Thing) -> bool:
        return not self.filter.matches(state, use, thing)

    def determiner(self, t: Words, form: Form) -> str:
        return t.adjective("word:other", form) if self.filter.just_named else ""

    def modifier(self, t: Words, form: Form) -> Modifier:
        return self.filter.contrary(t, form)

    def complement(self, t: Words, gender: str) -> str:
        return self.text(t)

    def predicate(self, t: Words, gender: str) -> str:
        return t("is not {what}", what=self.filter.complement(t, gender))
