"""Drawing, discarding and playing cards (chapter VI)."""

from typing import Final

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.games.five_armies import events
from ringtable.games.five_armies.content import Card, Use
from ringtable.games.five_armies.rules.asking import PREPARING
from ringtable.games.five_armies.state import Game, State
from ringtable.games.five_armies.terms import EVENT, HAND_LIMIT, SIDES, STORY
from ringtable.kit.effects import carry_out
from ringtable.kit.names import Names, added, removed
from ringtable.kit.questions import Left

ASK_DISCARD: Final = PREPARING.question(
    "discard", Left, N_("You hold over six cards. Still to discard: {left}.")
)


def of_deck(state: State, cards: Names, deck: str) -> Names:
    return tuple([card for card in cards if state.content.cards[card].deck == deck])


def draw(game: Game, side: str, deck: str) -> None:
    state = game.state
    _refill(game)
    if state.decks[deck]:
        card = game.pick(deck, state.decks[deck])
        state.decks[deck] = removed(state.decks[deck], card)
        state.hands[side] = added(state.hands[side], card)
        game.emit(events.DRAW, side, deck, card)
        _refill(game)


def draw_both(game: Game, side: str) -> None:
    draw(game, side, EVENT)
    draw(game, side, STORY[side])


def _refill(game: Game) -> None:
    state = game.state
    if state.decks[EVENT]:
        return
    spent = (*state.played, *[card for side in SIDES for card in state.discards[side]])
    back = state.decks[EVENT] = tuple(sorted(of_deck(state, spent, EVENT)))
    state.played = tuple([card for card in state.played if card not in back])
    for side in SIDES:
        state.discards[side] = tuple([card for card in state.discards[side] if card not in back])
    if back:
        game.emit(events.RESHUFFLE)


def discard_to_limit(game: Game, side: str) -> Flow[None]:
    state = game.state
    while (left := len(state.hands[side]) - HAND_LIMIT) > 0:
        key = yield ASK_DISCARD.secretly(
            side, lambda: [f"discard:{card}" for card in state.hands[side]], left=left
        )
        card = target(key)
        state.hands[side] = removed(state.hands[side], card)
        state.discards[side] = added(state.discards[side], card)
        game.emit(events.DISCARD, side, state.content.cards[card].deck, card)


def fits(card: Card, results: Names) -> bool:
    return card.icon in results or EVENT in results


def allowed(state: State, side: str, card: Card) -> bool:
    return card.needs is None or card.needs.holds(state, Use(side, card.id))


def play(game: Game, side: str, card: str, by_will: bool) -> Flow[None]:
    state = game.state
    state.hands[side] = removed(state.hands[side], card)
    game.emit(events.PLAY, side, card)
    state.resolving = card
    yield from resolve(game, Use(side, card, by_will))
    state.resolving = None


def resolve(game: Game, use: Use) -> Flow[None]:
    state, card = game.state, game.state.content.cards[use.source]
    if card.rules:
        state.table[card.id] = ""
    yield from carry_out(game, card.does, use)
    if not card.rules:
        state.played = added(state.played, card.id)
