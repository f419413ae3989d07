"""How a battle ends, worked out over every roll.

Each side takes its losses so as to keep its dice, and then its Elites. Regulars to replace an
Elite are taken to be at hand.
"""

from collections import defaultdict
from collections.abc import ItemsView
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from ringtable.core.odds import hit_chances
from ringtable.games.wotr.terms import MOST_DICE


class Troops(NamedTuple):
    regulars: int
    elites: int
    leadership: int = 0
    more_dice: int = 0

    @property
    def units(self) -> int:
        return self.regulars + self.elites

    @property
    def life(self) -> int:
        return self.units + self.elites

    def hits(self, needs: int, fewer: int = 0) -> tuple[float, ...]:
        dice = max(min(self.units + self.more_dice, MOST_DICE) - fewer, 1)
        return hit_chances(dice, needs, min(self.leadership, dice))

    def reduced(self) -> "Troops":
        return self._replace(regulars=self.regulars + 1, elites=self.elites - 1)


class Plan(NamedTuple):
    first_needs: int = 5
    later_needs: int = 5
    free_rounds: int | None = None
    """In a siege: each round after these costs the attacker an Elite."""
    most_rounds: int | None = None
    fewer_dice: int = 0
    """The defender's."""


@dataclass(frozen=True, slots=True)
class Outcome:
    attacker_wins: float
    defender_wins: float
    both_destroyed: float
    undecided: float
    attacker_hits: tuple[float, ...]
    """The chances of 0 to 5 in the first round."""
    defender_hits: tuple[float, ...]


_Chances = dict[tuple[Troops, Troops], float]


def after(host: Troops, hits: int) -> Troops:
    if not hits or not host.units:
        return host
    spare = host.regulars and host.units + host.more_dice > MOST_DICE
    if host.elites and not spare:
        return after(host.reduced(), hits - 1)
    return after(host._replace(regulars=host.regulars - 1), hits - 1)


@lru_cache(maxsize=4096)
def survivors(host: Troops, hits: tuple[float, ...]) -> ItemsView[Troops, float]:
    found: dict[Troops, float] = defaultdict(float)
    for taken, chance in enumerate(hits):
        found[after(host, taken)] += chance
    return found.items()


def _round(attacker: Troops, defender: Troops, needs: int, plan: Plan) -> _Chances:
    attackers = survivors(attacker, defender.hits(5, plan.fewer_dice))
    defenders = survivors(defender, attacker.hits(needs))
    return {(own, other): a * b for own, a in attackers for other, b in defenders}


def _one_round_each(going: _Chances, needs: int, plan: Plan) -> _Chances:
    found: _Chances = defaultdict(float)
    for hosts, chance in going.items():
        for following, share in _round(*hosts, needs, plan).items():
            found[following] += chance * share
    return found


def _to_the_end(going: _Chances, plan: Plan) -> _Chances:
    """A round with no hit changes nothing, and every other leads to less life."""
    by_life: list[_Chances] = [defaultdict(float) for _ in range(100)]
    for (attacker, defender), chance in going.items():
        by_life[attacker.life + defender.life][attacker, defender] += chance
    ended: _Chances = {}
    for level in reversed(by_life):
        for hosts, chance in level.items():
            if not (hosts[0].units and hosts[1].units):
                ended[hosts] = chance
                continue
            ways = _round(*hosts, plan.later_needs, plan)
            scale = chance / (1 - ways.pop(hosts))
            for (attacker, defender), share in ways.items():
                by_life[attacker.life + defender.life][attacker, defender] += scale * share
    return ended


@lru_cache(maxsize=1024)
def outcome(attacker: Troops, defender: Troops, plan: Plan) -> Outcome:
    going: _Chances = {(attacker, defender): 1.0}
    ends: dict[tuple[bool, bool], float] = defaultdict(float)
    for fought in count(1):
        if fought > 1 and plan.free_rounds is None and plan.most_rounds is None:
            reached = _to_the_end(going, plan)
        else:
            needs = plan.first_needs if fought == 1 else plan.later_needs
            reached = _one_round_each(going, needs, plan)
        going = defaultdict(float)
        pays = plan.free_rounds is not None and fought >= plan.free_rounds
        for (own, other), chance in reached.items():
            stops = fought == plan.most_rounds or (pays and not own.elites)
            if stops or not own.units or not other.units:
                ends[own.units > 0, other.units > 0] += chance
            elif chance > 1e-18:
                going[own.reduced() if pays else own, other] += chance
        if not going:
            break
    firsts = attacker.hits(plan.first_needs), defender.hits(5, plan.fewer_dice)
    dealt, taken = [(*hits, *[0.0] * MOST_DICE)[: MOST_DICE + 1] for hits in firsts]
    wins, losses = ends[True, False], ends[False, True]
    return Outcome(wins, losses, ends[False, False], ends[True, True], dealt, taken)
