"""The tracker of the cards not yet seen."""

from ringtable.core.data import JsonObject
from ringtable.games.tcg.state import State
from ringtable.games.tcg.text import reference
from ringtable.games.tcg.words import Words
from ringtable.kit.unseen import unseen_deck


def decks(t: Words, state: State, seat: str | None) -> list[JsonObject]:
    """Another's deck list is a secret, so those cards are only counted."""
    found = []
    for owner in state.setting.seats:
        player = state.players[owner]
        placed = [
            one.code for one in player.top + player.bottom if not state.knows(seat, one.seers)
        ]
        if owner == seat:
            cards = [reference.card(t, code, t.cards[code]) for code in (*player.deck, *placed)]
            found.append(unseen_deck(t.seat(owner), cards, player.deck_size))
        else:
            unknown = len(player.hand) + len(player.deck) + len(placed)
            found.append(unseen_deck(t.seat(owner), [], player.deck_size, unknown))
    return found
