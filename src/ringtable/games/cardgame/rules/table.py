"""The cards in play, and the one way out of play."""

from ringtable.games.cardgame import events
from ringtable.games.cardgame.rules import piles, points
from ringtable.games.cardgame.state import Game, State
from ringtable.games.cardgame.terms import ATTACK, CYCLE, DEFENSE, ELIMINATED, PATH, RESERVE


def at(state: State, place: str) -> list[str]:
    """The characters and armies at a place, or a wielder's items."""
    return sorted([card for card, there in state.in_play.items() if there == place])


def bearer(state: State, card: str) -> str:
    """An item's wielder; any other card itself."""
    place = state.in_play.get(card, card)
    return place if place in state.in_play else card


def controller(state: State, card: str) -> str:
    return state.setting.owner[bearer(state, card)]


def within(state: State, zone: str) -> list[str]:
    """Items too."""
    return sorted([c for c in state.in_play if points.in_zone(points.place_of(state, c), zone)])


def reserve(state: State, player: str) -> list[str]:
    """The cards there that the player controls, items too."""
    in_play, owner = state.in_play, state.setting.owner
    return sorted(
        [
            card
            for card, place in in_play.items()
            if (place == RESERVE and owner[card] == player)
            or (in_play.get(place) == RESERVE and owner[place] == player)
        ]
    )


def location_at(state: State, place: str) -> str:
    return state.path or place if place == PATH else place


def add_token(game: Game, place: str, icon: str, count: int) -> None:
    tokens = game.state.tokens
    tokens[place, icon] = tokens.get((place, icon), 0) + count
    game.emit(events.TOKEN, location_at(game.state, place), icon, count)


def clear_tokens(state: State, place: str) -> None:
    if state.tokens:
        state.tokens.pop((place, ATTACK), None)
        state.tokens.pop((place, DEFENSE), None)


def leave(game: Game, card: str, pile: str, items_to: str | None = None) -> None:
    """Each card goes to its own owner's pile."""
    state = game.state
    del state.in_play[card]
    clear_tokens(state, card)
    piles.put(state, state.setting.owner[card], pile, card, seen=True)
    game.emit(events.LEAVE, card, pile)
    if card in state.in_play.values():
        for item in at(state, card):
            leave(game, item, items_to or pile)


def eliminate(game: Game, card: str, cause: str) -> None:
    cards = game.state.cards
    rules = [
        rule
        for source in (card, *at(game.state, card))
        for rule in points.own(cards[source], points.Spares)
        # An item's rule is about its wielder.
        if rule.spares(cause) and (source != card or not cards[card].wielders)
    ]
    if rules:
        game.emit(events.SPARED, card)
        leave(game, card, CYCLE, CYCLE if any(rule.with_items for rule in rules) else ELIMINATED)
    else:
        leave(game, card, ELIMINATED)
