"""Effects on twilight, burdens, the Ring and the adventure path."""

from dataclasses import dataclass, replace

from ringtable.core.decision import Flow
from ringtable.games.tcg import events, moment, terms
from ringtable.games.tcg.cards.effects.base import ASK_COUNT, OnCards
from ringtable.games.tcg.cards.selectors import LAID, SITE, THIS, YOURS, Filter, OwnedBy
from ringtable.games.tcg.cards.selectors.base import All
from ringtable.games.tcg.cards.selectors.pickers import Filtered
from ringtable.games.tcg.content import Amount, Effect, Happening, Thing, Use, value_of
from ringtable.games.tcg.rules import doors, ending, harm, journey, phases, piles, sites, table
from ringtable.games.tcg.rules.responses import announce
from ringtable.games.tcg.state import Game, State
from ringtable.games.tcg.words import Words


@dataclass(frozen=True)
class AddTwilight(Effect):
    count: Amount

    def run(self, game: Game, use: Use) -> Flow[bool]:
        count = value_of(self.count, game.state, use)
        about = Happening(moment.ABOUT_TO_ADD_TWILIGHT, None, (), use.player, use.source)
        if not count or game.state.phase == terms.STARTING:
            return True
        if added := (yield from announce(game, about)):
            doors.change_twilight(game, count)
        return added

    def matters(self, state: State, use: Use) -> bool:
        return value_of(self.count, state, use) > 0

    def text(self, t: Words) -> str:
        return t("add {tokens}", tokens=t.count(self.count, "unit:twilight"))


@dataclass(frozen=True)
class RemoveTwilight(Effect):
    count: Amount

    def run(self, game: Game, use: Use) -> Flow[bool]:
        count, there = value_of(self.count, game.state, use), game.state.twilight
        doors.change_twilight(game, -count)
        yield from ()
        return there >= count

    def possible(self, state: State, use: Use) -> bool:
        use.reserved += value_of(self.count, state, use)
        return use.reserved <= state.twilight

    def matters(self, state: State, use: Use) -> bool:
        return state.twilight > 0 and value_of(self.count, state, use) > 0

    def text(self, t: Words) -> str:
        return t("remove {tokens}", tokens=t.count(self.count, "unit:twilight"))


@dataclass(frozen=True)
class AddBurdens(Effect):
    count: Amount = 1

    def run(self, game: Game, use: Use) -> Flow[bool]:
        count = value_of(self.count, game.state, use)
        return (yield from harm.add_burdens(game, count, use.player, use.source)) == count

    def text(self, t: Words) -> str:
        return t("add {tokens}", tokens=t.count(self.count, "unit:burden"))


@dataclass(frozen=True)
class RemoveBurdens(Effect):
    count: Amount = 1
    up_to: bool = False

    def run(self, game: Game, use: Use) -> Flow[bool]:
        count = value_of(self.count, game.state, use)
        if self.up_to:
            counts = [str(n) for n in range(min(count, harm.removable_burdens(game.state)) + 1)]
            count = int(
                (yield from ASK_COUNT.choose(use.player, "count", counts, use=use, effect=self))
            )
        use.done = yield from harm.remove_burdens(game, count, use.player, use.source)
        return use.done == count

    def possible(self, state: State, use: Use) -> bool:
        return self.up_to or harm.removable_burdens(state) >= value_of(self.count, state, use)

    def matters(self, state: State, use: Use) -> bool:
        return harm.removable_burdens(state) > 0

    def text(self, t: Words) -> str:
        tokens = t.count(self.count, "unit:burden")
        return t("remove up to {tokens}" if self.up_to else "remove {tokens}", tokens=tokens)


@dataclass(frozen=True)
class WearRing(Effect):
    def run(self, game: Game, use: Use) -> Flow[bool]:
        state = game.state
        if state.wearing:
            return False
        state.wearing = True
        game.emit(events.RING, state.mover, True)
        yield from announce(
            game, Happening(moment.RING_WORN, table.ring_bearer(state), (), use.player, use.source)
        )
        return True

    def possible(self, state: State, use: Use) -> bool:
        return not state.wearing

    def text(self, t: Words) -> str:
        return t("put the Ring on until regrouping begins")


@dataclass(frozen=True)
class TakeOffRing(Effect):
    def run(self, game: Game, use: Use) -> Flow[bool]:
        phases.take_off_ring(game)
        yield from ()
        return True

    def possible(self, state: State, use: Use) -> bool:
        return state.wearing

    def text(self, t: Words) -> str:
        return t("take the Ring off")


@dataclass(frozen=True)
class BearRing(Effect):
    imperative = False

    def run(self, game: Game, use: Use) -> Flow[bool]:
        state, heir = game.state, use.source
        piles.change(state, heir.owner, ring_bearer=heir.id)
        for ring in [
            t for t in state.things.values() if t.card.kind == terms.RING and t.owner == heir.owner
        ]:
            doors.attach(game, ring, heir.id)
        game.emit(events.RING_BEARER, heir.owner, heir.card.code, heir.id)
        phases.take_off_ring(game)
        yield from ()
        return True

    def possible(self, state: State, use: Use) -> bool:
        return table.ring_bearer(state) is None

    def text(self, t: Words) -> str:
        return t("{card} takes over the Ring and its burdens", card=THIS.text(t))


@dataclass(frozen=True)
class Corrupt(Effect):
    imperative = False

    def run(self, game: Game, use: Use) -> Flow[bool]:
        yield from ()
        ending.lose(game, "corrupted")

    def text(self, t: Words) -> str:
        return t("the Ring corrupts its bearer")


def _provided(t: Words, text: str, only: Filter | None) -> str:
    if not only:
        return text
    return t("{does}, but only if yours is {site}", does=text, site=(SITE & only).text(t))


@dataclass(frozen=True)
class PlaySite(Effect):
    """Your own site of that `number`, or so many `ahead` of the fellowship."""

    number: int = 0
    ahead: int = 1
    only: Filter | None = None

    def _number(self, state: State, use: Use) -> int:
        """0 if there is no such site to play."""
        number = self.number or state.site + self.ahead
        card = sites.in_adventure_deck(state, use.player, number)
        if card is None:
            return 0
        fits = (
            self.only is None
            or use.blind
            or self.only.matches(state, use, Thing(0, card, use.player, terms.PATH))
        )
        return number if fits else 0

    def run(self, game: Game, use: Use) -> Flow[bool]:
        number = self._number(game.state, use)
        site = sites.lay(game, use.player, number) if number else None
        use.bind([site] if site else [])
        yield from ()
        return site is not None

    def possible(self, state: State, use: Use) -> bool:
        return bool(self._number(state, use))

    def text(self, t: Words) -> str:
        if not self.number and t.last == replace(self, ahead=self.ahead - 1):
            return t("do the same with the site after it")
        if self.number:
            text = t("lay your own site {n} on the path", n=self.number)
        elif self.ahead == 0:
            text = t("replace the site where the fellowship is with your own of that number")
            return _provided(t, text, self.only)
        elif self.ahead == 1:
            text = t("lay the next site from your own adventure deck")
        else:
            text = t("lay your own site {n} places ahead of the fellowship", n=self.ahead)
        return t("{does} (it may replace another player's)", does=_provided(t, text, self.only))

    def leaves(self, t: Words) -> Words:
        return t.about(SITE.referent(t)._replace(near=False))


@dataclass(frozen=True)
class ReplaceSite(OnCards):
    """A site gives way to the player's own of that number, if that fits `only`."""

    only: Filter | None = None

    def able(self, state: State, use: Use, thing: Thing) -> bool:
        return thing.owner != use.player

    def act(self, game: Game, use: Use, thing: Thing) -> Flow[Thing | None]:
        yield from PlaySite(thing.card.site_number, only=self.only).run(game, replace(use))
        return game.state.things[thing.id]

    def matters(self, state: State, use: Use) -> bool:
        assert isinstance(self.picker, Filtered)
        ways = [
            PlaySite(site.card.site_number, only=self.only)
            for site in self.picker.found(state, use, self)
        ]
        return any(way.possible(state, use) for way in ways)

    def allows(self, state: State, use: Use) -> bool:
        return self.possible(state, use)

    def text(self, t: Words) -> str:
        sites = self.who
        if isinstance(sites, Filter) and any(isinstance(one, OwnedBy) for one in sites.parts):
            sites = All([one for one in sites.parts if one != LAID])
        elif isinstance(sites, Filter):
            sites &= ~YOURS
        text = t("replace {cards} with your own site of that number", cards=sites.text(t))
        return _provided(t, text, self.only)


@dataclass(frozen=True)
class TakeControl(Effect):
    def run(self, game: Game, use: Use) -> Flow[bool]:
        site = sites.next_to_control(game.state)
        about = Happening(moment.ABOUT_TO_CONTROL, site, (), use.player, use.source)
        if not site or not (yield from announce(game, about)):
            return False
        sites.take_control(game, use.player, site)
        return True

    def possible(self, state: State, use: Use) -> bool:
        return sites.next_to_control(state) is not None

    def text(self, t: Words) -> str:
        return t("take control of the first site that everyone has left behind")


@dataclass(frozen=True)
class Liberate(Effect):
    def run(self, game: Game, use: Use) -> Flow[bool]:
        if site := sites.next_to_liberate(game.state, use.player):
            sites.liberate(game, site)
        yield from ()
        return site is not None

    def possible(self, state: State, use: Use) -> bool:
        return sites.next_to_liberate(state, use.player) is not None

    def text(self, t: Words) -> str:
        return t("liberate the last site that an opponent controls")


@dataclass(frozen=True)
class Reconcile(Effect):
    def run(self, game: Game, use: Use) -> Flow[bool]:
        yield from journey.reconcile(game, use.player)
        return True

    def text(self, t: Words) -> str:
        return t("reconcile your hand")
