"""The map as arrays: who stands where, and what is within reach of it.

The first axis is the side, in the order of `SIDES`, so `[::-1]` gives the enemy's.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, NamedTuple

import numpy as np

from ringtable.core.encoding import Array
from ringtable.games.wotr.board import NEIGHBOURS, REGIONS
from ringtable.games.wotr.bot import hosts, odds
from ringtable.games.wotr.bot.hosts import NATIONS, NUMBER
from ringtable.games.wotr.bot.outlook import PRIZES
from ringtable.games.wotr.figures import from_bits
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import FREE, SHADOW, SIDES

NOWHERE: Final = len(REGIONS)
"""One more region, far from all others, for a key that names none."""
_SIZE: Final = NOWHERE + 1


def _by_region(values: Sequence[float]) -> Array:
    return np.array([*values, 0], np.float32)


FAR: Final = np.pad(np.array(hosts.FAR, np.float32), (0, 1), constant_values=40)
_WIDEST: Final = max(map(len, NEIGHBOURS.values()))
_AROUND: Final = np.array(
    [
        [*[NUMBER[other] for other in near], *[NOWHERE] * (_WIDEST - len(near))]
        for near in [*NEIGHBOURS.values(), ()]
    ]
).T.copy()
_PRIZES: Final = np.array(hosts.PRIZES)
_TO_PRIZE: Final = FAR[_PRIZES]
_LURE: Final = 0.8**_TO_PRIZE
_CALL: Final = 0.55**_TO_PRIZE
_REACH: Final = (0.6 ** (FAR - 1) * (FAR > 0)).astype(np.float32)
_POINTS: Final = _by_region(hosts.POINTS)
_PRIZE_POINTS: Final = _POINTS[_PRIZES]
_GROUND: Final = _by_region(hosts.GROUND)
_COVER: Final = np.array([0.1, 0.3, 1.0], np.float32)[_GROUND.astype(int)]
"""The share by which an attacker must outweigh a defender who holds the place."""
_NATION: Final = np.array([*hosts.NATION_OF, -1])

REGION_NAMES: Final = (
    *("units", "life", "leadership", "captains", "wait", "reach", "strongest-near"),
    *("held", "shut-in", "guard", "danger", "need", "lure", "best-attack"),
)
"""Of a region, for one side."""
PLAN_NAMES: Final = ("lure-near", "need-near", "undefended-near", "points", "ground", "unrest")
COLUMNS: Final = (*REGION_NAMES, *[f"enemy-{name}" for name in REGION_NAMES], *PLAN_NAMES)
_TOTALS: Final = ("points", "life", "leadership", "hosts")
NAMES: Final = (
    *[f"{s} {what} in {r}" for what in ("life", "leadership") for s in SIDES for r in REGIONS],
    *[f"{side} threat to {prize}" for side in SIDES for prize in PRIZES],
    *[f"{what} {prize}" for what in ("shadow holds", "siege of") for prize in PRIZES],
    *[f"{side} {what}" for side in SIDES for what in _TOTALS],
)


class MapInputs(NamedTuple):
    regions: Array
    """By side and region, in the order of `COLUMNS`."""
    board: Array
    """In the order of `NAMES`."""


def read_map(state: State) -> MapInputs:
    free, shadow = state.forces[FREE], state.forces[SHADOW]
    return _read_map(
        (tuple(free), tuple(shadow)),
        tuple([force.bits for forces in (free, shadow) for force in forces.values()]),
        state.captured,
        tuple([state.steps_to_war[nation] for nation in NATIONS]),
    )


@lru_cache(maxsize=8192)
def _profile(bits: int) -> bytes:
    force = from_bits(bits)
    stats = odds.stats(force)
    nations = force.unit_nations
    main = max(nations, key=lambda one: -force.without_nations([one]).units) if nations else None
    nation = NATIONS.index(main) if main else len(NATIONS)
    return bytes([force.units, stats.life, stats.leadership, len(force.characters), nation])


@lru_cache(maxsize=512)
def _held(captured: tuple[str, ...]) -> tuple[Array, tuple[int, ...]]:
    """Each side's Settlements, and its victory points."""
    held = [
        _by_region(
            [bool(r.settlement) and (r.side == side) != (n in captured) for n, r in REGIONS.items()]
        )
        for side in SIDES
    ]
    taken = [REGIONS[name] for name in captured]
    return np.array(held), tuple([sum([r.points for r in taken if r.side != s]) for s in SIDES])


@lru_cache(maxsize=256)
def _read_map(
    places: tuple[tuple[str, ...], tuple[str, ...]],
    forces: tuple[int, ...],
    captured: tuple[str, ...],
    steps: tuple[int, ...],
) -> MapInputs:
    spots = [NUMBER[r] for r in places[0]] + [NUMBER[r] + _SIZE for r in places[1]]
    profiles = np.frombuffer(b"".join(map(_profile, forces)), np.uint8).reshape(-1, 5).T
    to_war = np.array([*steps, 0], np.float32)
    table = np.zeros((len(COLUMNS), 2, _SIZE), np.float32)
    flat, where = table.reshape(len(COLUMNS), -1), np.array(spots, np.intp)
    flat[:4, where], flat[4, where] = profiles[:4], to_war[profiles[4]]
    units, life, leadership, _, wait, reach, strongest, held, shut_in, guard = table[:10]
    danger, need, lure, best_attack = table[10:14]
    held[:], points = _held(captured)

    manned = units > 0
    besieged = manned[0] & manned[1]
    shut_in[:] = besieged * held
    power = (life + 0.5 * leadership) * manned
    ready = power * (1 - shut_in) * 0.75**wait
    reach[:] = ready @ _REACH
    guard[:] = power * (1 + _COVER * held)
    near = np.concatenate([ready, manned / (1 + guard), held * ~manned * (0.5 + _POINTS)])
    near = near.take(_AROUND, 1).max(1)
    strongest[:] = near[:2]
    weakest = np.where(besieged, 1 / (1 + guard), near[2:4])
    best_attack[:] = np.tanh(0.6 * power * weakest[::-1])

    at_stake = held.take(_PRIZES, 1) * _PRIZE_POINTS
    walls = guard.take(_PRIZES, 1)
    threat = np.tanh((reach + ready).take(_PRIZES, 1)[::-1] / (2 * walls + 6)) * at_stake
    danger[:, _PRIZES] = threat
    need[:] = threat @ _CALL
    lure[:] = ((at_stake / (1 + walls / 8))[::-1, :, None] * _LURE).max(1)
    table[14:28] = table[:14, ::-1]
    table[28:30] = table[12:10:-1].take(_AROUND, 2).max(2) - table[12:10:-1]
    table[30], table[31], table[32], table[33] = near[:3:-1], _POINTS, _GROUND, to_war[_NATION]

    sums = np.array([life, leadership, np.minimum(ready, 16) ** 2 / 16]).sum(2).T.tolist()
    totals = [(points[side], *sums[side]) for side in range(len(SIDES))]
    parts = (table[1:3, :, :-1], threat[::-1], at_stake[1], besieged[_PRIZES], totals)
    board = np.concatenate(parts, axis=None, dtype=np.float32)
    return MapInputs(table.transpose(1, 2, 0), board)
