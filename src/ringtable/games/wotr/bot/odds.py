"""A quick guess at a battle: both sides score their average hits until one is gone."""

from functools import lru_cache
from math import tanh
from typing import NamedTuple

from ringtable.games.wotr.figures import CHARACTERS, Force
from ringtable.games.wotr.terms import GARRISON_LIMIT, MOST_DICE, REGION_LIMIT

OPEN, COVER, WALLS = range(3)


class ArmyStats(NamedTuple):
    units: int
    elites: int
    leadership: int

    @property
    def life(self) -> int:
        return self.units + self.elites

    def capped(self, limit: int) -> "ArmyStats":
        return ArmyStats(min(self.units, limit), min(self.elites, limit), self.leadership)


class Estimate(NamedTuple):
    chance: float
    """That the attacker wins."""
    losses: float
    enemy_losses: float


@lru_cache(maxsize=8192)
def stats(force: Force) -> ArmyStats:
    captains = sum([CHARACTERS[name].leadership for name in force.characters])
    leadership = min(force.leaders + force.nazgul + captains, MOST_DICE)
    return ArmyStats(force.units, force.elites, leadership).capped(REGION_LIMIT)


@lru_cache(maxsize=65536)
def estimate(attacker: ArmyStats, defender: ArmyStats, ground: int) -> Estimate:
    if ground == WALLS:
        defender = defender.capped(GARRISON_LIMIT)
    if not attacker.units or not defender.units:
        return Estimate(float(attacker.units > 0), 0, 0)
    attacking, defending = float(attacker.life), float(defender.life)
    hard = ground != OPEN
    while attacking > 0.3 and defending > 0.3:
        # Cards favour the side that picks the battle, hence more than one sixth against walls.
        dealt = _hits(attacker, attacking, 0.22 if hard else 1 / 3)
        attacking -= _hits(defender, defending, 1 / 3)
        defending -= dealt
        hard = ground == WALLS
    attacking, defending = max(attacking, 0), max(defending, 0)
    spread = 1.5 + 0.2 * defender.life
    chance = 0.5 + 0.5 * tanh((attacking - defending) / spread)
    return Estimate(chance, attacker.life - attacking, defender.life - defending)


def _hits(army: ArmyStats, life: float, each: float) -> float:
    dice = max(min(army.units, life, MOST_DICE), 1)
    return each * (dice + min(army.leadership, dice * (1 - each)))
