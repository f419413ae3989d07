"""Effects made of other effects."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final, TypedDict

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.games.tcg import events, terms
from ringtable.games.tcg.cards.abilities import Static
from ringtable.games.tcg.cards.amounts import Or
from ringtable.games.tcg.cards.clauses import bargain, exchange
from ringtable.games.tcg.cards.conditions import Spot
from ringtable.games.tcg.cards.effects.base import OnCards
from ringtable.games.tcg.cards.effects.characters import Give, Impose
from ringtable.games.tcg.cards.effects.shortening import with_one_verb
from ringtable.games.tcg.cards.mods import NUMBERS, Mod
from ringtable.games.tcg.cards.selectors import IT
from ringtable.games.tcg.content import Condition, Effect, Use
from ringtable.games.tcg.rules.asking import ACTING, OfEffect
from ringtable.games.tcg.rules.resolution import any_matters, can_pay, carry_out, pay
from ringtable.games.tcg.state import Game, State
from ringtable.games.tcg.words import Words
from ringtable.kit.effects import Word
from ringtable.kit.questions import Question

_LONG: Final = (terms.TURN, terms.ASSIGNMENT, terms.REGROUP)


class Ways(TypedDict):
    use: Use
    effect: "Either"


ASK_EITHER: Final = ACTING.question("either", Ways, N_("{use}: which way?"))
ASK_MAY: Final = ACTING.question("may", OfEffect, N_("{use}: {effect} Do you?"))
ASK_PREVENT: Final = ACTING.question("prevent", OfEffect, N_("{use}: {effect} Do you pay?"))


def probe(use: Use, blind: bool | None = None, player: str = "") -> Use:
    """A copy for a check, which may change it."""
    return replace(use, blind=use.blind if blind is None else blind, player=player or use.player)


def voluntarily(use: Use, flow: Flow[bool]) -> Flow[bool]:
    """What the acting player does in it, he has chosen to do."""
    before, use.willing = use.willing, True
    whole = yield from flow
    use.willing = before
    return whole


def _voluntary_probe(use: Use, blind: bool | None = None) -> Use:
    """A copy for checking what the acting player might choose to do."""
    copy = probe(use, blind)
    copy.willing = True
    return copy


@dataclass(frozen=True)
class If(Effect):
    compound = own_sentence = True
    imperative = False
    condition: Condition
    then: Sequence[Effect]
    otherwise: Sequence[Effect] = ()

    def branch(self, state: State, use: Use) -> Sequence[Effect]:
        return self.then if self.condition.holds(state, use) else self.otherwise

    def run(self, game: Game, use: Use) -> Flow[bool]:
        return carry_out(game, self.branch(game.state, use), use)

    def possible(self, state: State, use: Use) -> bool:
        return can_pay(state, self.branch(state, use), use)

    def matters(self, state: State, use: Use) -> bool:
        return any_matters(state, self.branch(state, use), use)

    def _upgrade(self, t: Words) -> str:
        """`then`, leaving out what `otherwise` has just said."""
        match self.then, self.otherwise:
            case [Give() as more], [Give() as less] if more.who == less.who:
                until = terms.PHASE if more.until == less.until else more.until
                return Give(IT, more.mods, until).text(less.leaves(t))
            case [Impose() as better], [Impose() as usual] if better.until == usual.until:
                return better.rule.text(t)
        return t.steps(self.then)

    def _folded(self) -> Effect | None:
        """As one effect, if only a number differs."""
        match self.then, self.otherwise:
            case [Give() as more], [Give() as less] if replace(more, mods=less.mods) == less:
                mod = self._either_number(less.mods, more.mods)
                return replace(less, mods=[mod]) if mod else None
            case [Impose(Static() as high, until)], [Impose(Static() as low) as usual]:
                mod = self._either_number(low.mods, high.mods)
                if mod and until == usual.until and replace(high, mods=low.mods) == low:
                    return Impose(replace(low, mods=[mod]), until)
        return None

    def _either_number(self, usual: Sequence[Mod], other: Sequence[Mod]) -> Mod | None:
        match usual, other:
            case [Mod(stat, int(low))], [Mod(same, int(high))] if stat == same and low * high > 0:
                return Mod(stat, Or(low, high, self.condition)) if stat in NUMBERS else None
        return None

    def as_exception(self, t: Words) -> str:
        """The usual case first."""
        if folded := self._folded():
            return folded.text(t)
        match self.then:
            case [Instead(does, of)] if of and of == self.otherwise:
                parts = {"condition": self.condition.text(t), "then": t.steps(does)}
                exception = t("if {condition}, {then} instead (where possible)", **parts)
                return t.sentences(t.steps(of), exception)
        then = self._upgrade(t.but(given=(), place="after-clause"))
        parts = {"condition": self.condition.text(t), "then": then}
        if then.endswith(")") or any(getattr(one, "until", "") in _LONG for one in self.then):
            exception = t("if {condition}, then instead {then}", **parts)
        else:
            exception = t("if {condition}, {then} instead", **parts)
        return t.sentences(t.steps(self.otherwise), exception)

    def text(self, t: Words) -> str:
        if t.given and self.otherwise:
            return self.as_exception(t)
        return t.but(place="after-clause").conditional(self.condition, self.then, self.otherwise)


@dataclass(frozen=True)
class Pay(Effect):
    """Costs and effects as one step, such as one way of an `Either`."""

    compound = True
    cost: Sequence[Effect]
    does: Sequence[Effect] = ()

    def run(self, game: Game, use: Use) -> Flow[bool]:
        if not can_pay(game.state, self.cost, probe(use, blind=True)):
            return False
        return (yield from pay(game, self.cost, use)) and (
            yield from carry_out(game, self.does, use)
        )

    def possible(self, state: State, use: Use) -> bool:
        return can_pay(state, self.cost, use) and all(one.allows(state, use) for one in self.does)

    def matters(self, state: State, use: Use) -> bool:
        return self.possible(state, probe(use)) and any_matters(state, self.does or self.cost, use)

    def text(self, t: Words) -> str:
        return exchange(t, self.cost, self.does)


@dataclass(frozen=True)
class Either(Effect):
    """A way that can be done in full must be taken, if there is one."""

    compound = True
    ways: Sequence[Effect]

    def open(self, state: State, use: Use, blind: bool) -> list[str]:
        numbered = list(enumerate(self.ways, 1))
        full = [n for n, way in numbered if way.possible(state, _voluntary_probe(use, blind))]
        some = full or [
            n for n, way in numbered if way.matters(state, _voluntary_probe(use, blind))
        ]
        return [f"do:{n}" for n in some]

    def run(self, game: Game, use: Use) -> Flow[bool]:
        state = game.state
        public = self.open(state, use, blind=True)
        if len(public) > 1:
            key = yield ASK_EITHER.secretly(
                use.player, lambda: self.open(state, use, False) or public[:1], use=use, effect=self
            )
        elif public:
            key = public[0]
        else:
            return False
        return (yield from voluntarily(use, self.ways[int(target(key)) - 1].run(game, use)))

    def possible(self, state: State, use: Use) -> bool:
        return any(way.possible(state, _voluntary_probe(use)) for way in self.ways)

    def matters(self, state: State, use: Use) -> bool:
        return any_matters(state, self.ways, use)

    def text(self, t: Words) -> str:
        if shorter := with_one_verb(t, self.ways):
            return shorter
        if len(self.ways) > 2 or any(way.compound or not way.imperative for way in self.ways):
            return t.alternatives(self.ways)
        ways = [way.command(t) if isinstance(way, Spot) else way.text(t) for way in self.ways]
        return t("either {ways}", ways=t(", or ").join(ways))


def offer(
    game: Game, use: Use, deal: Pay, question: Question[..., OfEffect], effect: Word
) -> Flow[bool]:
    """Asked whenever public facts would allow it."""
    state = game.state
    if not deal.matters(state, _voluntary_probe(use, blind=True)):
        return False

    def keys() -> list[str]:
        possible = deal.matters(state, _voluntary_probe(use, False))
        return ["accept", "decline"] if possible else ["decline"]

    return (yield question.secretly(use.player, keys, use=use, effect=effect)) == "accept"


@dataclass(frozen=True)
class May(Effect):
    compound = True
    does: Sequence[Effect]
    cost: Sequence[Effect] = ()

    def run(self, game: Game, use: Use) -> Flow[bool]:
        deal = Pay(self.cost, self.does)
        if (yield from offer(game, use, deal, ASK_MAY, self)):
            yield from voluntarily(use, deal.run(game, use))
        return True

    def matters(self, state: State, use: Use) -> bool:
        return Pay(self.cost, self.does).matters(state, _voluntary_probe(use))

    def wish(self, t: Words) -> str:
        """As it follows "may"."""
        if all(one.imperative for one in self.does):
            return bargain(t, self.cost, self.does)
        return t("decide that {rule}", rule=exchange(t.but(infinitive=False), self.cost, self.does))

    def text(self, t: Words) -> str:
        does = self.wish(t.but(infinitive=True))
        match self.does, t.last:
            case [OnCards() as new], OnCards() as old if type(new) is type(old):
                if new.who in (IT, old.who):
                    return t("you may {does} once more", does=does)
        return t("you may {does}", does=does)


@dataclass(frozen=True)
class Instead(Effect):
    """In place of the effects `of`, or else of what is answered, provided that it comes about."""

    does: Sequence[Effect]
    of: Sequence[Effect] = ()

    def run(self, game: Game, use: Use) -> Flow[bool]:
        replaced = None if self.of else use.happening
        possible = can_pay(game.state, self.does, probe(use, blind=True))
        if possible and replaced:
            game.emit(events.PREVENT, use.source.card.code, replaced.kind)
        if not possible or not (yield from pay(game, self.does, use)):
            return (yield from carry_out(game, self.of, use))
        if replaced:
            replaced.prevented = True
        return True

    def matters(self, state: State, use: Use) -> bool:
        return any_matters(state, [*self.does, *self.of], use)

    def text(self, t: Words) -> str:
        does = t.steps(self.does)
        if self.of:
            return t("{does} (if that cannot be done, {rest})", does=does, rest=t.steps(self.of))
        return t("{does} instead", does=does)
