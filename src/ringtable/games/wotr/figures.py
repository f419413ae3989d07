"""Figures, and `Force`: some of them together, as an immutable value."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Final

from ringtable.games.wotr import data
from ringtable.games.wotr.terms import CHARACTER, ELITE, FOLLOWER, LEADER, NAZGUL, REGULAR, SIDES


@dataclass(frozen=True, slots=True)
class Character:
    id: str
    side: str
    kind: str
    level: int
    leadership: int
    activates: tuple[str, ...]
    extra_die: bool
    starts_in_fellowship: bool
    hobbit: bool
    nazgul: bool
    move_level: int
    combat_level: int
    """His Level as a Combat card reads it."""
    home: str | None
    """The region that he never leaves."""
    stays_off_the_map: bool
    version_of: str | None
    """The person whom it stands for. A version has no figure or place of its own."""


CHARACTERS: Final = {
    row["id"]: Character(
        id=row["id"],
        side=row["side"],
        kind=row["kind"],
        level=row["level"] or 0,
        leadership=row["leadership"],
        activates=tuple(row["activates"]),
        extra_die=row["extra_die"],
        starts_in_fellowship=row["starts_in_fellowship"],
        hobbit="hobbit" in row["tags"],
        nazgul="nazgul" in row["tags"],
        move_level=row.get("move_level", row["level"] or 0),
        combat_level=row.get("combat_level", row["level"] or 0),
        home=row.get("home"),
        stays_off_the_map="off-the-map" in row["tags"],
        version_of=row.get("version_of"),
    )
    for row in data.read("pieces")["characters"] + data.added("characters")
}
"""With those of every installed expansion. A game's own are `Content.characters`."""
BASE_CHARACTERS: Final = tuple(row["id"] for row in data.read("pieces")["characters"])
PERSONS: Final = tuple(c for c in CHARACTERS.values() if c.version_of is None)
COMPANIONS: Final = tuple(c.id for c in PERSONS if c.kind == "companion")
MINIONS: Final = tuple(c.id for c in PERSONS if c.kind == "minion")
WRAITHS: Final = (NAZGUL, *(c.id for c in PERSONS if c.nazgul))
"""The figures that are Nazgûl wherever a rule does not say otherwise."""
ROOTED: Final = tuple(c.id for c in PERSONS if c.home)
"""`State.rooted` adds those who cannot move for now."""
OFF_THE_MAP: Final = tuple(c.id for c in PERSONS if c.stays_off_the_map)


@dataclass(frozen=True, slots=True)
class Figure:
    """`nation` is None for Nazgûl and characters, which no politics binds."""

    id: str
    side: str
    nation: str | None
    rank: str


def _figures() -> Iterable[Figure]:
    for nation in data.read("pieces")["nations"]:
        for name in nation["figures"]:
            bound = None if name == NAZGUL else nation["id"]
            yield Figure(name, nation["side"], bound, name.rpartition("-")[2])
    for name in COMPANIONS + MINIONS:
        yield Figure(name, CHARACTERS[name].side, None, CHARACTER)
    for row in data.added("followers"):
        yield Figure(row["id"], row["side"], row["nation"], row["rank"])


FIGURES: Final = {figure.id: figure for figure in _figures()}
_ORDER: Final = tuple(FIGURES.values())
_SHIFT: Final = {name: 8 * index for index, name in enumerate(FIGURES)}
_BYTE: Final = {name: 255 << shift for name, shift in _SHIFT.items()}


def mask(names: Iterable[str]) -> int:
    """The bits of a force that count these kinds of figure."""
    bits = 0
    for name in names:
        bits |= _BYTE[name]
    return bits


class Force:
    """Each kind of figure has one byte of `bits`, so adding forces is adding numbers."""

    __slots__ = (
        "bits",
        "characters",
        "counts",
        "elites",
        "followers",
        "kinds",
        "leaders",
        "nations",
        "nazgul",
        "several",
        "unit_nations",
        "units",
    )

    def __init__(self, bits: int) -> None:
        self.bits = bits
        self.units = self.elites = self.leaders = self.nazgul = self.followers = 0
        kinds: list[str] = []
        nations: list[str] = []
        characters: list[str] = []
        self.counts = bits.to_bytes(len(_ORDER), "little")
        for figure, count in zip(_ORDER, self.counts, strict=True):
            if not count:
                continue
            kinds.append(figure.id)
            rank = figure.rank
            if figure.nation and figure.nation not in nations:
                nations.append(figure.nation)
            if rank == REGULAR:
                self.units += count
            elif rank == ELITE:
                self.units += count
                self.elites += count
            elif rank == LEADER:
                self.leaders += count
            elif rank == NAZGUL:
                self.nazgul += count
            elif rank == FOLLOWER:
                self.followers += count
            else:
                characters.append(figure.id)
        self.kinds = tuple(kinds)
        self.nations = tuple(nations)
        self.characters = tuple(characters)
        self.several = len(nations) > 1
        """It is of more than one nation."""
        with_units = [FIGURES[name].nation for name in self.ranked(REGULAR, ELITE)]
        self.unit_nations = tuple([nation for nation in nations if nation in with_units])

    @staticmethod
    def of(counts: Mapping[str, int]) -> "Force":
        return from_bits(sum([count << _SHIFT[name] for name, count in counts.items()]))

    @staticmethod
    def total(forces: Iterable["Force"]) -> "Force":
        return from_bits(sum([force.bits for force in forces]))

    @property
    def size(self) -> int:
        """Not counting followers."""
        return self.units + self.leaders + self.nazgul + len(self.characters)

    @property
    def hits_to_destroy(self) -> int:
        return self.units + self.elites

    @property
    def wraiths(self) -> int:
        """Nazgûl, the Witch-king included."""
        return sum([self[name] for name in WRAITHS])

    def ranked(self, *ranks: str) -> list[str]:
        return [name for name in self.kinds if FIGURES[name].rank in ranks]

    def only(self, names: Iterable[str]) -> "Force":
        return from_bits(self.bits & mask(names))

    def without(self, names: Iterable[str]) -> "Force":
        return from_bits(self.bits & ~mask(names))

    def without_nations(self, nations: Iterable[str]) -> "Force":
        return from_bits(self.bits & ~sum([_NATION_MASK[nation] for nation in nations]))

    def __getitem__(self, name: str) -> int:
        return self.counts[_SHIFT[name] >> 3]

    def __contains__(self, name: str) -> bool:
        return name in self.kinds

    def __add__(self, other: "Force") -> "Force":
        return from_bits(self.bits + other.bits)

    def __sub__(self, other: "Force") -> "Force":
        """`other` must be a part of this force."""
        return from_bits(self.bits - other.bits)

    def __mul__(self, times: int) -> "Force":
        return from_bits(self.bits * times)

    def __bool__(self) -> bool:
        return self.bits != 0

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Force) and self.bits == other.bits

    def __hash__(self) -> int:
        return hash(self.bits)

    def to_json(self) -> dict[str, int]:
        return _counts(self.bits).copy()

    def __repr__(self) -> str:
        return f"Force({self.to_json()})"


@lru_cache(maxsize=4000)
def _counts(bits: int) -> dict[str, int]:
    force = from_bits(bits)
    return {name: force[name] for name in force.kinds}


@lru_cache(maxsize=20_000)
def from_bits(bits: int) -> Force:
    return Force(bits)


_NATION_MASK: Final = {
    nation["id"]: mask(f.id for f in _ORDER if f.nation == nation["id"])
    for nation in data.read("pieces")["nations"]
}
NOBODY: Final = Force.of({})
ONE: Final = {name: Force.of({name: 1}) for name in FIGURES}
ALL_TROOPS: Final = Force.of(
    {name: n for row in data.read("pieces")["nations"] for name, n in row["figures"].items()}
)


_ALL_OF: Final = {side: mask(f.id for f in _ORDER if f.side == side) for side in SIDES}


def serves(side: str, force: Force) -> bool:
    return not force.bits & ~_ALL_OF[side]


ADRIFT: Final = tuple(row["id"] for row in data.added("followers") if row["adrift"])
"""Followers that neither retreat with an Army unasked nor fall with it."""


def party(characters: Iterable[str]) -> Force:
    return Force.of(dict.fromkeys(characters, 1))
