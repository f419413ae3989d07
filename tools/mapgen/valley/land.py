"""Bends the straight borders into drawn lines, and finds the shapes between them."""

from dataclasses import dataclass

import numpy as np
import shapely
from scipy.ndimage import gaussian_filter1d
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from ..atlas import HEIGHT, MARGIN, WIDTH, Pair, Points
from ..noise import Noise
from ..shapes import largest, points_of, xy
from .cells import FRAME
from .plan import Plan

STEP = 6
BANK = 7  # half the width of the river, or of a ridge between two regions


@dataclass(frozen=True)
class Land:
    borders: dict[Pair, Points]
    kinds: dict[Pair, str]
    cells: dict[str, Polygon]
    regions: dict[str, Polygon]  # these stop at the river's bank and at the foot of a ridge
    centres: dict[str, complex]
    river: Points  # from its source

    def lines(self, *kinds: str) -> BaseGeometry:
        found = [xy(line) for key, line in self.borders.items() if self.kinds[key] in kinds]
        return shapely.line_merge(shapely.MultiLineString(found))


def draw(plan: Plan, ends: dict[Pair, tuple[complex, complex]], seed: int) -> Land:
    kinds = {key: "frame" if key[1] in FRAME else plan.kind(*key) or "" for key in ends}
    touching = {frozenset(key) for key in ends}
    wrong = [key for key, kind in kinds.items() if not kind]
    wrong += [key for key in (*plan.borders, *plan.roads) if frozenset(key) not in touching]
    if wrong:
        raise ValueError(f"these touch, or fail to, against the rules: {wrong}")

    straight = {
        key: np.round(np.linspace(a, b, 2 + int(abs(b - a) / STEP)), 3)
        for key, (a, b) in ends.items()
    }
    wet = [key for key, kind in kinds.items() if kind in ("river", "ford")]
    course = _joined([straight[key] for key in wet])
    borders = {key: _bend(line, course, seed) for key, line in straight.items()}
    cells = {
        name: largest(shapely.polygonize([LineString(xy(borders[k])) for k in ends if name in k]))
        for name in plan.centres
    }
    closed = [xy(line) for key, line in borders.items() if kinds[key] in ("river", "ridge")]
    barred = shapely.MultiLineString(closed).buffer(BANK, quad_segs=2)
    regions = {name: largest(cells[name] - barred) for name in plan.regions}
    centres = {name: points_of(cell.centroid)[0] for name, cell in (cells | regions).items()}
    return Land(borders, kinds, cells, regions, centres, _joined([borders[key] for key in wet]))


def _joined(lines: list[Points]) -> Points:
    """One line, from its northern end."""
    merged = shapely.line_merge(shapely.MultiLineString([xy(line) for line in lines]))
    points = points_of(max(shapely.get_parts(merged), key=lambda part: part.length))
    return points if points[0].imag < points[-1].imag else points[::-1]


def _bend(points: Points, course: Points, seed: int) -> Points:
    """One warp of the whole sheet, which rounds the river's corners and so tears no border."""
    rounding = gaussian_filter1d(course, 3.5, mode="nearest") - course
    distance = abs(points[:, None] - course[None, :])
    nearness = 1 / (distance**4 + 1e-3)
    shift = nearness @ rounding / nearness.sum(1) * np.exp(-((distance.min(1) / 45) ** 2))
    for number, (wavelength, strength) in enumerate(((170, 8), (62, 2.8), (24, 0.7))):
        shift += Noise(seed + number, wavelength)(points + shift) * strength
    across = np.clip((WIDTH / 2 - MARGIN - abs(points.real - WIDTH / 2)) / 40, 0, 1)
    down = np.clip((HEIGHT / 2 - MARGIN - abs(points.imag - HEIGHT / 2)) / 40, 0, 1)
    return np.asarray(np.round(points + shift.real * across + 1j * shift.imag * down, 1))
