"""The tracker of the cards not yet seen."""

from ringtable.core.data import JsonObject
from ringtable.games.wotr import secrets
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import SIDES
from ringtable.games.wotr.text import reference
from ringtable.games.wotr.view import view
from ringtable.games.wotr.words import Words
from ringtable.kit.unseen import unseen_deck


def decks(t: Words, state: State, seat: str | None) -> list[JsonObject]:
    printed, sides = state.content.cards, view(state, seat)["sides"]
    cards = [printed[printed[name].copy_of or name] for name in secrets.unseen(state, seat)]
    return [
        unseen_deck(
            f"{t.seat(side)}: {t.deck(deck)}",
            [reference.card(t, card) for card in cards if (card.side, card.deck) == (side, deck)],
            sides[side]["decks"][deck],
        )
        for side in SIDES
        for deck in state.content.decks
    ]
