"""The Ring: the Free Peoples' road to Mordor, and the Shadow's Hunt."""

from functools import cache
from typing import Final

from ringtable.core.decision import Decision, target
from ringtable.games.wotr.board import REGIONS, STRONGHOLDS, distances
from ringtable.games.wotr.bot.outlook import Outlook
from ringtable.games.wotr.bot.scorers import SCORERS
from ringtable.games.wotr.cards import lasting
from ringtable.games.wotr.cards.effects import hunting, ring
from ringtable.games.wotr.content import Tile
from ringtable.games.wotr.figures import CHARACTERS, MINIONS
from ringtable.games.wotr.rules import company, control, hand, hunt, routes, tiles
from ringtable.games.wotr.rules.asking import HuntDamage, OfTile, Temptation
from ringtable.games.wotr.rules.dice import ASK_ALLOCATE
from ringtable.games.wotr.rules.fellowship import ASK_FELLOWSHIP, ASK_FELLOWSHIP_ROUTE, ASK_REVEAL
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import (
    CRACK_OF_DOOM,
    FATAL_CORRUPTION,
    GATES_OF_MORDOR,
    POINTS_TO_WIN,
    SHADOW,
    WAITING,
)

WIZARD: Final = "gandalf-the-grey"
"""He comes back stronger, so he is the cheapest Companion to lose."""


@cache
def road_left(region: str) -> int:
    """A way that a card has opened ends on the coast of Gondor."""
    if region not in REGIONS:
        return 1 + road_left("pelargir")
    return min([distances(region)[gate] for gate in GATES_OF_MORDOR])


def steps_left(state: State) -> int:
    fellowship = state.fellowship
    if fellowship.mordor is not None:
        return CRACK_OF_DOOM - fellowship.mordor
    return max(road_left(fellowship.region) - fellowship.progress, 0) + CRACK_OF_DOOM


def endurance(state: State) -> int:
    """The Hunt damage that the Fellowship can still take."""
    levels = sum([CHARACTERS[name].level for name in state.fellowship.companions])
    return FATAL_CORRUPTION - 1 - state.fellowship.corruption + levels


def ring_risk(state: State) -> float:
    """Near 1 when the road ahead will take about all that the Fellowship can bear."""
    steps = steps_left(state)
    ahead = 2.2 * min(steps, CRACK_OF_DOOM) + 0.8 * max(steps - CRACK_OF_DOOM, 0)
    return ahead / (endurance(state) + 1)


def corruption_worth(state: State) -> float:
    """The score for one point of Corruption added or healed."""
    return min(1.2 + 1.8 * ring_risk(state), 4.5)


def damage(tile: Tile, eye: float) -> float:
    return eye if tile.eye else 3.5 if tile.value is None else tile.value


def move(state: State) -> float:
    fellowship = state.fellowship
    haste = 3 * min(control.victory_points(state, SHADOW) / POINTS_TO_WIN[SHADOW], 1) ** 2
    if fellowship.mordor is not None:
        if not fellowship.stirred:
            return 14
        return 9 + haste - ring_risk(state) * 1.2 * sum(state.hunt_box.values())
    if steps_left(state) == CRACK_OF_DOOM:
        return -1
    miss = (hunt.hunt_number(state) - 1) / 6
    dice = hunt.hunt_dice(state)
    found = 1 - miss ** (dice + min(hunt.rerolls(state), dice))
    return 11 + haste - found * (5 + 6 * ring_risk(state))


def hide(state: State) -> float:
    return 12 if state.fellowship.mordor is not None else 8.5


def _exposure(state: State, region: str) -> float:
    if region not in REGIONS:
        return 0
    force = state.at(SHADOW, region)
    return (
        control.holds_stronghold(state, SHADOW, region) * 2
        + (force.units > 0)
        + (force.wraiths > 0)
    )


@SCORERS.of(ASK_FELLOWSHIP)
def _fellowship_phase(outlook: Outlook, decision: Decision, key: str) -> float:
    state, fellowship, name = outlook.state, outlook.state.fellowship, target(key)
    if key == "mordor":
        return 20
    if key.startswith("guide:"):
        return (
            _guide(outlook, decision, key) - _guide(outlook, decision, f":{fellowship.guide}") - 0.1
        )
    if not key.startswith("declare:"):
        return 0
    if name in GATES_OF_MORDOR:
        return 15 if fellowship.place not in GATES_OF_MORDOR else -1
    lost = road_left(name) - (road_left(fellowship.region) - fellowship.progress)
    score = 0.5 * (_exposure(state, fellowship.region) - _exposure(state, name)) - 2 * lost - 0.3
    if control.is_haven(state, name) and fellowship.corruption:
        score += corruption_worth(state)
    return score + 1.5 * _watched_between(state, name)


def _watched_between(state: State, end: str) -> int:
    """The fewest Shadow Strongholds that the Fellowship must have passed to be in a region."""
    fellowship = state.fellowship
    watched = [r for r in STRONGHOLDS if control.holds_stronghold(state, SHADOW, r)]
    roads = routes.roads(state, routes.RING_BEARERS)
    ways = routes.passings(fellowship.region, end, fellowship.progress, watched, roads=roads)
    return len(ways[0])


@SCORERS.of(ASK_REVEAL)
def _reveal(outlook: Outlook, decision: Decision, key: str) -> float:
    state, region = outlook.state, target(key)
    return (
        -2 * road_left(region)
        - 1.2 * _exposure(state, region)
        - 2 * _watched_between(state, region)
    )


@SCORERS.of(company.ASK_GUIDE)
def _guide(outlook: Outlook, decision: Decision, key: str) -> float:
    return float(target(key) == WIZARD)


@SCORERS.of(hunt.ASK_HUNT_DAMAGE)
def _hunt_damage(outlook: Outlook, decision: Decision[HuntDamage], key: str) -> float:
    """Scores are Corruption avoided, less what it costs."""
    state, fellowship = outlook.state, outlook.state.fellowship
    hurt = decision.about["damage"]
    if key == "ring":
        return -99 if fellowship.corruption + hurt >= FATAL_CORRUPTION else 0
    if key.startswith("card:"):
        return 3
    if key.startswith("ability:"):
        if fellowship.companions:
            return 2
        return 1 if hurt > 0 and (ring_risk(state) > 1 or steps_left(state) == 1) else -1
    names = [fellowship.guide] if key == "casualty:guide" else fellowship.companions
    # Early on, Corruption can still be healed and Companions have other uses.
    keep = 1.1 if fellowship.mordor is None and fellowship.corruption < 4 else 0.6
    scores = [
        min(hurt, CHARACTERS[name].level) - CHARACTERS[name].level * _loss_cost(state, name, keep)
        for name in names
    ]
    return sum(scores) / len(scores) + (2 if fellowship.corruption + hurt >= 9 else 0)


def _loss_cost(state: State, name: str, usual: float) -> float:
    if name == WIZARD:
        return (
            0.3 if any(state.places.get(minion, WAITING) != WAITING for minion in MINIONS) else 0.6
        )
    return usual + 0.1 * (CHARACTERS[name].level - 2)


@SCORERS.of(ASK_ALLOCATE)
def _allocate(outlook: Outlook, decision: Decision, key: str) -> float:
    state = outlook.state
    wanted = 1 + (state.fellowship.mordor is not None and ring_risk(state) > 0.5)
    return -abs(int(target(key)) - wanted)


@SCORERS.of(ring.ASK_TEMPTATION)
def _temptation(outlook: Outlook, decision: Decision[Temptation], key: str) -> float:
    after = outlook.state.fellowship.corruption + decision.about["damage"]
    return float((key == "ring") == (after <= 4))


@SCORERS.of(tiles.ASK_REDRAW_TILE)
def _redraw(outlook: Outlook, decision: Decision[OfTile], key: str) -> float:
    state = outlook.state
    tile = state.content.tiles[decision.about["tile"]]
    if key == "decline":
        return 2.9
    return (
        damage(tile, sum(state.hunt_box.values()) if state.fellowship.place is None else 1)
        + tile.stop
    )


@SCORERS.of(
    tiles.ASK_PREVENT_TILE,
    hunt.ASK_AID_HUNT,
    lasting.ASK_LURK,
    ring.ASK_SLIP_ON,
    hand.ASK_EXTRA_DRAW,
    lasting.ASK_GRIEF,
    hunting.ASK_HUNT_OR_ROB,
    hunt.ASK_SPARE_REVEAL,
)
def _accept(outlook: Outlook, decision: Decision, key: str) -> float:
    return float(key != "decline")


SCORERS[ASK_FELLOWSHIP_ROUTE] = lambda outlook, decision, key: -len(routes.passed_on(target(key)))
SCORERS[ring.ASK_DRIVE] = lambda outlook, decision, key: (
    road_left(target(key)) + 0.3 * _exposure(outlook.state, target(key))
)
SCORERS[hunting.ASK_SCATTER] = lambda outlook, decision, key: -CHARACTERS[target(key)].level
