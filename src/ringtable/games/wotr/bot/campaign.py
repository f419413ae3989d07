"""A side's plan for a military victory, and the dice that it would take.

The plan takes the prize that is cheapest for each point, with the Armies and musters that suit it
best, and goes on with the survivors until the points are enough. The enemy only strengthens his
garrisons meanwhile. Every useful step of a campaign lowers this cost, long before it wins a point.
"""

from functools import cache
from math import exp
from typing import Final

from ringtable.games.wotr.board import spread
from ringtable.games.wotr.bot import odds
from ringtable.games.wotr.bot.hosts import (
    FAR,
    GROUND,
    NAMES,
    NATION_OF,
    NATIONS,
    OWNER,
    POINTS,
    PRIZES,
    Field,
    Host,
    Situation,
    stock_by_nation,
)
from ringtable.games.wotr.terms import GARRISON_LIMIT, POINTS_TO_WIN, REGION_LIMIT, SHADOW, SIDES

# In Action dice. An Army die moves two Armies, and a Muster die is good for less than others.
_LED_MOVE: Final = 0.55
_MOVE: Final = 0.63
_ATTACK: Final = 1.0
_MUSTER: Final = 0.65
_LIFE: Final = 0.33
_FLIGHT: Final = 1.15
_ROUSING: Final = 2.0
_KEEPING: Final = 0.25
"""Of a City, for each life that could come to take it back."""
_HOPELESS: Final = 40.0
_FRICTION: Final = (1.4, 0.8, 0.35)
"""For each prize, each siege still to be laid, and each die of marching.

An attack rouses the enemy and exposes the attacker, which the plan does not foresee. Unless doing
it saves more than it was thought to cost, it is put off for ever.
"""

_LARGEST_HOST: Final = 14.0
_AWAKENING: Final = 20.0
"""The dice in which a nation comes two thirds of its way to war."""
_SETTLEMENTS: Final = [[r for r, owner in enumerate(OWNER) if owner == side] for side in range(2)]


@cache
def _detours(prize: int, shunned: int) -> list[int]:
    """By region: the further steps to the prize for an Army that keeps out of a region."""
    ways = spread(NAMES[prize], len(NAMES), lambda one: one != NAMES[shunned])
    return [ways.get(name, 99) - FAR[prize][number] for number, name in enumerate(NAMES)]


class _Source:
    """An Army that can march, or a Settlement that can raise one. `home` is its nation, or -1."""

    def __init__(self, host: Host, home: int, first: bool) -> None:
        self.region, self.life, self.elites = host.region, host.life, host.elites
        self.leadership, self.home, self.first = host.leadership, home, first
        self.nations = host.nations if host.life else 1 << home
        self.pace = _LED_MOVE if host.leadership else _MOVE
        self.wait = 0.0


class _Toll:
    """An enemy Army on the way to a prize."""

    def __init__(self, prize: int, host: Host) -> None:
        self.region = host.region
        self.detours: list[int] = _detours(prize, host.region)
        self.cost = min(host.life, 1.0) * (_ATTACK - _MOVE) + 0.3 * host.hits(1 / 3)
        self.cost += 0.012 * host.life**2


class _Target:
    def __init__(self, field: Field, side: int, region: int, recruits: float, ready: float) -> None:
        """`side` holds it, and could muster `recruits` of life there once it is wholly `ready`."""
        self.region, self.far, self.points = region, FAR[region], POINTS[region]
        self.walls, self.besieged = GROUND[region] == odds.WALLS, field.shut_in(side, region)
        self.garrison = field.hosts[side].get(region) or Host(region, 0.0, 0.0, 0.0, 0)
        self.recruits, self.help = 0.0 if self.besieged else recruits, 0.0
        self.ready = ready
        self.tolls: list[_Toll] = []
        for host in field.at_large[side]:
            far = self.far[host.region]
            if 0 < far <= 3:
                self.tolls.append(_Toll(region, host))
                if far < 3:
                    self.help += (
                        host.life
                        * (0.2 if POINTS[host.region] else 0.65)
                        * (1.0 if far == 1 else 0.35)
                    )

    def way(self, source: _Source) -> float:
        cost = self.far[source.region] * source.pace
        for toll in self.tolls:
            if toll.region != source.region:
                cost += min(toll.cost, _MOVE * toll.detours[source.region])
        return cost


class Attack:
    """One step of a plan. `regions` are those of its Armies, and `raised` is life to muster."""

    def __init__(self, target: _Target, sources: list[_Source]) -> None:
        self.target, self.sources, self.prize = target, sources, target.region
        self.regions = [source.region for source in sources if source.first]
        self.cost, self.raised, self.home, self.raised_in, self.nations = _HOPELESS, 0.0, -1, -1, 0
        self.friction, self.wait, self.march, self.shortage = 0.0, 0.0, 0.0, 0.0
        self.flies = False
        self.survivors = Host(target.region, 0.0, 0.0, 0.0, 0)


class _Defence:
    """A prize's defenders by the time that an attack comes, in `dice` dice."""

    def __init__(self, target: _Target, dice: float) -> None:
        garrison, time = target.garrison, min(0.25 + dice / 4, 1.0)
        recruits = target.recruits * time * (1 - (1 - target.ready) * exp(-dice / _AWAKENING))
        more = recruits + (0.0 if target.besieged else target.help * time)
        manned = min(garrison.life, 1.0)
        self.manned = manned + (1 - manned) * min(more / 3, 0.75)
        life, elites = max(garrison.life + more, 1.0), garrison.elites + recruits / 2
        if target.walls:
            elites = min(elites, float(GARRISON_LIMIT))
            life = min(life, GARRISON_LIMIT + elites)
        units = min(life - elites, 5.0)
        fighting = min(0.62 * units + 0.2 * elites + 0.35, 5.0)
        self.walls, self.life = target.walls, life
        self.hits = 0.4 * (fighting + min(0.8 * garrison.leadership, 0.67 * fighting))
        self.relief = 0.4 * target.help * target.besieged

    def rounds(self, leadership: float) -> float:
        if self.walls:
            return (self.life + 0.4) / (0.21 * (5 + min(leadership, 4.2)))
        return 0.45 + 0.7 * self.life / (0.37 * (5 + min(leadership, 3.3)))

    def needs(self, leadership: float) -> float:
        """The life with which an attacker can feel safe."""
        losses = self.rounds(leadership) * self.hits
        margin = 1.45 * losses + 4.6 if self.walls else 1.8 * losses + 2.6
        return 0.9 + self.manned * (margin + self.relief)


def _shortage(life: float) -> float:
    """The dice that attacking with too few is likely to cost."""
    return 0.48 * life + 0.07 * life * life if life > 0 else 0.0


class Campaign:
    """`cost` and `friction` are of all the `attacks`. `costs` has each prize's as the first."""

    def __init__(self, field: Field, seen: Situation, side: int) -> None:
        self._stock: list[float] = stock_by_nation(seen.stock).copy()
        passive = [nation in seen.passive for nation in NATIONS]
        self._waits = [_MUSTER * n + _ROUSING * passive[i] for i, n in enumerate(seen.steps)]
        self._sources = _sources(field, side)
        self._wings = 0.0
        if SIDES[side] == SHADOW:
            self._wings = min(sum([host.leadership for host in field.hosts[side].values()]), 5.0)
        self._targets: list[_Target] = []
        lacking = POINTS_TO_WIN[SIDES[side]]
        for prize in PRIZES:
            nation, at_home = NATION_OF[prize], OWNER[prize] != side
            if field.holder[prize] == side:
                lacking -= POINTS[prize] * at_home
            else:
                ready = 0.68 ** (seen.steps[nation] + passive[nation])
                recruits = at_home * min(0.6 * self._stock[nation], 3.5)
                self._targets.append(_Target(field, 1 - side, prize, recruits, ready))
        self.cost, self.friction = 0.0, 0.0
        self.attacks: list[Attack] = []
        self._count_waits()
        first = [self._attack(target, _HOPELESS) for target in self._targets]
        self.costs = {attack.prize: attack.cost - attack.friction for attack in first}
        first = [attack for attack in first if OWNER[attack.prize] != side]
        self._targets = [attack.target for attack in first]
        while lacking > 0:
            attack = self._cheapest(lacking, first)
            self._carry_out(attack)
            lacking -= attack.target.points
            first = []

    def _cheapest(self, lacking: int, known: list[Attack]) -> Attack:
        best, least = Attack(self._targets[0], []), _HOPELESS
        for number, target in enumerate(self._targets):
            points = min(target.points, lacking)
            attack = known[number] if known else self._attack(target, least * points)
            if attack.cost < least * points:
                best, least = attack, attack.cost / points
        return best

    def _carry_out(self, attack: Attack) -> None:
        self.attacks.append(attack)
        self.cost += attack.cost - attack.friction
        self.friction += attack.friction
        self._targets.remove(attack.target)
        for source in attack.sources:
            self._sources.remove(source)
            if source.home >= 0:
                self._sources.append(_Source(Host(source.region, 0, 0, 0, 0), source.home, False))
        if attack.survivors.life >= 1:
            self._sources.append(_Source(attack.survivors, -1, False))
        if attack.home >= 0:
            self._stock[attack.home] -= attack.raised
        for target in self._targets:
            target.tolls = [toll for toll in target.tolls if toll.region != attack.prize]
        for nation in range(len(self._waits)):
            if attack.nations >> nation & 1:
                self._waits[nation] = 0.0
        self._count_waits()

    def _count_waits(self) -> None:
        for source in self._sources:
            source.wait = self._wait(source.nations)

    def _wait(self, nations: int) -> float:
        """Until these nations are at war."""
        total, nation = 0.0, 0
        while nations:
            total += self._waits[nation] * (nations & 1)
            nations, nation = nations >> 1, nation + 1
        return total

    def _attack(self, target: _Target, dearest: float) -> Attack:
        """The better of those led by the two likeliest Armies, if it costs less than `dearest`."""
        best = Attack(target, [])
        defenders = target.garrison.life + target.recruits * target.ready
        needs = 1.0 + min(2.2 * defenders, _LARGEST_HOST - 1)
        leader: _Source | None = None
        second: _Source | None = None
        least, next_least = _HOPELESS, _HOPELESS
        for source in self._sources:
            cost = source.wait + target.far[source.region] * source.pace
            cost += max(needs - source.life, 0.0) * (_LIFE if source.home >= 0 else 0.4)
            if cost < least:
                second = leader
                leader, least, next_least = source, cost, least
            elif cost < next_least:
                second, next_least = source, cost
        fight = min(target.garrison.life, 1.0) * (1.2 if target.walls else 0.3)
        fight += 0.3 * target.garrison.life * target.walls
        fight += _FRICTION[0] * (not target.besieged)
        if next_least > least + 1.5:
            second = None
        for one in (leader, second):
            if one is not None and one.wait + target.way(one) + fight < min(dearest, best.cost):
                attack = self._led_by(one, target)
                best = attack if attack.cost < best.cost else best
        return best

    def _filling(self, life: float, needs: float, home: int) -> float:
        """The cost of what an Army lacks, with musters of the nation `home`."""
        raised = self._raised(life, needs, home)
        return _LIFE * raised + _shortage(needs - min(life + raised, _LARGEST_HOST))

    def _raised(self, life: float, needs: float, home: int) -> float:
        lacking = min(needs, _LARGEST_HOST) - life
        return max(min(lacking, self._stock[home]), 0.0) if home >= 0 else 0.0

    def _led_by(self, leader: _Source, target: _Target) -> Attack:
        far = target.far[leader.region]
        cost = leader.wait + target.way(leader)
        defence = _Defence(target, self.cost + cost)
        needs = defence.needs(max(leader.leadership, self._wings))
        host = Host(target.region, leader.life, leader.elites, leader.leadership, leader.nations)
        sources, home, raised_in = [leader], leader.home, leader.region
        for _ in range(2):
            least = self._filling(host.life, needs, home)
            if least < 0.2:
                break
            helper: _Source | None = None
            joining, from_leader = 0.0, FAR[leader.region]
            for source in self._sources:
                # They meet where their ways do, and go on as one.
                steps = (target.far[source.region] + from_leader[source.region] - far) / 2
                march = max(steps, 0.2) * source.pace
                if march < least and source is not leader and source is not sources[-1]:
                    march += self._wait(source.nations & ~host.nations) if source.wait else 0.0
                    raises = source.home if home < 0 else home
                    total = march + self._filling(host.life + source.life, needs, raises)
                    if total < least:
                        helper, least, joining = source, total, march
            if helper is None:
                break
            sources.append(helper)
            host.join(Host(0, helper.life, helper.elites, helper.leadership, helper.nations))
            cost += joining
            if home < 0:
                home, raised_in = helper.home, helper.region
        attack = Attack(target, sources)
        attack.home, attack.raised_in, attack.nations = home, raised_in, host.nations
        attack.raised, attack.survivors = self._raised(host.life, needs, home), host
        host.life += attack.raised
        host.elites += min(attack.raised / 2, 3.0)
        host.keep_limit(REGION_LIMIT)
        attack.wait, attack.march = leader.wait, cost - leader.wait
        attack.shortage = needs - host.life
        attack.friction = _FRICTION[2] * cost + _FRICTION[0] * defence.manned
        if not target.besieged:
            attack.friction = _FRICTION[2] * cost + _FRICTION[0] + _FRICTION[1] * target.walls
        cost += _LIFE * attack.raised + self._storm(attack, defence)
        cost += 0.0 if target.walls else _KEEPING * min(target.help, 5.0)
        attack.cost = cost + attack.friction
        return attack

    def _storm(self, attack: Attack, defence: _Defence) -> float:
        """The fighting, for which the Nazgûl may fly in. The host takes its losses."""
        host, target, least, lost = attack.survivors, attack.target, _HOPELESS, 0.0
        for flight in range(1 + (self._wings > host.leadership)):
            leadership = self._wings if flight else host.leadership
            rounds = defence.rounds(leadership)
            dice, losses = 0.0 if target.besieged else _ATTACK - _MOVE, rounds * defence.hits
            if target.walls:
                further = max(rounds - 1, 0.0)
                extended = min(0.8 * host.elites, 0.85 * further)
                dice += _ATTACK * (1 + further - 0.7 * extended) + 0.25 * min(rounds, 1.0)
                losses += extended
            dice = defence.manned * (dice + 0.1 * losses) + _FLIGHT * flight
            dice += _shortage(defence.needs(leadership) - host.life)
            if dice < least:
                least, lost, attack.flies = dice, losses * defence.manned, bool(flight)
        host.lose(lost)
        host.leadership = self._wings if attack.flies else host.leadership
        return least


def _sources(field: Field, side: int) -> list[_Source]:
    hosts, sources = field.hosts[side], []
    homes = [r for r in _SETTLEMENTS[side] if field.holder[r] == side]
    for region in homes:
        if not field.shut_in(side, region):
            host = hosts.get(region) or Host(region, 0.0, 0.0, 0.0, 0)
            sources.append(_Source(host, NATION_OF[region], True))
    for region in sorted(hosts):
        if hosts[region].life >= 1 and region not in homes and not field.shut_in(side, region):
            sources.append(_Source(hosts[region], -1, True))
    return sources
