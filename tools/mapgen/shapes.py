"""Turns the relaxed mesh into drawn lines and the polygons between them."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import shapely
from scipy.interpolate import CubicSpline
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from .atlas import HEIGHT, INLAND_SEA, MARGIN, SEA, WALL, WIDTH, Atlas, Pair, Points
from .mesh import Mesh, course, lake_borders
from .noise import Noise

SHEET = shapely.box(MARGIN, MARGIN, WIDTH - MARGIN, HEIGHT - MARGIN)
LAKE_RADII = {"lake-evendim": (21, 11), "nurnen": (34, 15)}


@dataclass(frozen=True)
class Shapes:
    borders: dict[Pair, Points]
    rivers: dict[str, Points]
    cells: dict[str, Polygon]  # these meet in the middle of a mountain wall
    regions: dict[str, Polygon]  # these stop at its foot
    waters: dict[str, Polygon]
    ridges: BaseGeometry
    land: BaseGeometry


def xy(points: Points) -> list[tuple[float, float]]:
    return [(p.real, p.imag) for p in points]


def points_of(line: BaseGeometry) -> Points:
    return np.asarray(shapely.get_coordinates(line)).view(complex).ravel()


def largest(shape: BaseGeometry) -> Polygon:
    return max(shapely.get_parts(shape), key=lambda part: part.area)


def draw(atlas: Atlas, mesh: Mesh, seed: int) -> Shapes:
    steps = _steps(atlas, mesh, seed)

    def trace(line: list[int]) -> Points:
        parts = [steps[step] for step in pairwise(line)]
        return np.concatenate([parts[0], *(part[1:] for part in parts[1:])])

    borders = {key: trace(line) for key, line in mesh.borders.items()}
    cells = {name: Polygon(xy(trace([*ring, ring[0]]))) for name, ring in mesh.rings.items()}
    if crossed := [name for name, cell in cells.items() if not cell.is_valid]:
        raise ValueError(f"outlines cross themselves: {', '.join(crossed)}")

    waters = {SEA: largest(SHEET - shapely.union_all(list(cells.values())))}
    waters[INLAND_SEA] = cells.pop(INLAND_SEA)
    for name, key in lake_borders(atlas).items():
        waters[name] = _lake(borders[key], LAKE_RADII[name], seed)
    ridges = shapely.line_merge(shapely.MultiLineString([xy(borders[k]) for k in atlas.walls]))
    lakes = shapely.union_all([waters[name] for name in LAKE_RADII])
    # A wall ends in a knob, or the regions on either side would almost meet around its tip.
    knobs = ridges.boundary.buffer(WALL + 2.5, quad_segs=3)
    barred = (ridges.buffer(WALL, quad_segs=3) | knobs).simplify(0.4) | lakes
    return Shapes(
        borders=borders,
        rivers={name: trace(course(atlas, mesh, name)) for name in atlas.rivers},
        cells=cells,
        regions={name: largest(cell - barred) for name, cell in cells.items()},
        waters=waters,
        ridges=ridges,
        land=shapely.union_all(list(cells.values())) - lakes,
    )


def _steps(atlas: Atlas, mesh: Mesh, seed: int) -> dict[tuple[int, int], Points]:
    """The drawn line between each two joined points of the mesh, in both directions."""
    lines = [*mesh.borders.values(), mesh.rings[INLAND_SEA] + mesh.rings[INLAND_SEA][:1]]
    lines += [course(atlas, mesh, name) for name in atlas.rivers]
    shore = {
        frozenset(step)
        for key, line in mesh.borders.items()
        if SEA in key or INLAND_SEA in key
        for step in pairwise(line)
    }
    warp = [(Noise(seed, 130), 5.0), (Noise(seed + 1, 46), 2.3), (Noise(seed + 2, 19), 0.9)]
    crags = [(Noise(seed + 3, 26), 3.0), (Noise(seed + 4, 10), 1.3)]
    steps = {}
    for line in lines:  # a river's curve, coming later, replaces those of its borders
        knots = np.concatenate([[0], np.cumsum(abs(np.diff(mesh.points[line])))])
        spline = CubicSpline(knots, mesh.points[line], bc_type="natural")
        for (a, b), (start, end) in zip(pairwise(line), pairwise(knots), strict=True):
            rough = frozenset((a, b)) in shore
            t = np.linspace(0, 1, 2 + int((end - start) / (2.2 if rough else 4)))
            points = spline(start + t * (end - start))
            points[[0, -1]] = mesh.points[[a, b]]
            shift = np.sum([noise(points) * strength for noise, strength in warp], axis=0)
            if rough:
                fade = np.minimum(1, 5 * np.minimum(t, 1 - t))
                normal = 1j * np.gradient(points) / abs(np.gradient(points))
                shift += fade * normal * sum(n(points).real * strength for n, strength in crags)
            points = np.round(points + _held_by_frame(points, shift), 1)
            steps[a, b], steps[b, a] = points, points[::-1]
    return steps


def _held_by_frame(points: Points, shift: Points) -> Points:
    """The shift, fading out where it would move a point off or over the frame."""
    across = np.clip((WIDTH - MARGIN - points.real) / 30, 0, 1)
    down = np.clip((HEIGHT / 2 - MARGIN - abs(points.imag - HEIGHT / 2)) / 30, 0, 1)
    return np.asarray(shift.real * across + 1j * shift.imag * down, complex)


def _lake(border: Points, radii: tuple[float, float], seed: int) -> Polygon:
    """A ragged oval along one end of a border, which leaves the rest as dry land."""
    if border[0].imag > border[-1].imag:
        border = border[::-1]
    line = LineString(xy(border))
    start, end = (points_of(line.interpolate(d))[0] for d in (12, 12 + 2 * radii[0]))
    turn = np.linspace(0, 2 * np.pi, 48, endpoint=False)
    oval = radii[0] * np.cos(turn) + 1j * radii[1] * np.sin(turn)
    points = (start + end) / 2 + oval * (end - start) / abs(end - start)
    points += 2 * Noise(seed + 5, 28)(points) + 0.7 * Noise(seed + 6, 11)(points)
    return largest(Polygon(xy(np.round(points, 1))).buffer(0))
