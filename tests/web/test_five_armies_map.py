"""The drawn valley agrees with the rules."""

import json
from collections import defaultdict
from importlib.resources import files
from itertools import pairwise

from ringtable.games.five_armies import board
from ringtable.games.five_armies.data import TABLES

MAP = files("ringtable") / "web" / "static" / "five-armies" / "map"
SHAPES = json.loads((MAP / "geometry.json").read_text(encoding="utf-8"))["regions"]


def test_every_place_has_a_shape():
    assert set(SHAPES) == {*TABLES["regions"], *TABLES["boxes"]}


def test_regions_share_a_border_exactly_when_it_can_be_crossed():
    owners = defaultdict(set)
    for name in board.REGIONS:
        points = SHAPES[name]["path"].strip("MZ").split()
        for step in pairwise([*points, points[0]]):
            owners[frozenset(step)].add(name)
    drawn = {frozenset(names) for names in owners.values() if len(names) > 1}
    assert drawn == {frozenset((a, b)) for a in board.REGIONS for b in board.ADJACENT[a]}
