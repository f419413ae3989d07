"""Effects that wound, heal and change cards in play."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final

from ringtable.core.decision import Flow
from ringtable.games.tcg import events, moment, stat, terms
from ringtable.games.tcg.cards import mods as be
from ringtable.games.tcg.cards.abilities import Static, Trigger
from ringtable.games.tcg.cards.effects.base import OnCards, repeated
from ringtable.games.tcg.cards.selectors import SITE
from ringtable.games.tcg.cards.selectors.base import Filter
from ringtable.games.tcg.cards.selectors.pickers import Each, Filtered, Some
from ringtable.games.tcg.content import Ability, Amount, Effect, Thing, Use, falls, value_of
from ringtable.games.tcg.grammar import Referent
from ringtable.games.tcg.rules import doors, harm, stats
from ringtable.games.tcg.state import Game, Imposed, Lasting, State
from ringtable.games.tcg.words import Words

_MOST_SPARED: Final = 10
"""Exertions that leave no token, while one card is exhausted. A pack's card might spare all."""


class Choose(OnCards):
    def act(self, game: Game, use: Use, thing: Thing) -> Flow[None]:
        yield from ()

    def text(self, t: Words) -> str:
        """Where there is no choice, the card is named when something is done to it."""
        if isinstance(self.who, Each) or (isinstance(self.who, Filter) and self.who.definite):
            return ""
        return t("pick {cards}", cards=self.who.text(t))

    def leaves(self, t: Words) -> Words:
        if not isinstance(self.who, Each):
            return super().leaves(t)
        aside = t("(cards that arrive later are not affected)")
        return t.about(Referent(self.who.text(t), self.who.filter.gender(t))).but(aside=aside)


@dataclass(frozen=True)
class Exert(OnCards):
    times: Amount = 1
    in_full: bool = True
    """As for a cost, a fixed number of times must be had in full."""

    def able(self, state: State, use: Use, thing: Thing) -> bool:
        times = self.times if self.in_full and isinstance(self.times, int) else 1
        lost = [one.card.vitality for one in use.leaving if state.bearers.get(one.id) == thing.id]
        return harm.can_exert(state, thing, use.source, times + sum(lost) + use.tiring.count(thing))

    def possible(self, state: State, use: Use) -> bool:
        if not isinstance(self.picker, Some) or self.unbound:
            return super().possible(state, use)
        found, needed = self.picker.found(state, use, self), self.picker.needed(state, use)
        if len(found) == needed:
            use.tiring = [*use.tiring, *found * value_of(self.times, state, use)]
        return len(found) >= needed

    def act(self, game: Game, use: Use, thing: Thing) -> Flow[None]:
        for _ in range(value_of(self.times, game.state, use.about(thing))):
            if not (yield from harm.exert(game, thing, use.player, use.source)):
                use.foiled = True

    def text(self, t: Words) -> str:
        text = t("exert {cards}", cards=self.who.text(t.but(distinct=True)))
        return repeated(super().leaves(t), text, self.times)

    def leaves(self, t: Words) -> Words:
        return super().leaves(t).but(done=t("for each one so exerted"))


class Exhaust(OnCards):
    def able(self, state: State, use: Use, thing: Thing) -> bool:
        return harm.can_exert(state, thing, use.source)

    def act(self, game: Game, use: Use, thing: Thing) -> Flow[None]:
        for _ in range(stats.vitality(game.state, thing) + _MOST_SPARED):
            if not (yield from harm.exert(game, thing, use.player, use.source)):
                break

    def text(self, t: Words) -> str:
        return t("exhaust {cards}", cards=self.who.text(t))


@dataclass(frozen=True)
class Wound(OnCards):
    times: Amount = 1

    def able(self, state: State, use: Use, thing: Thing) -> bool:
        return harm.can_wound(state, thing)

    def act(self, game: Game, use: Use, thing: Thing) -> Flow[None]:
        for _ in range(value_of(self.times, game.state, use.about(thing))):
            if not (yield from harm.wound(game, thing, use.player, use.source)):
                use.foiled = True

    def text(self, t: Words) -> str:
        text = t("wound {cards}", cards=self.who.text(t.but(distinct=True)))
        return repeated(super().leaves(t), text, self.times)


@dataclass(frozen=True)
class Heal(OnCards):
    times: Amount = 1

    def able(self, state: State, use: Use, thing: Thing) -> bool:
        return harm.can_heal(state, thing)

    def act(self, game: Game, use: Use, thing: Thing) -> Flow[None]:
        for _ in range(value_of(self.times, game.state, use.about(thing))):
            yield from harm.heal(game, thing, use.player, use.source)

    def text(self, t: Words) -> str:
        text = t("heal {cards}", cards=self.who.text(t.but(distinct=True)))
        return repeated(super().leaves(t), text, self.times)


def _adds_something(state: State, thing: int, mods: Sequence[be.Mod]) -> bool:
    had = {one.stat for one in state.lasting if one.thing == thing}
    return any(mod.stat in be.NUMBERS or mod.stat not in had for mod in mods)


def _lasting(t: Words, clause: str, until: str) -> str:
    """The rules end an effect with its phase unless it says otherwise."""
    return clause if until == terms.PHASE else f"{clause} {t.span(until)}"


def _apply(game: Game, use: Use, thing: Thing | None, mods: Sequence[be.Mod], until: str) -> None:
    state, code, key = game.state, use.source.card.code, thing.id if thing else 0
    for mod in mods:
        if amount := value_of(mod.amount, state, use.about(thing) if thing else use):
            state.lasting += (Lasting(key, mod.stat, amount, until, code),)
            game.emit(events.CHANGE, thing and thing.card.code, key, mod.stat, amount, until)


@dataclass(frozen=True)
class Give(OnCards):
    """Its amounts are fixed when it is done. In them, "it" is the card that is changed."""

    imperative = False
    mods: Sequence[be.Mod]
    until: str = terms.PHASE

    def able(self, state: State, use: Use, thing: Thing) -> bool:
        return thing.id in state.things

    def matters(self, state: State, use: Use) -> bool:
        assert isinstance(self.picker, Filtered)
        found = self.picker.found(state, use, self)
        pending = self.unbound and not use.it
        return pending or any(_adds_something(state, one.id, self.mods) for one in found)

    def act(self, game: Game, use: Use, thing: Thing) -> Flow[None]:
        _apply(game, use, thing, self.mods, self.until)
        yield from ()

    def text(self, t: Words) -> str:
        def does(gender: str) -> str:
            return be.predicate(self.leaves(t), self.mods, gender)

        if len(self.mods) == 1 or self.until == terms.PHASE:
            return _lasting(t, self.who.does(t, does, t.place), self.until)
        rule = self.who.does(t, does, "after-clause")
        if t.place != "first":
            return t("{rule}, all {span}", rule=rule, span=t.span(self.until))
        return t("{span}, {rule}", span=t.span(self.until), rule=rule)


@dataclass(frozen=True)
class Declare(Effect):
    """The same for the whole table."""

    imperative = False
    mods: Sequence[be.Mod]
    until: str = terms.PHASE

    def run(self, game: Game, use: Use) -> Flow[bool]:
        _apply(game, use, None, self.mods, self.until)
        yield from ()
        return True

    def matters(self, state: State, use: Use) -> bool:
        return _adds_something(state, 0, self.mods)

    def text(self, t: Words) -> str:
        plain = all(mod.stat in (stat.MOVE_LIMIT, stat.SKIP_ARCHERY) for mod in self.mods)
        return _lasting(t, be.of_table(t, self.mods), terms.PHASE if plain else self.until)


@dataclass(frozen=True)
class Impose(Effect):
    """A rule or trigger for a while, which takes in cards that come later. "It" keeps its sense."""

    compound = True
    imperative = False
    rule: Ability
    until: str = terms.PHASE

    def run(self, game: Game, use: Use) -> Flow[bool]:
        state, card = game.state, use.source.card
        it = tuple([thing.id for thing in use.it if thing.id])
        number = card.rules.index(self.rule, len(card.abilities))
        cards = tuple([(thing.card.code, thing.owner) for thing in use.it if thing.id])
        state.imposed += (
            Imposed(card.code, number, use.source.id, use.player, it, use.x, self.until, cards),
        )
        state.table = None
        yield from ()
        return True

    def _for_this_move(self, t: Words) -> str:
        """Of all the sites, only the one that the fellowship is moving to counts in this phase."""
        match self.rule:
            case Static(who, [be.Mod(stat.SHADOW_NUMBER, amount)], None) if who == SITE:
                if (t.moment, self.until) == (moment.MOVES, terms.PHASE) and falls(amount):
                    return t("the new site's Shadow number drops by {size}", size=t.amount(amount))
        return ""

    def text(self, t: Words) -> str:
        if plain := self._for_this_move(t):
            return plain
        parts = {"span": t.span(self.until), "rule": self.rule.text(t)}
        if isinstance(self.rule, Trigger):
            return t("{span}, {trigger}", span=parts["span"], trigger=parts["rule"])
        if parts["rule"].endswith(")"):
            rule = self.rule.text(t.but(place="after-clause"))
            return t("{span}, {rule}", span=parts["span"], rule=rule)
        return f"{parts['rule']} {parts['span']}"


@dataclass(frozen=True)
class AddTokens(OnCards):
    """A token is of the culture of the card that it is on."""

    count: int = 1

    def able(self, state: State, use: Use, thing: Thing) -> bool:
        return thing.id in state.things

    def act(self, game: Game, use: Use, thing: Thing) -> Flow[None]:
        doors.change_tokens(game, thing, self.count)
        yield from ()

    def text(self, t: Words) -> str:
        tokens = t.count(self.count, "unit:token")
        return t("put {tokens} on {cards}", tokens=tokens, cards=self.who.text(t))


@dataclass(frozen=True)
class RemoveTokens(OnCards):
    count: int = 1
    in_full: bool = True

    def able(self, state: State, use: Use, thing: Thing) -> bool:
        return state.tokens.get(thing.id, 0) >= (self.count if self.in_full else 1)

    def possible(self, state: State, use: Use) -> bool:
        return (
            super().possible(state, use)
            if self.in_full
            else replace(self, in_full=True).possible(state, use)
        )

    def act(self, game: Game, use: Use, thing: Thing) -> Flow[None]:
        doors.change_tokens(game, thing, -self.count)
        yield from ()

    def text(self, t: Words) -> str:
        tokens = t.count(self.count, "unit:token")
        return t("take {tokens} off {cards}", tokens=tokens, cards=self.who.text(t))
