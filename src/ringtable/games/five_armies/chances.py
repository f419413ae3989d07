"""The exact odds of one round of combat without maneuvers, as in `ringtable odds five-armies`."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import NamedTuple

from ringtable.core.data import JsonObject
from ringtable.core.errors import BadOption
from ringtable.core.odds import hit_chances, read_counts, require
from ringtable.games.five_armies import terms
from ringtable.games.five_armies.rules import armies, odds
from ringtable.games.five_armies.state import Combat, Force, State
from ringtable.games.five_armies.terms import DAMAGE_PER_LOSS, MOST_COMBAT_DICE


class Fighter(NamedTuple):
    dice: int
    target: int
    rerolls: int
    health: int
    """The hits that destroy it, with those that its walls take."""

    @property
    def hits(self) -> tuple[float, ...]:
        chances = hit_chances(self.dice, self.target, self.rerolls)
        return chances + (0.0,) * (MOST_COMBAT_DICE - self.dice)


@dataclass(frozen=True, slots=True)
class Round:
    attacker_wins: float
    defender_wins: float
    both_destroyed: float
    undecided: float
    attacker_hits: tuple[float, ...]
    defender_hits: tuple[float, ...]


def one_round(attacker: Fighter, defender: Fighter) -> Round:
    dealt, taken = attacker.hits, defender.hits
    slays, falls = sum(dealt[defender.health :], 0.0), sum(taken[attacker.health :], 0.0)
    ends = slays * (1 - falls), falls * (1 - slays), slays * falls, (1 - slays) * (1 - falls)
    return Round(*ends, dealt, taken)


def ahead(state: State, side: str, origin: str, place: str) -> Round:
    """The next round of the running combat, or the first of a new one."""
    combat = Combat(Force(side, origin), Force(terms.ENEMY[side], place), (origin,))
    if state.combat:
        combat.fought, combat.leadership = state.combat.fought, state.combat.leadership

    def fighter(force: Force, walls: int) -> Fighter:
        throw, army = odds.throw(state, combat, force), state.armies.get(force.place)
        health = DAMAGE_PER_LOSS * len(army.units) - army.damage if army else 0
        return Fighter(*throw[:3], (health or state.counters.get(terms.BEORN, 1)) + walls)

    walls = armies.walls(state, place)
    return one_round(fighter(combat.attacker, 0), fighter(combat.defender, walls))


def _fighter(flag: str, written: str, target: int, walls: int) -> Fighter:
    counts = read_counts(flag, written, "usld", "4u5s1l2d")
    if not 1 <= counts["u"] <= terms.STACKING_LIMIT or counts["d"] > counts["u"]:
        raise BadOption(f"--{flag} must have 1 to 5 units and no more damage, not {written!r}")
    dice = min(counts["s"] or counts["u"], MOST_COMBAT_DICE)
    health = DAMAGE_PER_LOSS * counts["u"] - counts["d"] + walls
    return Fighter(dice, target, counts["l"], health)


def combat_round(attacker: str, defender: str, terrain: str = "open", walls: int = 0) -> JsonObject:
    """One round of combat, without maneuvers or cards.

    An Army is written as 4u5s1l2d: units, strength if it differs, Leadership and damage.
    The terrain is open, ford or slope, and --walls is the damage that a Fortification can take.
    """
    if terrain not in ("open", "ford", "slope"):
        raise BadOption(f"--terrain must be one of open, ford, slope, not {terrain!r}")
    require("walls", walls, 0, 20)
    target = odds.HARD_TARGET if walls or terrain != "open" else odds.USUAL_TARGET
    defenders = _fighter("defender", defender, odds.USUAL_TARGET, walls)
    return asdict(one_round(_fighter("attacker", attacker, target, 0), defenders))


def questions() -> dict[str, Callable[..., JsonObject]]:
    return {"round": combat_round}
