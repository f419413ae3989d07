"""Selectors of regions. A `Where` reads as a phrase of place, with its preposition."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Final

from ringtable.games.wotr.board import NEIGHBOURS, REGIONS, SETTLEMENTS, SIDE_OF, Region, within
from ringtable.games.wotr.cards.people import Who
from ringtable.games.wotr.content import Piece
from ringtable.games.wotr.figures import CHARACTERS
from ringtable.games.wotr.rules import control
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import FREE, SHADOW, STRONGHOLD
from ringtable.games.wotr.words import Words


class Where(Piece):
    @abstractmethod
    def regions(self, state: State) -> Sequence[str]:
        """In alphabetical order."""

    def that(self, *features: "Feature") -> "Where":
        return _Narrowed(self, features)

    def narrowed(self, t: Words, features: str) -> str:
        return t("{where} that {features}", where=self.text(t), features=features)

    def several(self, t: Words, n: int) -> str:
        return t("{n} times, each time elsewhere, {where}", n=n, where=self.text(t))

    def __or__(self, other: "Where") -> "Where":
        return _Either(self, other)


class Feature(Piece):
    """Narrows a `Where`. It reads as a clause about the region."""

    @abstractmethod
    def found(self, state: State, region: str) -> bool: ...


class Fixed(Where):
    """Regions that the printed map alone decides."""

    def __init__(self, regions: Iterable[str]) -> None:
        self.fixed = tuple(sorted(set(regions)))

    def regions(self, state: State) -> Sequence[str]:
        return self.fixed


def _matching(test: Callable[[Region], object]) -> list[str]:
    return [region.id for region in REGIONS.values() if test(region)]


class _Named(Fixed):
    """Its phrase ends in a name, on which no "that" can hang."""

    def narrowed(self, t: Words, features: str) -> str:
        return t("{where}, provided it {features}", where=self.text(t), features=features)


class At(_Named, kept_as={"regions": "fixed"}):
    def __init__(self, *regions: str) -> None:
        super().__init__(REGIONS[region].id for region in regions)

    def text(self, t: Words) -> str:
        return t("in {region}", region=t.one_of(t.regions(self.fixed)))


class EachOf(At):
    def text(self, t: Words) -> str:
        return t("in each of {regions}", regions=t.all_of(t.regions(self.fixed)))


class Anywhere(Fixed):
    def __init__(self) -> None:
        super().__init__(REGIONS)

    def text(self, t: Words) -> str:
        return t("anywhere on the map")

    def narrowed(self, t: Words, features: str) -> str:
        return t("in any region that {features}", features=features)


class Inside(Fixed):
    def __init__(self, *nations: str) -> None:
        super().__init__(_matching(lambda region: region.nation in nations))
        self.nations = nations

    def text(self, t: Words) -> str:
        return t("in a {nation} region", nation=t.one_of([*map(t.of_nation, self.nations)]))


class FreeLands(Fixed):
    def __init__(self, inside: bool = True) -> None:
        super().__init__(_matching(lambda region: (region.side == FREE) == inside))
        self.inside = inside

    def text(self, t: Words) -> str:
        if self.inside:
            return t("in the lands of a Free Peoples nation")
        return t("outside the lands of the Free Peoples")


class Beside(_Named, kept_as={"regions": "centres"}):
    def __init__(self, *regions: str) -> None:
        super().__init__(near for region in regions for near in NEIGHBOURS[region])
        self.centres = regions

    def text(self, t: Words) -> str:
        return t("in a region next to {region}", region=t.one_of(t.regions(self.centres)))


class Near(Fixed, kept_as={"region": "centre"}):
    def __init__(self, region: str, steps: int) -> None:
        super().__init__(within(region, steps))
        self.centre, self.steps = region, steps

    def text(self, t: Words) -> str:
        return t("at most {n} regions from {region}", n=self.steps, region=t.region(self.centre))


class Coast(Fixed):
    def __init__(self, nation: str | None = None) -> None:
        super().__init__(_matching(lambda r: r.coastal and nation in (None, r.nation)))
        self.nation = nation

    def text(self, t: Words) -> str:
        if self.nation:
            return t("in a coastal {nation} region", nation=t.of_nation(self.nation))
        return t("in a coastal region")


class EastEdge(_Named):
    def __init__(self, nation: str) -> None:
        super().__init__(_matching(lambda region: region.east_edge and region.nation == nation))
        self.nation = nation

    def text(self, t: Words) -> str:
        return t("in a {nation} region on the map's east edge", nation=t.of_nation(self.nation))


class Settlements(Fixed):
    def __init__(self, nation: str) -> None:
        super().__init__(SETTLEMENTS[nation])
        self.nation = nation

    def text(self, t: Words) -> str:
        return t("in any {nation} Settlement", nation=t.of_nation(self.nation))

    def several(self, t: Words, n: int) -> str:
        of = t.of_nation(self.nation)
        return t("in each of {n} different {nation} Settlements", n=n, nation=of)


class Strongholds(Fixed):
    def __init__(self, nation: str) -> None:
        super().__init__(r for r in SETTLEMENTS[nation] if REGIONS[r].settlement == STRONGHOLD)
        self.nation = nation

    def text(self, t: Words) -> str:
        return t("in any {nation} Stronghold", nation=t.of_nation(self.nation))

    def several(self, t: Words, n: int) -> str:
        of = t.of_nation(self.nation)
        return t("in each of {n} different {nation} Strongholds", n=n, nation=of)


@dataclass(frozen=True)
class With(Where):
    who: Who

    def regions(self, state: State) -> Sequence[str]:
        present = [c for c in self.who.figures if c in CHARACTERS and control.on_map(state, c)]
        return sorted({state.places[character] for character in present})

    def text(self, t: Words) -> str:
        return t("where {who} is", who=self.who.text(t))


@dataclass(frozen=True)
class _Narrowed(Where):
    where: Where
    features: Sequence[Feature]

    def regions(self, state: State) -> Sequence[str]:
        regions = self.where.regions(state)
        for feature in self.features:
            regions = [region for region in regions if feature.found(state, region)]
        return regions

    def text(self, t: Words) -> str:
        return self.where.narrowed(t, t.all_of([feature.text(t) for feature in self.features]))


@dataclass(frozen=True)
class _Either(Where):
    first: Where
    second: Where

    def regions(self, state: State) -> Sequence[str]:
        return sorted({*self.first.regions(state), *self.second.regions(state)})

    def text(self, t: Words) -> str:
        return t.one_of([self.first.text(t), self.second.text(t)])


@dataclass(frozen=True)
class HasArmy(Feature):
    side: str

    def found(self, state: State, region: str) -> bool:
        return state.at(self.side, region).units > 0

    def text(self, t: Words) -> str:
        return t("holds a Free Peoples Army") if self.side == FREE else t("holds a Shadow Army")


@dataclass(frozen=True)
class HasUnit(Feature):
    nation: str

    def found(self, state: State, region: str) -> bool:
        return self.nation in state.at(SIDE_OF[self.nation], region).unit_nations

    def text(self, t: Words) -> str:
        return t("holds at least one {nation} unit", nation=t.of_nation(self.nation))


@dataclass(frozen=True)
class Hosts(Feature, takes_troops=True):
    who: Who

    def found(self, state: State, region: str) -> bool:
        among = self.who.among
        return bool(among(state.at(FREE, region)) or among(state.at(SHADOW, region)))

    def text(self, t: Words) -> str:
        return t("holds {who}", who=self.who.text(t))


@dataclass(frozen=True)
class FreeFor(Feature, names_own=True):
    side: str

    def found(self, state: State, region: str) -> bool:
        return control.is_free(state, self.side, region)

    def text(self, t: Words) -> str:
        return t("is free for you")


class Unconquered(Feature):
    def found(self, state: State, region: str) -> bool:
        return region not in state.captured

    def text(self, t: Words) -> str:
        return t("is unconquered")


class NotBesieged(Feature):
    def found(self, state: State, region: str) -> bool:
        return not control.besieged(state, region)

    def text(self, t: Words) -> str:
        return t("is not under siege")


class MixedHost(Feature):
    def found(self, state: State, region: str) -> bool:
        return len(state.at(SHADOW, region).nations) > 1

    def text(self, t: Words) -> str:
        return t("holds units of two or more Shadow nations")


UNCONQUERED: Final = Unconquered()
NOT_BESIEGED: Final = NotBesieged()
