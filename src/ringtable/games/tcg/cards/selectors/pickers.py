"""How many cards an effect acts on, and how they are picked.

Each card is dealt with as soon as it is picked, so that no hidden one is kept outside the state.
"""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Final, Protocol

from ringtable.core.decision import Flow
from ringtable.core.language import N_
from ringtable.games.tcg import terms
from ringtable.games.tcg.cards.selectors.base import Filter, Target
from ringtable.games.tcg.content import Amount, Thing, Use, value_of
from ringtable.games.tcg.grammar import Form, Phrase, Place, Referent
from ringtable.games.tcg.rules import piles
from ringtable.games.tcg.rules.asking import ACTING
from ringtable.games.tcg.state import Game, State
from ringtable.games.tcg.words import Words
from ringtable.kit.names import distinct
from ringtable.kit.questions import Left

DONE: Final = "done"
_OFF_THE_TOP: Final = N_("{cards} off the top of {pile}")
_SECRET: Final = frozenset({terms.HAND, terms.DECK, terms.REVEALED})


class Doing(Protocol):
    def able(self, state: State, use: Use, thing: Thing) -> bool: ...

    def act(self, game: Game, use: Use, thing: Thing) -> Flow[Thing | None]:
        """Return the card as it then is."""
        ...


class Choosing(Left):
    use: Use
    effect: Doing


ASK_CHOOSE: Final = ACTING.question("choose", Choosing, N_("{use}: {effect}"))


class Picker(Target):
    @abstractmethod
    def available(self, state: State, use: Use, doing: Doing) -> int: ...

    @abstractmethod
    def needed(self, state: State, use: Use) -> int:
        """For the effect to be done in full."""

    @abstractmethod
    def apply(self, game: Game, use: Use, doing: Doing) -> Flow[list[Thing]]: ...


class Filtered(Picker):
    filter: Filter

    @property
    def secret(self) -> bool:
        return not _SECRET.isdisjoint(self.filter.zones)

    @property
    def among_shown(self) -> bool:
        """Any of the cards shown, of whatever kind."""
        return terms.REVEALED in self.filter.zones and len(self.filter.parts) == 1

    def referent(self, t: Words) -> Referent:
        return self.filter.referent(t)

    def found(self, state: State, use: Use, doing: Doing) -> list[Thing]:
        return [one for one in self.filter.find(state, use) if doing.able(state, use, one)]

    def available(self, state: State, use: Use, doing: Doing) -> int:
        if use.blind and self.secret:
            return len(self.filter.pool(state, use)) if len(self.filter.zones) == 1 else 99
        return len(self.found(state, use, doing))

    def _left(self, state: State, use: Use, doing: Doing, picked: Sequence[Thing]) -> list[Thing]:
        """One that was picked and is still where it was is not picked again."""
        found = self.found(state, use, doing)
        for thing in picked:
            if thing in found:
                found.remove(thing)
        return found

    def choose(
        self, game: Game, use: Use, doing: Doing, count: int, optional: bool
    ) -> Flow[list[Thing]]:
        state, picked = game.state, list[Thing]()
        searching = terms.DECK in self.filter.zones
        if searching:
            piles.shuffle(game, use.player)

        def keys() -> list[str]:
            cards = self._left(state, use, doing, picked)
            if use.paying_for and len(picked) == count - 1:
                awaited = [one for effect in use.paying_for for one in effect.awaits(state, use)]
                cards = [one for one in cards if one in awaited] or cards
            found = distinct([one.key for one in cards])
            enough = optional and _buys_enough(state, use, len(picked))
            return [*found, DONE] if enough or searching or not found else [*found]

        for left in range(count, 0, -1):
            about = Choosing(use=use, effect=doing, left=left)
            if self.secret and self.filter.pool(state, use):
                key = yield ASK_CHOOSE.secretly(use.player, keys, **about)
            else:
                offered = keys()
                everyone = not optional and len(self._left(state, use, doing, picked)) <= left
                key = (
                    offered[0]
                    if everyone
                    else (yield from ASK_CHOOSE.ask(use.player, offered, **about))
                )
            if key == DONE:
                break
            thing = next(one for one in self._left(state, use, doing, picked) if one.key == key)
            picked.append((yield from doing.act(game, use, thing)) or thing)
        return picked


def _buys_enough(state: State, use: Use, count: int) -> bool:
    """A cost of any number of cards may not stop short of what its action needs."""
    return all(effect.allows(state, replace(use, done=count)) for effect in use.paying_for)


def _in_turn(game: Game, use: Use, doing: Doing, things: Sequence[Thing]) -> Flow[list[Thing]]:
    done = []
    for thing in things:
        if piles.is_there(game.state, thing) and doing.able(game.state, use, thing):
            done.append((yield from doing.act(game, use, thing)) or thing)
    return done


def counted(t: Words, count: Amount, filter: Filter) -> str:
    plain = t.but(distinct=False)
    if count == 1:
        return filter.text(plain)
    return t.count(count, lambda form: filter.phrase(plain, form))


def _whole_hand(t: Words) -> str:
    return t("their whole hand" if t.for_other else "your whole hand")


@dataclass(frozen=True)
class Some(Filtered):
    count: Amount
    filter: Filter

    def needed(self, state: State, use: Use) -> int:
        return value_of(self.count, state, use)

    def apply(self, game: Game, use: Use, doing: Doing) -> Flow[list[Thing]]:
        return self.choose(game, use, doing, self.needed(game.state, use), optional=False)

    def text(self, t: Words) -> str:
        if self.among_shown:
            count = t.amount(self.count)
            return t("{count} of them" if t.shown else "{count} of the cards shown", count=count)
        if getattr(self.count, "name", "") == "hand" and self.filter.zones == (terms.HAND,):
            return _whole_hand(t)
        return counted(t, self.count, self.filter)


@dataclass(frozen=True)
class UpTo(Filtered):
    """With `count` 0, any number."""

    count: Amount
    filter: Filter

    def needed(self, state: State, use: Use) -> int:
        return 0

    def apply(self, game: Game, use: Use, doing: Doing) -> Flow[list[Thing]]:
        count = value_of(self.count, game.state, use) if self.count != 0 else 99
        return self.choose(game, use, doing, count, optional=True)

    def text(self, t: Words) -> str:
        if self.count == 0:
            return t("any number of {cards}", cards=self.filter.several(t))
        cards = t.count(self.count, lambda form: self.filter.phrase(t, form))
        return Phrase(lambda case: t("up to {cards}", cards=format(cards, case)), cards.note)


@dataclass(frozen=True)
class Each(Filtered):
    filter: Filter

    def needed(self, state: State, use: Use) -> int:
        return 0

    def apply(self, game: Game, use: Use, doing: Doing) -> Flow[list[Thing]]:
        return _in_turn(game, use, doing, self.found(game.state, use, doing))

    def text(self, t: Words) -> str:
        if self.among_shown:
            return self.filter.several(t)
        if self.filter.zones == (terms.HAND,) and len(self.filter.parts) == 1:
            return _whole_hand(t)
        return self.filter.each(t)

    def does(self, t: Words, predicate: Callable[[str], str], place: Place = "first") -> str:
        return t.clause(self.text(t), predicate(self.filter.gender(t)), place)


class Blind(Picker):
    """Cards of the acting player that nobody chooses."""

    count: Amount

    @abstractmethod
    def take(self, game: Game, use: Use) -> list[Thing]: ...

    def needed(self, state: State, use: Use) -> int:
        return value_of(self.count, state, use)

    def apply(self, game: Game, use: Use, doing: Doing) -> Flow[list[Thing]]:
        return _in_turn(game, use, doing, self.take(game, use))


@dataclass(frozen=True)
class Top(Blind):
    count: Amount = 1
    bottom: bool = False

    def available(self, state: State, use: Use, doing: Doing) -> int:
        return state.players[use.player].deck_size

    def take(self, game: Game, use: Use) -> list[Thing]:
        zone = terms.BOTTOM if self.bottom else terms.TOP
        return piles.from_end(game, use.player, self.needed(game.state, use), zone)

    def text(self, t: Words) -> str:
        message = N_("{cards} off the bottom of {pile}") if self.bottom else _OFF_THE_TOP
        pile = t.pile(terms.DECK)
        return t.count(
            self.count, lambda form: t(message, cards=t.noun("kind:card", form), pile=pile)
        )


@dataclass(frozen=True)
class AtRandom(Blind):
    count: Amount = 1

    def available(self, state: State, use: Use, doing: Doing) -> int:
        return len(state.players[use.player].hand) - (
            use.source.zone == terms.HAND and use.source.owner == use.player
        )

    def take(self, game: Game, use: Use) -> list[Thing]:
        left = piles.things(game.state, use.player, terms.HAND)
        count = min(self.needed(game.state, use), len(left))
        picked = []
        for _ in range(count):
            code = game.pick("hand", [thing.card.code for thing in left])
            picked.append(next(thing for thing in left if thing.card.code == code))
            left.remove(picked[-1])
        return picked

    def text(self, t: Words) -> str:
        hand = t("from their hand" if t.for_other else "from your hand")

        def noun(form: Form) -> str:
            return f"{t.adjective('word:random', form)} {t.noun('kind:card', form)} {hand}"

        return t.count(self.count, noun)
