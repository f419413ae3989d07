"""How a combat would go, by average rolls."""

from typing import Final, NamedTuple

from ringtable.games.five_armies import terms
from ringtable.games.five_armies.rules import armies, odds
from ringtable.games.five_armies.rules.party import Party, whole
from ringtable.games.five_armies.state import State

_MANEUVER_HITS: Final = 0.35
_MOST_ROUNDS: Final = 8


class Strength(NamedTuple):
    strength: float
    leadership: float
    health: float
    """The hits that destroy it."""
    steady: bool = False
    """Wounds do not weaken it."""

    def hits(self, target: int, left: float) -> float:
        strength = (
            self.strength if self.steady else self.strength * min(left / self.health + 0.3, 1)
        )
        dice, chance = min(max(strength, 1), terms.MOST_COMBAT_DICE), (7 - target) / 6
        rolled = dice + min(self.leadership, dice * (1 - chance))
        return rolled * chance + (0 if self.steady else _MANEUVER_HITS * chance * 3)


def strength_of(state: State, party: Party) -> Strength:
    strength = sum([state.content.units[unit].strength for unit in party.units])
    guards = 2 * state.counters.get(terms.BOLG, 0) * (terms.BOLG in party.characters)
    leadership = armies.leadership_of(state, party.leaders, party.characters)
    return Strength(strength, leadership, max(2 * len(party.units) - party.damage, 1) + guards)


def strength_at(state: State, place: str) -> Strength:
    if place in state.armies:
        return strength_of(state, whole(state, place))
    return Strength(5, 5, state.counters.get(terms.BEORN, 1), steady=True)


class Forecast(NamedTuple):
    margin: float
    """The attacker's health at the end, or minus the defender's."""
    lost: float
    dealt: float

    @property
    def chance(self) -> float:
        return min(max(0.5 + self.margin / 9, 0), 1)


def forecast(
    state: State, attacker: Strength, origin: str, place: str, first: bool = True
) -> Forecast:
    defender, walls = strength_at(state, place), float(armies.walls(state, place))
    hindered = odds.obstacle(state, origin, place, first) is not None
    own, theirs = attacker.health, defender.health + walls
    for _ in range(_MOST_ROUNDS):
        hard = hindered or theirs > defender.health
        dealt = attacker.hits(odds.HARD_TARGET if hard else odds.USUAL_TARGET, own)
        own, theirs = own - defender.hits(odds.USUAL_TARGET, theirs), theirs - dealt
        hindered = False
        if own <= 0 or theirs <= 0:
            break
    own, theirs = max(own, 0), max(theirs, 0)
    return Forecast(own - theirs, attacker.health - own, defender.health + walls - theirs)
