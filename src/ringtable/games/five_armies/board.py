"""The map (chapter III). A place is a region, a Goblin Mustering Point or a Mountain Pass."""

from functools import cache
from itertools import permutations
from typing import Final

from ringtable.games.five_armies.data import TABLES
from ringtable.kit.names import Names

FRONT_GATE: Final = "front-gate"
DALE: Final = "ruins-of-dale"
BROKEN_LANDS: Final = "broken-lands"
VALLEY: Final = "valley"
MOUNTAINS: Final = "mountains"
HILLS: Final = "hills"

_REGIONS: Final = dict(sorted(TABLES["regions"].items()))
_BOXES: Final = dict(sorted(TABLES["boxes"].items()))

REGIONS: Final = tuple(_REGIONS)
TERRITORIES: Final = tuple(sorted(TABLES["territories"]))
TERRAIN: Final[dict[str, str]] = {name: row["terrain"] for name, row in _REGIONS.items()}
TERRITORY: Final[dict[str, str]] = {name: row["territory"] for name, row in _REGIONS.items()}
POINTS: Final[dict[str, int]] = {n: row["points"] for n, row in _REGIONS.items() if "points" in row}
"""The Settlements and Fortifications: the regions that can be controlled."""
DEFENCE: Final[dict[str, int]] = {n: r["defence"] for n, r in _REGIONS.items() if "defence" in r}
SETTLEMENTS: Final = tuple([name for name, row in _REGIONS.items() if "settlement" in row])
MUSTERING_REGIONS: Final = tuple([name for name, row in _REGIONS.items() if "mustering" in row])
SOUTHERN_EDGE: Final = tuple([name for name, row in _REGIONS.items() if "southern_edge" in row])

LEADS_TO: Final[dict[str, str]] = {n: r["leads_to"] for n, r in _BOXES.items() if "leads_to" in r}
MUSTERING_POINTS: Final = tuple([n for n in LEADS_TO if _BOXES[n]["kind"] == "mustering-point"])
PASSES: Final = tuple([name for name in LEADS_TO if name not in MUSTERING_POINTS])
PLACES: Final = tuple(sorted([*REGIONS, *LEADS_TO]))
UNLIMITED: Final = frozenset([*MUSTERING_REGIONS, *MUSTERING_POINTS])
"""Where the Shadow has no stacking limit."""

_CROSSINGS: Final = {
    pair: row
    for name, row in TABLES["borders"].items()
    for a, b in [name.split()]
    for pair in ((a, b), (b, a))
    if row["kind"] != "river"
}
ADJACENT: Final = {
    place: tuple(sorted([b for a, b in _CROSSINGS if a == place])) for place in PLACES
}
"""A box is adjacent to nothing: it only leads somewhere."""
FORDS: Final = frozenset([pair for pair, row in _CROSSINGS.items() if row["kind"] == "ford"])
RIVERS: Final = frozenset(
    pair
    for name, row in TABLES["borders"].items()
    for pair in permutations(name.split())
    if row["kind"] == "river"
)
UPHILL: Final = frozenset([pair for pair, row in _CROSSINGS.items() if row.get("upper") == pair[1]])


@cache
def distances(region: str) -> dict[str, int]:
    found, edge = {region: 0}, [region]
    for one in edge:
        for other in ADJACENT[one]:
            if other not in found:
                found[other] = found[one] + 1
                edge.append(other)
    return dict(sorted(found.items()))


def within(region: str, steps: int) -> Names:
    return tuple([name for name, far in distances(region).items() if 0 < far <= steps])
