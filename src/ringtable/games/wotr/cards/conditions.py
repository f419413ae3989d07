"""What a card or ability may require of the board."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Final

from ringtable.core.packs.scalars import Number
from ringtable.games.wotr.board import NATIONS, REGIONS
from ringtable.games.wotr.cards.people import Who
from ringtable.games.wotr.cards.places import Anywhere, Strongholds, Where
from ringtable.games.wotr.content import Condition
from ringtable.games.wotr.figures import CHARACTERS
from ringtable.games.wotr.rules import control, politics
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import FATAL_CORRUPTION, FELLOWSHIP, FREE, OFF_MAP, SHADOW, WAITING
from ringtable.games.wotr.words import Words


class AllOf(Condition):
    def __init__(self, *parts: Condition) -> None:
        self.parts = parts
        self.depends_on_troops = any(part.depends_on_troops for part in parts)

    def holds(self, state: State) -> bool:
        return all(part.holds(state) for part in self.parts)

    def text(self, t: Words) -> str:
        return t.all_of([part.text(t) for part in self.parts])


class AnyOf(Condition):
    def __init__(self, *parts: Condition) -> None:
        self.parts = parts
        self.depends_on_troops = any(part.depends_on_troops for part in parts)

    def holds(self, state: State) -> bool:
        for part in self.parts:  # noqa: SIM110 (a loop is faster)
            if part.holds(state):
                return True
        return False

    def text(self, t: Words) -> str:
        return t.one_of([part.text(t) for part in self.parts])


@dataclass(frozen=True)
class InFellowship(Condition):
    who: Who
    depends_on_troops = False

    def holds(self, state: State) -> bool:
        return not set(self.who.figures).isdisjoint(state.fellowship.companions)

    def text(self, t: Words) -> str:
        return t("{who} is in the Fellowship", who=self.who.text(t))


@dataclass(frozen=True)
class HasLeft(Condition):
    who: Who

    def holds(self, state: State) -> bool:
        return all(state.places.get(name) != FELLOWSHIP for name in self.who.figures)

    def text(self, t: Words) -> str:
        return t("{who} has left the Fellowship or fallen", who=self.who.text(t))


@dataclass(frozen=True)
class HasEntered(Condition):
    who: Who

    def holds(self, state: State) -> bool:
        return any(state.places.get(name, WAITING) != WAITING for name in self.who.figures)

    def text(self, t: Words) -> str:
        return t("{who} is or has been in play", who=self.who.text(t))


@dataclass(frozen=True)
class Guides(Condition):
    who: Who
    depends_on_troops = False

    def holds(self, state: State) -> bool:
        return state.fellowship.guide in self.who.figures

    def text(self, t: Words) -> str:
        return t("{who} is the Guide", who=self.who.text(t))


@dataclass(frozen=True)
class InPlay(Condition):
    who: Who
    depends_on_troops = False

    def holds(self, state: State) -> bool:
        for name in self.who.figures:  # noqa: SIM110 - twice as quick as `any`
            if state.places.get(name, WAITING) not in OFF_MAP:
                return True
        return False

    def text(self, t: Words) -> str:
        return t("{who} is in play", who=self.who.text(t))


@dataclass(frozen=True)
class Stands(Condition):
    """Out of the Fellowship, and with `in_army` together with an Army of his side."""

    who: Who
    where: Where
    in_army: bool = False

    def holds(self, state: State) -> bool:
        for name in self.who.figures:
            region = state.places.get(name)
            if region not in REGIONS or region not in self.where.regions(state):
                continue
            army = state.at(CHARACTERS[name].side, region)
            if not self.in_army or (army.units and self.who.among(army)):
                return True
        return False

    def text(self, t: Words) -> str:
        if self.in_army and isinstance(self.where, Anywhere):
            return t("{who} is with an Army", who=self.who.text(t))
        if self.in_army:
            return t(
                "{who} is with an Army {where}", who=self.who.text(t), where=self.where.text(t)
            )
        return t("{who} is {where}", who=self.who.text(t), where=self.where.text(t))

    def faults(self, side: str) -> Iterator[str]:
        if len({CHARACTERS[name].side for name in self.who.figures if name in CHARACTERS}) > 1:
            yield "who must be of one side"


@dataclass(frozen=True)
class AtWar(Condition):
    nation: str
    depends_on_troops = False
    may_cease = False

    def holds(self, state: State) -> bool:
        return politics.at_war(state, self.nation)

    def text(self, t: Words) -> str:
        return t("the {nation} nation is at war", nation=t.of_nation(self.nation))


@dataclass(frozen=True)
class AllAtWar(Condition):
    side: str

    def holds(self, state: State) -> bool:
        return all(politics.at_war(state, nation) for nation in NATIONS[self.side])

    def text(self, t: Words) -> str:
        if self.side == FREE:
            return t("every Free Peoples nation is at war")
        return t("every Shadow nation is at war")


class WarHasBegun(Condition):
    def holds(self, state: State) -> bool:
        return any(politics.at_war(state, nation) for nation in NATIONS[FREE])

    def text(self, t: Words) -> str:
        return t("some Free Peoples nation is at war")


@dataclass(frozen=True)
class Active(Condition):
    nation: str
    active: bool = True
    depends_on_troops = False

    def holds(self, state: State) -> bool:
        return (self.nation not in state.passive) == self.active

    def text(self, t: Words) -> str:
        if self.active:
            return t("the {nation} nation is active", nation=t.of_nation(self.nation))
        return t("the {nation} nation is passive", nation=t.of_nation(self.nation))


@dataclass(frozen=True)
class Besieged(Condition):
    """By the enemy of the side it belongs to."""

    region: str

    def holds(self, state: State) -> bool:
        return self.region not in state.captured and control.besieged(state, self.region)

    def text(self, t: Words) -> str:
        return t("{region} is unconquered and under siege", region=t.region(self.region))


@dataclass(frozen=True)
class Secure(Condition):
    region: str
    unbesieged: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "depends_on_troops", self.unbesieged)

    def holds(self, state: State) -> bool:
        besieged = self.unbesieged and control.besieged(state, self.region)
        return self.region not in state.captured and not besieged

    def text(self, t: Words) -> str:
        if self.unbesieged:
            return t("{region} is neither conquered nor besieged", region=t.region(self.region))
        return t("{region} is unconquered", region=t.region(self.region))


@dataclass(frozen=True)
class LostStronghold(Condition, names_enemy=True):
    nation: str

    def holds(self, state: State) -> bool:
        return any(region in state.captured for region in Strongholds(self.nation).fixed)

    def text(self, t: Words) -> str:
        return t("you hold at least one {nation} Stronghold", nation=t.of_nation(self.nation))


@dataclass(frozen=True)
class FellowshipIs(Condition):
    where: Where

    def holds(self, state: State) -> bool:
        return state.fellowship.place in self.where.regions(state)

    def text(self, t: Words) -> str:
        return t("the Fellowship is {where}", where=self.where.text(t))


class InTheWild(Condition):
    def holds(self, state: State) -> bool:
        place = state.fellowship.place
        return place is None or not (REGIONS[place].settlement and REGIONS[place].side == FREE)

    def text(self, t: Words) -> str:
        return t("the Fellowship's region has no Free Peoples Settlement")


class UnderWay(Condition):
    def holds(self, state: State) -> bool:
        return state.fellowship.progress > 0

    def text(self, t: Words) -> str:
        return t("the Fellowship's progress is at least 1")


class Revealed(Condition):
    def holds(self, state: State) -> bool:
        return not state.fellowship.hidden

    def text(self, t: Words) -> str:
        return t("the Fellowship is revealed")


class InMordor(Condition):
    depends_on_troops = False

    def holds(self, state: State) -> bool:
        return state.fellowship.mordor is not None

    def text(self, t: Words) -> str:
        return t("the Fellowship is on the Mordor Track")


class Shadowed(Condition):
    def holds(self, state: State) -> bool:
        return state.at(SHADOW, state.fellowship.place).wraiths > 0

    def text(self, t: Words) -> str:
        return t("a Nazgûl is in the Fellowship's region")


@dataclass(frozen=True)
class CorruptionAtMost(Condition):
    points: Annotated[int, Number(0, FATAL_CORRUPTION)]

    def holds(self, state: State) -> bool:
        return state.fellowship.corruption <= self.points

    def text(self, t: Words) -> str:
        return t("Corruption is at most {n}", n=self.points)


IN_THE_WILD: Final = InTheWild()
UNDER_WAY: Final = UnderWay()
REVEALED: Final = Revealed()
SHADOWED: Final = Shadowed()
