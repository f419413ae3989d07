"""Moves the mesh's points until every region has room and every border can be seen.

Each term adds its gradient to `grad` and returns its energy; L-BFGS minimises the sum.
"""

from collections.abc import Callable
from dataclasses import replace
from itertools import combinations

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from .atlas import INLAND_SEA, SEA, WALL, Atlas, Pair, Points
from .lettering import room_wanted
from .mesh import Mesh, course, lake_borders

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Term = Callable[[Points, Points], float]

SHORTEST_BORDER = 35
HIDDEN = (0, 12, 42)  # how much of a border is lost to peaks at none, one or both of its ends
ITERATIONS = 2000


def relax(atlas: Atlas, mesh: Mesh) -> Mesh:
    energy = Energy(atlas, mesh)
    flat = energy.sketch.view(float)
    # The sketch is tangled in places, and the finer terms would lock its kinks in.
    for terms, iterations in ((energy.coarse, 200), (energy.coarse + energy.fine, ITERATIONS)):
        options = {"maxiter": iterations}
        flat = minimize(energy, flat, (terms,), "L-BFGS-B", jac=True, options=options).x
    return replace(mesh, points=flat.view(complex)[: len(mesh.points)])


class Energy:
    """A function of the mesh's points followed by one centre for each cell."""

    def __init__(self, atlas: Atlas, mesh: Mesh) -> None:
        self.sketch = np.concatenate([mesh.points, [atlas.centres[n] for n in mesh.rings]])
        rings = list(mesh.rings.values())
        # One entry for each side of each cell.
        self.cell = np.concatenate([[i] * len(ring) for i, ring in enumerate(rings)])
        self.centre = self.cell + len(mesh.points)
        self.tail = np.concatenate(rings)
        self.head = np.concatenate([np.roll(ring, -1) for ring in rings])
        self.before = np.concatenate([np.roll(ring, 1) for ring in rings])

        on_wall = np.zeros(len(self.sketch), bool)
        on_wall[[i for key in atlas.walls for i in mesh.borders[key]]] = True
        room = np.array([room_wanted(atlas.regions.get(name)) / 2 for name in mesh.rings])
        self.room = room[self.cell] + on_wall[self.tail] * WALL * (1 + 1j)
        self.share = np.array([_share(atlas, name) for name in mesh.rings])

        self.pull = np.full(len(self.sketch), 0.0)
        self.pull[len(mesh.points) :] = 0.012
        self.pull[mesh.pinned] = 0.35
        self.free = np.ones((len(self.sketch), 2))
        for key, line in mesh.borders.items():
            if SEA in key:
                self.pull[line] = 0.15
            self.free[line, 0] *= "east" not in key
            self.free[line, 1] *= "north" not in key and "south" not in key

        inland = {k: line for k, line in mesh.borders.items() if SEA not in k}
        lines = np.array(list(inland.values()))
        self.lines = lines
        self.shortest = np.full(len(lines), 14.0)
        for row, key in enumerate(inland):
            if key in atlas.passable:
                lake = 44 * (key in lake_borders(atlas).values())
                self.shortest[row] = SHORTEST_BORDER + lake + HIDDEN[on_wall[lines[row]].sum()]
        self.across, self.narrowest = _chords(rings, on_wall)
        self.bends, self.stiffness = _bends(atlas, mesh)
        self.coarse: list[Term] = [self._areas, self._lengths, self._sketch]
        self.fine: list[Term] = [self._room, self._necks, self._angles]

    def __call__(self, flat: Floats, terms: list[Term]) -> tuple[float, Floats]:
        z = flat.view(complex)
        grad = np.zeros_like(z)
        total = sum(term(z, grad) for term in terms)
        return total, grad.view(float) * self.free.ravel()

    def _areas(self, z: Points, grad: Points) -> float:
        """Cells get their share of the land, and no side folds over its cell's centre."""
        p, q = z[self.tail] - z[self.centre], z[self.head] - z[self.centre]
        fan = (p.conj() * q).imag / 2
        wanted = self.share / self.share.sum() * 1_235_000
        excess = np.bincount(self.cell, fan) / wanted - 1
        fold = np.minimum(fan - 20, 0)
        slope = (2 * 1600 * excess / wanted)[self.cell] + 2 * 0.02 * fold
        _add(grad, self.tail, slope * -0.5j * q)
        _add(grad, self.head, slope * 0.5j * p)
        _add(grad, self.centre, slope * 0.5j * (q - p))
        return float(1600 * excess @ excess + 0.02 * fold @ fold)

    def _room(self, z: Points, grad: Points) -> float:
        """Outlines keep out of the rounded box that a name and its tokens need."""
        offset = z[self.tail] - z[self.centre]
        u, v = offset.real / self.room.real, offset.imag / self.room.imag
        reach = (u**4 + v**4) ** 0.25
        lack = np.minimum(reach - 1, 0)
        push = 2 * 3000 * lack / reach**3 * (u**3 / self.room.real + 1j * v**3 / self.room.imag)
        _add(grad, self.tail, push)
        _add(grad, self.centre, -push)
        return float(3000 * lack @ lack)

    def _necks(self, z: Points, grad: Points) -> float:
        """No region narrows to a thread on its way to a neighbour."""
        chord = z[self.across[1]] - z[self.across[0]]
        tight = abs(chord) < self.narrowest
        chord, lack = chord[tight], abs(chord[tight]) - self.narrowest[tight]
        push = 2 * 0.35 * lack * chord / abs(chord)
        _add(grad, self.across[1][tight], push)
        _add(grad, self.across[0][tight], -push)
        return float(0.35 * lack @ lack)

    def _lengths(self, z: Points, grad: Points) -> float:
        """Borders are taut, but long enough to see."""
        steps = np.diff(z[self.lines])
        _add(grad, self.lines[:, 1:].ravel(), 2 * 0.035 * steps.ravel())
        _add(grad, self.lines[:, :-1].ravel(), -2 * 0.035 * steps.ravel())
        chord = steps.sum(axis=1)
        lack = np.minimum(abs(chord) - self.shortest, 0)
        push = 2 * 3 * lack * chord / abs(chord)
        _add(grad, self.lines[:, -1], push)
        _add(grad, self.lines[:, 0], -push)
        return float(0.035 * (abs(steps) ** 2).sum() + 3 * lack @ lack)

    def _angles(self, z: Points, grad: Points) -> float:
        """Borders, rivers and ranges run on smoothly, and no corner is a sliver."""
        a, b, c = np.concatenate([self.bends, [self.before, self.tail, self.head]], axis=1)
        p, q = z[a] - z[b], z[c] - z[b]
        # Softened lengths: the solver would stall where two points coincide.
        p_length, q_length = np.hypot(abs(p), 2), np.hypot(abs(q), 2)
        u, v = p / p_length, q / q_length
        cos = (u.conj() * v).real
        count = len(self.stiffness)
        sharp = np.maximum(cos[count:] - 0.05, 0)
        slope = np.concatenate([self.stiffness, 2 * 420 * sharp])
        at_a, at_c = slope * (v - cos * u) / p_length, slope * (u - cos * v) / q_length
        _add(grad, a, at_a)
        _add(grad, c, at_c)
        _add(grad, b, -at_a - at_c)
        return float(self.stiffness @ (1 + cos[:count]) + 420 * sharp @ sharp)

    def _sketch(self, z: Points, grad: Points) -> float:
        """The coast and the centres stay near where layout.json puts them."""
        drift = z - self.sketch
        grad += 2 * self.pull * drift
        return float(self.pull @ abs(drift) ** 2)


def _add(grad: Points, where: Indices, values: Points) -> None:
    np.add.at(grad, where, values)


def _share(atlas: Atlas, name: str) -> float:
    if name == INLAND_SEA:
        return atlas.area[name]
    extra = {"stronghold": 0.32, "city": 0.14, "town": 0.06, None: 0}
    walls = sum(name in wall for wall in atlas.walls)
    return atlas.area.get(name, 1) + extra[atlas.regions[name].settlement] + 0.04 * walls


def _chords(rings: list[list[int]], on_wall: NDArray[np.bool_]) -> tuple[Indices, Floats]:
    """Pairs of points that face each other across a cell, and their least distance."""
    pairs, least = [], []
    for ring in rings:
        for i, j in combinations(range(len(ring)), 2):
            apart = min(j - i, len(ring) - j + i)
            if apart >= 6:
                pairs.append((ring[i], ring[j]))
                least.append(min(4.2 * apart, 58) + WALL / 2 * on_wall[[ring[i], ring[j]]].sum())
    return np.array(pairs).T, np.array(least)


def _bends(atlas: Atlas, mesh: Mesh) -> tuple[Indices, Floats]:
    """The runs of three points that should be straight, and how much it matters."""
    lines = [(line, 25.0) for key, line in mesh.borders.items() if SEA not in key]
    lines += [(course(atlas, mesh, name), 55.0) for name in atlas.rivers]
    lines += [(mesh.borders[key], 60.0) for key in atlas.walls]
    ridges, paths = _arms(mesh, atlas.walls), _arms(mesh, atlas.passable)
    for junction, arms in ridges.items():
        # A range runs on through a junction, or else ends squarely on the border across its tip.
        through, weight = (arms, 90.0) if len(arms) > 1 else (paths.get(junction, []), 70.0)
        if len(through) == 2:
            lines.append(([through[0], junction, through[1]], weight))
    runs = [(line[i : i + 3], weight) for line, weight in lines for i in range(len(line) - 2)]
    return np.array([run for run, _ in runs]).T, np.array([weight for _, weight in runs])


def _arms(mesh: Mesh, keys: list[Pair]) -> dict[int, list[int]]:
    """For each junction, the next point along each of these borders that ends there."""
    arms: dict[int, list[int]] = {}
    for key in keys:
        line = mesh.borders[key]
        arms.setdefault(line[0], []).append(line[1])
        arms.setdefault(line[-1], []).append(line[-2])
    return arms
