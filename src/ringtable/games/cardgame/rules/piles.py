"""The only ways in which a card enters or leaves a player's piles."""

from collections.abc import Callable
from typing import Final

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.games.cardgame import events
from ringtable.games.cardgame.rules import points
from ringtable.games.cardgame.rules.asking import CARDS, FromPile
from ringtable.games.cardgame.state import Game, State
from ringtable.games.cardgame.terms import CYCLE, DECK, ELIMINATED, HAND, LOOKED_AT, OTHERWISE
from ringtable.kit.names import Names, added, removed
from ringtable.kit.questions import Question

ASK_ELIMINATE: Final = CARDS.question(
    "eliminate", FromPile, N_("Choose a card to eliminate. Still to eliminate: {left}.")
)


def held(state: State, player: str, pile: str) -> Names:
    """A deck includes its known top card."""
    cards = state.piles[pile][player]
    return added(cards, state.top[player]) if pile == DECK and player in state.top else cards


def can_draw(state: State, player: str) -> bool:
    return bool(state.piles[DECK][player] or state.piles[CYCLE][player] or player in state.top)


def put(state: State, player: str, pile: str, card: str, seen: bool = False) -> None:
    piles = state.piles[pile]
    piles[player] = added(piles[player], card)
    if seen:
        state.seen |= {card}


def lift(state: State, player: str, pile: str, card: str) -> None:
    piles = state.piles[pile]
    piles[player] = removed(piles[player], card)


def next_card(game: Game, player: str) -> str | None:
    """Take the deck's top card. The caller puts it somewhere and then calls `restock`."""
    state = game.state
    if player in state.top:
        return state.top.pop(player)
    decks = state.piles[DECK]
    if not decks[player]:
        if not state.piles[CYCLE][player]:
            return None
        reshuffle(game, player)
        return next_card(game, player)
    card = game.pick(player, decks[player])
    decks[player] = removed(decks[player], card)
    return card


def restock(game: Game, player: str) -> None:
    state = game.state
    if state.piles[DECK][player] or player in state.top:
        look_at_top(game, player)
    elif state.piles[CYCLE][player]:
        reshuffle(game, player)


def look_at_top(game: Game, player: str) -> None:
    state, decks = game.state, game.state.piles[DECK]
    for source, _ in state.setting.content.by_point.get(points.SeesTop, ()):
        sees = source in state.in_play and state.setting.owner[source] == player
        if sees and decks[player] and player not in state.top:
            state.top[player] = game.pick(player, decks[player])
            decks[player] = removed(decks[player], state.top[player])


def reshuffle(game: Game, player: str) -> None:
    """The cycle pile goes into the deck."""
    state = game.state
    cycled = state.piles[CYCLE][player]
    state.piles[DECK][player] = tuple(sorted(held(state, player, DECK) + cycled))
    state.top.pop(player, None)
    state.piles[CYCLE][player] = ()
    state.seen = state.seen.difference(cycled)
    game.emit(events.RESHUFFLE, player)
    look_at_top(game, player)


def draw(game: Game, player: str, count: int, into: str = HAND) -> None:
    state, kind = game.state, events.DRAW if into == HAND else events.LOOK
    seat = state.setting.seat[player]
    for _ in range(count):
        card = next_card(game, player)
        if card is None:
            return
        put(state, player, into, card)
        game.emit(kind, seat, player, card)
        restock(game, player)


def search(game: Game, player: str, pile: str, card: str) -> None:
    """Take a named card out of a pile. A deck is shuffled, so the caller must `restock`."""
    state = game.state
    if pile == DECK:
        state.piles[DECK][player] = held(state, player, DECK)
        state.top.pop(player, None)
    lift(state, player, pile, card)
    state.seen -= {card}


def cycle(game: Game, player: str, pile: str, card: str) -> None:
    state = game.state
    lift(state, player, pile, card)
    put(state, player, CYCLE, card)
    game.emit(events.CYCLE, state.setting.seat[player], player, card)


def eliminate(game: Game, player: str, pile: str, card: str) -> None:
    lift(game.state, player, pile, card)
    lose(game, player, pile, card, OTHERWISE)


def lose(game: Game, player: str, pile: str, card: str, cause: str) -> None:
    """Eliminate a card that has come from a pile. Only one that is spared is shown."""
    state = game.state
    game.emit(events.ELIMINATE, state.setting.seat[player], player, card, pile)
    if any(rule.spares(cause) for rule in points.own(state.cards[card], points.Spares)):
        put(state, player, CYCLE, card, seen=True)
        game.emit(events.SPARED, card)
    else:
        put(state, player, ELIMINATED, card)


def pick_from(
    game: Game, player: str, pile: str, question: Question[..., FromPile], verb: str, left: int = 1
) -> Flow[str]:
    """One of the `left` cards still to be picked. There is no asking if all must go."""
    state = game.state
    if len(state.piles[pile][player]) <= left:
        return state.piles[pile][player][0]
    keys = _each(state, player, pile, verb)
    return target((yield question.secretly(player, keys, pile=pile, left=left)))


def _each(state: State, player: str, pile: str, verb: str) -> Callable[[], list[str]]:
    return lambda: [f"{verb}:{card}" for card in state.piles[pile][player]]


def choose_eliminations(game: Game, player: str, pile: str, count: int) -> Flow[None]:
    for left in range(count, 0, -1):
        if game.state.piles[pile][player]:
            card = yield from pick_from(game, player, pile, ASK_ELIMINATE, "eliminate", left)
            eliminate(game, player, pile, card)


def cycle_rest(game: Game, player: str) -> int:
    """Those that the player has been looking at. Return how many."""
    cards = game.state.piles[LOOKED_AT][player]
    for card in cards:
        cycle(game, player, LOOKED_AT, card)
    return len(cards)
