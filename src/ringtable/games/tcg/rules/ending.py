"""Winning, losing, and dropping out of a larger game."""

from typing import NoReturn

from ringtable.core.game import Result
from ringtable.core.play import GameOver
from ringtable.games.tcg import events, terms
from ringtable.games.tcg.rules import doors, piles, sites, table
from ringtable.games.tcg.state import Game
from ringtable.kit.names import removed


class DroppedOut(Exception):
    """The Free Peoples player has lost, and others play on. It ends all that was under way."""


def _stop_everything(game: Game) -> None:
    state = game.state
    for thing in state.playing:
        piles.put(game, thing, terms.DISCARD, state.setting.seats)
    state.playing, state.shown, state.settling, state.again = (), (), False, False


def win(game: Game, seat: str, reason: str) -> NoReturn:
    _stop_everything(game)
    game.state.result = Result((seat,), reason)
    game.emit(events.GAME_OVER, seat, reason)
    raise GameOver


def lose(game: Game, reason: str) -> NoReturn:
    """Only the Free Peoples player's Ring-bearer is active, so only he can lose."""
    state = game.state
    game.emit(events.OUT, state.mover, reason)
    others = state.right_of(state.mover)
    if len(others) == 1:
        win(game, others[0], reason)
    _stop_everything(game)
    raise DroppedOut


def clear_away(game: Game) -> None:
    """His cards leave the game, and the others take turns to replace his sites."""
    state, seat = game.state, game.state.mover
    others = state.right_of(seat)
    own_sites = [
        number for number, site in sorted(state.path.items()) if state.things[site].owner == seat
    ]
    for nth, number in enumerate(own_sites):
        sites.lay(game, others[nth % len(others)], number)
    for site in [site for site, holder in sorted(state.control.items()) if holder == seat]:
        sites.liberate(game, state.things[site])
    for thing in [one for one in state.things.values() if one.owner == seat]:
        if thing.id in state.things:
            doors.remove(game, thing)
    for thing in table.stacked(state, list(state.things.values())):
        if thing.owner == seat:
            piles.lift(game, thing)
    piles.change(
        state,
        seat,
        hand=(),
        deck=(),
        top=(),
        bottom=(),
        discard=(),
        dead=(),
        sites=(),
        ring_bearer=0,
    )
    state.table = None


def leave_order(game: Game, seat: str) -> None:
    game.state.order = removed(game.state.order, seat)
