"""What the expansion's cards and factions may require."""

from dataclasses import dataclass

from ringtable.games.wotr.board import REGIONS
from ringtable.games.wotr.content import Condition
from ringtable.games.wotr.expansions.warriors import figures
from ringtable.games.wotr.expansions.warriors.state import of
from ringtable.games.wotr.expansions.warriors.terms import WESTERN_WAY
from ringtable.games.wotr.expansions.warriors.words import faction_name
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import FREE
from ringtable.games.wotr.words import Words


class HasSetOut(Condition):
    depends_on_troops = False

    def holds(self, state: State) -> bool:
        return state.fellowship.place != "rivendell"

    def text(self, t: Words) -> str:
        return t("the Fellowship's figure is not in Rivendell")


class FangornIsWatched(Condition):
    def holds(self, state: State) -> bool:
        return figures.watched_over(state)

    def text(self, t: Words) -> str:
        return t("a Companion or the Fellowship is in Fangorn")


@dataclass(frozen=True)
class FactionInPlay(Condition):
    faction: str
    depends_on_troops = False

    def holds(self, state: State) -> bool:
        return figures.in_play(state, self.faction)

    def text(self, t: Words) -> str:
        return t("the {faction} are in play", faction=faction_name(t, self.faction))


class FreeFactionInPlay(Condition):
    depends_on_troops = False

    def holds(self, state: State) -> bool:
        return figures.any_in_play(state, FREE)

    def text(self, t: Words) -> str:
        return t("the Free Peoples have a faction in play")


@dataclass(frozen=True)
class FiguresWait(Condition):
    faction: str
    depends_on_troops = False

    def holds(self, state: State) -> bool:
        return of(state).factions[self.faction].on_card > 0

    def text(self, t: Words) -> str:
        return t("a figure is left on it")


class Sheltered(Condition):
    def holds(self, state: State) -> bool:
        place = REGIONS.get(state.fellowship.place or "")
        if place is None or place.id in state.captured:
            return False
        return place.side == FREE and place.settlement is not None

    def text(self, t: Words) -> str:
        return t("the Fellowship is in an unconquered Settlement of the Free Peoples")


class BeforeMordor(Condition):
    def holds(self, state: State) -> bool:
        return state.fellowship.mordor is None

    def text(self, t: Words) -> str:
        return t("the Fellowship has not entered Mordor")


class AtSea(Condition):
    def holds(self, state: State) -> bool:
        fellowship = state.fellowship
        afloat = fellowship.region in ("grey-havens", WESTERN_WAY) and fellowship.progress < 2
        return afloat and WESTERN_WAY in state.table

    def text(self, t: Words) -> str:
        return t("the Fellowship is at sea")
