"""The Armies as a plan sees them: as numbers, and after the blows that are about to fall."""

from functools import lru_cache
from math import exp, log
from typing import Final, NamedTuple

from ringtable.core.decision import Decision
from ringtable.games.wotr.board import NEIGHBOURS, REGIONS, SIDE_OF, distances
from ringtable.games.wotr.bot import odds
from ringtable.games.wotr.bot.outlook import terrain
from ringtable.games.wotr.figures import FIGURES, ROOTED, Force, from_bits
from ringtable.games.wotr.rules import control, strength
from ringtable.games.wotr.rules.battle import ASK_ADVANCE
from ringtable.games.wotr.rules.losses import ASK_CASUALTIES
from ringtable.games.wotr.state import Battle, State
from ringtable.games.wotr.terms import (
    ELITE,
    ENEMY,
    FIELD,
    FREE,
    GARRISON_LIMIT,
    ISENGARD,
    MOST_DICE,
    REGION_LIMIT,
    SHADOW,
    SIDE_OF_SEAT,
    SIDES,
    SIEGE,
)

NAMES: Final = list(REGIONS)
NUMBER: Final = {region: number for number, region in enumerate(NAMES)}
NATIONS: Final = list(SIDE_OF)
NATION_OF: Final = [NATIONS.index(r.nation) if r.nation else -1 for r in REGIONS.values()]
FAR: Final = [[distances(a)[b] for b in NAMES] for a in NAMES]
GROUND: Final = [terrain(region) for region in NAMES]
POINTS: Final = [region.points for region in REGIONS.values()]
PRIZES: Final = [region for region, points in enumerate(POINTS) if points]
OWNER: Final = [SIDES.index(r.side) if r.side and r.settlement else -1 for r in REGIONS.values()]
"""Of each Settlement as the game begins. A side is its place in `SIDES`."""
_NEXT: Final = [[NUMBER[other] for other in NEIGHBOURS[region]] for region in NAMES]
_SARUMAN: Final = "saruman"
_WITH_A_CARD: Final = 1.45
_PERHAPS_A_CARD: Final = 1.2
"""A round's hits, as a multiple of those of the dice alone."""


class Host:
    """An Army, or Nazgûl alone. `nations` has a bit for each of `NATIONS`."""

    def __init__(
        self, region: int, life: float, elites: float, leadership: float, nations: int
    ) -> None:
        self.region, self.life, self.elites = region, life, elites
        self.leadership, self.nations = leadership, nations

    def hits(self, each: float) -> float:
        dice = min(self.life - self.elites, float(MOST_DICE))
        return each * (dice + min(self.leadership, dice * (1 - each)))

    def lose(self, life: float) -> None:
        left = max(self.life - life, 0.0)
        self.elites = min(self.elites, left / 2)
        self.life = left

    def join(self, other: "Host") -> None:
        self.life += other.life
        self.elites += other.elites
        self.leadership += other.leadership
        self.nations |= other.nations

    def keep_limit(self, units: int) -> None:
        self.elites = min(self.elites, float(units))
        self.life = min(self.life, units + self.elites)


class Clash(NamedTuple):
    """A battle under way."""

    attacker: int
    origin: int
    region: int
    kind: str
    attackers: int
    """The bits of their force."""
    cards: tuple[float, ...]
    """If the dice are still to roll: what Combat cards add for the attacker and the defender."""


class Situation(NamedTuple):
    """All of a position that a plan depends on."""

    places: tuple[tuple[str, ...], ...]
    forces: tuple[tuple[int, ...], ...]
    captured: tuple[str, ...]
    steps: tuple[int, ...]
    passive: tuple[str, ...]
    stock: int
    saruman: bool
    wounds: tuple[tuple[int, int, int], ...]
    """Hits still to be taken: side, region and number."""
    clash: Clash | None


def situation(state: State, decision: Decision) -> Situation:
    free, shadow, battle = state.forces[FREE], state.forces[SHADOW], state.battle
    wounds: list[tuple[int, int, int]] = []
    clash, side = None, SIDE_OF_SEAT[decision.seat]
    if ASK_CASUALTIES.asks(decision):
        wounds.append((SIDES.index(side), NUMBER[decision.about["region"]], decision.about["hits"]))
    if battle:
        clash = _clash(state, battle, side)
        if not (clash.cards or battle.between_rounds):
            waiting = [battle.defender] * (side == battle.attacker) if wounds else list(SIDES)
            for one in waiting:
                hits = battle.fighters[ENEMY[one]].hits
                wounds.append((SIDES.index(one), NUMBER[battle.place(one)], hits))
    elif ASK_ADVANCE.asks(decision):
        origin, region = NUMBER[decision.about["origin"]], NUMBER[decision.about["region"]]
        clash = Clash(SIDES.index(side), origin, region, "", decision.about["figures"].bits, ())
    return Situation(
        (tuple(free), tuple(shadow)),
        (tuple([one.bits for one in free.values()]), tuple([one.bits for one in shadow.values()])),
        state.captured,
        tuple([state.steps_to_war[nation] for nation in NATIONS]),
        state.passive,
        state.reinforcements.bits,
        control.on_map(state, _SARUMAN),
        tuple(wounds),
        clash,
    )


def _clash(state: State, battle: Battle, asked: str) -> Clash:
    attacker, defender = battle.fighters[battle.attacker], battle.fighters[battle.defender]
    cards: tuple[float, ...] = ()
    if not (attacker.roll or defender.roll or battle.between_rounds):
        unchosen = _PERHAPS_A_CARD if asked == battle.attacker else 1.0
        cards = (
            _WITH_A_CARD if attacker.card else unchosen,
            _WITH_A_CARD if defender.card else _PERHAPS_A_CARD,
        )
    attackers = strength.fighting(state, battle, battle.attacker).bits
    origin, region = NUMBER[battle.origin], NUMBER[battle.region]
    return Clash(SIDES.index(battle.attacker), origin, region, battle.kind, attackers, cards)


@lru_cache(maxsize=8192)
def _profile(bits: int, saruman: bool) -> tuple[int, int, int, int]:
    force = from_bits(bits)
    leadership = odds.stats(force.without(ROOTED)).leadership
    leadership += force[f"{ISENGARD}-{ELITE}"] * saruman
    nations = sum([1 << NATIONS.index(nation) for nation in force.unit_nations])
    return force.hits_to_destroy, force.elites, leadership, nations


@lru_cache(maxsize=1024)
def stock_by_nation(bits: int) -> list[float]:
    """The life that each nation can still muster."""
    stock: Force = from_bits(bits)
    kinds = [[name for name in stock.kinds if FIGURES[name].nation == one] for one in NATIONS]
    return [float(stock.only(names).hits_to_destroy) for names in kinds]


def _host(region: int, bits: int, saruman: bool) -> Host:
    life, elites, leadership, nations = _profile(bits, saruman)
    return Host(region, float(life), float(elites), float(leadership), nations)


class Field:
    def __init__(self, seen: Situation) -> None:
        self.hosts: list[dict[int, Host]] = [{}, {}]
        """By side and region."""
        self.holder = OWNER.copy()
        for name in seen.captured:
            self.holder[NUMBER[name]] ^= 1
        for side in range(2):
            for name, bits in zip(seen.places[side], seen.forces[side], strict=True):
                self.hosts[side][NUMBER[name]] = _host(NUMBER[name], bits, seen.saruman)
        if clash := seen.clash:
            attackers = self._detach(clash, seen.saruman)
        for side, region, hits in seen.wounds:
            in_battle = clash is not None and side == clash.attacker and region == clash.origin
            (attackers if in_battle else self.at(side, region)).lose(hits)
        if clash:
            self._fight(clash, attackers)
        for side in range(2):
            for host in self.hosts[side].values():
                host.keep_limit(GARRISON_LIMIT if self.shut_in(side, host.region) else REGION_LIMIT)
        self.at_large = [self._at_large(side) for side in range(2)]
        """By side: the Armies that are not under siege."""

    def _at_large(self, side: int) -> list[Host]:
        hosts = self.hosts[side].values()
        return [host for host in hosts if host.life and not self.shut_in(side, host.region)]

    def at(self, side: int, region: int) -> Host:
        if region not in self.hosts[side]:
            self.hosts[side][region] = Host(region, 0.0, 0.0, 0.0, 0)
        return self.hosts[side][region]

    def life(self, side: int, region: int) -> float:
        host = self.hosts[side].get(region)
        return host.life if host else 0.0

    def shut_in(self, side: int, region: int) -> bool:
        return self.holder[region] == side and self.life(1 - side, region) > 0

    def _detach(self, clash: Clash, saruman: bool) -> Host:
        attackers = _host(clash.origin, clash.attackers, saruman)
        rest = self.at(clash.attacker, clash.origin)
        rest.life -= attackers.life
        rest.elites -= attackers.elites
        rest.leadership = max(rest.leadership - attackers.leadership, 0.0)
        return attackers

    def _fight(self, clash: Clash, attackers: Host) -> None:
        """One round with average dice. In the field the weaker defender then gives way."""
        side, region = clash.attacker, clash.region
        defenders = self.at(1 - side, region)
        walled = self.holder[region] == 1 - side and GROUND[region] == odds.WALLS
        advances = not clash.kind or (clash.kind == FIELD and attackers.life > defenders.life)
        if clash.cards and not (advances and walled):
            hard = clash.kind == SIEGE or (clash.kind == FIELD and GROUND[region] == odds.COVER)
            dealt = attackers.hits(1 / 6 if hard else 1 / 3) * clash.cards[0]
            attackers.lose(min(defenders.hits(1 / 3) * clash.cards[1], attackers.life))
            # Even where the average is enough, the dice may fall short.
            left = 0.6 * log(1 + exp((defenders.life - dealt) / 0.6))
            defenders.lose(defenders.life - min(left, defenders.life))
        advances = advances and attackers.life >= 1
        if advances and not walled:
            self._give_way(1 - side, region)
        self.at(side, region if advances else clash.origin).join(attackers)
        if self.holder[region] == 1 - side and self.life(side, region) and not defenders.life:
            self.holder[region] = side

    def _give_way(self, side: int, region: int) -> None:
        ways = [
            one
            for one in _NEXT[region]
            if self.holder[one] != 1 - side and not self.life(1 - side, one)
        ]
        leaving = self.at(side, region)
        if ways and leaving.life:
            self.at(side, max(ways, key=lambda one: POINTS[one])).join(leaving)
        leaving.life = leaving.elites = leaving.leadership = 0.0
