"""Event cards: drawing, discarding, playing, and leaving the table (chapter V)."""

from collections.abc import Callable, Sequence
from functools import partial

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.games.wotr import events
from ringtable.games.wotr.content import Card, Event
from ringtable.games.wotr.rules import points
from ringtable.games.wotr.rules.asking import ON_CARDS, OfSource
from ringtable.games.wotr.state import Game, State, deck_id
from ringtable.games.wotr.terms import EVENT
from ringtable.kit.effects import carry_out
from ringtable.kit.names import added, removed
from ringtable.kit.questions import Nothing, Question

ASK_EXTRA_DRAW = ON_CARDS.question("extra-draw", OfSource, N_("{source} offers you a card."))
ASK_HAND_LIMIT = ON_CARDS.question(
    "hand-limit", Nothing, N_("Your hand is over the limit. Discard a card.")
)


def held(state: State, side: str) -> list[Card]:
    """The hand of the side's current seat."""
    return [state.content.cards[card] for card in state.hands[state.seating.current(side)]]


def add(state: State, side: str, card: str) -> None:
    seat = state.seating.current(side)
    state.hands[seat] = added(state.hands[seat], card)


def remove(state: State, side: str, card: str) -> None:
    seat = state.seating.current(side)
    state.hands[seat] = removed(state.hands[seat], card)


def stocked_decks(state: State, side: str, decks: Sequence[str] | None = None) -> list[str]:
    return [
        deck
        for deck in decks or state.content.decks
        if state.decks[deck_id(side, deck)]
        or any(expansion.can_draw(state, side, deck) for expansion in state.expansions.values())
    ]


def take(game: Game, side: str, deck: str) -> str | None:
    """The deck's next card, if it has one."""
    for expansion in game.state.expansions.values():
        if card := expansion.take_from(game, side, deck):
            return card
    return pick(game, deck_id(side, deck))


def pick(game: Game, source: str) -> str | None:
    decks = game.state.decks
    if not decks[source]:
        return None
    card = game.pick(source, decks[source])
    decks[source] = removed(decks[source], card)
    return card


def deal(game: Game, side: str, deck: str) -> None:
    """The caller sees to the hand limit."""
    if card := take(game, side, deck):
        add(game.state, side, card)
        game.emit(events.DRAW, game.state.seating.current(side), deck, card)


def draw(game: Game, side: str, deck: str, count: int = 1) -> Flow[None]:
    for _ in range(count):
        deal(game, side, deck)
    yield from keep_hand_limit(game, side)


def offer_draw(game: Game, side: str, deck: str, source: str) -> Flow[bool]:
    if stocked_decks(game.state, side, [deck]):
        key = yield from ASK_EXTRA_DRAW.ask(side, [f"draw:{deck}", "decline"], source=source)
        if key != "decline":
            game.emit(events.ABILITY, side, source)
            yield from draw(game, side, deck)
            return True
    return False


def over_limit(state: State, side: str, seat: str) -> tuple[str, ...]:
    """The decks of which the seat holds too many cards."""
    cards, in_team = state.content.cards, seat != side
    for decks, alone, partnered in state.content.hand_limits:
        limit = partnered if in_team else alone
        hand = state.hands[seat]
        if len(hand) > limit and len([c for c in hand if cards[c].deck in decks]) > limit:
            return decks
    return ()


def keep_hand_limit(game: Game, side: str) -> Flow[None]:
    while decks := over_limit(game.state, side, game.state.seating.current(side)):
        yield from choose_discard(game, side, ASK_HAND_LIMIT, partial(_from, decks))


def _from(decks: Sequence[str], card: Card) -> bool:
    return card.deck in decks


def choose_discard(
    game: Game, side: str, question: Question[[], Nothing], fits: Callable[[Card], bool]
) -> Flow[None]:
    key = yield question.secretly(
        side, lambda: [f"discard:{card.id}" for card in held(game.state, side) if fits(card)]
    )
    discard(game, side, target(key))


def discard(game: Game, side: str, card: str) -> None:
    state, seat = game.state, game.state.seating.current(side)
    remove(state, side, card)
    state.discards[seat] = added(state.discards[seat], card)
    game.emit(events.DISCARD, seat, state.content.cards[card].deck, card)


def banned(state: State, card: Card) -> bool:
    return any(rule.bans(card) for _, rule in points.lasting(state, points.BansCards))


def event_of(state: State, card: Card) -> Event:
    """What playing the card comes to."""
    void = any(rule.voids(state, card) for _, rule in points.lasting(state, points.VoidsCards))
    return Event() if void else card.event


def condition_met(state: State, card: Card) -> bool:
    return card.event.needs is None or card.event.needs.holds(state)


def playable(state: State, side: str, results: Sequence[str]) -> list[str]:
    """The cards in hand that a die serving as these results can play."""
    cards = [
        card
        for card in held(state, side)
        if (card.icon in results or EVENT in results) and condition_met(state, card)
    ]
    if cards and points.lasting(state, points.BansCards):
        cards = [card for card in cards if not banned(state, card)]
    return [card.id for card in cards if state.seating.may_play(card)]


def play(game: Game, side: str, card_id: str) -> Flow[bool]:
    """Return whether the playing has been answered with a draw, which happens only once."""
    state, answered = game.state, False
    event = event_of(state, state.content.cards[card_id])
    remove(state, side, card_id)
    state.resolving += (card_id,)
    game.emit(events.PLAY, side, card_id)
    for source, first in points.lasting(state, points.BeforeEvent):
        answered |= yield from first.answer(game, source, state.content.cards[card_id])
    yield from carry_out(game, event.does, side)
    # A card may have shuffled itself away.
    if card_id in state.resolving:
        state.resolving = removed(state.resolving, card_id)
        if event.lasting:
            state.table = added(state.table, card_id)
            drop_lapsed_cards(game)
        else:
            state.played = added(state.played, card_id)
    for source, rule in points.lasting(state, points.AfterCard):
        if source != card_id:
            yield from rule.follow(game, source, state.content.cards[card_id])
    return answered


def table_cards(state: State, side: str, deck: str) -> list[str]:
    cards = [state.content.cards[card] for card in state.table]
    return [c.id for c in cards if c.side == side and c.deck == deck and not c.event.for_good]


def remove_from_table(game: Game, card: str) -> None:
    state = game.state
    state.table = removed(state.table, card)
    state.played = added(state.played, card)
    game.emit(events.LEAVE_TABLE, state.content.cards[card].side, card)
    for expansion in state.expansions.values():
        expansion.after_change(game)


def offer_table_card(
    game: Game, card: str, question: Question[..., OfSource], **about: str
) -> Flow[bool]:
    """Let the owner discard a table card for what it does. Return whether they did."""
    if card not in game.state.table:
        return False
    side = game.state.content.cards[card].side
    key = yield from question.ask(side, [f"card:{card}", "decline"], source=card, **about)
    if key == "decline":
        return False
    use_table_card(game, card)
    return True


def use_table_card(game: Game, card: str) -> None:
    game.emit(events.ABILITY, game.state.content.cards[card].side, card)
    remove_from_table(game, card)


def drop_lapsed_cards(game: Game) -> None:
    state, content = game.state, game.state.content
    for card in state.table:
        lapsed = card in content.may_lapse and not content.cards[card].event.may_stay(state)
        if lapsed and card in state.table:
            remove_from_table(game, card)


def signal(game: Game, name: str) -> None:
    for card in game.state.table:
        if name in game.state.content.cards[card].event.ends_on:
            remove_from_table(game, card)
