"""Words that pick out Armies and regions."""

from collections.abc import Sequence
from dataclasses import dataclass

from ringtable.games.five_armies import board
from ringtable.games.five_armies.content import Places
from ringtable.games.five_armies.rules import armies
from ringtable.games.five_armies.state import State
from ringtable.games.five_armies.terms import BEORN, ENEMY, FREE
from ringtable.games.five_armies.words import Words


@dataclass(frozen=True)
class Armies(Places):
    enemy: bool = False
    led: bool = False
    having: Sequence[str] = ()
    territory: str = ""
    on_the_mountain: bool = False
    fortified: bool = False
    undamaged: bool = False
    facing_leaders: bool = False

    def find(self, state: State, side: str) -> Sequence[str]:
        owner = ENEMY[side] if self.enemy else side
        return [place for place in armies.of(state, owner) if self._fits(state, owner, place)]

    def _fits(self, state: State, side: str, place: str) -> bool:
        army = state.armies[place]
        if self.having and {*self.having}.isdisjoint(
            army.units + armies.characters(state, side, place)
        ):
            return False
        if self.facing_leaders and not any(
            armies.leadership(state, foe) for foe in armies.around(state, ENEMY[side], place)
        ):
            return False
        return not (
            (self.led and not armies.leadership(state, place))
            or (self.territory and board.TERRITORY.get(place) != self.territory)
            or (self.on_the_mountain and place not in board.LEADS_TO)
            or (self.fortified and place not in board.DEFENCE)
            or (self.undamaged and army.damage)
        )

    def text(self, t: Words, count: int) -> str:
        if self.enemy:
            head = t.plural("{n} enemy Army", "{n} enemy Armies", count)
        else:
            head = t.plural("{n} Army of yours", "{n} Armies of yours", count)
        return head + self.which(t)

    def which(self, t: Words) -> str:
        names = t.one_of([t.name(figure) for figure in self.having])
        parts = [
            self.led and t("with Leadership"),
            self.undamaged and t("with no damage"),
            self.having and t("(it must have {figures})", figures=names),
            self.territory and t("in the territory {territory}", territory=t.name(self.territory)),
            self.on_the_mountain and t("in a Goblin Mustering Point or Mountain Pass"),
            self.fortified and t("in a Fortification"),
            self.facing_leaders and t("next to an Army of yours that has Leadership"),
        ]
        return "".join([f" {part}" for part in parts if part])


@dataclass(frozen=True)
class Settlements(Places):
    def find(self, state: State, side: str) -> Sequence[str]:
        return [place for place in board.SETTLEMENTS if armies.controls(state, side, place)]

    def text(self, t: Words, count: int) -> str:
        return t.plural("{n} Settlement of yours", "{n} Settlements of yours", count)


@dataclass(frozen=True)
class Regions(Places):
    territory: str = ""

    def find(self, state: State, side: str) -> Sequence[str]:
        return [r for r in board.REGIONS if self.territory in ("", board.TERRITORY[r])]

    def text(self, t: Words, count: int) -> str:
        head = t.plural("{n} region", "{n} regions", count)
        return head + Armies(territory=self.territory).which(t)


@dataclass(frozen=True)
class MusteringRegions(Places):
    def find(self, state: State, side: str) -> Sequence[str]:
        return board.MUSTERING_REGIONS

    def text(self, t: Words, count: int) -> str:
        return t.plural("{n} mustering region", "{n} mustering regions", count)


@dataclass(frozen=True)
class Region(Places):
    region: str
    or_adjacent: bool = False

    def find(self, state: State, side: str) -> Sequence[str]:
        return (self.region, *board.ADJACENT[self.region]) if self.or_adjacent else (self.region,)

    def text(self, t: Words, count: int) -> str:
        if self.or_adjacent:
            return t("the region {region} or one adjacent to it", region=t.name(self.region))
        return t("the region {region}", region=t.name(self.region))


@dataclass(frozen=True)
class SouthernEdge(Places):
    def find(self, state: State, side: str) -> Sequence[str]:
        return [region for region in board.SOUTHERN_EDGE if region not in state.armies]

    def text(self, t: Words, count: int) -> str:
        return t("a region with no Army on the map's southern edge")


@dataclass(frozen=True)
class InCompany(Places):
    def find(self, state: State, side: str) -> Sequence[str]:
        led = {place for place, army in state.armies.items() if army.side == side and army.leaders}
        return [
            region
            for region in board.REGIONS
            if region in led
            or armies.characters(state, side, region)
            or (side == FREE and state.characters[BEORN] == region)
        ]

    def text(self, t: Words, count: int) -> str:
        return t("a region with a character or Leadership token of yours")
