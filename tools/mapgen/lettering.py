"""How much room a region's name takes, in both languages."""

import unicodedata
from itertools import combinations, pairwise

from .atlas import HERE, Region, read_json

# Advance widths of the bold map fonts, in thousandths of the size.
LETTERS: dict[str, dict[str, int]] = read_json(HERE / "letters.json")
LEADING = 0.92


def is_major(region: Region) -> bool:
    return region.settlement in ("city", "stronghold")


def full_size(region: Region) -> float:
    return 19 if is_major(region) else 16.5


def wrap(name: str, count: int) -> list[str]:
    """At most `count` lines, the longest as short as can be. `wrapName` in names.js agrees."""
    words = name.split(" ")
    splits = combinations(range(1, len(words)), min(count, len(words)) - 1)
    options = [[" ".join(words[a:b]) for a, b in pairwise((0, *s, len(words)))] for s in splits]
    return min(options, key=lambda lines: max(map(len, lines)))


def extent(region: Region, count: int, size: float) -> complex:
    """Width and height of the box that holds either name on at most `count` lines."""
    letters = LETTERS["capitals" if is_major(region) else "plain"]
    blocks = [wrap(name, count) for name in region.names]
    width = max(
        sum(letters.get(c, 0) for c in unicodedata.normalize("NFD", line))
        for block in blocks
        for line in block
    )
    return complex(width * size / 1000, max(map(len, blocks)) * size * LEADING)


def room_wanted(region: Region | None) -> complex:
    """Width and height of the box that holds a region's name and pieces."""
    if region is None:
        return 70 + 70j
    if region.id == "gorgoroth":
        return 190 + 135j
    name = extent(region, 2, full_size(region))
    pieces = 122 if region.settlement == "stronghold" else 92 if region.has_site else 74
    return complex(max(name.real + 12, pieces), name.imag + 48)
