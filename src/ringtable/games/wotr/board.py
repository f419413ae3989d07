"""The map: nations, regions and the distances between them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Final

from ringtable.games.wotr import data
from ringtable.games.wotr.terms import CITY, SIDES, STRONGHOLD

SIDE_OF: Final[dict[str, str]] = {row["id"]: row["side"] for row in data.read("pieces")["nations"]}
NATIONS: Final = {side: tuple(n for n in SIDE_OF if SIDE_OF[n] == side) for side in SIDES}


@dataclass(frozen=True, slots=True)
class Region:
    id: str
    nation: str | None
    side: str | None
    settlement: str | None
    points: int
    fortification: bool
    coastal: bool
    east_edge: bool
    neighbours: tuple[str, ...]


REGIONS: Final = {
    row["id"]: Region(
        id=row["id"],
        nation=row["nation"],
        side=SIDE_OF.get(row["nation"]),
        settlement=row["settlement"],
        points={CITY: 1, STRONGHOLD: 2}.get(row["settlement"], 0),
        fortification=row["fortification"],
        coastal=row["coastal"],
        east_edge=row["east_edge"],
        neighbours=tuple(row["neighbours"]),
    )
    for row in data.read("board")["regions"]
}
NEIGHBOURS: Final = {region.id: region.neighbours for region in REGIONS.values()}
STRONGHOLDS: Final = tuple(r.id for r in REGIONS.values() if r.settlement == STRONGHOLD)
SETTLEMENTS: Final = {
    nation: tuple(r.id for r in REGIONS.values() if r.settlement and r.nation == nation)
    for nation in SIDE_OF
}


def anywhere(region: str) -> bool:
    return True


def spread(
    start: str,
    steps: int,
    may_enter: Callable[[str], bool] = anywhere,
    may_pass: Callable[[str], bool] = anywhere,
) -> dict[str, int]:
    """The regions within `steps` of the start, itself included, each with its distance."""
    found = {start: 0}
    edge = [start]
    for distance in range(1, steps + 1):
        reached = []
        for region in edge:
            for neighbour in NEIGHBOURS[region]:
                if neighbour not in found and may_enter(neighbour):
                    found[neighbour] = distance
                    if may_pass(neighbour):
                        reached.append(neighbour)
        edge = reached
    return found


@cache
def distances(start: str) -> dict[str, int]:
    return spread(start, len(REGIONS))


@cache
def within(start: str, steps: int) -> tuple[str, ...]:
    return tuple(sorted(region for region, far in distances(start).items() if far <= steps))
