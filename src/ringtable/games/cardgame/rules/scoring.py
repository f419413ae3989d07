"""Corruption, the score and victory."""

from typing import Final

from ringtable.core.game import Result
from ringtable.core.play import GameOver
from ringtable.games.cardgame import events
from ringtable.games.cardgame.scenarios import ONCE_A_GAME
from ringtable.games.cardgame.state import Game, State
from ringtable.games.cardgame.terms import FREE, SHADOW, WINNING_LEAD

LEAD: Final = "lead"
FINAL_SCORE: Final = "final-score"
TIE: Final = "tie"


def corrupt(game: Game, change: int) -> None:
    state = game.state
    if change := max(change, -state.corruption):
        state.corruption += change
        game.emit(events.CORRUPTION, change, state.corruption)


def score(state: State, side: str) -> int:
    won = [state.setting.content.locations[name] for name in state.scored[side]]
    if side == FREE:
        return sum([location.points for location in won])
    return state.corruption + sum([location.points for location in won if not location.number])


def ring_points(state: State, side: str) -> int:
    """They count in the final score alone."""
    players = [state.setting.players[player] for player in state.rings]
    return len([one for one in players if one.side == side and one.ring == ONCE_A_GAME])


def at_the_end(state: State) -> bool:
    return state.reached == max(state.setting.paths)


def check_victory(game: Game) -> None:
    state, final = game.state, at_the_end(game.state)
    free, shadow = [score(state, s) + final * ring_points(state, s) for s in (FREE, SHADOW)]
    if not final and abs(free - shadow) < WINNING_LEAD:
        return
    side = FREE if free > shadow else SHADOW
    reason = f"{side}-{LEAD if not final else TIE if free == shadow else FINAL_SCORE}"
    setting = state.setting
    winners = {setting.seat[player] for player in setting.order if setting.side[player] == side}
    state.result = Result(tuple(sorted(winners)), reason)
    game.emit(events.GAME_OVER, side, reason, free, shadow)
    raise GameOver
