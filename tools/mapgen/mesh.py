"""The map's topology: the dual of the triangulated graph of regions that touch.

Every triangle of that graph is a junction where exactly three cells meet, and every edge is a
border. Later steps only move points, so they cannot change what touches what.
"""

from dataclasses import dataclass
from itertools import combinations, pairwise

import numpy as np

from .atlas import HEIGHT, INLAND_SEA, MARGIN, OUTSIDE, SEA, WIDTH, Atlas, Pair, Points, pair

SEGMENTS = 5  # in an inland border
Graph = dict[str, set[str]]


@dataclass(frozen=True)
class Mesh:
    points: Points
    borders: dict[Pair, list[int]]  # indices into points, from junction to junction
    rings: dict[str, list[int]]  # each cell's outline, clockwise on the screen
    pinned: list[int]


def build(atlas: Atlas) -> Mesh:
    graph = _contacts(atlas)
    junctions = _faces(graph)
    points = [_junction_point(atlas, junction) for junction in junctions]
    ends: dict[Pair, list[int]] = {}
    for index, junction in enumerate(junctions):
        for a, b in combinations(junction, 2):
            if a not in OUTSIDE or b not in OUTSIDE:
                ends.setdefault((a, b), []).append(index)

    borders = {}
    for key, found in ends.items():
        if len(found) != 2:
            raise ValueError(f"{key} is not between two junctions: layout.json lacks a wall")
        first, last = found
        if SEA in key:
            stretch = atlas.coast[key[0] if key[1] == SEA else key[1]]
            if points[first] != stretch[0]:
                first, last = last, first
            between = [at for at in stretch[1:] if at != points[last]]
        else:
            between = list(np.linspace(points[first], points[last], SEGMENTS + 1)[1:-1])
        borders[key] = [first, *range(len(points), len(points) + len(between)), last]
        points += between

    array = np.array(points)
    rings = {name: _ring(name, borders, array) for name in atlas.centres}
    return Mesh(array, borders, rings, [junctions.index(pin) for pin in atlas.pins])


def chain(lines: list[list[int]]) -> list[int]:
    """Joins lines, each of which shares an end with the one before, into one."""
    joined = list(lines[0])
    if len(lines) > 1 and joined[-1] not in lines[1]:
        joined.reverse()
    for line in lines[1:]:
        joined += (line if line[0] == joined[-1] else line[::-1])[1:]
    return joined


def course(atlas: Atlas, mesh: Mesh, name: str) -> list[int]:
    """A river's points from source to mouth."""
    river = atlas.rivers[name]
    line = chain([mesh.borders[key] for key in river.borders])
    if river.into in atlas.rivers:
        below = atlas.rivers[river.into].borders
    else:
        below = [key for key in mesh.borders if river.into in key]
    return line[::-1] if any(line[0] in mesh.borders[key] for key in below) else line


def _contacts(atlas: Atlas) -> Graph:
    pairs = [*atlas.passable, *atlas.walls, *pairwise((*OUTSIDE, SEA))]
    pairs += [(side, name) for side, names in atlas.edges.items() for name in names]
    pairs += [(water, name) for water in (SEA, INLAND_SEA) for name in atlas.waters[water].shore]
    graph: Graph = {}
    for a, b in pairs:
        graph.setdefault(a, set()).add(b)
        graph.setdefault(b, set()).add(a)
    return graph


def _faces(graph: Graph) -> list[tuple[str, ...]]:
    """The triangles with nothing inside: those whose removal leaves the graph connected."""
    triangles = {
        tuple(sorted((a, b, c))) for a in graph for b in graph[a] for c in graph[a] & graph[b]
    }
    return [t for t in sorted(triangles) if _connected(graph, set(graph) - set(t))]


def _connected(graph: Graph, nodes: set[str]) -> bool:
    frontier = [nodes.pop()]
    while frontier:
        reached = graph[frontier.pop()] & nodes
        nodes -= reached
        frontier += reached
    return not nodes


def _junction_point(atlas: Atlas, junction: tuple[str, ...]) -> complex:
    if junction in atlas.pins:
        return atlas.pins[junction]
    cells = [name for name in junction if name not in OUTSIDE]
    if SEA in junction:
        stretch = atlas.coast[max(cells, key=list(atlas.coast).index)]
        return stretch[-1] if "south" in junction else stretch[0]
    mean = sum(atlas.centres[name] for name in cells) / len(cells)
    x = WIDTH - MARGIN if "east" in junction else mean.real
    y = MARGIN if "north" in junction else HEIGHT - MARGIN if "south" in junction else mean.imag
    return complex(x, y)


def _ring(name: str, borders: dict[Pair, list[int]], points: Points) -> list[int]:
    left = [line for key, line in borders.items() if name in key]
    ring = list(left.pop())
    while left:
        line = next(line for line in left if ring[-1] in (line[0], line[-1]))
        left.remove(line)
        ring += (line if line[0] == ring[-1] else line[::-1])[1:]
    area = (points[ring[:-1]].conj() * points[ring[1:]]).imag.sum()
    return ring[:-1] if area > 0 else ring[:0:-1]


def lake_borders(atlas: Atlas) -> dict[str, Pair]:
    """The small lakes, each of which lies on the border between its two shores."""
    return {name: pair(*w.shore) for name, w in atlas.waters.items() if len(w.shore) == 2}
