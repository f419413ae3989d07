"""Effects on the Political Track."""

from dataclasses import dataclass

from ringtable.core.decision import Flow
from ringtable.core.language import N_
from ringtable.games.wotr.board import NATIONS, REGIONS, SIDE_OF
from ringtable.games.wotr.cards.people import A_COMPANION
from ringtable.games.wotr.cards.places import With
from ringtable.games.wotr.content import Condition, Effect, Instant
from ringtable.games.wotr.figures import FIGURES, ONE
from ringtable.games.wotr.rules import doors, points, politics
from ringtable.games.wotr.rules.asking import ON_CARDS, Levy, OfNation
from ringtable.games.wotr.state import Game, State
from ringtable.games.wotr.terms import FREE, SHADOW
from ringtable.games.wotr.words import Words
from ringtable.kit.questions import Nothing

ASK_ROUSE = ON_CARDS.question(
    "rouse", Nothing, N_("Which nation becomes active and moves toward war?")
)
ASK_MISTRUST = ON_CARDS.question("mistrust", Nothing, N_("Which nation steps away from war?"))
ASK_GIVE_UP_WHERE = ON_CARDS.question(
    "give-up-where", OfNation, N_("You must lose one figure ({nation}). From which region?")
)
ASK_GIVE_UP = ON_CARDS.question("give-up", Levy, N_("Which figure do you lose in {region}?"))


class Advance(Instant):
    def __init__(self, *nations: str, cause: str = points.BY_OTHER) -> None:
        self.nations = nations
        self.cause = cause

    def moved(self, state: State, side: str) -> list[str]:
        """Only a Companion's ability moves a partner's nation (chapter XI)."""
        by_ability = self.cause == points.BY_COMPANION
        return [n for n in self.nations if by_ability or state.seating.directs(side, n)]

    def apply(self, game: Game, side: str) -> None:
        for nation in self.moved(game.state, side):
            politics.advance(game, nation, self.cause)

    def matters(self, state: State, side: str) -> bool:
        return any(politics.can_advance(state, nation) for nation in self.moved(state, side))

    def text(self, t: Words) -> str:
        names = t.all_of([t.of_nation(nation) for nation in self.nations])
        return t.plural(
            "move the {nation} nation a step toward war",
            "move the {nation} nations a step toward war",
            len(self.nations),
            nation=names,
        )


class Activate(Instant):
    def __init__(self, *nations: str) -> None:
        self.nations = nations

    def apply(self, game: Game, side: str) -> None:
        for nation in self.nations:
            politics.activate(game, nation, points.BY_OTHER)

    def matters(self, state: State, side: str) -> bool:
        return any(politics.can_activate(state, n, points.BY_OTHER) for n in self.nations)

    def text(self, t: Words) -> str:
        if self.nations == NATIONS[FREE]:
            return t("activate every Free Peoples nation")
        names = t.all_of([t.of_nation(nation) for nation in self.nations])
        return t.plural(
            "activate the {nation} nation",
            "activate the {nation} nations",
            len(self.nations),
            nation=names,
        )


@dataclass(frozen=True)
class GoToWar(Instant):
    nation: str

    def apply(self, game: Game, side: str) -> None:
        politics.activate(game, self.nation, points.BY_OTHER)
        own = game.state.seating.directs(side, self.nation)
        while own and politics.can_advance(game.state, self.nation):
            politics.advance(game, self.nation)

    def matters(self, state: State, side: str) -> bool:
        if state.seating.directs(side, self.nation):
            return not politics.at_war(state, self.nation)
        return politics.can_activate(state, self.nation, points.BY_OTHER)

    def text(self, t: Words) -> str:
        return t("activate the {nation} nation and put it at war", nation=t.of_nation(self.nation))


class Rouse(Effect):
    def nations(self, state: State, side: str) -> list[str]:
        return [
            nation
            for nation in state.seating.nations(side)
            if politics.can_advance(state, nation)
            or politics.can_activate(state, nation, points.BY_OTHER)
        ]

    def run(self, game: Game, side: str) -> Flow[None]:
        if nations := self.nations(game.state, side):
            nation = yield from ASK_ROUSE.choose(side, "nation", nations)
            politics.activate(game, nation, points.BY_OTHER)
            politics.advance(game, nation)

    def matters(self, state: State, side: str) -> bool:
        return bool(self.nations(state, side))

    def text(self, t: Words) -> str:
        return t("pick one of your nations: it becomes active and moves a step toward war")


def _visited_nations(state: State) -> list[str]:
    regions = [*With(A_COMPANION).regions(state), state.fellowship.place]
    visited = [REGIONS[region].nation for region in regions if region]
    return [n for n in NATIONS[FREE] if n in visited and not politics.at_war(state, n)]


class UnwelcomeGuests(Condition):
    def holds(self, state: State) -> bool:
        return bool(_visited_nations(state))

    def text(self, t: Words) -> str:
        return t(
            "the Fellowship or a Companion is in the lands of a Free Peoples nation not at war"
        )


class SowMistrust(Effect, only_for=SHADOW, presumes=UnwelcomeGuests):
    def run(self, game: Game, side: str) -> Flow[None]:
        state = game.state
        if not (nations := _visited_nations(state)):
            return
        nation = yield from ASK_MISTRUST.choose(side, "nation", nations)
        politics.set_back(game, nation)
        owner = SIDE_OF[nation]
        regions = sorted(r for r, force in state.forces[owner].items() if nation in force.nations)
        if regions:
            region = yield from ASK_GIVE_UP_WHERE.choose(owner, "region", regions, nation=nation)
            names = [n for n in state.at(owner, region).kinds if FIGURES[n].nation == nation]
            name = yield from ASK_GIVE_UP.choose(owner, "lose", names, region=region, nation=nation)
            doors.eliminate(game, owner, region, ONE[name])

    def text(self, t: Words) -> str:
        return t(
            "that nation takes a step away from war, and loses a unit or Leader "
            "of your opponent's choice"
        )
