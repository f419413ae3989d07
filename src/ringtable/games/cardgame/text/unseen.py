"""The tracker of the cards not yet seen."""

from ringtable.core.data import JsonObject
from ringtable.games.cardgame.rules import piles
from ringtable.games.cardgame.state import State
from ringtable.games.cardgame.terms import DECK, PILES
from ringtable.games.cardgame.text import reference
from ringtable.games.cardgame.words import Words
from ringtable.kit.unseen import unseen_deck


def decks(t: Words, state: State, seat: str | None) -> list[JsonObject]:
    """A card that is shuffled back into a deck is unseen again."""
    return [
        unseen_deck(
            t.seat(player),
            [
                reference.card(t, state.setting, state.cards[card])
                for card in _unseen(state, player, seat)
            ],
            len(piles.held(state, player, DECK)),
        )
        for player in state.setting.players
    ]


def _unseen(state: State, player: str, seat: str | None) -> list[str]:
    if state.setting.seat[player] == seat:
        return list(state.piles[DECK][player])
    held = [card for pile in PILES for card in piles.held(state, player, pile)]
    return [card for card in held if card not in state.seen]
