"""What Armies are worth where they stand: for the Settlements they can take, or can keep."""

from functools import lru_cache
from typing import Any, Final, TypeAlias
from zlib import crc32

from ringtable.games.wotr.board import REGIONS, distances
from ringtable.games.wotr.bot import odds
from ringtable.games.wotr.bot.odds import ArmyStats
from ringtable.games.wotr.bot.part import in_play
from ringtable.games.wotr.figures import NOBODY, Force
from ringtable.games.wotr.rules import control, doors, hand
from ringtable.games.wotr.rules.ground import Ground
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import CITY, ENEMY, FREE, POINTS_TO_WIN, SHADOW, SIDES, STRONGHOLD

PRIZES: Final = tuple(region.id for region in REGIONS.values() if region.points)
POINT: Final = 10.0
"""The worth of one victory point."""
DISCOUNT: Final = 0.8
"""What is left of an aim's worth for each region in between."""
FREE_AGGRESSION: Final = 0.7
"""How much the Free Peoples want the Shadow's own Settlements, beside their lost ones."""
SHADOW_DEFENCE: Final = 0.45
"""How much the Shadow's own Settlements are worth defending, beside the Free Peoples'."""
ASSUMED_ARMY: Final = ArmyStats(5, 0, 1)
ASSUMED_THREAT: Final = {SHADOW: 0.0, FREE: 0.35}
"""How near raiders are feared to be when none are in sight."""

Aim: TypeAlias = tuple[str, float, ArmyStats, ArmyStats, int]
"""An enemy's prize: region, worth, defenders now and after a long march, and ground."""


class Outlook:
    """One side's reading of a position. It lasts for one decision."""

    def __init__(self, state: State, side: str, seed: int) -> None:
        self.state, self.side, self.enemy, self.seed = state, side, ENEMY[side], seed
        self.parts = in_play(state)
        self.memo: dict[Any, Any] = {}
        forces = [sorted((r, f.bits) for r, f in state.forces[s].items()) for s in SIDES]
        politics = sorted(state.steps_to_war.items())
        seats = (state.seating.current(side), state.seating.dump())
        board = repr((forces, politics, state.captured, state.table, seats))
        self.worths = _shared(side, seed, board)
        # mypyc cannot compile a cached_property.
        self._ground: Ground | None = None
        self._aims: list[Aim] | None = None
        self._threats: dict[str, tuple[float, ArmyStats]] | None = None

    def after_move(self, origin: str, region: str, going: Force) -> "Outlook":
        state = self.state.copy()
        doors.swap_figures(state, self.side, region, NOBODY, going)
        doors.swap_figures(state, self.side, origin, going, NOBODY)
        return Outlook(state, self.side, self.seed)

    @property
    def ground(self) -> Ground:
        if self._ground is None:
            self._ground = Ground(self.state, self.side)
        return self._ground

    def own(self, region: str) -> Force:
        return self.state.at(self.side, region)

    def foes(self, region: str) -> Force:
        return self.state.at(self.enemy, region)

    def preference(self, thing: str) -> float:
        """A liking between 0.8 and 1.2 that lasts the game, so that games differ."""
        return 0.8 + 0.4 * crc32(f"{thing} {self.seed} {thing}".encode()) / 2**32

    def stake(self, region: str, taker: str) -> float:
        """What a prize is worth to the side that would take it; more as that side nears a win."""
        place = REGIONS[region]
        gainer = ENEMY[place.side or taker]
        share = control.victory_points(self.state, gainer) / POINTS_TO_WIN[gainer]
        return POINT * place.points * (1 + min(share, 1) ** 2)

    @property
    def aims(self) -> list[Aim]:
        if self._aims is not None:
            return self._aims
        aims: list[Aim] = []
        for region in PRIZES:
            if (
                control.holder(self.state, region) == self.enemy
                and region not in self.ground.warded
            ):
                ambition = (
                    1.0
                    if REGIONS[region].side == FREE
                    else FREE_AGGRESSION * self.preference("war") ** 2
                )
                worth = self.stake(region, self.side) * ambition * self.preference(region)
                now, ground = odds.stats(self.foes(region)), terrain(region)
                more = 2 if ground == odds.WALLS else 1
                later = ArmyStats(now.units + more, now.elites, now.leadership)
                aims.append((region, worth, now, later, ground))
        self._aims = aims
        return aims

    @property
    def threats(self) -> dict[str, tuple[float, ArmyStats]]:
        """For each own prize in danger: what its loss would cost, discounted, and to whom."""
        if self._threats is not None:
            return self._threats
        state = self.state
        threats: dict[str, tuple[float, ArmyStats]] = {}
        armies = [
            (region, odds.stats(force), self.readiness(force))
            for region, force in sorted(state.forces[self.enemy].items())
            if force.units and not control.shut_in(state, self.enemy, region)
        ]
        for prize in PRIZES:
            if control.holder(state, prize) == self.side:
                far = distances(prize)
                nearness, army = max(
                    [(ready * 0.7 ** max(far[r] - 1, 0), army) for r, army, ready in armies]
                    + [(ASSUMED_THREAT[self.side], ASSUMED_ARMY)],
                    key=lambda threat: threat[0] * (threat[1].life + 1),
                )
                caution = 1.0 if REGIONS[prize].side == FREE else SHADOW_DEFENCE
                cost = self.stake(prize, self.enemy) * caution * nearness
                if cost > 1:
                    threats[prize] = (cost, army)
        self._threats = threats
        return threats

    def readiness(self, force: Force) -> float:
        steps = self.state.steps_to_war
        return 0.6 ** min([steps[nation] for nation in force.nations], default=0)

    def aims_from(self, region: str) -> list[tuple[float, ArmyStats, int]]:
        """The few best, each with its worth from here and the defenders to expect on arrival."""
        found: list[tuple[float, ArmyStats, int]] | None = self.worths.get(region)
        if found is None:
            far = distances(region)
            aims = [
                (worth * DISCOUNT ** far[aim], now if far[aim] < 2 else later, ground)
                for aim, worth, now, later, ground in self.aims
            ]
            found = self.worths[region] = sorted(aims, reverse=True)[:5]
        return found

    def offence(self, force: Force, region: str) -> float:
        if control.shut_in(self.state, self.side, region):
            return 0
        army, best = odds.stats(force), 0.0
        # A host is worth more than its parts, and a handful cannot keep what it takes.
        weight = (army.life / 10) ** 1.2
        most = 0.7 * min(0.3 + weight, 1) + 0.5 * weight
        for reach, defenders, ground in self.aims_from(region):
            if reach * most <= best:
                break
            chance = odds.estimate(army, defenders, ground).chance
            best = max(best, reach * (0.7 * chance * min(0.3 + weight, 1) + 0.5 * weight))
        return best * self.readiness(force)

    def safety(self, prize: str, garrison: Force) -> float:
        if not garrison.units:
            return 0
        cost, threat = self.threats[prize]
        estimate = odds.estimate(threat, odds.stats(garrison), terrain(prize))
        # Even a lost cause costs the enemy dice and units.
        return cost * (0.2 + 0.5 * (1 - estimate.chance) + 0.4 * estimate.losses / threat.life)

    def support(self, force: Force, region: str) -> float:
        """What the force could add to a garrison nearby."""
        best, far = 0.0, distances(region)
        for prize in self.threats:
            if far[prize] <= 2 and not control.besieged(self.state, prize):
                garrison = self.own(prize)
                gain = self.safety(prize, garrison + force) - self.safety(prize, garrison)
                best = max(best, gain * 0.5 ** far[prize])
        return best

    def worth(self, force: Force, region: str) -> float:
        if not force.units:
            return 0
        key = (force.bits, region)
        worth: float | None = self.worths.get(key)
        if worth is None:
            offence = self.offence(force, region)
            if region in self.threats:
                defence = self.safety(region, force)
            else:
                defence = self.support(force, region)
            worth = self.worths[key] = max(offence, defence) + 0.2 * min(offence, defence)
        return worth

    def gain(self, figures: Force, region: str) -> float:
        """What adding figures to a region is worth."""
        return self.worth(self.own(region) + figures, region) - self.worth(self.own(region), region)


@lru_cache(maxsize=8)
def _shared(side: str, seed: int, board: str) -> dict[Any, Any]:
    """One action is several decisions on one board, and they share what has been worked out."""
    return {}


def room_in_hand(outlook: Outlook, deck: str) -> int:
    state = outlook.state
    [limit] = [limit for limit in state.content.hand_limits if deck in limit.decks]
    held = [card for card in hand.held(state, outlook.side) if card.deck in limit.decks]
    alone = state.seating.current(outlook.side) == outlook.side
    return (limit.alone if alone else limit.in_team) - len(held)


def terrain(region: str) -> int:
    place = REGIONS[region]
    if place.settlement == STRONGHOLD:
        return odds.WALLS
    return odds.COVER if place.fortification or place.settlement == CITY else odds.OPEN
