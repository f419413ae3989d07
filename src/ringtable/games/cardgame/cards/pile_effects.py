"""Effects on a player's hand, deck and cycle pile."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Final

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.core.packs.scalars import Number
from ringtable.games.cardgame import events
from ringtable.games.cardgame.cards.selectors import Cards
from ringtable.games.cardgame.content import Card, Effect, Instant
from ringtable.games.cardgame.rules import costs, piles, playing, table
from ringtable.games.cardgame.rules.asking import CARDS, OfCard
from ringtable.games.cardgame.state import Game, State
from ringtable.games.cardgame.terms import (
    BATTLEGROUND,
    CYCLE,
    DECK,
    ELIMINATED,
    HAND,
    LOOKED_AT,
    RESERVE,
)
from ringtable.games.cardgame.words import Words
from ringtable.kit.questions import Left

HERE: Final = "here"


class Mustering(OfCard, Left):
    pass


ASK_TAKE: Final = CARDS.question("take", OfCard, N_("{card}: which card do you fetch?"))
ASK_MUSTER: Final = CARDS.question(
    "muster", Mustering, N_("{card}: play one of these? You may play up to {left}.")
)


@dataclass(frozen=True)
class Draw(Instant):
    count: Annotated[int, Number(1, 9)]

    def apply(self, game: Game, player: str, source: str) -> None:
        piles.draw(game, player, self.count)

    def matters(self, state: State, player: str, source: str) -> bool:
        return piles.can_draw(state, player)

    def text(self, t: Words) -> str:
        return t.plural("draw {n} card", "draw {n} cards", self.count)


@dataclass(frozen=True)
class Cycle(Effect):
    count: int

    def run(self, game: Game, player: str, source: str) -> Flow[None]:
        return costs.cycle_from_hand(game, player, self.count)

    def matters(self, state: State, player: str, source: str) -> bool:
        return costs.can_forsake(state, player)

    def text(self, t: Words) -> str:
        return t.plural("cycle {n} card from hand", "cycle {n} cards from hand", self.count)


@dataclass(frozen=True)
class Forsake(Effect):
    count: int

    def run(self, game: Game, player: str, source: str) -> Flow[None]:
        return costs.forsake(game, player, self.count)

    def matters(self, state: State, player: str, source: str) -> bool:
        return costs.can_forsake(state, player)

    def text(self, t: Words) -> str:
        return t.plural("forsake {n} card", "forsake {n} cards", self.count)


class Reshuffle(Instant):
    def apply(self, game: Game, player: str, source: str) -> None:
        piles.reshuffle(game, player)

    def text(self, t: Words) -> str:
        return t("shuffle the cycle pile into the deck")


@dataclass(frozen=True)
class Take(Effect):
    cards: Cards
    sources: tuple[str, ...]
    optional: bool = False

    def found(self, state: State, player: str) -> dict[str, str]:
        """The pile of each card that fits."""
        return {
            card: pile
            for pile in self.sources
            for card in piles.held(state, player, pile)
            if self.cards.matches(state.cards[card])
        }

    def might_find(self, state: State, player: str) -> bool:
        """As far as anyone can tell."""
        if not any(piles.held(state, player, pile) for pile in self.sources):
            return False
        return any(
            card not in state.seen or (CYCLE in self.sources and card in state.piles[CYCLE][player])
            for card, owner in state.setting.owner.items()
            if owner == player and card not in state.in_play and card not in state.resolving
            if self.cards.matches(state.cards[card])
        )

    def run(self, game: Game, player: str, source: str) -> Flow[None]:
        state = game.state
        if not self.might_find(state, player):
            return

        def keys() -> list[str]:
            found = [f"take:{card}" for card in self.found(state, player)]
            return found if found and not self.optional else [*found, "decline"]

        if card := target((yield ASK_TAKE.secretly(player, keys, card=source))):
            pile = self.found(state, player)[card]
            piles.search(game, player, pile, card)
            piles.put(state, player, HAND, card)
            game.emit(events.TAKE, player, card, pile)
            if pile == DECK:
                piles.restock(game, player)

    def matters(self, state: State, player: str, source: str) -> bool:
        return bool(self.found(state, player))

    def text(self, t: Words) -> str:
        parts = {"card": self.cards.one(t), "piles": t.one_of([*map(t.from_pile, self.sources)])}
        if self.optional:
            return t("you may fetch {card} {piles}", **parts)
        return t("fetch {card} {piles}", **parts)


@dataclass(frozen=True)
class Remove(Instant):
    card: str

    def apply(self, game: Game, player: str, source: str) -> None:
        state, name = game.state, self.card
        if name in state.in_play:
            table.leave(game, name, ELIMINATED)
        elif (owner := state.setting.owner.get(name)) and name not in state.resolving:
            [pile] = [one for one in state.piles if name in piles.held(state, owner, one)]
            known = pile == ELIMINATED and name in state.seen
            piles.search(game, owner, pile, name)
            piles.put(state, owner, ELIMINATED, name, seen=True)
            if not known:
                game.emit(events.LEAVE, name, ELIMINATED)
            if pile == DECK:
                piles.restock(game, owner)

    def text(self, t: Words) -> str:
        return t("{card} leaves the game, from any pile or place", card=t.name(self.card))


@dataclass(frozen=True)
class Muster(Effect):
    """Look at cards and play some. Each of the rest that is cycled pays for one."""

    count: Annotated[int, Number(1, 9)]
    cards: Cards
    most: int = 1
    eliminates: int = 0
    to: str | None = None

    def only(self, source: str) -> list[str] | None:
        return None if self.to is None else [source if self.to == HERE else self.to]

    def fits(self, state: State, card: Card, source: str) -> bool:
        if not self.cards.matches(card) or not playing.may_play(state, card):
            return False
        only = self.only(source)
        return only is None or only[0] in playing.places_for(state, card)

    def run(self, game: Game, player: str, source: str) -> Flow[None]:
        state = game.state
        chosen: list[str] = []
        piles.draw(game, player, self.count, into=LOOKED_AT)
        yield from piles.choose_eliminations(game, player, LOOKED_AT, self.eliminates)

        def keys() -> list[str]:
            cards = [state.cards[card] for card in state.piles[LOOKED_AT][player]]
            return [*(f"play:{c.id}" for c in cards if self.fits(state, c, source)), "decline"]

        while len(chosen) < self.most and state.piles[LOOKED_AT][player]:
            about = Mustering(card=source, left=self.most - len(chosen))
            if not (card := target((yield ASK_MUSTER.secretly(player, keys, **about)))):
                break
            playing.announce(game, player, LOOKED_AT, card)
            chosen.append(card)
        paid = piles.cycle_rest(game, player)
        for nth, card in enumerate(chosen):
            yield from playing.finish_playing(game, player, card, nth < paid, self.only(source))

    def matters(self, state: State, player: str, source: str) -> bool:
        return piles.can_draw(state, player)

    def text(self, t: Words) -> str:
        look = t.plural("look at the next {n} card", "look at the next {n} cards", self.count)
        if self.eliminates:
            look = t("{look} and eliminate {n} of them", look=look, n=self.eliminates)
        where = {RESERVE: t(" to reserve"), HERE: t(" here")}.get(self.to or "", "")
        return t(
            "{look}; play up to {n} of them{where} ({card}) and cycle the others",
            look=look,
            n=self.most,
            where=where,
            card=self.cards.text(t),
        )

    def faults(self, kind: str) -> Iterator[str]:
        if self.to == HERE and kind != BATTLEGROUND:
            yield "to: here is only for a battleground"
        if self.most + self.eliminates > self.count:
            yield "most and eliminates come to more than count"


class Scry(Effect):
    def run(self, game: Game, player: str, source: str) -> Flow[None]:
        state = game.state
        piles.draw(game, player, 3, into=LOOKED_AT)
        yield from piles.choose_eliminations(game, player, LOOKED_AT, 1)
        if state.piles[LOOKED_AT][player]:
            card = yield from piles.pick_from(game, player, LOOKED_AT, costs.ASK_CYCLE, "cycle")
            piles.cycle(game, player, LOOKED_AT, card)
        for card in state.piles[LOOKED_AT][player]:
            piles.lift(state, player, LOOKED_AT, card)
            piles.put(state, player, HAND, card)
            game.emit(events.KEEP, state.setting.seat[player], player, card)

    def matters(self, state: State, player: str, source: str) -> bool:
        return piles.can_draw(state, player)

    def text(self, t: Words) -> str:
        return t("look at the next 3 cards: eliminate one, cycle one and keep one")
