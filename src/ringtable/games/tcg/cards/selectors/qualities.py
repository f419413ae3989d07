"""Filters for what a card is."""

from dataclasses import dataclass
from typing import Literal

from ringtable.games.tcg import stat, terms
from ringtable.games.tcg.cards.selectors.base import Filter, Trait
from ringtable.games.tcg.content import Amount, Thing, Use, value_of
from ringtable.games.tcg.data import TABLES
from ringtable.games.tcg.grammar import Form
from ringtable.games.tcg.rules import assignment, stats, table
from ringtable.games.tcg.state import State
from ringtable.games.tcg.words import Modifier, Words
from ringtable.kit.effects import Word


class Kind(Trait):
    family, standing = "kind", 5

    @property
    def rank(self) -> int:
        return 1 if self.name in ("card", "character") else self.standing


class Class(Trait):
    family, standing = "class", 4


class Race(Trait):
    family, standing = "race", 3


class Culture(Trait):
    family = "culture"

    def predicate(self, t: Words, gender: str) -> str:
        name = t.adjective(self.trait, Form(gender=gender)).removesuffix("-culture")
        return t("is of the {name} culture", name=name)


class Side(Trait):
    family = "side"


class Signet(Trait):
    family = "signet"

    def predicate(self, t: Words, gender: str) -> str:
        name = t.title(TABLES["words"][self.trait]["name"].removesuffix("-signet"))
        return t("has the signet of {name}", name=name)


class Timing(Trait):
    """Of an event. One for several phases counts as of the phase that it is now."""

    family, plain = "timing", False

    def matches(self, state: State, use: Use, thing: Thing) -> bool:
        timing = thing.card.timing
        return self.name in timing and (len(timing) == 1 or state.phase == self.name)


class Title(Trait):
    family, standing = "title", 8

    @property
    def definite(self) -> bool:
        return True

    def gender(self, t: Words) -> str:
        return t.gender(self.trait if self.trait in TABLES["wording"] else "kind:card")

    def noun(self, t: Words, form: Form) -> str:
        if form.plural:
            return f"{t.noun('kind:card', form)} {self.modifier(t, form).after}"
        return format(t.title(self.name), form.case)

    def modifier(self, t: Words, form: Form) -> Modifier:
        return Modifier(after=t("named {title}", title=self.name))


@dataclass(frozen=True)
class Keyword(Filter):
    order = 1
    name: str

    def matches(self, state: State, use: Use, thing: Thing) -> bool:
        if self.name == "unbound":
            return thing.card.kind == terms.COMPANION and "ring-bound" not in thing.card.keywords
        return stats.keyword(state, thing, self.name) > 0

    @property
    def rank(self) -> int:
        return 2 * ("forms" in TABLES["words"][f"keyword:{self.name}"])

    def gender(self, t: Words) -> str:
        return t.gender(f"keyword:{self.name}" if self.rank else "kind:card")

    def noun(self, t: Words, form: Form) -> str:
        return t.noun(f"keyword:{self.name}", form)

    def modifier(self, t: Words, form: Form) -> Modifier:
        return t.modifier(f"keyword:{self.name}", form)

    def complement(self, t: Words, gender: str) -> str:
        return self.text(t) if self._is_label else super().complement(t, gender)

    @property
    def _is_label(self) -> bool:
        """Neither a noun nor an adjective."""
        return not self.rank and "adjective_cs" not in TABLES["words"][f"keyword:{self.name}"]

    def tail(self, t: Words, form: Form) -> str:
        return t("with the {keyword} keyword", keyword=t.tag(f"keyword:{self.name}"))

    def contrary(self, t: Words, form: Form) -> Modifier:
        if not self._is_label:
            return super().contrary(t, form)
        keyword = t.tag(f"keyword:{self.name}")
        return Modifier(after=t("without the {keyword} keyword", keyword=keyword))

    def predicate(self, t: Words, gender: str) -> str:
        if self._is_label:
            return t("has the {keyword} keyword", keyword=t.tag(f"keyword:{self.name}"))
        return super().predicate(t, gender)


@dataclass(frozen=True)
class Status(Filter):
    name: Literal[
        "unique",
        "wounded",
        "exhausted",
        "roaming",
        "mounted",
        "assigned",
        "skirmishing",
        "supporting",
        "tokened",
        "in-play",
    ]

    def matches(self, state: State, use: Use, thing: Thing) -> bool:
        match self.name:
            case "unique":
                return thing.card.unique
            case "wounded":
                return thing.id in state.wounds
            case "exhausted":
                return stats.is_exhausted(state, thing)
            case "roaming":
                return stats.is_roaming(state, thing)
            case "mounted":
                return any(one.card.item_class == "mount" for one in table.borne(state, thing))
            case "assigned":
                return assignment.is_assigned(state, thing)
            case "supporting":
                loose = thing.id in state.things and thing.id not in state.bearers
                return loose and thing.card.kind not in (terms.COMPANION, terms.MINION, terms.SITE)
            case "in-play":
                return thing.id in state.things
            case "tokened":
                return thing.id in state.tokens
        return table.in_skirmish(state, thing)

    def modifier(self, t: Words, form: Form) -> Modifier:
        return t.modifier(f"state:{self.name}", form)

    def contrary(self, t: Words, form: Form) -> Modifier:
        word = f"not:{self.name}"
        return t.modifier(word, form) if word in TABLES["wording"] else super().contrary(t, form)

    def predicate(self, t: Words, gender: str) -> str:
        return (
            t("is in the skirmish") if self.name == "skirmishing" else super().predicate(t, gender)
        )


@dataclass(frozen=True)
class Has(Filter):
    """Its strength, or the vitality that it has left, is within these bounds."""

    name: Literal["strength", "vitality"]
    least: Amount = 0
    most: Amount | None = None

    def matches(self, state: State, use: Use, thing: Thing) -> bool:
        now = (stats.strength if self.name == stat.STRENGTH else stats.vitality)(state, thing)
        high = self.most is not None and now > value_of(self.most, state, use)
        return not high and now >= value_of(self.least, state, use)

    def predicate(self, t: Words, gender: str) -> str:
        name = t.declinable(f"stat:{self.name}")
        return t("has {stat} {bounds}", stat=name, bounds=self._bounds(t))

    def complement(self, t: Words, gender: str) -> str:
        return self.text(t)

    def _bounds(self, t: Words) -> str:
        least, most = [
            one.text(t) if isinstance(one, Word) else one for one in (self.least, self.most)
        ]
        if most is None:
            return t("{amount} or more", amount=least)
        return t("{amount} or less", amount=most) if least == 0 else f"{least}–{most}"

    def modifier(self, t: Words, form: Form) -> Modifier:
        name = t.declinable(f"stat:{self.name}")
        return Modifier(after=t("of {stat} {bounds}", stat=name, bounds=self._bounds(t)))

    def contrary(self, t: Words, form: Form) -> Modifier:
        if self.most is not None:
            return super().contrary(t, form)
        name = t.declinable(f"stat:{self.name}")
        rival = getattr(self.least, "cards", None)
        if rival and getattr(self.least, "what", "") == self.name:
            return Modifier(
                after=t("with less {stat} than {cards}", stat=name, cards=rival.text(t))
            )
        least = self.least if isinstance(self.least, int) else self.least.text(t)
        return Modifier(after=t("of {stat} below {amount}", stat=name, amount=least))


@dataclass(frozen=True)
class Numbered(Filter):
    """A site from `first` to `last`, on the adventure path `block` or, with none, on either."""

    order = 0
    first: int
    last: int
    block: str = ""

    def matches(self, state: State, use: Use, thing: Thing) -> bool:
        card = thing.card
        in_range = card.kind == terms.SITE and self.first <= card.site_number <= self.last
        return in_range and self.block in ("", card.block)

    def modifier(self, t: Words, form: Form) -> Modifier:
        block = f" ({t.tag(f'block:{self.block}')})" if self.block else ""
        if self.singles_out:
            return Modifier(after=f"{self.first}{block}")
        return Modifier(after=t("numbered {numbers}", numbers=f"{self.first}–{self.last}") + block)

    @property
    def singles_out(self) -> bool:
        return self.first == self.last


@dataclass(frozen=True)
class Home(Filter):
    number: int
    block: str = "fellowship"

    def matches(self, state: State, use: Use, thing: Thing) -> bool:
        return f"{self.block}-{self.number}" in thing.card.home

    def modifier(self, t: Words, form: Form) -> Modifier:
        block = t.tag(f"block:{self.block}")
        return Modifier(after=t("whose home is site {n} ({block})", n=self.number, block=block))
