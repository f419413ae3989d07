"""Bidding, seating, the starting fellowships and the mulligan."""

from typing import Final

from ringtable.core.decision import Decision, Flow, target
from ringtable.core.language import N_
from ringtable.games.tcg import events, terms
from ringtable.games.tcg.content import Thing
from ringtable.games.tcg.rules import harm, piles, playing, sites
from ringtable.games.tcg.rules.asking import OPENING
from ringtable.games.tcg.state import Game, State
from ringtable.kit.names import added, distinct, removed
from ringtable.kit.questions import Left, Nothing

ASK_BID: Final = OPENING.question(
    "bid", Nothing, N_("Bid burdens in secret. The highest bid picks its place in the order first.")
)
ASK_CHAIR: Final = OPENING.question("chair", Nothing, N_("Pick your place in the order of play."))
ASK_START: Final = OPENING.question(
    "start", Left, N_("Pick your starting companions. Twilight left to spend: {left}.")
)
ASK_MULLIGAN: Final = OPENING.question(
    "mulligan", Nothing, N_("Keep this hand, or shuffle it back and draw only six cards?")
)


def seat_players(game: Game) -> Flow[None]:
    state, seats = game.state, game.state.setting.seats
    if state.setting.format.starter:
        first = seats.index(game.pick("first", seats))
        state.order = seats[first:] + seats[:first]
    else:
        yield from _bid(game)
    game.emit(events.SEATING, state.order)
    state.mover = state.actor = state.order[0]
    sites.lay(game, state.mover, 1)
    state.phase = terms.STARTING


def _bid(game: Game) -> Flow[None]:
    state, seats = game.state, game.state.setting.seats
    for seat in seats:
        bids = [str(count) for count in range(most_bid(state, seat) + 1)]
        piles.change(state, seat, bid=int((yield from ASK_BID.choose(seat, "bid", bids))))
    game.secret_shown()
    bids_made = {seat: state.players[seat].bid or 0 for seat in seats}
    for seat, count in bids_made.items():
        piles.change(state, seat, bid=None)
        game.emit(events.BID, seat, count)
        if count:
            harm.change_burdens(game, seat, count)
    waiting, chairs = seats, dict[int, str]()
    while waiting:
        best = [
            seat for seat in waiting if bids_made[seat] == max(map(bids_made.__getitem__, waiting))
        ]
        seat = game.pick("first", best) if len(best) > 1 else best[0]
        free = [str(chair) for chair in range(1, len(seats) + 1) if chair not in chairs]
        chairs[int((yield from ASK_CHAIR.choose(seat, "chair", free)))] = seat
        waiting = removed(waiting, seat)
    state.order = tuple([seat for _, seat in sorted(chairs.items())])


def most_bid(state: State, seat: str) -> int:
    """One more would lose the game at once."""
    return state.things[state.players[seat].ring_bearer].card.resistance - 1


def candidates(state: State, seat: str) -> list[Thing]:
    cards = [state.setting.cards[code] for code in distinct(state.players[seat].deck)]
    own = [Thing(0, card, seat, terms.DECK) for card in cards if card.kind == terms.COMPANION]
    return [thing for thing in own if playing.can_play(state, thing)]


def start_fellowship(game: Game) -> Flow[None]:
    state, seat = game.state, game.state.mover
    bearer = state.things[state.players[seat].ring_bearer]
    game.emit(events.ENTER, seat, bearer.card.code, bearer.id, 0)
    listed = state.players[seat].starting
    piles.change(state, seat, starting=())
    for thing in [Thing(0, state.setting.cards[code], seat, terms.DECK) for code in listed]:
        if playing.can_play(state, thing):
            yield from playing.play(game, thing)
    while not listed and (code := target((yield _next_companion(state, seat)))):
        yield from playing.play(game, Thing(0, state.setting.cards[code], seat, terms.DECK))


def _next_companion(state: State, seat: str) -> Decision:
    def keys() -> list[str]:
        return [*[thing.key for thing in candidates(state, seat)], "done"]

    left = terms.STARTING_BUDGET - playing.starting_spent(state)
    return ASK_START.secretly(seat, keys, left=left)


def next_fellowship(game: Game) -> None:
    state = game.state
    state.twilight, state.history, state.table = 0, (), None
    state.limits = {}
    if state.mover != state.order[-1]:
        state.mover = state.actor = state.order[state.order.index(state.mover) + 1]
        return
    for seat in state.order:
        for _ in range(terms.HAND_SIZE):
            piles.draw_one(game, seat)
    state.mover = state.actor = state.order[0]
    if state.setting.format.starter:
        state.phase = terms.DAWN
    else:
        state.closing = True


def mulligan(game: Game) -> Flow[None]:
    """One player's one chance to trade his hand, unseen, for a smaller one."""
    state, seat = game.state, game.state.actor
    if (yield from ASK_MULLIGAN.agrees(seat)):
        game.emit(events.MULLIGAN, seat)
        player = state.players[seat]
        piles.change(state, seat, hand=(), deck=added(player.deck, *player.hand))
        for _ in range(terms.MULLIGAN_SIZE):
            piles.draw_one(game, seat)
    state.actor = state.right_of(seat)[-1]
    if state.actor == state.mover:
        state.phase, state.closing, state.table = terms.DAWN, False, None
