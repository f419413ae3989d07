"""Event cards: drawing, discarding, playing, and leaving the table (chapter V)."""

from collections.abc import Callable, Sequence

from ringtable.core.decision import Flow, ask, ask_secretly, target
from ringtable.games.wotr import events
from ringtable.games.wotr.content import Card
from ringtable.games.wotr.state import Game, State, deck_id, with_name, without_name
from ringtable.games.wotr.terms import DECKS, EVENT, HAND_LIMIT


def held(state: State, side: str) -> list[Card]:
    return [state.content.cards[card] for card in state.hands[side]]


def stocked_decks(state: State, side: str, decks: Sequence[str] = DECKS) -> list[str]:
    return [deck for deck in decks if state.decks[deck_id(side, deck)]]


def deal(game: Game, side: str, deck: str) -> None:
    """Take a card, if the deck has one. The caller sees to the hand limit."""
    state, source = game.state, deck_id(side, deck)
    if state.decks[source]:
        card = game.pick(source, state.decks[source])
        state.decks[source] = without_name(state.decks[source], card)
        state.hands[side] = with_name(state.hands[side], card)
        game.emit(events.DRAW, side, deck, card)


def draw(game: Game, side: str, deck: str, count: int = 1) -> Flow[None]:
    for _ in range(count):
        deal(game, side, deck)
    yield from keep_hand_limit(game, side)


def offer_draw(game: Game, side: str, deck: str, source: str) -> Flow[None]:
    if stocked_decks(game.state, side, [deck]):
        key = yield from ask(side, "extra-draw", [f"draw:{deck}", "decline"], source=source)
        if key != "decline":
            game.emit(events.ABILITY, side, source)
            yield from draw(game, side, deck)


def keep_hand_limit(game: Game, side: str) -> Flow[None]:
    while len(game.state.hands[side]) > HAND_LIMIT:
        yield from choose_discard(game, side, "hand-limit", lambda card: True)


def choose_discard(game: Game, side: str, kind: str, fits: Callable[[Card], bool]) -> Flow[None]:
    key = yield from ask_secretly(
        side, kind, lambda: [f"discard:{card.id}" for card in held(game.state, side) if fits(card)]
    )
    discard(game, side, target(key))


def discard(game: Game, side: str, card: str) -> None:
    state = game.state
    state.hands[side] = without_name(state.hands[side], card)
    state.discards[side] = with_name(state.discards[side], card)
    game.emit(events.DISCARD, side, state.content.cards[card].deck, card)


def condition_met(state: State, card: Card) -> bool:
    return card.event.needs is None or card.event.needs.holds(state)


def playable(state: State, side: str, results: Sequence[str]) -> list[str]:
    """The cards in hand that a die serving as these results can play."""
    return [
        card.id
        for card in held(state, side)
        if (card.icon in results or EVENT in results) and condition_met(state, card)
    ]


def play(game: Game, side: str, card_id: str) -> Flow[None]:
    state = game.state
    event = state.content.cards[card_id].event
    state.hands[side] = without_name(state.hands[side], card_id)
    state.resolving += (card_id,)
    game.emit(events.PLAY, side, card_id)
    for effect in event.does:
        yield from effect.run(game, side)
    state.resolving = state.resolving[:-1]
    if event.lasting:
        state.table = with_name(state.table, card_id)
        drop_lapsed_cards(game)
    else:
        state.played = with_name(state.played, card_id)


def table_cards(state: State, side: str, deck: str) -> list[str]:
    cards = [state.content.cards[card] for card in state.table]
    return [card.id for card in cards if card.side == side and card.deck == deck]


def remove_from_table(game: Game, card: str) -> None:
    state = game.state
    state.table = without_name(state.table, card)
    state.played = with_name(state.played, card)
    game.emit(events.LEAVE_TABLE, state.content.cards[card].side, card)


def offer_table_card(game: Game, card: str, kind: str, **about: str) -> Flow[bool]:
    """Let the owner discard a table card for what it does. Return whether they did."""
    if card not in game.state.table:
        return False
    side = game.state.content.cards[card].side
    key = yield from ask(side, kind, [f"card:{card}", "decline"], source=card, **about)
    if key == "decline":
        return False
    use_table_card(game, card)
    return True


def use_table_card(game: Game, card: str) -> None:
    game.emit(events.ABILITY, game.state.content.cards[card].side, card)
    remove_from_table(game, card)


def drop_lapsed_cards(game: Game) -> None:
    state = game.state
    for card in state.table:
        if not state.content.cards[card].event.may_stay(state):
            remove_from_table(game, card)


def signal(game: Game, name: str) -> None:
    for card in game.state.table:
        if name in game.state.content.cards[card].event.ends_on:
            remove_from_table(game, card)
