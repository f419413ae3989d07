"""What the expansion's cards and characters may require."""

from dataclasses import dataclass

from ringtable.games.wotr.board import STRONGHOLDS
from ringtable.games.wotr.cards.people import Who
from ringtable.games.wotr.cards.places import Where
from ringtable.games.wotr.content import Condition
from ringtable.games.wotr.expansions.lords import terms, versions
from ringtable.games.wotr.expansions.lords.state import of
from ringtable.games.wotr.rules import control, politics
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import ELVES, FREE, SAURON, SHADOW, WAITING
from ringtable.games.wotr.words import Words


@dataclass(frozen=True)
class DoesNotGuide(Condition):
    who: Who
    depends_on_troops = False

    def holds(self, state: State) -> bool:
        return state.fellowship.guide not in self.who.figures

    def text(self, t: Words) -> str:
        return t("{who} is not the Guide", who=self.who.text(t))


class SauronOrElvesAtWar(Condition):
    def holds(self, state: State) -> bool:
        return politics.at_war(state, SAURON) or politics.at_war(state, ELVES)

    def text(self, t: Words) -> str:
        return t("the Sauron or the Elven nation is at war")


class NoBlackCaptain(Condition):
    def holds(self, state: State) -> bool:
        return not (control.on_map(state, terms.WITCH_KING) and versions.is_black_captain(state))

    def text(self, t: Words) -> str:
        return t("the Witch-king is not in play as the Black Captain")


class GreatMinionHasEntered(Condition):
    def holds(self, state: State) -> bool:
        others = [state.places[name] != WAITING for name in ("saruman", terms.MOUTH)]
        return of(state).black_captain_seen or any(others)

    def text(self, t: Words) -> str:
        return t("Saruman, the Black Captain or the Mouth of Sauron is or has been in play")


class FreeVictoryPoint(Condition):
    def holds(self, state: State) -> bool:
        return control.victory_points(state, FREE) > 0

    def text(self, t: Words) -> str:
        return t("the Free Peoples have a victory point")


class Unsheltered(Condition):
    def holds(self, state: State) -> bool:
        place = state.fellowship.place
        return place is not None and not (place in STRONGHOLDS and control.is_haven(state, place))

    def text(self, t: Words) -> str:
        return t("the Fellowship is in a region with no unconquered Free Peoples Stronghold")


@dataclass(frozen=True)
class NazgulIn(Condition):
    region: str

    def holds(self, state: State) -> bool:
        return state.at(SHADOW, self.region).wraiths > 0

    def text(self, t: Words) -> str:
        return t("a Nazgûl is in {region}", region=t.region(self.region))


class WithTheFellowship(Where):
    def regions(self, state: State) -> list[str]:
        return [state.fellowship.place] if state.fellowship.place else []

    def text(self, t: Words) -> str:
        return t("in the Fellowship's region")
