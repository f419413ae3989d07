"""The tracker of the cards not yet seen."""

from typing import Final

from ringtable.core.data import JsonObject
from ringtable.core.language import N_
from ringtable.games.five_armies.rules import hand
from ringtable.games.five_armies.state import State
from ringtable.games.five_armies.terms import EVENT, FREE, SHADOW, SIDES, STORY
from ringtable.games.five_armies.text import reference
from ringtable.games.five_armies.words import Words
from ringtable.kit.unseen import unseen_deck

_DECKS: Final = {
    EVENT: N_("Event cards"),
    STORY[FREE]: N_("Story cards of the Free Peoples"),
    STORY[SHADOW]: N_("Story cards of the Shadow"),
}


def decks(t: Words, state: State, seat: str | None) -> list[JsonObject]:
    piles = [own[side] for side in SIDES if side != seat for own in (state.hands, state.discards)]
    found = []
    for deck, name in _DECKS.items():
        held = [card for pile in piles for card in hand.of_deck(state, pile, deck)]
        cards = [reference.card(t, t.content.cards[card]) for card in (*state.decks[deck], *held)]
        found.append(unseen_deck(t(name), cards, len(state.decks[deck])))
    return found
