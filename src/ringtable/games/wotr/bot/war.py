"""Scores for moving, attacking, recruiting and politics."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from ringtable.core.decision import target
from ringtable.games.wotr.board import NEIGHBOURS, REGIONS, SETTLEMENTS, SIDE_OF
from ringtable.games.wotr.bot import odds
from ringtable.games.wotr.bot.outlook import Outlook, terrain
from ringtable.games.wotr.figures import FIGURES, ONE, Force
from ringtable.games.wotr.rules import control, losses, muster
from ringtable.games.wotr.rules.armies import Army
from ringtable.games.wotr.rules.orders import Orders
from ringtable.games.wotr.terms import (
    ELITE,
    FREE,
    ISENGARD,
    REGION_LIMIT,
    REGULAR,
    SAURON,
    SHADOW,
    SOUTHRONS,
)

LIFE: Final = {FREE: 0.6, SHADOW: 0.35}
"""The worth of one hit. The Shadow's dead come back."""
_CALL_TO_WAR: Final = {ISENGARD: 8.0, SAURON: 7.0, SOUTHRONS: 4.5}


class Plan(NamedTuple):
    score: float
    key: str
    leave: tuple[str, ...] = ()
    """The units to leave behind first."""


def best_plan(outlook: Outlook, origin: str, ready: Force, keys: Sequence[str]) -> Plan:
    plans = [Plan(-9, "")]
    for key in keys:
        if key.startswith("attack:"):
            plans.append(Plan(attack(outlook, origin, target(key), ready), key))
        elif key.startswith("to:"):
            plans += moves(outlook, origin, target(key), ready)
    return max(plans)


def plan_for(outlook: Outlook, origin: str, orders: Orders, moved: Force | None = None) -> Plan:
    """`moved` is given for a second move, which cannot be an attack."""
    key = (origin, orders, moved)
    if key not in outlook.worths:
        army = Army(outlook.ground, orders, origin, may_attack=moved is None)
        ready = army.ready(moved)
        outlook.worths[key] = best_plan(outlook, origin, ready, army.keys(ready))
    plan: Plan = outlook.worths[key]
    return plan


def moves(outlook: Outlook, origin: str, region: str, ready: Force) -> list[Plan]:
    """The move with the whole force, and with a garrison left or an excess avoided."""
    going, nation = ready.without(outlook.state.rooted()), REGIONS[region].nation
    steps = outlook.state.steps_to_war
    going = going.without_nations(
        [n for n in going.nations if steps[n] and nation not in (None, n)]
    )
    plans: list[Plan] = []
    leave: tuple[str, ...] = ()
    while going.units:
        plans.append(Plan(move(outlook, origin, region, going), f"to:{region}", leave))
        crowded = going.units + outlook.own(region).units > REGION_LIMIT
        if not crowded and (origin not in outlook.threats or len(leave) >= 3):
            break
        leave += (weakest(going),)
        going -= ONE[leave[-1]]
    return plans


def weakest(force: Force) -> str:
    return max(force.ranked(REGULAR) or force.ranked(ELITE), key=force.__getitem__)


def move(outlook: Outlook, origin: str, region: str, going: Force) -> float:
    here, there = outlook.own(origin), outlook.own(region)
    score = outlook.worth(here - going, origin) - outlook.worth(here, origin)
    score += outlook.gain(going, region) - 2 * max(going.units + there.units - REGION_LIMIT, 0)
    if control.holder(outlook.state, region) == outlook.enemy and not outlook.foes(region).units:
        score += conquest(outlook, region)
    if control.besieging(outlook.state, outlook.side, origin) and going.units == here.units:
        score -= 5
    return score - 0.05 * (here - going).units - 0.3


def conquest(outlook: Outlook, region: str) -> float:
    """Over and above the worth that an Army already has for being near it."""
    return 0.6 * outlook.stake(region, outlook.side) + 1


def attack(outlook: Outlook, origin: str, region: str, ready: Force) -> float:
    state, side, enemy = outlook.state, outlook.side, outlook.enemy
    army = ready.without_nations([n for n in ready.nations if state.steps_to_war[n]])
    ground = terrain(region)
    if ground == odds.WALLS and control.holder(state, region) == side:
        ground = odds.OPEN
    estimate = odds.estimate(odds.stats(army), odds.stats(outlook.foes(region)), ground)
    trade = estimate.enemy_losses * LIFE[enemy] - estimate.losses * LIFE[side]
    if ground == odds.WALLS and origin != region:
        in_field = odds.estimate(odds.stats(army), odds.stats(outlook.foes(region)), odds.OPEN)
        return (
            move(outlook, origin, region, army) + 2 * in_field.chance - 10 * (1 - in_field.chance)
        )
    prize = 0.0
    if control.holder(state, region) == enemy or control.besieged(state, region):
        prize = conquest(outlook, region) * (0.7 if ground == odds.WALLS else 1)
    if origin != region:
        prize += max(move(outlook, origin, region, army), 0)
    return estimate.chance * prize + 0.6 * trade - (1 - estimate.chance) * (4 + 0.3 * prize)


def recruit(outlook: Outlook, region: str, name: str, count: int = 1) -> float:
    army = outlook.own(region)
    if FIGURES[name].rank not in (REGULAR, ELITE):
        return outlook.gain(ONE[name] * count, region) + (0.3 if army.units > 2 else 0)
    room = max(
        min(count, losses.stacking_limit(outlook.state, outlook.side, region) - army.units), 0
    )
    figures = ONE[name] * room
    return outlook.gain(figures, region) + 0.6 * figures.hits_to_destroy - 0.2 * (count - room)


def muster_in(outlook: Outlook, region: str, elite: bool = True) -> float:
    names = muster.recruits(outlook.state, outlook.side, region, elite)
    score = max([recruit(outlook, region, name) for name in names], default=0)
    # Once the enemy at the gates has moved, no die recruits here.
    at_the_gates = any(
        outlook.foes(near).units > outlook.own(region).units for near in NEIGHBOURS[region]
    )
    return score + (2 * REGIONS[region].points if at_the_gates else 0)


def call_to_war(outlook: Outlook, nation: str) -> float:
    state = outlook.state
    if SIDE_OF[nation] == SHADOW:
        return _CALL_TO_WAR[nation] * outlook.preference(nation)
    danger = sum(
        cost * min(army.life / 8, 1.5)
        for region, (cost, army) in outlook.threats.items()
        if region in SETTLEMENTS[nation]
    )
    score = 1 + min(0.12 * danger, 4) + 0.6 * (3 - state.steps_to_war[nation])
    return score * (0.7 if nation in state.passive else 1)
