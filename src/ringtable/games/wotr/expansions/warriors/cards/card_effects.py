"""Effects on the faction deck and the hand."""

from dataclasses import dataclass
from typing import Annotated

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.core.packs.scalars import Number
from ringtable.games.wotr.content import Effect, Instant
from ringtable.games.wotr.expansions.warriors import deck, dice, events
from ringtable.games.wotr.expansions.warriors.card import faction_of
from ringtable.games.wotr.expansions.warriors.words import faction_name
from ringtable.games.wotr.rules import hand
from ringtable.games.wotr.rules.asking import ON_CARDS
from ringtable.games.wotr.state import Game, State
from ringtable.games.wotr.words import Words
from ringtable.kit.names import added
from ringtable.kit.questions import Nothing

ASK_WHICH_DECK = ON_CARDS.question("which-deck", Nothing, N_("From which deck do you draw?"))
ASK_FREE_FACTION_CARD = ON_CARDS.question(
    "free-faction-card", Nothing, N_("You may play another faction card.")
)
ASK_RECLAIM = ON_CARDS.question("reclaim", Nothing, N_("What do you take?"))
ASK_TRADE = ON_CARDS.question(
    "trade", Nothing, N_("Discard a card of the Dead Men, Eagles or Ents.")
)


def _faction(state: State, card: str) -> str | None:
    return faction_of(state.content.cards[card])


class DrawAny(Effect):
    def run(self, game: Game, side: str) -> Flow[None]:
        decks = hand.stocked_decks(game.state, side)
        if name := (yield from ASK_WHICH_DECK.choose(side, "draw", decks)):
            yield from hand.draw(game, side, name)

    def text(self, t: Words) -> str:
        return t("draw a card from any of your decks")


class PlayFactionCard(Effect):
    def run(self, game: Game, side: str) -> Flow[None]:
        def keys() -> list[str]:
            return [*(f"card:{card}" for card in dice.playable(game.state, side)), "decline"]

        if card := target((yield ASK_FREE_FACTION_CARD.secretly(side, keys))):
            yield from hand.play(game, side, card)

    def matters(self, state: State, side: str) -> bool:
        return bool(deck.in_hand(state, side))

    def text(self, t: Words) -> str:
        return t("play another faction card, with no die")


@dataclass(frozen=True)
class Recycle(Instant):
    faction: str

    def apply(self, game: Game, side: str) -> None:
        state = game.state
        this = deck.withdraw_resolving(state)
        deck.shuffle_in(game, side, lambda card: _faction(state, card) == self.faction, this)

    def text(self, t: Words) -> str:
        return t(
            "shuffle this card and every discarded card of the {faction} into the faction deck",
            faction=faction_name(t, self.faction),
        )


class Reclaim(Effect):
    def run(self, game: Game, side: str) -> Flow[None]:
        state = game.state
        if self.matters(state, side):
            key = yield ASK_RECLAIM.secretly(
                side, lambda: [f"take:{c}" for c in deck.within_reach(state, side)]
            )
            yield from deck.take_back(game, side, target(key))

    def matters(self, state: State, side: str) -> bool:
        return bool(deck.within_reach(state, side))

    def text(self, t: Words) -> str:
        return t("take one of your discarded faction cards back into your hand")


class Trade(Effect):
    """The discard is shown, since what may be taken depends on it."""

    def run(self, game: Game, side: str) -> Flow[None]:
        state = game.state
        if not deck.in_hand(state, side):
            return
        key = yield ASK_TRADE.secretly(
            side, lambda: [f"discard:{c}" for c in self.fitting(state, side)] or ["none"]
        )
        if not (given := target(key)):
            return
        hand.remove(state, side, given)
        state.played = added(state.played, given)
        game.emit(events.SHOW_DISCARD, state.seating.current(side), given)

        def keys() -> list[str]:
            same = (None, _faction(state, given))
            cards = [c for c in deck.within_reach(state, side) if _faction(state, c) not in same]
            draws = [f"draw:{name}" for name in hand.stocked_decks(state, side)]
            return [f"take:{card}" for card in cards] + draws

        key = yield ASK_RECLAIM.secretly(side, keys)
        yield from (deck.take_back if key.startswith("take:") else hand.draw)(
            game, side, target(key)
        )

    def fitting(self, state: State, side: str) -> list[str]:
        return [card for card in deck.in_hand(state, side) if _faction(state, card)]

    def matters(self, state: State, side: str) -> bool:
        return bool(self.fitting(state, side))

    def text(self, t: Words) -> str:
        return t(
            "discard a card of the Dead Men, Eagles or Ents face up. For it, take back a discarded "
            "card of one of the other two, or draw from any of your decks"
        )


@dataclass(frozen=True)
class Foresee(Effect):
    cards: Annotated[int, Number(1, 3)]
    """The player orders the cards that go back by naming one of them."""

    def run(self, game: Game, side: str) -> Flow[None]:
        yield from deck.look_and_keep(game, side, self.cards)
        yield from deck.put_back(game, side)
        yield from hand.keep_hand_limit(game, side)

    def text(self, t: Words) -> str:
        return t(
            "look at the next {n} faction cards and keep one. Put the others, in the order you "
            "like, all on top of the deck or all under it",
            n=self.cards,
        )


@dataclass(frozen=True)
class Sift(Effect):
    cards: int

    def run(self, game: Game, side: str) -> Flow[None]:
        state = game.state
        yield from deck.look_and_keep(game, side, self.cards)
        rest = state.aside.pop(state.seating.current(side), ())
        deck.shuffle_in(game, side, lambda card: True, *rest, deck.withdraw_resolving(state))
        yield from hand.keep_hand_limit(game, side)

    def text(self, t: Words) -> str:
        return t(
            "look at the next {n} faction cards and keep one. Shuffle the others, this card and "
            "all your discarded faction cards into the deck",
            n=self.cards,
        )
