"""What ground is worth to one side, and so what a move or an attack is."""

from collections.abc import Sequence
from functools import cache, cached_property
from math import exp
from typing import Final

from ringtable.games.five_armies import board, terms
from ringtable.games.five_armies.bot.fighting import (
    Forecast,
    Strength,
    forecast,
    strength_at,
    strength_of,
)
from ringtable.games.five_armies.rules import armies, movement
from ringtable.games.five_armies.rules.movement import AND, Orders
from ringtable.games.five_armies.rules.party import Party, whole
from ringtable.games.five_armies.state import State
from ringtable.games.five_armies.terms import BOLG, ENEMY, FREE, SHADOW, STACKING_LIMIT
from ringtable.kit.handlers import Scorers

POINT: Final = 1.6
"""A victory point, in units."""
NEVER: Final = -99.0


@cache
def distance(place: str, region: str) -> int:
    onward = board.LEADS_TO.get(place)
    return 1 + distance(onward, region) if onward else board.distances(place)[region]


class Outlook:
    def __init__(self, state: State, side: str) -> None:
        self.state, self.side = state, side
        self._pulls: dict[str, float] = {}
        self._worths: dict[tuple[str, int], float] = {}

    def size(self, place: str, side: str = "") -> int:
        army = armies.own(self.state, side or self.side, place)
        return len(army.units) if army else 0

    def room(self, place: str) -> int:
        unlimited = self.side == SHADOW and place in board.UNLIMITED
        return 99 if unlimited else STACKING_LIMIT - self.size(place)

    def threat(self, region: str, side: str) -> float:
        """About 1 for a full Army of that side next door."""
        near = [(self.size(at, side), distance(at, region)) for at in armies.of(self.state, side)]
        fade = 0.72 if side == SHADOW else 0.4
        return sum([min(size, 7) / 5 * fade ** max(far - 1, 0) for size, far in near])

    @cached_property
    def dangers(self) -> dict[str, float]:
        """What a perfect garrison is worth in each region that this side controls."""
        held = [r for r in board.POINTS if armies.controls(self.state, self.side, r)]
        enemy = ENEMY[self.side]
        return {r: POINT * board.POINTS[r] * min(self.threat(r, enemy), 1.3) for r in held}

    @cached_property
    def goals(self) -> dict[str, float]:
        """What being near is worth, for each region that draws this side's Armies."""
        state, found = self.state, {}
        for region, points in board.POINTS.items():
            if region not in self.dangers:
                guard = 2.0 * self.size(region, ENEMY[self.side])
                guard += (
                    (3 if self.side == SHADOW else 1.5) * armies.walls(state, region) * bool(guard)
                )
                found[region] = POINT * points / (1 + guard / 8)
            elif self.side == FREE and self.room(region) > 0:
                found[region] = self.dangers[region] * 0.65 ** self.size(region) * 0.8
        return found

    def pull(self, place: str) -> float:
        if place not in self._pulls:
            if self.side == SHADOW:
                # Far goals must draw as hard as near ones, or the rear would never set out.
                pulls = [
                    goal * 0.8 + 9 - 1.25 * distance(place, r) for r, goal in self.goals.items()
                ]
            else:
                pulls = [goal * 0.6 ** distance(place, r) for r, goal in self.goals.items()]
            self._pulls[place] = max(pulls, default=0)
        return self._pulls[place]

    def worth(self, place: str, size: int) -> float:
        """Of so many units standing there."""
        if (place, size) not in self._worths:
            self._worths[place, size] = self._worth(place, size)
        return self._worths[place, size]

    def _worth(self, place: str, size: int) -> float:
        garrison = self.dangers.get(place, 0) * (1 - 0.65**size)
        if self.side == FREE:
            return garrison if place in self.dangers else self.pull(place) * (1 - 0.7**size)
        # A step counts for more the nearer it comes to a goal.
        advanced = 12 * exp(0.15 * (min(self.pull(place), 10.5) - 9))
        massed = 0.6 * min(size, STACKING_LIMIT) ** 2 / STACKING_LIMIT
        return advanced * size / STACKING_LIMIT + 1.5 * garrison + massed

    def prize(self, place: str) -> float:
        """For setting foot there."""
        tokens = self.state.tokens.get(place, ())
        prize = 0.5 * len([pool for pool in tokens if pool not in terms.POOLS[self.side]])
        if armies.controls(self.state, ENEMY[self.side], place):
            prize += (2.5 if self.side == SHADOW else 1.5) * POINT * board.POINTS[place]
        return prize

    def fitted(self, party: Party, place: str) -> Party:
        """The strongest of its units that have room there."""
        units = sorted(party.units, key=lambda unit: -self.state.content.units[unit].strength)
        kept = tuple(units[: max(self.room(place), 0)])
        return party._replace(units=kept, damage=min(party.damage, len(kept)))

    def step(self, party: Party, origin: str, place: str, steps: int, attack: bool) -> float:
        """Of going there, and of the best that may follow."""
        state, going = self.state, self.fitted(party, place)
        count, here, there = len(going.units), self.size(origin), self.size(place)
        if not count:
            return NEVER
        value = self.worth(origin, here - count) - self.worth(origin, here) + self.prize(place)
        arrival = self.worth(place, there + count) - self.worth(place, there)
        if armies.faces_enemy(state, self.side, place) or place in board.PASSES:
            joined = going.plus(whole(state, place)) if there else going
            foes = armies.targets(state, self.side, place) if attack else []
            strikes = [self.attack(strength_of(state, joined), place, f, joined) for f in foes]
            return value + arrival + max([0, *strikes]) - self.exposure(joined, place)
        if steps > 1 and attack:
            onward = [
                self.step(going, origin, to, steps - 1, attack) + self.prize(place)
                for to in armies.destinations(state, self.side, place)
                if to != origin
            ]
            return max([value + arrival, *onward])
        further = [
            self.worth(to, self.size(to) + count) - self.worth(to, self.size(to)) + self.prize(to)
            for to in (armies.destinations(state, self.side, place) if steps > 1 else ())
            if self.room(to) >= count and to != origin
        ]
        return value + max([arrival, *further])

    def exposure(self, party: Party, place: str) -> float:
        """What a small Army risks beside the enemy, away from walls."""
        if place in board.POINTS or place in board.PASSES:
            return 0
        foes = armies.targets(self.state, self.side, place)
        odds = (
            max([strength_at(self.state, foe).health for foe in foes])
            - strength_of(self.state, party).health
        )
        return max(odds, 0) * (0.12 + 0.2 * len(party.characters))

    def attack(
        self,
        force: Strength,
        origin: str,
        place: str,
        party: Party | None = None,
        first: bool = True,
    ) -> float:
        seen = forecast(self.state, force, origin, place, first)
        foes = armies.characters(self.state, ENEMY[self.side], place)
        stake = 0.8 * self.dangers.get(origin, 0)
        if party:
            stake += len(party.characters) + 25 * (BOLG in party.characters)
        if self.side == SHADOW:
            value = self._assault(seen, place) + self._backing(force, origin, place) + first
            return value + seen.chance * 1.1 * len(foes) - (1 - seen.chance) * 0.5 * stake
        spoils = self.prize(place) + len(foes) + 30 * (BOLG in foes)
        return (
            0.5 * seen.dealt - 0.65 * seen.lost + seen.chance * spoils - (1 - seen.chance) * stake
        )

    def _assault(self, seen: Forecast, place: str) -> float:
        """A Shadow Army that has reached the front has cost many dice, so it is not spent lightly.

        The weights are a least-squares fit to what the learned evaluation makes of attacks.
        """
        state, points, late = self.state, board.POINTS.get(place, 0), self.state.fate / 10
        gain = 1.8 + bool(points) * (3 * late + 0.2 * armies.victory_points(state)) - 0.3 * points
        trade = (0.6 if points else 1.1) * seen.dealt - 0.5 * seen.lost
        hindrance = 4.2 + late + 0.2 * armies.walls(state, place)
        return seen.chance * gain + 1.4 * points + trade - hindrance

    def _backing(self, force: Strength, origin: str, place: str) -> float:
        """What one Army leaves standing, those beside and behind it finish."""
        others = [at for at in armies.of(self.state, SHADOW) if at != origin]
        beside, behind = [
            sum([strength_at(self.state, at).health for at in others if distance(at, place) == far])
            for far in (1, 2)
        ]
        if not self.size(origin):
            # The attacker itself is still a step behind.
            behind = max(behind - force.health, 0)
        return 0.15 * min(beside, 10) + 0.13 * min(behind, 10)

    def attack_from(self, origin: str, place: str, first: bool = True) -> float:
        state, force = self.state, strength_at(self.state, origin)
        party = whole(state, origin) if origin in state.armies else None
        return self.attack(force, origin, place, party, first)

    def encirclement(self, place: str) -> float:
        """Of a combined attack."""
        around = armies.around(self.state, self.side, place)
        return max([self.attack_from(at, place) + len(around) - 1 for at in around], default=0)

    def orders(self, origin: str, plans: Sequence[Orders]) -> float:
        """Of the best thing that the Army there could do."""
        state, party = self.state, whole(self.state, origin)
        own = [plan for plan in plans if plan.suits(state, party)]
        if not own:
            return NEVER
        steps, then = max([plan.steps for plan in own]), any(plan.attack == AND for plan in own)
        ways = movement.destinations(state, self.side, origin, own)
        values = [self.step(party, origin, place, steps, then) for place in ways]
        if any(plan.attack for plan in own):
            values += [
                self.attack_from(origin, f) for f in armies.targets(state, self.side, origin)
            ]
        return max(values, default=NEVER)

    def recruits(self, place: str, count: float) -> float:
        """Of so many new units there."""
        fit = min(count, self.room(place))
        if fit <= 0:
            return 0.1 * self.state.armies[place].damage - 0.05
        size = self.size(place)
        if self.side == FREE:
            return fit * (0.8 + self.worth(place, size + 1) - self.worth(place, size))
        in_time = 0.55 * (1 - self.state.fate / 30 * (1 - self.contention(place)))
        return in_time * fit * (0.35 + max(self.pull(place), 0) / 14) * (0.6 if size > 7 else 1)

    def contention(self, place: str) -> float:
        """From 0 to about 1: how likely the Army there is to fight soon."""
        if place in board.LEADS_TO:
            return 0.7 if place in board.PASSES else 0.1
        foes = [distance(at, place) for at in armies.of(self.state, ENEMY[self.side])]
        return 0.6 ** max(min(foes, default=9) - 1, 0)

    def leader(self, place: str) -> float:
        size = min(self.size(place), STACKING_LIMIT)
        if not size or not armies.ways_out(self.state, place):
            return 0
        led = armies.leadership(self.state, place)
        marches = 0.5 if self.side == SHADOW and not led else 0
        return size / STACKING_LIMIT * (marches + self.contention(place)) * 0.7**led


SCORERS: Final = Scorers(lambda state, decision, seed: Outlook(state, decision.seat))
