"""Numbers that depend on the table. Declarations import this as `n`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, Literal

from ringtable.core.language import N_
from ringtable.games.tcg import moment, stat, terms
from ringtable.games.tcg.cards.selectors import IT
from ringtable.games.tcg.cards.selectors.base import All, Filter
from ringtable.games.tcg.content import Amount, Condition, Number, Thing, Use, value_of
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
    "done": N_("how many that was"),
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


class Computed(Number):
    def unit(self, t: Words) -> str:
        """As "for each …", if it can be said so."""
        return ""

    def signed(self, t: Words) -> str:
        return Per(self).signed(t)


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
        return t("for each burden") if self.name == "burdens" else ""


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


@dataclass(frozen=True)
class Cultures(Computed):
    cards: Filter

    def value(self, state: State, use: Use) -> int:
        return len({thing.card.culture for thing in self.cards.find(state, use)} - {""})

    def text(self, t: Words) -> str:
        return t("the number of cultures among {cards}", cards=self.cards.several(t))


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
        text = t("{amount} beyond {over}", amount=text, over=self.over) if self.over else text
        text = f"{abs(self.each)} × {text}" if abs(self.each) > 1 else text
        return t("{amount}, {limit} at most", amount=text, limit=self.limit) if self.limit else text

    def signed(self, t: Words) -> str:
        unit = self.amount.unit(t)
        if not unit:
            amount = t.amount(self, "−" if self.each < 0 else "+")
            return f"{amount} {amount.note}".strip()
        text = f"{t.signed(self.each)} {unit}"
        text = t("{amount} beyond {over}", amount=text, over=self.over) if self.over else text
        most = t.signed(self.limit if self.each > 0 else -self.limit)
        return t("{amount} ({limit} at most)", amount=text, limit=most) if self.limit else text


@dataclass(frozen=True)
class Sum(Computed):
    amounts: Sequence[Amount]

    def value(self, state: State, use: Use) -> int:
        return sum([value_of(amount, state, use) for amount in self.amounts])

    def text(self, t: Words) -> str:
        return " + ".join(
            [str(one) if isinstance(one, int) else one.text(t) for one in self.amounts]
        )


@dataclass(frozen=True)
class Least(Computed):
    amounts: Sequence[Computed]

    def value(self, state: State, use: Use) -> int:
        return min([amount.value(state, use) for amount in self.amounts])

    def text(self, t: Words) -> str:
        amounts = t.all_of([one.text(t) for one in self.amounts])
        return t("the lesser of {amounts}", amounts=amounts)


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

    def signed(self, t: Words) -> str:
        parts = {"other": t.signed(self.other), "condition": self.when.text(t)}
        if not self.usual:
            return t("{other} (only if {condition})", **parts)
        return t("{usual} (or {other} if {condition})", usual=t.signed(self.usual), **parts)


@dataclass(frozen=True)
class Spotted(Computed):
    """Inside `do.SpotX`: X, worded as what is counted."""

    most: Computed

    def value(self, state: State, use: Use) -> int:
        return use.x

    def text(self, t: Words) -> str:
        return self.most.text(t)

    def signed(self, t: Words) -> str:
        return self.most.signed(t)
