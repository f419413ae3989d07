"""The first position, before the bidding."""

from collections.abc import Sequence

from ringtable.games.tcg import terms
from ringtable.games.tcg.content import Card
from ringtable.games.tcg.deck import Deck
from ringtable.games.tcg.decks import starting
from ringtable.games.tcg.rules import doors
from ringtable.games.tcg.setting import Setting
from ringtable.games.tcg.state import Player, State
from ringtable.kit.names import Names


def initial_state(setting: Setting, decks: Sequence[Deck]) -> State:
    seats, cards, starter = setting.seats, setting.cards, setting.format.starter
    state = State(setting, {}, seats, seats[0], seats[0])
    for seat, deck in zip(seats, decks, strict=True):
        assert deck.ring_bearer is not None
        assert deck.ring is not None
        bearer = doors.enter(state, cards[deck.ring_bearer], seat)
        doors.enter(state, cards[deck.ring], seat, bearer.id)
        sites = [code for code in deck.sites if cards[code].site_number <= setting.format.last_site]
        state.players[seat] = Player(
            deck=deck.cards,
            sites=tuple(sorted(sites)),
            starting=_in_order(setting, bearer.card, deck) if starter else (),
            ring_bearer=bearer.id,
            cards=len(deck.cards) + len(sites) + 2,
        )
    return state


def _in_order(setting: Setting, bearer: Card, deck: Deck) -> Names:
    """Its starting companions, or none if they cannot all start. Then its player picks them."""
    if len(deck.starting) >= terms.RULE_OF_NINE:
        return ()
    marked = [setting.cards[code] for code in deck.starting]
    plan = starting.cheapest(setting.cards, setting.format, bearer, marked)
    fits = not plan.barred and plan.cost <= terms.STARTING_BUDGET
    return tuple([card.code for card in plan.order]) if fits else ()
