"""Effects that move cards, show them and play them."""

from dataclasses import dataclass
from functools import cached_property
from typing import Final, Literal

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.games.tcg import moment, terms
from ringtable.games.tcg.cards.effects.base import OnCards
from ringtable.games.tcg.cards.selectors import IN_SUPPORT, In, StackedOn
from ringtable.games.tcg.cards.selectors.base import All, Filter
from ringtable.games.tcg.cards.selectors.pickers import Blind, Each, Filtered, Some
from ringtable.games.tcg.content import (
    Amount,
    Effect,
    Happening,
    Thing,
    Things,
    Use,
    value_of,
    within,
)
from ringtable.games.tcg.rules import doors, piles, playing, stats, table
from ringtable.games.tcg.rules.asking import ACTING, OfEffect
from ringtable.games.tcg.rules.playing import ASK_BEARER
from ringtable.games.tcg.rules.responses import announce
from ringtable.games.tcg.state import Game, Shown, State
from ringtable.games.tcg.words import Words
from ringtable.kit.names import distinct

_ANY_COST: Final = 99
_DISCARDING: Final = frozenset({moment.ABOUT_TO_SWEEP, moment.ABOUT_TO_DISCARD, moment.DISCARDED})


ASK_ARRANGE: Final = ACTING.question(
    "arrange", OfEffect, N_("{use}: which card goes back next? The last one ends up outermost.")
)


def _can_leave(state: State, thing: Thing) -> bool:
    is_bearer = thing.id and thing.id == state.players[thing.owner].ring_bearer
    return bool(thing.card.side) and not is_bearer and piles.is_there(state, thing)


class Discard(OnCards):
    def able(self, state: State, use: Use, thing: Thing) -> bool:
        return doors.can_discard(state, thing, use)

    def possible(self, state: State, use: Use) -> bool:
        if self._from_table:
            found = self._from_table.found(state, use, self)
            if len(found) == self.picker.needed(state, use):
                use.leaving = [*use.leaving, *found]
        return super().possible(state, use)

    @cached_property
    def _from_table(self) -> Filtered | None:
        picker = self.picker
        return picker if isinstance(picker, Filtered) and not picker.filter.zones else None

    def run(self, game: Game, use: Use) -> Flow[bool]:
        if self._from_table and not _DISCARDING.isdisjoint(table.current(game.state).reactions):
            return self._sweep(game, use)
        return super().run(game, use)

    def _sweep(self, game: Game, use: Use) -> Flow[bool]:
        """Where a card could tell the difference, all are picked first and go together."""
        state, needed = game.state, self.picker.needed(game.state, use)
        picked = yield from self.picker.apply(game, use, Marking(self.picker, self))
        sweep = Happening(moment.ABOUT_TO_SWEEP, None, picked, use.player, use.source)
        yield from announce(game, sweep)
        doomed = [thing for thing in sweep.others if self.able(state, use, thing)]
        use.bind((yield from doors.discard_all(game, doomed, use)))
        use.done = len(doomed)
        return len(picked) >= needed

    def act(self, game: Game, use: Use, thing: Thing) -> Flow[Thing | None]:
        return doors.discard(game, thing, use)

    def text(self, t: Words) -> str:
        return self.chosen(t, t("discard {cards}", cards=self.cards(t)))

    def leaves(self, t: Words) -> Words:
        return super().leaves(t).but(done=t("for each card so discarded"))


@dataclass(frozen=True)
class Marking(OnCards):
    """Picks as the effect would, and does nothing yet."""

    intent: OnCards

    def able(self, state: State, use: Use, thing: Thing) -> bool:
        return self.intent.able(state, use, thing)

    def act(self, game: Game, use: Use, thing: Thing) -> Flow[None]:
        yield from ()

    def text(self, t: Words) -> str:
        return self.intent.text(t)


class Take(OnCards):
    """Into its owner's hand."""

    def run(self, game: Game, use: Use) -> Flow[bool]:
        """Where the rule of 4 leaves room for only some, the player picks which."""
        state, picker = game.state, self.picker
        limited = state.phase == terms.FELLOWSHIP and use.player == state.mover
        if isinstance(picker, Each) and limited:
            own = [one for one in picker.found(state, use, self) if one.owner == use.player]
            if len(own) > (room := terms.RULE_OF_FOUR - state.taken):
                return Take(Some(room, picker.filter)).run(game, use)
        return super().run(game, use)

    def able(self, state: State, use: Use, thing: Thing) -> bool:
        return _can_leave(state, thing) and piles.may_take(state, thing.owner)

    def act(self, game: Game, use: Use, thing: Thing) -> Flow[Thing | None]:
        return doors.take(game, thing, use)

    def text(self, t: Words) -> str:
        cards = self.cards(t)
        piled = any(isinstance(word, Blind | In | StackedOn) for word in within(self.who))
        if piled or self.who.referent(t).yours:
            return t(
                "put {cards} into their hand" if t.for_other else "put {cards} into your hand",
                cards=cards,
            )
        return t("send {cards} back to its owner's hand", cards=cards)


@dataclass(frozen=True)
class ToDeck(OnCards):
    place: Literal["top", "bottom", "deck"] = "bottom"
    with_stacked: bool = False
    """What is stacked on them goes too, and counts toward `n.DONE`."""

    def run(self, game: Game, use: Use) -> Flow[bool]:
        before = sum(map(len, game.state.stacks.values()))
        whole = yield from super().run(game, use)
        if self.with_stacked:
            use.done += before - sum(map(len, game.state.stacks.values()))
        return whole

    def able(self, state: State, use: Use, thing: Thing) -> bool:
        return _can_leave(state, thing)

    def act(self, game: Game, use: Use, thing: Thing) -> Flow[Thing]:
        described = isinstance(self.picker, Filtered) and len(self.picker.filter.parts) > 1
        if described and thing.zone == terms.HAND:
            # All must be able to see that it is of the kind asked for.
            piles.show(game, [thing], None)
        for one in table.stacked(game.state, [thing]) if self.with_stacked else ():
            doors.relocate(game, one, self.place)
        return doors.withdraw(game, thing, self.place)

    def text(self, t: Words) -> str:
        foreign = self.of_shown and t.shown_by_other
        pile = t.declinable("pile:owners") if foreign else t.pile(terms.DECK)
        parts = {"cards": self.cards(t), "pile": pile}
        if self.place == terms.DECK:
            text = t("shuffle {cards} into {pile}", **parts)
        elif self.place == terms.TOP:
            text = t("lay {cards} on top of {pile}", **parts)
        else:
            text = t("slide {cards} under {pile}", **parts)
        return t("{does}, stacked cards and all", does=text) if self.with_stacked else text

    def leaves(self, t: Words) -> Words:
        return super().leaves(t).but(done=t("for each card so returned"))


def _pick_host(use: Use, hosts: list[Thing], thing: Thing) -> Flow[int]:
    key = yield from ASK_BEARER.ask(use.player, [host.key for host in hosts], card=thing.card)
    return int(target(key))


@dataclass(frozen=True)
class Stack(OnCards):
    onto: Filter

    def hosts(self, state: State, use: Use) -> list[Thing]:
        return [host for host in self.onto.find(state, use) if host.id in state.things]

    def able(self, state: State, use: Use, thing: Thing) -> bool:
        return _can_leave(state, thing) and bool(self.hosts(state, use))

    def act(self, game: Game, use: Use, thing: Thing) -> Flow[Thing]:
        hosts = self.hosts(game.state, use)
        host = hosts[0].id
        if len(hosts) > 1:
            thing = yield from doors.withdraw(game, thing, terms.PLAYING)
            host = yield from _pick_host(use, hosts, thing)
        return (yield from doors.withdraw(game, thing, terms.STACKED, host))

    def text(self, t: Words) -> str:
        return t("stack {cards} on {host}", cards=self.cards(t), host=self.onto.text(t))


@dataclass(frozen=True)
class Transfer(OnCards):
    """With no `onto`, to its owner's support area."""

    onto: Filter | None

    def hosts(self, state: State, use: Use, thing: Thing) -> list[Thing]:
        found = self.onto.find(state, use) if self.onto else []
        return [
            host
            for host in found
            if host.id in state.things and playing.can_bear(state, host, thing)
        ]

    def able(self, state: State, use: Use, thing: Thing) -> bool:
        return piles.is_there(state, thing) and (
            not self.onto or bool(self.hosts(state, use, thing))
        )

    def act(self, game: Game, use: Use, thing: Thing) -> Flow[Thing]:
        state = game.state
        host = (
            (yield from _pick_host(use, self.hosts(state, use, thing), thing)) if self.onto else 0
        )
        if not thing.id:
            piles.lift(game, thing)
            thing = doors.enter(state, thing.card, thing.owner)
        doors.attach(game, thing, host)
        return thing

    def text(self, t: Words) -> str:
        if self.onto is None:
            return t("move {cards} to the support area", cards=self.who.text(t))
        host, parts = self.onto.text(t), self.who.parts if isinstance(self.who, Filter) else ()
        if IN_SUPPORT in parts:
            cards = All([part for part in parts if part != IN_SUPPORT]).text(t)
            return t("move {cards} from the support area onto {host}", cards=cards, host=host)
        return t("move {cards} onto {host}", cards=self.who.text(t), host=host)


def _tell_revealed(game: Game, use: Use, thing: Thing) -> Flow[None]:
    """One that answers by being played still counts as shown."""
    state, count = game.state, len(game.state.shown)
    shown = Happening(moment.REVEALED, thing, (), use.controller, use.source)
    yield from announce(game, shown)
    while len(state.shown) < count:
        state.shown += (Shown(thing.owner, terms.DISCARD, thing.card.code, state.setting.seats),)


@dataclass(frozen=True)
class Reveal(OnCards):
    """The cards stay where they are. With `look`, only this card's player sees them."""

    look: bool = False

    def able(self, state: State, use: Use, thing: Thing) -> bool:
        return not stats.banned(state, "reveal", thing, use.source, use.controller)

    def run(self, game: Game, use: Use) -> Flow[bool]:
        whole = yield from self._show(game, use)
        for thing in () if self.look else use.it:
            if thing.zone == terms.HAND and thing.card.kind == terms.EVENT:
                yield from _tell_revealed(game, use, thing)
        return whole

    def _show(self, game: Game, use: Use) -> Flow[bool]:
        state, viewer = game.state, use.controller if self.look else None
        if not isinstance(self.picker, Blind):
            return (yield from super().run(game, use))
        shown = [thing for thing in self.picker.take(game, use) if self.able(state, use, thing)]
        piles.show(game, shown, viewer)
        use.bind(() if self.look else shown)
        use.done = len(shown)
        return len(shown) >= self.picker.needed(state, use)

    def act(self, game: Game, use: Use, thing: Thing) -> Flow[None]:
        piles.show(game, [thing], use.controller if self.look else None)
        yield from ()

    def text(self, t: Words) -> str:
        cards = self.who.text(t)
        if self.look and t.for_other:
            return t("let you look at {cards}", cards=cards)
        return t("look at {cards}" if self.look else "show everyone {cards}", cards=cards)

    def leaves(self, t: Words) -> Words:
        one = isinstance(self.who, Blind) and self.who.count == 1
        shown = "shown:one" if one else "shown:all"
        done = t("for each card so shown")
        return super().leaves(t).but(shown=shown, shown_by_other=t.for_other, done=done)


@dataclass(frozen=True)
class Play(OnCards):
    """`who` names the pile. Unless that is the draw deck, the action needs a card to play."""

    discount: Amount = 0
    onto: Filter | None = None
    exhausted: bool = False
    supplied: Filter | None = None
    """Cards that the action's last cost may put in the pile, and which then could be played.

    They do not count for a hand or a discard pile, where the card must be before the action.
    """
    free: bool = False
    drained: Filter | None = None
    """Cards of the pile of which the action's last cost takes one, and must leave one to play."""

    @cached_property
    def _searches(self) -> bool:
        return isinstance(self.picker, Filtered) and terms.DECK in self.picker.filter.zones

    def given(self, state: State, use: Use, thing: Thing) -> playing.Terms:
        discount = _ANY_COST if self.free else value_of(self.discount, state, use.about(thing))
        onto = (self.onto, use) if self.onto else None
        return playing.Terms(discount, use.reserved, onto, self.exhausted, use.tiring)

    def able(self, state: State, use: Use, thing: Thing) -> bool:
        if (
            thing.zone == terms.DISCARD
            and use.discards is not None
            and thing.card.code not in use.discards
        ):
            return False
        own = thing.owner == use.player and not stats.banned(state, "fetch", thing, use.source)
        return own and playing.can_play(state, thing, self.given(state, use, thing))

    def act(self, game: Game, use: Use, thing: Thing) -> Flow[Thing]:
        return playing.play(game, thing, self.given(game.state, use, thing))

    def matters(self, state: State, use: Use) -> bool:
        """A search that finds nothing still shuffles the deck."""
        player = state.players[use.player]
        return bool(self._searches and (player.top or player.bottom)) or super().matters(state, use)

    def allows(self, state: State, use: Use) -> bool:
        if self.drained is not None and not use.blind:
            return bool(self.awaits(state, use))
        if self._searches or self.possible(state, use):
            return True
        return self._supply is not None and self._supply.available(state, use, self) > 0

    @cached_property
    def _supply(self) -> Some | None:
        zones = self.picker.filter.zones if isinstance(self.picker, Filtered) else ()
        if self.supplied is None or terms.HAND in zones or terms.DISCARD in zones:
            return None
        return Some(1, self.supplied)

    def awaits(self, state: State, use: Use) -> Things:
        if self.drained is None:
            if self._supply is None or self.possible(state, use):
                return ()
            return self._supply.found(state, use, self)
        assert isinstance(self.picker, Filtered)
        playable = self.picker.found(state, use, self)
        taken = self.drained.find(state, use)
        return [one for one in taken if len(playable) > (one in playable)]

    def text(self, t: Words) -> str:
        text = t("play {cards}", cards=self.who.text(t.about_costs()))
        text = t("{does} onto {host}", does=text, host=self.onto.text(t)) if self.onto else text
        text = t("{does} for no twilight", does=text) if self.free else text
        if self.discount != 0:
            text = t("{does} for {amount} less twilight", does=text, amount=t.amount(self.discount))
        return t("{does} (it enters play exhausted)", does=text) if self.exhausted else text


@dataclass(frozen=True)
class Draw(Effect):
    count: Amount = 1

    def run(self, game: Game, use: Use) -> Flow[bool]:
        count = value_of(self.count, game.state, use)
        use.done = yield from doors.draw(game, use, count)
        return use.done == count

    def possible(self, state: State, use: Use) -> bool:
        enough = state.players[use.player].deck_size >= value_of(self.count, state, use)
        return enough and piles.may_take(state, use.player)

    def matters(self, state: State, use: Use) -> bool:
        some = state.players[use.player].deck_size and value_of(self.count, state, use)
        return bool(some) and piles.may_take(state, use.player)

    def text(self, t: Words) -> str:
        return t("draw {cards}", cards=t.count(self.count, "kind:card"))


@dataclass(frozen=True)
class Shuffle(Effect):
    """The draw decks that cards have been shown from."""

    def run(self, game: Game, use: Use) -> Flow[bool]:
        for seat in distinct([one.owner for one in game.state.shown if one.zone == terms.TOP]):
            piles.shuffle(game, seat)
        yield from ()
        return True

    def matters(self, state: State, use: Use) -> bool:
        return False

    def text(self, t: Words) -> str:
        return t("shuffle that draw deck")


@dataclass(frozen=True)
class Arrange(Effect):
    """The cards that everyone was shown from a deck's top go back, in the player's order."""

    place: Literal["top", "bottom"] = "top"

    def run(self, game: Game, use: Use) -> Flow[bool]:
        held = []
        for thing in piles.revealed(game.state):
            if thing.zone == terms.TOP:
                piles.lift(game, thing)
                held.append(piles.put(game, thing, terms.PLAYING, game.state.setting.seats))
        while held:
            by_key = {thing.key: thing for thing in held}
            key = yield from ASK_ARRANGE.ask(use.player, list(by_key), use=use, effect=self)
            held.remove(by_key[key])
            doors.relocate(game, by_key[key], self.place)
        return True

    def matters(self, state: State, use: Use) -> bool:
        return False

    def text(self, t: Words) -> str:
        if self.place == terms.TOP:
            return t("lay the rest back on top of that deck in any order")
        return t("slide the cards shown under that deck in any order")
