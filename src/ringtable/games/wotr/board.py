"""The map: nations, regions and the distances between them."""

from collections.abc import Callable, Mapping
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


class Roads:
    """Which places are next to which. A card may add ways that only some can take."""

    def __init__(self, neighbours: Mapping[str, tuple[str, ...]]) -> None:
        self.neighbours = neighbours
        self.distances = cache(self._distances)
        self.within = cache(self._within)

    def spread(
        self,
        start: str,
        steps: int,
        may_enter: Callable[[str], bool] = anywhere,
        may_pass: Callable[[str], bool] = anywhere,
    ) -> dict[str, int]:
        """The places within `steps` of the start, itself included, each with its distance."""
        found = {start: 0}
        edge = [start]
        for distance in range(1, steps + 1):
            reached = []
            for region in edge:
                for neighbour in self.neighbours[region]:
                    if neighbour not in found and may_enter(neighbour):
                        found[neighbour] = distance
                        if may_pass(neighbour):
                            reached.append(neighbour)
            edge = reached
        return found

    def _distances(self, start: str) -> dict[str, int]:
        return self.spread(start, len(self.neighbours))

    def _within(self, start: str, steps: int) -> tuple[str, ...]:
        return tuple(sorted(place for place, far in self.distances(start).items() if far <= steps))


@cache
def roads_with(links: tuple[tuple[str, str], ...]) -> Roads:
    neighbours = dict(NEIGHBOURS)
    for one, other in (*links, *[(b, a) for a, b in links]):
        neighbours[one] = tuple(sorted({*neighbours.get(one, ()), other}))
    return Roads(neighbours)


ROADS: Final = roads_with(())
spread, distances, within = ROADS.spread, ROADS.distances, ROADS.within
