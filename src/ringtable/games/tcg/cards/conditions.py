"""Words that say when. Declarations import this as `when`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, Literal

from ringtable.core.language import N_
from ringtable.games.tcg import terms
from ringtable.games.tcg.cards.amounts import Computed, Count
from ringtable.games.tcg.cards.selectors import BEARER, SITE, Controlled, Pronoun, Signet, Status
from ringtable.games.tcg.cards.selectors.base import All, AnyOf, Filter, Not, Trait
from ringtable.games.tcg.cards.selectors.pickers import counted
from ringtable.games.tcg.content import Amount, Condition, Number, Thing, Use, value_of
from ringtable.games.tcg.grammar import Phrase, Place
from ringtable.games.tcg.rules import table
from ringtable.games.tcg.state import State
from ringtable.games.tcg.words import Words

_FACTS: Final = {
    "wearing": N_("the Ring is worn"),
    "fierce": N_("the skirmish is a fierce one"),
    "starting": N_("you are picking your starting fellowship"),
    "first-path": N_("you are playing on the Fellowship block's path"),
}


@dataclass(frozen=True)
class Spot(Condition):
    cards: Filter
    count: Amount = 1

    def holds(self, state: State, use: Use) -> bool:
        return len(self.cards.find(state, use)) >= value_of(self.count, state, use)

    def text(self, t: Words) -> str:
        if not self.control:
            return t("you can spot {cards}", cards=counted(t, self.count, self.cards))
        sites = All([part for part in self.cards.parts if part is not self.control])
        theirs = self.control.by_opponent
        cards = counted(t, self.count, sites)
        return t("an opponent controls {cards}" if theirs else "you control {cards}", cards=cards)

    def command(self, t: Words) -> str:
        """As one way to pay."""
        return t("spot {cards}", cards=counted(t, self.count, self.cards))

    @property
    def control(self) -> Controlled | None:
        return next((part for part in self.cards.parts if isinstance(part, Controlled)), None)


@dataclass(frozen=True)
class Is(Condition):
    who: Filter
    what: Filter

    def holds(self, state: State, use: Use) -> bool:
        return any(self.what.matches(state, use, thing) for thing in self.who.find(state, use))

    def text(self, t: Words) -> str:
        who, what = self.who, self.what
        if who == BEARER and what.definite:
            return t("this card is on {cards}", cards=what.text(t))
        near = isinstance(who, Pronoun) and who.referent(t).near
        if near and (what.rank or isinstance(what, Trait)) and not isinstance(what, Signet):
            return t("it is {what}", what=what.text(t))
        subject, predicate = "" if near else who.text(t), what.predicate(t, who.gender(t))
        return t.clause(subject, predicate, "first" if t.joined else "after-conjunction")


@dataclass(frozen=True)
class At(Condition):
    site: Filter

    def holds(self, state: State, use: Use) -> bool:
        here = table.here(state)
        return here is not None and self.site.matches(state, use, here)

    def text(self, t: Words) -> str:
        return t("the fellowship is at {site}", site=self.where(t))

    def where(self, t: Words) -> str:
        return (self.site if self.site.rank else SITE & self.site).text(t)


def _comparison(t: Words, amount: Number, bound: Amount, under: bool) -> str:
    if under and isinstance(amount, Count) and isinstance(bound, Count):
        few, many = amount.cards.several(t), bound.cards.several(t)
        return t("there are fewer {few} than {many}", few=few, many=many)
    if (
        isinstance(amount, Computed)
        and isinstance(bound, int)
        and (plain := amount.compared(t, bound, under))
    ):
        return plain
    parts = {"amount": amount.text(t), "bound": bound if isinstance(bound, int) else bound.text(t)}
    return t("{amount} is under {bound}" if under else "{amount} is {bound} or more", **parts)


@dataclass(frozen=True)
class AtLeast(Condition):
    amount: Number
    least: Amount

    def holds(self, state: State, use: Use) -> bool:
        return self.amount.value(state, use) >= value_of(self.least, state, use)

    def text(self, t: Words) -> str:
        return _comparison(t, self.amount, self.least, under=False)


@dataclass(frozen=True)
class Under(Condition):
    amount: Number
    bound: Amount

    def holds(self, state: State, use: Use) -> bool:
        return self.amount.value(state, use) < value_of(self.bound, state, use)

    def text(self, t: Words) -> str:
        return _comparison(t, self.amount, self.bound, under=True)


@dataclass(frozen=True)
class During(Condition):
    phase: str

    def holds(self, state: State, use: Use) -> bool:
        return state.phase == self.phase

    def text(self, t: Words) -> str:
        return t("it is the {phase}", phase=t.phase(self.phase))


@dataclass(frozen=True)
class Fact(Condition):
    name: Literal["wearing", "fierce", "starting", "first-path"]

    def holds(self, state: State, use: Use) -> bool:
        if self.name == "wearing":
            return state.wearing
        if self.name == "fierce":
            return state.fierce is not None and state.phase == terms.SKIRMISH
        if self.name == "first-path":
            return state.setting.block == "fellowship"
        return state.phase == terms.STARTING

    def text(self, t: Words) -> str:
        return t(_FACTS[self.name])


WEARING, FIERCE_SKIRMISH, STARTING = Fact("wearing"), Fact("fierce"), Fact("starting")
FIRST_PATH = Fact("first-path")


@dataclass(frozen=True)
class _InFierceSkirmish(Filter):
    def matches(self, state: State, use: Use, thing: Thing) -> bool:
        return FIERCE_SKIRMISH.holds(state, use) and table.in_skirmish(state, thing)

    def predicate(self, t: Words, gender: str) -> str:
        return t("is in a fierce skirmish")


@dataclass(frozen=True)
class No(Condition):
    condition: Condition

    def holds(self, state: State, use: Use) -> bool:
        return not self.condition.holds(state, use)

    def text(self, t: Words) -> str:
        match self.condition:
            case Spot(cards, 1) if cards == SITE & Controlled(by_opponent=True):
                return t("no opponent controls a site")
            case Spot(All([kind, Not(only)]), 1) if kind.rank and only.rank and not only.definite:
                place: Place = "first" if t.joined else "after-conjunction"
                return t.clause(kind.each(t), only.predicate(t, kind.gender(t)), place)
            case Spot(cards, 1):
                return t("you can spot {nothing}", nothing=cards.none(t))
            case At():
                return t("the fellowship is not at {site}", site=self.condition.where(t))
            case Spot(cards, count):
                return t("you cannot spot {cards}", cards=counted(t, count, cards))
            case During(phase):
                return t("it is not the {phase}", phase=t.phase(phase))
            case Is(who, what):
                return Is(who, ~what).text(t)
        return t("it is not true that {condition}", condition=self.condition.text(t))


@dataclass(frozen=True)
class Both(Condition):
    conditions: Sequence[Condition]

    def holds(self, state: State, use: Use) -> bool:
        return all(condition.holds(state, use) for condition in self.conditions)

    def text(self, t: Words) -> str:
        spots = [one for one in self.conditions if isinstance(one, Spot) and not one.control]
        rest = [one for one in self.conditions if one not in spots]
        fights = [one for one in rest if isinstance(one, Is) and one.what == Status("skirmishing")]
        if len(fights) == 1 and FIERCE_SKIRMISH in rest:
            fierce = Is(fights[0].who, _InFierceSkirmish())
            rest = [fierce if one in fights else one for one in rest if one != FIERCE_SKIRMISH]
        said = t.conditions(rest)
        seen = [counted(t, one.count, one.cards) for one in spots]
        if len(spots) == 2 and isinstance(spots[1].cards, AnyOf):
            said.append(t("you can spot {cards}, and also {more}", cards=seen[0], more=seen[1]))
        elif spots:
            said.append(t("you can spot {cards}", cards=t.listed(seen)))
        return t.all_of(said)


@dataclass(frozen=True)
class Either(Condition):
    conditions: Sequence[Condition]

    def holds(self, state: State, use: Use) -> bool:
        return any(condition.holds(state, use) for condition in self.conditions)

    def text(self, t: Words) -> str:
        spots = [one for one in self.conditions if isinstance(one, Spot) and not one.control]
        if len(spots) < len(self.conditions):
            return t.one_of(t.conditions(self.conditions))
        seen = [counted(t, one.count, one.cards) for one in spots]
        either = Phrase(lambda case: t.one_of([format(one, case) for one in seen]))
        return t("you can spot {cards}", cards=either)
