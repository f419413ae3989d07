"""The four ways to win (chapter X)."""

from typing import Final, NoReturn

from ringtable.core.game import Result
from ringtable.core.play import GameOver
from ringtable.games.wotr import events
from ringtable.games.wotr.rules import control
from ringtable.games.wotr.state import Game
from ringtable.games.wotr.terms import FREE, POINTS_TO_WIN, SHADOW

CORRUPTED: Final = "corruption"
RING_DESTROYED: Final = "ring-destroyed"
MILITARY: Final = {SHADOW: "shadow-military", FREE: "free-military"}
WINNERS: Final = {CORRUPTED: SHADOW, RING_DESTROYED: FREE} | {MILITARY[s]: s for s in MILITARY}


def win(game: Game, side: str, reason: str) -> NoReturn:
    state = game.state
    state.played = tuple(sorted(state.played + state.resolving))
    state.resolving = ()
    state.hunt = None
    state.result = Result(tuple(sorted(state.seating.seats(side))), reason)
    game.emit(events.GAME_OVER, side, reason)
    raise GameOver


def check_military_victory(game: Game) -> None:
    for side in (SHADOW, FREE):
        if control.victory_points(game.state, side) >= POINTS_TO_WIN[side]:
            win(game, side, MILITARY[side])
