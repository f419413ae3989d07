"""What each side of a combat rolls (chapters X and XII)."""

from typing import Final, NamedTuple

from ringtable.games.five_armies import board
from ringtable.games.five_armies.rules import armies, points
from ringtable.games.five_armies.state import Combat, Force, State
from ringtable.games.five_armies.terms import ENEMY, MOST_COMBAT_DICE

USUAL_TARGET: Final = 5
HARD_TARGET: Final = 6


class Throw(NamedTuple):
    """In the order of `dice.roll`'s arguments."""

    count: int  # type: ignore[assignment]
    target: int
    rerolls: int
    black: int
    bonus: int
    reroll_bonus: int


def obstacle(state: State, origin: str, place: str, first: bool) -> str | None:
    """What makes an attack harder."""
    if armies.walls(state, place):
        return "fortification"
    if first and (origin, place) in board.FORDS:
        return "ford"
    return "slope" if first and (origin, place) in board.UPHILL else None


def throw(state: State, combat: Combat, force: Force) -> Throw:
    attacking, black = force is combat.attacker, 0
    if armies.is_beorn(state, force.side, force.place):
        rules = [rule for _, rule in points.holding(state, points.Enrages)]
        count = rerolls = max([rule.dice for rule in rules], default=1)
        target = min([rule.hits_on for rule in rules], default=USUAL_TARGET)
    else:
        count = min(armies.strength(state, force.place, force.unit_strength), MOST_COMBAT_DICE)
        fixed = combat.leadership if attacking else 0
        rerolls = (fixed or armies.leadership(state, force.place)) + force.leadership
        target, black = USUAL_TARGET, state.armies[force.place].units.count(force.maneuver)
    first = force.place not in combat.fought
    if attacking and obstacle(state, force.place, combat.defender.place, first):
        target = HARD_TARGET
    count = max(count - force.fewer_dice, 1)
    return Throw(
        count,
        max(target, force.least_target),
        min(rerolls, count) if force.may_reroll else 0,
        min(black, count),
        force.bonus,
        force.reroll_bonus,
    )


def at_home(state: State, place: str, field: str, attacking: bool) -> int:
    """How many units of the Army in `place` favour the terrain of `field`."""
    units = [state.content.units[unit] for unit in state.armies[place].units]
    terrain = board.TERRAIN[field]
    return sum([terrain in u.terrains or (attacking and u.anywhere_attacking) for u in units])


def superiority(state: State, origin: str, place: str, granted: bool = False) -> str | None:
    if origin not in state.armies or place not in state.armies:
        return None
    lead = at_home(state, origin, place, True) - at_home(state, place, place, False)
    side = state.armies[origin].side
    return side if granted or lead > 0 else ENEMY[side] if lead < 0 else None
