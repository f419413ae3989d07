"""What a Combat card may require of the battle."""

from abc import abstractmethod
from dataclasses import dataclass

from ringtable.games.wotr.board import SIDE_OF
from ringtable.games.wotr.cards.limits import Points
from ringtable.games.wotr.cards.people import Who
from ringtable.games.wotr.cards.places import Where
from ringtable.games.wotr.content import Condition
from ringtable.games.wotr.rules import strength
from ringtable.games.wotr.state import Battle, State
from ringtable.games.wotr.terms import ELITE, FREE, SHADOW, SIDES, SIEGE
from ringtable.games.wotr.words import Words


class BattleCondition(Condition):
    @abstractmethod
    def met(self, state: State, battle: Battle) -> bool: ...

    def holds(self, state: State) -> bool:
        return state.battle is not None and self.met(state, state.battle)


@dataclass(frozen=True)
class Fights(BattleCondition, takes_troops=True):
    who: Who

    def met(self, state: State, battle: Battle) -> bool:
        return any(self.who.among(strength.fighting(state, battle, side)) for side in SIDES)

    def text(self, t: Words) -> str:
        return t("{who} fights", who=self.who.text(t))


class CaptainFights(BattleCondition, only_for=FREE):
    def met(self, state: State, battle: Battle) -> bool:
        companions = strength.fighting(state, battle, FREE).characters
        return bool(companions or strength.leaders(state, battle, FREE))

    def text(self, t: Words) -> str:
        return t("one of your Leaders or Companions fights")


@dataclass(frozen=True)
class EliteFights(BattleCondition, names_own=True):
    side: str

    def met(self, state: State, battle: Battle) -> bool:
        return strength.fighting(state, battle, self.side).elites > 0

    def text(self, t: Words) -> str:
        return t("one of your Elites fights")


@dataclass(frozen=True)
class NationFights(BattleCondition):
    nation: str
    elite: bool = False

    def met(self, state: State, battle: Battle) -> bool:
        army = strength.fighting(state, battle, SIDE_OF[self.nation])
        return f"{self.nation}-{ELITE}" in army if self.elite else self.nation in army.nations

    def text(self, t: Words) -> str:
        if self.elite:
            return t("at least one {nation} Elite fights", nation=t.of_nation(self.nation))
        return t("at least one {nation} unit fights", nation=t.of_nation(self.nation))


@dataclass(frozen=True)
class NazgulLeadership(BattleCondition, only_for=SHADOW):
    points: Points

    def met(self, state: State, battle: Battle) -> bool:
        return strength.nazgul_leadership(state, battle) >= self.points

    def text(self, t: Words) -> str:
        return t("your Nazgûl give at least {n} Leadership", n=self.points)


@dataclass(frozen=True)
class DefenderIs(BattleCondition):
    where: Where

    def met(self, state: State, battle: Battle) -> bool:
        return battle.region in self.where.regions(state)

    def text(self, t: Words) -> str:
        return t("the defender stands {where}", where=self.where.text(t))


class RingIsNear(BattleCondition):
    def met(self, state: State, battle: Battle) -> bool:
        return battle.region == state.fellowship.place

    def text(self, t: Words) -> str:
        return t("the defender stands in the Fellowship's region")


class SiegeBattle(BattleCondition):
    def met(self, state: State, battle: Battle) -> bool:
        return battle.kind == SIEGE

    def text(self, t: Words) -> str:
        return t("the defender is inside a Stronghold")


@dataclass(frozen=True)
class DefendsInField(BattleCondition, names_own=True):
    side: str

    def met(self, state: State, battle: Battle) -> bool:
        return battle.kind != SIEGE and battle.defender == self.side

    def text(self, t: Words) -> str:
        return t("you defend in the field")


class InTheOpen(BattleCondition):
    def met(self, state: State, battle: Battle) -> bool:
        return battle.kind != SIEGE

    def text(self, t: Words) -> str:
        return t("it is a field battle or a sortie")
