"""Divides the sheet into a power diagram whose cells touch as the rules say."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import least_squares

from ..atlas import HEIGHT, MARGIN, WIDTH, Pair, Points
from .plan import Plan

Numbers = NDArray[np.float64]

FRAME = ("<west", "<east", "<north", "<south")
_OUTWARD = np.array([-1, 1, -1j, 1j])
_REACH = np.array([-MARGIN, WIDTH - MARGIN, -MARGIN, HEIGHT - MARGIN])
LEAST_BORDER = {"plain": 58, "slope": 58, "ford": 80, "river": 20}
LEAST_GAP = 40


class Sides(NamedTuple):
    """For each cell and each other cell or edge of the frame: the side between the two."""

    start: Points
    end: Points
    length: Numbers
    """Negative where they do not touch, and the more so the further they are from it."""


def divide(plan: Plan) -> dict[Pair, tuple[complex, complex]]:
    """The ends of each border. The frame's edges count as cells."""
    names = list(plan.centres)
    sides = _sides(*_unpack(_fit(plan, names)))
    return {
        (a, b): (sides.start[i, j], sides.end[i, j])
        for i, a in enumerate(names)
        for j, b in enumerate([*names, *FRAME])
        if j > i and sides.length[i, j] > 0
    }


def _unpack(values: Numbers) -> tuple[Points, Numbers]:
    x, y, weights = values.reshape(3, -1)
    return x + 1j * y, weights * 200


def _sides(seeds: Points, weights: Numbers) -> Sides:
    count = len(seeds)
    toward = seeds[None, :] - seeds[:, None] + np.eye(count)
    power = abs(seeds) ** 2 - weights
    reach = (power[None, :] - power[:, None]) / (2 * abs(toward)) + np.eye(count) * 1e5
    normal = np.hstack([toward / abs(toward), np.tile(_OUTWARD, (count, 1))])
    reach = np.hstack([reach, np.tile(_REACH, (count, 1))])
    # Side j is the line (reach + t·i)·normal, and each other side k bounds t.
    turn = normal[:, :, None] * normal[:, None, :].conj()
    slope = -turn.imag
    slack = reach[:, None, :] - reach[:, :, None] * turn.real + 1e-7
    bound = slack / np.where(abs(slope) < 1e-12, 1e-12, slope)
    ahead = slope > -1e-12
    low, high = np.where(ahead, -1e4, bound).max(2), np.where(ahead, bound, 1e4).min(2)
    return Sides((reach + 1j * low) * normal, (reach + 1j * high) * normal, high - low)


def _fit(plan: Plan, names: list[str]) -> Numbers:
    def indices(pairs: list[Pair]) -> tuple[list[int], list[int]]:
        return [names.index(a) for a, _ in pairs], [names.index(b) for _, b in pairs]

    sketch = np.array([plan.centres[name] for name in names])
    room = np.array([plan.room(name) for name in names])
    room *= (WIDTH - 2 * MARGIN) * (HEIGHT - 2 * MARGIN) / room.sum()
    joined, apart = indices([*plan.borders, *plan.roads]), indices(plan.apart())
    least = [LEAST_BORDER[row["kind"]] for row in plan.borders.values()] + [70] * len(plan.roads)

    def faults(values: Numbers) -> Numbers:
        seeds, weights = _unpack(values)
        start, end, length = _sides(seeds, weights)
        fan = (start - seeds[:, None]).conj() * (end - seeds[:, None])
        slices = np.where(length > 0, fan.imag / 2, 0)
        area = np.maximum(slices.sum(1), 1)
        middle = (slices * (start + end + seeds[:, None])).sum(1) / (3 * area)
        return np.concatenate(
            [
                np.clip(least - length[joined], 0, 400),
                np.maximum(length[apart] + LEAST_GAP, 0),
                (area / room - 1) * 70,
                (middle - seeds).view(float) * 0.35,
                (seeds - sketch).view(float) * 0.09,
                weights / 900,
            ]
        )

    first = np.concatenate([sketch.real, sketch.imag, np.zeros(len(names))])
    return np.asarray(least_squares(faults, first, max_nfev=30, x_scale=1.0).x)
