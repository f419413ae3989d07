"""Numbers that depend on the table. Declarations import this as `n`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, Literal

from ringtable.core.language import N_
from ringtable.games.tcg import moment, terms
from ringtable.games.tcg.cards.selectors.base import Filter
from ringtable.games.tcg.content import Amount, Condition, Number, Thing, Use, value_of
from ringtable.games.tcg.rules import stats
from ringtable.games.tcg.state import State
from ringtable.games.tcg.words import FEW, MANY, Words

_GAUGES: Final = {
    "burdens": N_("the number of burdens"),
    "twilight": N_("the twilight in the pool"),
    "moves": N_("the number of moves this turn"),
    "hand": N_("the number of cards in your hand"),
    "x": N_("X"),
    "done": N_("that number"),
}
_MEASURES: Final = {
    "wounds": N_("the wounds on {cards}"),
    "tokens": N_("the tokens on {cards}"),
    "strength": N_("the strength of {cards}"),
    "cost": N_("the printed cost of {cards}"),
}
_HAPPENED: Final = {
    moment.PLAYED: N_("the number of {cards} played {span}"),
    moment.WOUNDED: N_("the number of wounds taken by {cards} {span}"),
    moment.ASSIGNED: N_("the number of assignments of {cards} {span}"),
    moment.WINS: N_("the number of skirmishes won by {cards} {span}"),
    moment.LOSES: N_("the number of skirmishes lost by {cards} {span}"),
    moment.ARRIVES: N_("the number of {cards} reached {span}"),
}


@dataclass(frozen=True)
class Gauge(Number):
    name: Literal["burdens", "twilight", "moves", "hand", "x", "done"]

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
        return use.x if self.name == "x" else use.done

    def text(self, t: Words) -> str:
        return t(_GAUGES[self.name])


BURDENS, TWILIGHT, MOVES, HAND = Gauge("burdens"), Gauge("twilight"), Gauge("moves"), Gauge("hand")
X, DONE = Gauge("x"), Gauge("done")


@dataclass(frozen=True)
class Count(Number):
    cards: Filter

    def value(self, state: State, use: Use) -> int:
        return len(self.cards.find(state, use))

    def text(self, t: Words) -> str:
        return t("the number of {cards}", cards=self.cards.phrase(t, MANY))


@dataclass(frozen=True)
class Total(Number):
    """Over all that fit."""

    what: Literal["wounds", "tokens", "strength", "cost"]
    cards: Filter

    def value(self, state: State, use: Use) -> int:
        found = self.cards.find(state, use)
        if self.what == "strength":
            return sum([stats.strength(state, thing) for thing in found])
        if self.what == "cost":
            return sum([thing.card.twilight for thing in found])
        marks = state.wounds if self.what == "wounds" else state.tokens
        return sum([marks.get(thing.id, 0) for thing in found])

    def text(self, t: Words) -> str:
        many = t("all {cards}", cards=self.cards.phrase(t, FEW))
        return t(_MEASURES[self.what], cards=self.cards.text(t) if self.cards.definite else many)


@dataclass(frozen=True)
class Cultures(Number):
    cards: Filter

    def value(self, state: State, use: Use) -> int:
        return len({thing.card.culture for thing in self.cards.find(state, use)} - {""})

    def text(self, t: Words) -> str:
        return t("the number of cultures among {cards}", cards=self.cards.phrase(t, MANY))


@dataclass(frozen=True)
class Races(Number):
    """How many of them are in the fellowship."""

    races: Sequence[str]

    def value(self, state: State, use: Use) -> int:
        own = [t.card for t in state.things.values() if t.owner == state.mover]
        return len({card.race for card in own if card.kind == terms.COMPANION} & {*self.races})

    def text(self, t: Words) -> str:
        races = ", ".join([t.tag(f"race:{race}") for race in self.races])
        return t("how many of these the fellowship has: {races}", races=races)


@dataclass(frozen=True)
class Happened(Number):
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
        spans = {
            "phase": t("in this phase"),
            "turn": t("in this turn"),
            "site": t("here in this turn"),
        }
        return t(_HAPPENED[self.kind], cards=self.cards.phrase(t, MANY), span=spans[self.span])


@dataclass(frozen=True)
class Per(Number):
    """`each` for every one of `amount` beyond `over`, to a `limit` either way."""

    amount: Number
    each: int = 1
    over: int = 0
    limit: int = 0

    def value(self, state: State, use: Use) -> int:
        total = max(self.amount.value(state, use) - self.over, 0) * self.each
        return max(min(total, self.limit), -self.limit) if self.limit else total

    def text(self, t: Words) -> str:
        text = self.amount.text(t)
        text = t("{amount} beyond {over}", amount=text, over=self.over) if self.over else text
        text = f"{abs(self.each)} × {text}" if abs(self.each) > 1 else text
        return t("{amount}, {limit} at most", amount=text, limit=self.limit) if self.limit else text

    def signed(self, t: Words) -> str:
        return f"{'−' if self.each < 0 else '+'}[{self.text(t)}]"


@dataclass(frozen=True)
class Sum(Number):
    amounts: Sequence[Amount]

    def value(self, state: State, use: Use) -> int:
        return sum([value_of(amount, state, use) for amount in self.amounts])

    def text(self, t: Words) -> str:
        return " + ".join(
            [str(one) if isinstance(one, int) else one.text(t) for one in self.amounts]
        )


@dataclass(frozen=True)
class Or(Number):
    """The `usual` amount, or the `other` when the condition holds."""

    usual: int
    other: int
    when: Condition

    def value(self, state: State, use: Use) -> int:
        return self.other if self.when.holds(state, use) else self.usual

    def text(self, t: Words) -> str:
        return self._worded(t, str(self.usual), str(self.other))

    def signed(self, t: Words) -> str:
        return f"[{self._worded(t, t.signed(self.usual), t.signed(self.other))}]"

    def _worded(self, t: Words, usual: str, other: str) -> str:
        return t(
            "{usual}, but {other} when {condition}",
            usual=usual,
            other=other,
            condition=self.when.text(t),
        )
