"""The shipped map's shapes agree with the rules."""

import json
import math
from collections import Counter, defaultdict
from itertools import combinations, pairwise, product
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[2] / "src" / "ringtable"
GEOMETRY = json.loads((PACKAGE / "web/static/wotr/map/geometry.json").read_text("utf-8"))
BOARD = json.loads((PACKAGE / "games/wotr/data/board.json").read_text("utf-8"))
RULES = {region["id"]: region for region in BOARD["regions"]}
NEIGHBOURS = {frozenset((name, other)) for name in RULES for other in RULES[name]["neighbours"]}

SHORTEST_BORDER = 24
NARROWEST_GAP = 15
ARMY, CHARACTERS, SITE, STEP = (46, 34), (28, 28), (22, 22), (24, 24)

Point = tuple[float, float]


def outline(path: str) -> list[Point]:
    """The points of a path, with the first repeated at the end."""
    points = [(float(x), float(y)) for x, y in (p.split(",") for p in path.strip("MZ").split())]
    return [*points, points[0]]


REGIONS = {name: outline(shape["path"]) for name, shape in GEOMETRY["regions"].items()}
WATERS = {water["id"]: outline(water["path"]) for water in GEOMETRY["waters"]}


def shared_lengths(shapes: dict[str, list[Point]]) -> Counter[frozenset[str]]:
    owners = defaultdict(set)
    for name, points in shapes.items():
        for side in pairwise(points):
            owners[tuple(sorted(side))].add(name)
    lengths = Counter()
    for side, names in owners.items():
        if len(names) > 1:
            lengths[frozenset(names)] += math.dist(*side)
    return lengths


def contains(points: list[Point], at: Point) -> bool:
    x, y = at
    crossings = sum(
        (y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0)
        for (x0, y0), (x1, y1) in pairwise(points)
    )
    return crossings % 2 == 1


def pieces(name: str) -> list[tuple[Point, Point]]:
    """The centre and size of everything that stands in a region."""
    shape = GEOMETRY["regions"][name]
    second = ARMY if RULES[name]["settlement"] == "stronghold" else CHARACTERS
    sizes = {"army": ARMY, "second": second, "site": SITE}
    return [(shape[part], size) for part, size in sizes.items() if part in shape]


def test_every_region_has_a_shape():
    assert REGIONS.keys() == RULES.keys()


def test_shapes_share_a_border_exactly_when_the_rules_say_so():
    assert set(shared_lengths(REGIONS)) == NEIGHBOURS


def test_every_border_is_long_enough_to_see():
    assert {k: n for k, n in shared_lengths(REGIONS).items() if n < SHORTEST_BORDER} == {}


def test_regions_that_are_not_neighbours_lie_plainly_apart():
    grid = defaultdict(list)
    for name, points in REGIONS.items():
        for x, y in points:
            grid[x // NARROWEST_GAP, y // NARROWEST_GAP].append((name, (x, y)))
    close = set()
    for (column, row), here in grid.items():
        for dx, dy in ((0, 0), (1, 0), (-1, 1), (0, 1), (1, 1)):
            for (a, p), (b, q) in product(here, grid.get((column + dx, row + dy), ())):
                if a != b and math.dist(p, q) < NARROWEST_GAP:
                    close.add(frozenset((a, b)))
    assert close - NEIGHBOURS == set()


def test_exactly_the_coastal_regions_touch_the_sea():
    shared = shared_lengths({**REGIONS, "sea": WATERS["western-sea"]})
    on_the_shore = {name for name in RULES if frozenset((name, "sea")) in shared}
    assert on_the_shore == {name for name in RULES if RULES[name]["coastal"]}


@pytest.mark.parametrize("anchor", ["label", "army", "second", "site"])
def test_anchors_lie_inside_their_regions(anchor):
    shapes = GEOMETRY["regions"].items()
    assert [n for n, s in shapes if anchor in s and not contains(REGIONS[n], s[anchor])] == []


def test_exactly_the_settlements_and_fortifications_have_a_site():
    with_site = {name for name, shape in GEOMETRY["regions"].items() if "site" in shape}
    assert with_site == {n for n, r in RULES.items() if r["settlement"] or r["fortification"]}


def test_the_mordor_track_lies_over_gorgoroth():
    assert [contains(REGIONS["gorgoroth"], at) for at in GEOMETRY["mordor_track"]] == [True] * 6


def test_no_piece_covers_another():
    boxes = [piece for name in RULES for piece in pieces(name)]
    boxes += [(at, STEP) for at in GEOMETRY["mordor_track"]]
    overlapping = [
        (a, b)
        for (a, size_a), (b, size_b) in combinations(boxes, 2)
        if all(abs(a[i] - b[i]) < (size_a[i] + size_b[i]) / 2 for i in (0, 1))
    ]
    assert overlapping == []
