"""The chance that the Ring is destroyed in time, by dynamic programming over a simpler Hunt.

A table of chances has four axes: the turns left after this one, the Fellowship's stage, whether it
is hidden, and the damage that it can still bear. Stage 0 is the Crack of Doom and stage `GATES`
the turn's wait before Mordor; the road lies beyond. The Fellowship moves whenever that is better
than not to.
"""

from functools import cache, lru_cache
from math import comb
from typing import Final, NamedTuple

import numpy as np

from ringtable.core.encoding import Array
from ringtable.games.wotr.terms import CRACK_OF_DOOM, MOST_DICE

GATES: Final = CRACK_OF_DOOM + 1
TURNS, STAGES, ENDURANCES = 14, GATES + 13, 28
MOST_MOVES: Final = 4
USUAL_DICE: Final = 5
"""The Free Peoples' in each later turn."""
_MOVE_FACE: Final = 0.46
"""Half the faces can move the Fellowship, and some have better uses."""
_EYES: Final = {1: 0.2, 2: 0.37, 3: 0.28, 4: 0.15}
_WEAR_ON_THE_ROAD, _WEAR_IN_MORDOR = 0.35, 0.6
"""What cards do to the Fellowship in a turn, less what they heal."""
_EXPOSURE: Final = 0.5
"""The further damage, from Strongholds and cards, of being revealed on the road."""

_EYE: Final = -1.0
# Each is a damage, whether it reveals, and how many there are.
_STANDARD: Final = (
    *((3, False, 3), (2, False, 2), (1, False, 2)),
    *((2, True, 1), (1, True, 2), (0, True, 2), (_EYE, True, 4)),
)
_STOPPING: Final = ((2, False, 0.5), (5, False, 0.5), (3, False, 1), (1, True, 1), (_EYE, True, 1))


class Turn(NamedTuple):
    """What is left of the Fellowship's turn."""

    moves: int
    """Dice that can move or hide it."""
    moved: int
    stirred: bool
    eyes: int
    rerolls: int
    stops: float
    """The share of Mordor's tiles that stop it."""


def usual_harm(eye: float) -> float:
    return sum([(eye if harm == _EYE else harm) * n for harm, _, n in _STANDARD]) / 16


@cache
def _hurt(damage: float) -> Array:
    """A matrix for the last axis. A fraction is the chance of one more point."""
    whole, part = int(damage), damage % 1
    less, more = [np.eye(ENDURANCES, k=whole + n, dtype=np.float32) for n in (0, 1)]
    return np.asarray((1 - part) * less + part * more)


@cache
def _draw(tiles: tuple[tuple[float, bool, float], ...], eye: float, exposure: float) -> Array:
    """A matrix from the last two axes together to the last: a tile for a hidden Fellowship."""
    both = np.zeros((2, ENDURANCES, ENDURANCES), np.float32)
    for harm, reveals, count in tiles:
        both[int(not reveals)] += count * _hurt(
            (eye if harm == _EYE else harm) + exposure * reveals
        )
    return both.reshape(-1, ENDURANCES) / np.float32(sum([count for _, _, count in tiles]))


def _move(after: Array, turn: Turn) -> Array:
    """By turns, stage and endurance, from the table that holds once the die is spent."""
    rows, eye = after.reshape(-1, 2 * ENDURANCES), turn.eyes + turn.moved
    shape = (*after.shape[:2], ENDURANCES)
    climbs, stops = [(rows @ _draw(one, eye, 0)).reshape(shape) for one in (_STANDARD, _STOPPING)]
    found = (rows @ _draw(_STANDARD, 1.2, _EXPOSURE)).reshape(shape)
    rolls = min(turn.eyes, MOST_DICE) + min(turn.rerolls, turn.eyes)
    unseen = (max(5 - turn.moved, 1) / 6) ** rolls
    moved = np.zeros(shape, np.float32)
    moved[:, 1:GATES] = (1 - turn.stops) * climbs[:, : GATES - 1] + turn.stops * stops[:, 1:GATES]
    moved[:, GATES + 1 :] = unseen * after[:, GATES:-1, 1] + (1 - unseen) * found[:, GATES:-1]
    return moved


def _play(end: Array, turn: Turn, known: dict[Turn, Array]) -> Array:
    """From the table that holds as the turn ends."""
    if turn not in known:
        table = end.copy()
        if not turn.stirred:
            table[:, 1:GATES] = table[:, 1:GATES] @ _hurt(1)
        if turn.moves:
            spent = turn._replace(moves=turn.moves - 1, stirred=True)
            moved = _move(_play(end, spent._replace(moved=turn.moved + 1), known), turn)
            np.maximum(table[:, :, 1], moved, out=table[:, :, 1])
            np.maximum(table[:, :, 0], _play(end, spent, known)[:, :, 1], out=table[:, :, 0])
        known[turn] = table
    return known[turn]


@cache
def _turn_ends(stops: float) -> Array:
    ends = np.zeros((TURNS, STAGES, 2, ENDURANCES), np.float32)
    ends[:, 0] = 1
    for left in range(1, TURNS):
        known: dict[Turn, Array] = {}
        begins = np.zeros_like(ends[0])
        for moves in range(USUAL_DICE + 1):
            rolled = comb(USUAL_DICE, moves) * _MOVE_FACE**moves
            rolled *= (1 - _MOVE_FACE) ** (USUAL_DICE - moves)
            for eyes, share in _EYES.items():
                turn = Turn(min(moves, MOST_MOVES), 0, False, eyes, 0, stops)
                begins += rolled * share * _play(ends[left - 1 : left], turn, known)[0]
        begins[GATES] = begins[GATES - 1]
        ends[left, 1:GATES] = begins[1:GATES] @ _hurt(_WEAR_IN_MORDOR)
        ends[left, GATES:] = begins[GATES:] @ _hurt(_WEAR_ON_THE_ROAD)
    return ends


@lru_cache(maxsize=256)
def _table(turn: Turn) -> Array:
    return _play(_turn_ends(turn.stops), turn, {})


def chances(turn: Turn, stage: int, hidden: bool, endurance: float) -> list[float]:
    """By the turns left after this one. The turn's `stops` must be one of a few values."""
    table = _table(turn)[:, min(stage, STAGES - 1), int(hidden)]
    whole, part = divmod(min(max(endurance, -1), ENDURANCES - 1.001), 1)
    lower = table[:, int(whole)] if whole >= 0 else 0
    found: list[float] = ((1 - part) * lower + part * table[:, int(whole) + 1]).tolist()
    return found
