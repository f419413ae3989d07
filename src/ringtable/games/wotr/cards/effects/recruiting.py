"""Effects that bring figures into play. They need no nation at war (chapter V)."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from ringtable.core.decision import Flow
from ringtable.core.language import N_
from ringtable.games.wotr.board import SIDE_OF
from ringtable.games.wotr.cards.limits import Units
from ringtable.games.wotr.cards.places import Beside, EachOf, FreeFor, Where
from ringtable.games.wotr.content import Effect
from ringtable.games.wotr.figures import FIGURES, ONE
from ringtable.games.wotr.rules import control, doors, muster
from ringtable.games.wotr.rules.asking import ON_CARDS, Gathering, OfRegion
from ringtable.games.wotr.rules.muster import ASK_RECRUIT
from ringtable.games.wotr.state import Game, State
from ringtable.games.wotr.terms import ELITE, ENEMY, FREE, LEADER, NAZGUL, REGULAR
from ringtable.games.wotr.words import Words
from ringtable.kit.questions import Left, Nothing

ASK_RECRUIT_WHERE = ON_CARDS.question("recruit-where", Nothing, N_("Where do you recruit?"))
ASK_RECRUIT_SHORT = ON_CARDS.question(
    "recruit-short", Left, N_("Only {left} left to recruit. Where does the next one go?")
)
ASK_UPGRADE_WHERE = ON_CARDS.question(
    "upgrade-where", Nothing, N_("Where does a Regular become an Elite?")
)
ASK_UPGRADE = ON_CARDS.question(
    "upgrade", OfRegion, N_("Which Regular in {region} becomes an Elite?")
)
ASK_GATHER = ON_CARDS.question(
    "gather", Gathering, N_("Bring a unit to {region} (up to {left} more), or finish.")
)


@dataclass(frozen=True)
class Recruit(Effect, names_own=True):
    """As many of the figures as there are, in each of `times` different regions."""

    nation: str
    at: Where
    regulars: Units = 0
    elites: Units = 0
    units: Units = 0
    """Each a Regular or an Elite."""
    leaders: int = 0
    nazgul: int = 0
    times: int = 1
    besiegers: bool = False
    """An Army that besieges the region may be joined."""

    @property
    def everywhere(self) -> bool:
        return isinstance(self.at, EachOf)

    def lots(self) -> list[tuple[list[str], int]]:
        """The figures to choose from, and how many of them go to each region."""
        regular, elite, leader = [f"{self.nation}-{rank}" for rank in (REGULAR, ELITE, LEADER)]
        lots = [
            ([regular], self.regulars),
            ([elite], self.elites),
            ([regular, elite], self.units),
            ([leader], self.leaders),
            ([NAZGUL], self.nazgul),
        ]
        return [lot for lot in lots if lot[1]]

    def regions(self, state: State, side: str) -> list[str]:
        if not state.seating.directs(side, self.nation):
            return []
        names = [name for names, _ in self.lots() for name in names]
        return [
            region
            for region in self.at.regions(state)
            if muster.open_to_card(state, side, region)
            and (self.besiegers or control.holder(state, region) != ENEMY[side])
            and _available(state, side, region, names)
        ]

    def run(self, game: Game, side: str) -> Flow[None]:
        regions = self.regions(game.state, side)
        if not self.everywhere and len(regions) > self.times:
            left, regions = regions, []
            for _ in range(self.times):
                regions.append((yield from ASK_RECRUIT_WHERE.choose(side, "muster", left)))
                left.remove(regions[-1])
        for names, count in self.lots():
            yield from _hand_out(game, side, names, dict.fromkeys(regions, count))

    def matters(self, state: State, side: str) -> bool:
        return bool(self.regions(state, side))

    def text(self, t: Words) -> str:
        of = t.of_nation(self.nation)
        figures = t.all_of(
            [
                t.figure(names[0], n)
                if len(names) == 1
                else t.plural(
                    "{n} {nation} Regular or Elite",
                    "{n} {nation} units, each a Regular or an Elite,",
                    n,
                    nation=of,
                )
                for names, n in self.lots()
            ]
        )
        where = self.at.several(t, self.times) if self.times > 1 else self.at.text(t)
        return t("recruit {figures} {where}", figures=figures, where=where)

    def faults(self, side: str) -> Iterator[str]:
        if not self.lots():
            yield "needs regulars, elites, units, leaders or nazgul"
        if self.nazgul if side == FREE else self.leaders:
            yield f"the side {side} has no {'nazgul' if side == FREE else 'leaders'}"
        if self.times > 1 and isinstance(self.at, EachOf):
            yield "times does not go with each-of"


def _available(state: State, side: str, region: str, names: Sequence[str]) -> list[str]:
    return [
        name
        for name in names
        if name in state.reinforcements
        and (FIGURES[name].rank != LEADER or state.at(side, region).units)
    ]


def _hand_out(game: Game, side: str, names: list[str], due: dict[str, int]) -> Flow[None]:
    """When there are too few figures for every region, the player shares them out."""
    state = game.state
    while regions := [r for r in sorted(due) if due[r] and _available(state, side, r, names)]:
        region, stock = regions[0], state.reinforcements.only(names).size
        short = len(regions) > 1 and stock < sum([due[r] for r in regions])
        if short:
            region = yield from ASK_RECRUIT_SHORT.choose(side, "muster", regions, left=stock)
        choices = _available(state, side, region, names)
        name = yield from ASK_RECRUIT.choose(side, "recruit", choices, region=region)
        count = 1 if short or len(choices) > 1 else min(due[region], stock)
        doors.recruit(game, side, region, ONE[name] * count)
        due[region] -= count


@dataclass(frozen=True)
class Upgrade(Effect, names_own=True):
    """Regulars of the nation, or of any, make way for Elites from the reinforcements."""

    count: int
    at: Where
    nation: str | None = None

    def regulars(self, state: State, side: str, region: str) -> list[str]:
        return [
            name
            for name in state.at(side, region).ranked(REGULAR)
            if self.nation in (None, FIGURES[name].nation)
            and state.seating.directs(side, FIGURES[name].nation or "")
            and _elite_for(name) in state.reinforcements
        ]

    def regions(self, state: State, side: str) -> list[str]:
        return [region for region in self.at.regions(state) if self.regulars(state, side, region)]

    def run(self, game: Game, side: str) -> Flow[None]:
        for _ in range(self.count):
            if regions := self.regions(game.state, side):
                region = yield from ASK_UPGRADE_WHERE.choose(side, "muster", regions)
                names = self.regulars(game.state, side, region)
                name = yield from ASK_UPGRADE.choose(side, "upgrade", names, region=region)
                doors.exchange(game, side, region, name, _elite_for(name))

    def matters(self, state: State, side: str) -> bool:
        return bool(self.regions(state, side))

    def text(self, t: Words) -> str:
        where = self.at.text(t)
        if self.nation is None:
            return t("{where}, give up one Regular for an Elite of its nation", where=where)
        regulars = t.figure(f"{self.nation}-{REGULAR}", self.count)
        return t("turn {regulars} {where} into Elites", regulars=regulars, where=where)

    def faults(self, side: str) -> Iterator[str]:
        if self.count > 1 and not self.nation:
            yield "a count over 1 needs a nation"


def _elite_for(regular: str) -> str:
    return f"{FIGURES[regular].nation}-{ELITE}"


def gather(
    game: Game, side: str, region: str, most: int, units: Callable[[], list[str]]
) -> Flow[None]:
    """Bring units to the region one by one. Each is offered as `home:figure`."""
    for left in range(most, 0, -1):
        unit = yield from ASK_GATHER.choose(side, "bring", units(), True, region=region, left=left)
        if not unit:
            return
        home, name = unit.split(":")
        doors.move(game, side, home, region, ONE[name])


class Gather(Effect, names_own=True):
    """New Regulars appear next to some regions, and units from those may join them."""

    def __init__(
        self, nation: str, regulars: Units, joined_by: Units, homes: Sequence[str]
    ) -> None:
        self.nation, self.regulars, self.joined_by, self.homes = nation, regulars, joined_by, homes
        self.at = Beside(*homes).that(FreeFor(SIDE_OF[nation]))

    def regions(self, state: State, side: str) -> Sequence[str]:
        return self.at.regions(state) if state.seating.directs(side, self.nation) else ()

    def run(self, game: Game, side: str) -> Flow[None]:
        state = game.state
        if not (regions := self.regions(state, side)):
            return
        region = yield from ASK_RECRUIT_WHERE.choose(side, "muster", regions)
        yield from _hand_out(game, side, [f"{self.nation}-{REGULAR}"], {region: self.regulars})

        def units() -> list[str]:
            return [
                f"{home}:{name}"
                for home in self.homes
                for name in state.at(side, home).ranked(REGULAR, ELITE)
                if home != region and FIGURES[name].nation == self.nation
            ]

        yield from gather(game, side, region, self.joined_by, units)

    def matters(self, state: State, side: str) -> bool:
        return bool(self.regions(state, side))

    def text(self, t: Words) -> str:
        return t(
            "{recruit}. Up to {n} {nation} units from {homes} may join them",
            recruit=Recruit(self.nation, self.at, regulars=self.regulars).text(t),
            n=self.joined_by,
            nation=t.of_nation(self.nation),
            homes=t.all_of(t.regions(self.homes)),
        )
