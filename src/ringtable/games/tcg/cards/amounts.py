"""Numbers that depend on the table. Declarations import this as `n`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, Literal

from ringtable.core.language import N_
from ringtable.games.tcg import moment, stat, terms
from ringtable.games.tcg.cards.selectors import IT, Side
from ringtable.games.tcg.cards.selectors.base import All, Filter
from ringtable.games.tcg.content import Amount, Condition, Number, Thing, Use, value_of
from ringtable.games.tcg.grammar import Figure, Form, Phrase
from ringtable.games.tcg.rules import stats, table
from ringtable.games.tcg.state import State
from ringtable.games.tcg.words import Words

_GAUGES: Final = {
    "burdens": N_("the number of burdens"),
    "twilight": N_("the twilight in the pool"),
    "moves": N_("the number of moves this turn"),
    "hand": N_("the number of cards in your hand"),
    "deck": N_("the number of cards in the Free Peoples player's draw deck"),
    "pipes": N_("the number of pipes you can spot"),
    "done": N_("the number of cards just dealt with"),
}
_UNITS: Final = {
    "burdens": N_("for each burden"),
    "twilight": N_("for each twilight in the pool"),
    "hand": N_("for each card in your hand"),
    "pipes": N_("for each pipe"),
}
_HOLDERS: Final = {
    "twilight": (N_("the pool holds {things}"), "unit:twilight"),
    "hand": (N_("your hand holds {things}"), "kind:card"),
    "deck": (N_("the Free Peoples player's draw deck holds {things}"), "kind:card"),
}
_MEASURES: Final = {
    "wounds": N_("the number of wounds on {cards}"),
    "tokens": N_("the number of tokens on {cards}"),
    "strength": N_("the strength of {cards}"),
    "vitality": N_("the vitality left to {cards}"),
    "cost": N_("the printed cost of {cards}"),
}
SPANS: Final = {
    "phase": N_("in this phase"),
    "turn": N_("in this turn"),
    "site": N_("at this site in this turn"),
}
_HAPPENED: Final = {
    moment.PLAYED: N_("the number of {cards} played {span}"),
    moment.WOUNDED: N_("the number of wounds taken by {cards} {span}"),
    moment.ASSIGNED: N_("the number of assignments of {cards} {span}"),
    moment.WINS: N_("the number of skirmishes won by {cards} {span}"),
    moment.LOSES: N_("the number of skirmishes lost by {cards} {span}"),
    moment.WIELDED: N_("the number of {cards} that a minion took into a skirmish {span}"),
    moment.ARRIVES: N_("the number of {cards} reached {span}"),
}
_HAS_HAPPENED: Final = {
    moment.ASSIGNED: N_("{cards} has been assigned to a skirmish {span}"),
    moment.WIELDED: N_("a minion has taken {cards} into a skirmish {span}"),
    moment.ARRIVES: N_("the fellowship has reached {cards} {span}"),
}
_HAS_NOT_HAPPENED: Final = {
    moment.PLAYED: N_("{cards} has yet been played {span}"),
    moment.ASSIGNED: N_("{cards} has had a skirmish assigned {span}"),
    moment.LOSES: N_("{cards} has lost a skirmish {span}"),
}


class Computed(Number):
    def unit(self, t: Words) -> str:
        """As "for each …", if it can be said so."""
        return ""

    def figure(self, t: Words, sign: str) -> Figure:
        unit = self.unit(t)
        return (
            Figure(1, unit) if unit else Figure("N", "", (t("N is {amount}", amount=self.text(t)),))
        )

    def compared(self, t: Words, bound: int, under: bool) -> str:
        """That it is at least `bound`, or under it, if there are plain words for that."""
        return ""


def _bounded(t: Words, word: str, bound: int, under: bool) -> str:
    things = t.count(bound, word)
    message = N_("fewer than {cards}") if under else N_("at least {cards}")
    return Phrase(lambda case: t(message, cards=format(things, case)))


@dataclass(frozen=True)
class Gauge(Computed):
    name: Literal["burdens", "twilight", "moves", "hand", "deck", "pipes", "x", "done"]

    def value(self, state: State, use: Use) -> int:
        match self.name:
            case "burdens":
                return state.players[state.mover].burdens
            case "twilight":
                return state.twilight
            case "moves":
                return state.moves
            case "hand":
                return len(state.players[use.player].hand)
            case "deck":
                return state.players[state.mover].deck_size
            case "pipes":
                pipes = [t for t in table.current(state).active if t.card.item_class == "pipe"]
                return len(pipes) + stats.total(state, None, stat.PIPES)
        return use.x if self.name == "x" else use.done

    def text(self, t: Words) -> str:
        return "X" if self.name == "x" else t(_GAUGES[self.name])

    def unit(self, t: Words) -> str:
        if self.name == "done":
            return t.done
        return t(_UNITS[self.name]) if self.name in _UNITS else ""

    def figure(self, t: Words, sign: str) -> Figure:
        if self.name == "x":
            return t.x(sign) if t.x else Figure("X")
        return super().figure(t, sign)

    def compared(self, t: Words, bound: int, under: bool) -> str:
        if (self.name, bound, under) == ("deck", 1, True):
            return t("the Free Peoples player's draw deck is empty")
        if (self.name, bound, under) == ("moves", 2, False):
            return t("the fellowship has moved more than once this turn")
        if self.name == "burdens":
            things = _bounded(t, "unit:burden", bound, under)
            return t.plural("there is {things}", "there are {things}", bound, things=things)
        if self.name not in _HOLDERS:
            return ""
        message, word = _HOLDERS[self.name]
        return t(message, things=_bounded(t, word, bound, under))


BURDENS, TWILIGHT, MOVES, HAND = Gauge("burdens"), Gauge("twilight"), Gauge("moves"), Gauge("hand")
X, DONE = Gauge("x"), Gauge("done")
FREE_DECK, PIPES = Gauge("deck"), Gauge("pipes")


@dataclass(frozen=True)
class Count(Computed):
    cards: Filter

    def value(self, state: State, use: Use) -> int:
        return len(self.cards.find(state, use))

    @property
    def _among(self) -> Filter | None:
        """What is counted among the cards that the last effect acted on."""
        return All(self.cards.qualifiers) if self.cards.head == IT and self.cards != IT else None

    def text(self, t: Words) -> str:
        if self._among:
            return t("the number of {cards} among them", cards=self._among.several(t))
        return t("the number of {cards}", cards=self.cards.several(t))

    def unit(self, t: Words) -> str:
        if self._among:
            return t("for {cards} among them", cards=self._among.each(t))
        return t("for {cards}", cards=self.cards.each(t))


@dataclass(frozen=True)
class Total(Computed):
    """Over all that fit."""

    what: Literal["wounds", "tokens", "strength", "vitality", "cost"]
    cards: Filter

    def value(self, state: State, use: Use) -> int:
        found = self.cards.find(state, use)
        if self.what == "strength":
            return sum([stats.strength(state, thing) for thing in found])
        if self.what == "vitality":
            return sum([stats.vitality(state, thing) for thing in found])
        if self.what == "cost":
            return sum([thing.card.twilight for thing in found])
        marks = state.wounds if self.what == "wounds" else state.tokens
        return sum([marks.get(thing.id, 0) for thing in found])

    def text(self, t: Words) -> str:
        cards = self.cards.text(t) if self.cards.definite else self.cards.several(t)
        return t(_MEASURES[self.what], cards=cards)

    def unit(self, t: Words) -> str:
        if self.what == "wounds":
            return t("for each wound on {cards}", cards=self.cards.text(t))
        return t("for each token on {cards}", cards=self.cards.text(t)) * (self.what == "tokens")

    def compared(self, t: Words, bound: int, under: bool) -> str:
        if self.what not in ("wounds", "tokens") or not self.cards.definite:
            return ""
        things = _bounded(t, f"unit:{self.what[:-1]}", bound, under)
        return t("{cards} has {things}", cards=self.cards.text(t), things=things)


@dataclass(frozen=True)
class Cultures(Computed):
    cards: Filter

    def value(self, state: State, use: Use) -> int:
        return len({thing.card.culture for thing in self.cards.find(state, use)} - {""})

    def _side(self, t: Words) -> str:
        return self.cards.tail(t, Form()) if isinstance(self.cards, Side) else ""

    def text(self, t: Words) -> str:
        if side := self._side(t):
            return t("the number of {side} cultures in play", side=side)
        return t("the number of cultures among {cards}", cards=self.cards.several(t))

    def unit(self, t: Words) -> str:
        if side := self._side(t):
            return t("for each {side} culture in play", side=side)
        return t("for each culture among {cards}", cards=self.cards.several(t))

    def compared(self, t: Words, bound: int, under: bool) -> str:
        things = _bounded(t, "unit:culture", bound, under)
        return t("{cards} of {things} are in play", cards=self.cards.several(t), things=things)


@dataclass(frozen=True)
class Races(Computed):
    """How many of them are in the fellowship."""

    races: Sequence[str]

    def value(self, state: State, use: Use) -> int:
        own = [t.card for t in state.things.values() if t.owner == state.mover]
        return len({card.race for card in own if card.kind == terms.COMPANION} & {*self.races})

    def text(self, t: Words) -> str:
        races = ", ".join([t.tag(f"race:{race}") for race in self.races])
        return t("the number of these races in the fellowship: {races}", races=races)

    def unit(self, t: Words) -> str:
        races = ", ".join([t.tag(f"race:{race}") for race in self.races])
        return t("for each of these races ({races}) in the fellowship", races=races)


@dataclass(frozen=True)
class Happened(Computed):
    """In this phase, this turn, or this turn at this site."""

    kind: str
    cards: Filter
    span: Literal["phase", "turn", "site"] = "turn"

    def value(self, state: State, use: Use) -> int:
        count = 0
        for past in state.history:
            recent = {"phase": past.phase == state.serial, "site": past.site == state.site}
            if past.kind == self.kind and recent.get(self.span, True):
                thing = Thing(past.thing, state.setting.cards[past.code], past.owner)
                count += self.cards.matches(state, use, thing)
        return count

    def text(self, t: Words) -> str:
        return t(_HAPPENED[self.kind], cards=self.cards.several(t), span=t(SPANS[self.span]))

    def compared(self, t: Words, bound: int, under: bool) -> str:
        span = t(SPANS[self.span])
        if bound == 1 and not under and self.kind in _HAS_HAPPENED:
            return t(_HAS_HAPPENED[self.kind], cards=self.cards.text(t), span=span)
        if bound != 1 or not under or self.kind not in _HAS_NOT_HAPPENED:
            return ""
        if not self.cards.definite:
            return t(_HAS_NOT_HAPPENED[self.kind], cards=self.cards.none(t), span=span)
        if self.kind != moment.ASSIGNED:
            return ""
        return t("{cards} has not been assigned {span}", cards=self.cards.text(t), span=span)


@dataclass(frozen=True)
class Per(Computed):
    """`each` for every one of `amount` beyond `over`, to a `limit` either way."""

    amount: Computed
    each: int = 1
    over: int = 0
    limit: int = 0

    def value(self, state: State, use: Use) -> int:
        total = max(self.amount.value(state, use) - self.over, 0) * self.each
        return max(min(total, self.limit), -self.limit) if self.limit else total

    def text(self, t: Words) -> str:
        text = self.amount.text(t)
        text = t("{amount} minus {over}", amount=text, over=self.over) if self.over else text
        text = f"{abs(self.each)} × {text}" if abs(self.each) > 1 else text
        return t("{amount}, {limit} at most", amount=text, limit=self.limit) if self.limit else text

    @property
    def falls(self) -> bool:
        return self.each < 0

    def figure(self, t: Words, sign: str) -> Figure:
        figure = self.amount.figure(t, sign)
        if figure.unit and figure.number == 1:
            beyond = t.plural(
                "{unit} beyond the first",
                "{unit} beyond the first {n}",
                self.over,
                unit=figure.unit,
            )
            figure = Figure(abs(self.each), beyond if self.over else figure.unit, figure.remarks)
        elif self.over or abs(self.each) > 1:
            return super().figure(t, sign)
        limit = t("{limit} at most", limit=f"{sign}{self.limit}")
        return figure.remarked(limit) if self.limit else figure


@dataclass(frozen=True)
class Sum(Computed):
    amounts: Sequence[Amount]

    def value(self, state: State, use: Use) -> int:
        return sum([value_of(amount, state, use) for amount in self.amounts])

    def text(self, t: Words) -> str:
        return t(" plus ").join(
            [str(one) if isinstance(one, int) else one.text(t) for one in self.amounts]
        )


@dataclass(frozen=True)
class Least(Computed):
    amounts: Sequence[Computed]

    def value(self, state: State, use: Use) -> int:
        return min([amount.value(state, use) for amount in self.amounts])

    def text(self, t: Words) -> str:
        amounts = t.one_of([one.text(t) for one in self.amounts])
        return t("{amounts}, whichever is less", amounts=amounts)


@dataclass(frozen=True)
class Or(Computed):
    """The `usual` amount, or the `other` when the condition holds."""

    usual: int
    other: int
    when: Condition

    def value(self, state: State, use: Use) -> int:
        return self.other if self.when.holds(state, use) else self.usual

    def text(self, t: Words) -> str:
        numbers = {"usual": self.usual, "other": self.other}
        return t("{usual}, or {other} if {condition}", condition=self.when.text(t), **numbers)

    @property
    def falls(self) -> bool:
        return self.other < 0

    def figure(self, t: Words, sign: str) -> Figure:
        condition, other = self.when.text(t), abs(self.other)
        if not self.usual:
            return Figure(other, "", (t("only if {condition}", condition=condition),))
        remark = t("or {other} if {condition}", other=f"{sign}{other}", condition=condition)
        return Figure(abs(self.usual), "", (remark,))


@dataclass(frozen=True)
class Spotted(Computed):
    """Inside `do.SpotX`: X, worded as what is counted."""

    most: Computed

    def value(self, state: State, use: Use) -> int:
        return use.x

    def text(self, t: Words) -> str:
        return self.most.text(t)

    @property
    def falls(self) -> bool:
        return self.most.falls

    def figure(self, t: Words, sign: str) -> Figure:
        return t.x(sign) if t.x else self.most.figure(t, sign)
