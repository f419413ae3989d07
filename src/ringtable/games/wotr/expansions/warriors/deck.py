"""The faction decks, which are reshuffled and may have cards in a known order at either end."""

from collections.abc import Callable
from functools import lru_cache

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.games.wotr.content import Content
from ringtable.games.wotr.expansions.warriors import events
from ringtable.games.wotr.expansions.warriors.state import of
from ringtable.games.wotr.expansions.warriors.terms import FACTION_DECK
from ringtable.games.wotr.rules import hand
from ringtable.games.wotr.rules.asking import ON_CARDS
from ringtable.games.wotr.state import Game, State, deck_id
from ringtable.games.wotr.terms import FREE
from ringtable.kit.names import Names, added, removed
from ringtable.kit.questions import Nothing

ASK_KEEP = ON_CARDS.question("keep", Nothing, N_("Which card do you keep?"))
ASK_PUT_BACK = ON_CARDS.question(
    "put-back", Nothing, N_("Where do the others go, and which lies uppermost?")
)


@lru_cache(maxsize=256)
def _whole_deck(content: Content, side: str) -> frozenset[str]:
    cards = content.cards.values()
    return frozenset(card.id for card in cards if card.deck == FACTION_DECK and card.side == side)


def _own(state: State, side: str, pile: Names) -> list[str]:
    own = _whole_deck(state.content, side)
    return [card for card in pile if card in own]


def in_hand(state: State, side: str) -> list[str]:
    return _own(state, side, state.hands[state.seating.current(side)])


def size(state: State, side: str) -> int:
    placed = len(of(state).cards()) if side == FREE else 0
    return len(state.decks[deck_id(side, FACTION_DECK)]) + placed


def discarded(state: State, side: str) -> list[str]:
    """The whole team's, face up or down."""
    piles = [state.played, *(state.discards[seat] for seat in state.seating.seats(side))]
    return _own(state, side, sum(piles, ()))


def within_reach(state: State, side: str) -> list[str]:
    """The discards that the current seat has seen."""
    return _own(state, side, state.played + state.discards[state.seating.current(side)])


def take(game: Game, side: str) -> str | None:
    warriors = of(game.state)
    _refill(game, side)
    if side == FREE and warriors.top:
        (_, card), warriors.top = warriors.top[0], warriors.top[1:]
    elif picked := hand.pick(game, deck_id(side, FACTION_DECK)):
        card = picked
    elif side == FREE and warriors.bottom:
        (_, card), warriors.bottom = warriors.bottom[0], warriors.bottom[1:]
    else:
        return None
    # A card from a known place is no chance, and may still be news to a partner.
    game.secret_shown()
    _refill(game, side)
    return card


def _refill(game: Game, side: str) -> None:
    if not size(game.state, side) and discarded(game.state, side):
        shuffle_in(game, side, lambda card: True)


def shuffle_in(game: Game, side: str, fits: Callable[[str], bool], *more: str) -> None:
    """Shuffle the deck, with the discards that fit and some more cards."""
    state, warriors = game.state, of(game.state)
    cards = [card for card in discarded(state, side) if fits(card)]
    state.played = tuple([card for card in state.played if card not in cards])
    for seat in state.seating.seats(side):
        state.discards[seat] = tuple([c for c in state.discards[seat] if c not in cards])
    cards += more
    game.emit(events.RESHUFFLE, side, len(cards))
    if side == FREE:
        cards += [card for _, card in warriors.cards()]
        warriors.top = warriors.bottom = ()
    name = deck_id(side, FACTION_DECK)
    state.decks[name] = tuple(sorted([*state.decks[name], *cards]))
    own = _whole_deck(state.content, side)
    state.seating.forget(own)
    warriors.taken_back = tuple([card for card in warriors.taken_back if card not in own])
    game.secret_shown()


def withdraw_resolving(state: State) -> str:
    """The card being played, which goes somewhere other than the discards."""
    card = state.resolving[-1]
    state.resolving = state.resolving[:-1]
    return card


def take_back(game: Game, side: str, card: str) -> Flow[None]:
    state, seat = game.state, game.state.seating.current(side)
    if card in state.played:
        state.played = removed(state.played, card)
        of(state).taken_back = added(of(state).taken_back, card)
        game.emit(events.TAKE_BACK, seat, card)
    else:
        state.discards[seat] = removed(state.discards[seat], card)
        game.emit(events.TAKE_BACK_UNSEEN, seat, card)
    hand.add(state, side, card)
    yield from hand.keep_hand_limit(game, side)


def look_and_keep(game: Game, side: str, number: int) -> Flow[None]:
    """The cards that are not kept stay in `state.aside`."""
    state, seat = game.state, game.state.seating.current(side)
    for _ in range(number):
        if card := take(game, side):
            state.aside[seat] = added(state.aside.get(seat, ()), card)
            game.emit(events.LOOK, seat, card)
    if seat in state.aside:
        key = yield ASK_KEEP.secretly(side, lambda: [f"keep:{card}" for card in state.aside[seat]])
        state.aside[seat] = removed(state.aside[seat], target(key))
        hand.add(state, side, target(key))
        game.emit(events.KEEP, seat, target(key))


def put_back(game: Game, side: str) -> Flow[None]:
    """All the cards set aside go to one end of the deck. The one named lies uppermost."""
    state, seat, warriors = game.state, game.state.seating.current(side), of(game.state)

    def keys() -> list[str]:
        return [f"{end}:{card}" for end in ("top", "bottom") for card in state.aside[seat]]

    if state.aside.get(seat):
        end, _, first = (yield ASK_PUT_BACK.secretly(side, keys)).partition(":")
        placed = tuple([(seat, c) for c in (first, *removed(state.aside[seat], first))])
        if end == "top":
            warriors.top = placed + warriors.top
        else:
            warriors.bottom += placed
        game.emit(events.PUT_BACK, seat, end, len(placed))
    state.aside.pop(seat, None)
