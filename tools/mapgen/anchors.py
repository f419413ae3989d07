"""Finds where each region's name, settlement and pieces go.

A handful of arrangements is tried at every spot in the region; the one that spills least over the
border, and shrinks the name least, wins.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Polygon

from .atlas import Atlas, Points, Region
from .lettering import extent, full_size
from .shapes import Shapes

ARMY = 46 + 34j
CHARACTERS = 28 + 28j  # `second` where there can be no siege
SITES = {"stronghold": 30 + 30j, "city": 26 + 26j}
SMALL_SITE = 22 + 22j
STEP_RADIUS = 13  # of the Mordor Track
PADDING = 110  # around a region's raster: more than any arrangement reaches
SPILL_COST = {"label": 1.6, "army": 1.5, "site": 2.0, "second": 0.7}


@dataclass(frozen=True)
class Box:
    centre: complex
    size: complex

    def polygon(self) -> Polygon:
        low, high = self.centre - self.size / 2, self.centre + self.size / 2
        return shapely.box(low.real, low.imag, high.real, high.imag)


@dataclass(frozen=True)
class Placement:
    boxes: dict[str, Box]  # label, army, second and perhaps site
    lines: int
    size: float


def place(atlas: Atlas, shapes: Shapes) -> dict[str, Placement]:
    taken = [shapely.Point(p.real, p.imag).buffer(STEP_RADIUS + 4) for p in atlas.track]
    doom = atlas.track[-1]
    taken.append(Box(doom - 16j, 64 + 60j).polygon())
    placed = {}
    for name in sorted(atlas.regions, key=lambda name: shapes.regions[name].area):
        placed[name] = _place_one(atlas.regions[name], shapes.regions[name], taken)
        taken += [box.polygon() for box in placed[name].boxes.values()]
    return placed


class _Ground:
    """What it costs to cover each unit square in and around a region."""

    def __init__(self, shape: Polygon, taken: list[Polygon]) -> None:
        west, north, east, south = map(int, shape.bounds)
        self.origin = complex(west - PADDING, north - PADDING)
        x, y = np.meshgrid(
            np.arange(west - PADDING, east + PADDING), np.arange(north - PADDING, south + PADDING)
        )
        near = shapely.union_all([other for other in taken if other.distance(shape) < 30])
        cost = 8.0 * shapely.contains_xy(near.buffer(2), x, y)
        for inset, price in ((-10, 0.03), (-3, 0.4), (0, 0.8), (6, 3)):
            cost += price * ~shapely.contains_xy(shape.buffer(inset), x, y)
        self.sums = cost.cumsum(axis=0).cumsum(axis=1)
        inside = shapely.contains_xy(shape.buffer(-5), x[::2, ::2], y[::2, ::2])
        self.spots = (x + 1j * y)[::2, ::2][inside]

    def cost(self, centres: Points, size: complex) -> NDArray[np.float64]:
        low, high = centres - size / 2 - self.origin, centres + size / 2 - self.origin
        x0, x1 = (np.clip(p.real.astype(int), 0, self.sums.shape[1] - 1) for p in (low, high))
        y0, y1 = (np.clip(p.imag.astype(int), 0, self.sums.shape[0] - 1) for p in (low, high))
        sums = self.sums
        return np.asarray(sums[y1, x1] - sums[y0, x1] - sums[y1, x0] + sums[y0, x0])


def _place_one(region: Region, shape: Polygon, taken: list[Polygon]) -> Placement:
    ground = _Ground(shape, taken)
    spots = ground.spots
    off_centre = 0.5 * abs(spots - spots.mean())
    weights = SPILL_COST | ({"second": 1.5} if region.settlement == "stronghold" else {})
    costs: dict[Box, NDArray[np.float64]] = {}
    best: tuple[float, Placement] | None = None
    most_lines = min(3, max(len(name.split(" ")) for name in region.names))
    for lines, shrink in product(range(1, most_lines + 1), (0, 1.5, 3)):
        size = full_size(region) - shrink
        for boxes, awkwardness in _arrangements(region, extent(region, lines, size) + 3):
            total = off_centre + awkwardness + 60 * shrink + 14 * shrink**2 + 50 * (lines == 3)
            for part, box in boxes.items():
                if box not in costs:
                    costs[box] = ground.cost(spots + box.centre, box.size)
                total += weights[part] * costs[box]
            at = int(total.argmin())
            if best is None or total[at] < best[0]:
                moved = {part: Box(b.centre + spots[at], b.size) for part, b in boxes.items()}
                best = total[at], Placement(moved, lines, size)
    assert best is not None
    return best[1]


def _arrangements(region: Region, name: complex) -> Iterator[tuple[dict[str, Box], float]]:
    """Boxes that do not overlap, around an army at the origin, and how odd each layout looks."""
    army = Box(0, ARMY)
    second_size = ARMY if region.settlement == "stronghold" else CHARACTERS
    site_size = SITES.get(region.settlement or "", SMALL_SITE)
    for side, slide in product((-1j, 1j, -1, 1), (0, -12, 12, -24, 24, -36, 36)):
        label = _beside(army, name, side, slide)
        oddness = {-1j: 0, 1j: 30}.get(side, 70) + 0.6 * abs(slide)
        seconds = [
            (_beside(army, second_size, way, shift), odd + abs(shift))
            for way, odd in ((1, 0), (-1, 8), (1j, 25), (-1j, 35))
            for shift in (0, -12, 12)
        ]
        seconds += [(_beside(label, second_size, way), 90) for way in (-1j, 1j, -1, 1)]
        for second, second_oddness in seconds:
            if _overlap(second, label) or _overlap(second, army):
                continue
            boxes = {"label": label, "army": army, "second": second}
            if not region.has_site:
                yield boxes, oddness + second_oddness
                continue
            for anchor, way in product((label, army), (-1j, -1, 1, 1j)):
                site = _beside(anchor, site_size, way)
                if not any(_overlap(site, box) for box in boxes.values()):
                    yield boxes | {"site": site}, oddness + second_oddness + 10 * (anchor is army)


def _beside(box: Box, size: complex, way: complex, slide: float = 0) -> Box:
    reach = (box.size + size) / 2 + (2 + 2j)
    offset = complex(way.real * reach.real, way.imag * reach.imag)
    return Box(box.centre + offset + slide * way * 1j, size)


def _overlap(a: Box, b: Box) -> bool:
    apart, reach = a.centre - b.centre, (a.size + b.size) / 2
    return abs(apart.real) < reach.real and abs(apart.imag) < reach.imag
