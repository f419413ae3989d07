"""A position as numbers. They are all public, so both sides see the same."""

from math import exp, log, tanh
from typing import Final

from ringtable.core.data import Features
from ringtable.games.wotr.board import NATIONS, REGIONS, distances
from ringtable.games.wotr.bot import odds, quest
from ringtable.games.wotr.bot.outlook import PRIZES, terrain
from ringtable.games.wotr.bot.part import in_play
from ringtable.games.wotr.figures import CHARACTERS
from ringtable.games.wotr.rules import control, dice, hunt
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import (
    ACTIONS,
    CHARACTER,
    CRACK_OF_DOOM,
    ENEMY,
    FREE,
    POINTS_TO_WIN,
    SHADOW,
    SIDES,
    WILL,
)

_LIFE_NEEDED: Final = {odds.OPEN: 1.1, odds.COVER: 1.3, odds.WALLS: 2.0}
"""By ground: the attacker's, for each of the defender's."""
_FADE: Final = [0.7**far for far in range(40)]


def features(state: State) -> Features:
    found: Features = {"turn": min(state.turn, 20), state.phase: 1}
    _quest(state, found)
    for side in SIDES:
        _means(state, side, found)
        _war(state, side, found)
    for side in SIDES:
        found[f"race-{side}"] = tanh((found[f"{side}-turns-to-win"] - found["ring-turns"]) / 3)
    found["ring-in-time"] = found["race-shadow"] * found["ring-holds"]
    for part in in_play(state):
        found |= part.features(state)
    return found


def _quest(state: State, found: Features) -> None:
    fellowship, acting = state.fellowship, state.phase == ACTIONS
    left, in_mordor = quest.steps_left(state), fellowship.mordor is not None
    road = 0 if in_mordor else left - CRACK_OF_DOOM
    eyes = state.hunt_box[SHADOW] if acting else 2
    tiles = [state.content.tiles[name] for name in state.pool]
    late = [] if in_mordor else [state.content.tiles[name] for name in state.waiting_tiles]
    late += tiles
    harm = sum([quest.damage(tile, 3) for tile in late], 0.0) / max(len(late), 1)
    stops = sum([tile.stop for tile in late]) / max(len(late), 1)
    ahead = harm * min(left, CRACK_OF_DOOM) * (1 + stops) + 0.7 * road
    endurance = quest.endurance(state)
    moves = len([face for face in state.dice[FREE] if face in (CHARACTER, WILL)])
    needed = left + (not fellowship.hidden) + 0.45 * min(left, CRACK_OF_DOOM) + 0.15 * road
    miss = (hunt.hunt_number(state) - 1) / 6
    found_out = (1 - miss ** (eyes + min(hunt.rerolls(state), eyes))) * acting * bool(road)
    holds = tanh((endurance + 0.5 - ahead) / (1 + 1.3 * left**0.5))
    found |= {
        "road": road,
        "at-the-gates": not road and not in_mordor,
        f"mordor-{fellowship.mordor}": 1,
        "steps-left": left,
        "progress": fellowship.progress,
        "revealed": not fellowship.hidden,
        "revealed-in-mordor": in_mordor and not fellowship.hidden,
        "idle-in-mordor": in_mordor and acting and not fellowship.stirred and not moves,
        "corruption": fellowship.corruption,
        "companions": len(fellowship.companions),
        "endurance": endurance,
        "margin": endurance - ahead,
        "ring-holds": holds,
        "ring-holds-near": holds / left if left else 1,
        "strain": min(quest.ring_risk(state), 4.0),
        f"guide-{fellowship.guide}": 1,
        "rerolls": hunt.rerolls(state),
        "haven": control.is_haven(state, fellowship.place),
        "tile-harm": harm,
        "tile-stops": stops,
        "eyes": eyes,
        "eyes-in-mordor": (eyes + state.hunt_box[FREE] * acting) * in_mordor * min(moves, 2),
        "moved": state.hunt_box[FREE] * acting,
        "moves": min(moves, 3),
        "moves-needed": min(float(moves), needed) / max(needed, 1.0),
        "risk": found_out * min(moves, 2),
        "ring-turns": max(needed - 0.8 * moves, 0.0) / (0.4 * dice.pool_size(state, FREE))
        + 0.6 * (not in_mordor),
    }
    for name, character in CHARACTERS.items():
        if character.extra_die and control.on_map(state, name):
            found[name] = 1
    found["white-rider-due"] = state.places[quest.WIZARD] == "fallen"
    found["companions-afield"] = sum([len(f.characters) for f in state.forces[FREE].values()])


def _means(state: State, side: str, found: Features) -> None:
    cards, seats = state.content.cards, state.seating.seats(side)
    found[f"{side}-to-act"] = state.phase == ACTIONS and state.to_act == side
    found[f"{side}-pool"] = dice.pool_size(state, side)
    found[f"{side}-dice"] = len(state.dice[side])
    found[f"{side}-rings"] = state.rings[side]
    found[f"{side}-hand"] = sum([len(state.hands[seat]) for seat in seats]) / len(seats)
    found[f"{side}-table"] = len([card for card in state.table if cards[card].side == side])
    for face in state.dice[side]:
        found[f"{side}-{face}"] = state.dice[side].count(face)
    for nation in NATIONS[side]:
        found[f"{nation}-steps"] = state.steps_to_war[nation] + (nation in state.passive)
        found[f"{nation}-at-war"] = not state.steps_to_war[nation]


def _war(state: State, side: str, found: Features) -> None:
    """A prize's cost is a guess at the dice that the best-placed Army needs to take it."""
    steps, foes = state.steps_to_war, state.forces[ENEMY[side]]
    armies: list[tuple[str, float, int]] = []
    life, leadership = 0, 0
    for region, force in sorted(state.forces[side].items()):
        if force.units:
            stats = odds.stats(force)
            life, leadership = life + stats.life, leadership + stats.leadership
            if not control.shut_in(state, side, region):
                wait = min([steps[nation] for nation in force.nations], default=0)
                armies.append((region, stats.life + 0.5 * stats.leadership, wait))
    costs: list[tuple[float, int]] = []
    pressure = 0.0
    for prize in PRIZES:
        if control.holder(state, prize) != side:
            far, ground = distances(prize), terrain(prize)
            guard = odds.stats(foes[prize]) if prize in foes and foes[prize].units else None
            defence = guard.life + 0.5 * guard.leadership if guard else 0.0
            needed, cost, mass = 1 + _LIFE_NEEDED[ground] * defence, 30.0, 0.0
            for region, power, wait in armies:
                way = far[region]
                mass += power * _FADE[way + wait]
                short = needed + 0.7 * min(way, 3) - power
                cost = min(cost, way + wait + 0.7 * max(short, 0.0))
            points = REGIONS[prize].points
            costs.append((cost + (0.5 + 0.35 * defence) * bool(guard), points))
            pressure += points * tanh(mass / (needed + 3) / 2)
    score = control.victory_points(state, side)
    lacking, total = POINTS_TO_WIN[side] - score, 0.0
    for cost, points in sorted(costs, key=lambda one: one[0] / one[1]):
        total += cost * min(max(lacking, 0) / points, 1.0)
        lacking -= points
    found |= {
        f"{side}-points": score,
        f"{side}-share": min(score / POINTS_TO_WIN[side], 1.0) ** 2,
        f"{side}-has-enough": score >= POINTS_TO_WIN[side],
        f"{side}-life": life,
        f"{side}-leadership": leadership,
        f"{side}-hosts": sum([min(power, 16.0) ** 2 for _, power, _ in armies], 0.0) / 16,
        f"{side}-pressure": score + pressure,
        f"{side}-soon": score + sum([points * exp(-cost / 3) for cost, points in costs], 0.0),
        f"{side}-later": score + sum([points * exp(-cost / 8) for cost, points in costs], 0.0),
        f"{side}-cost": total,
        f"{side}-log-cost": log(2 + total),
        f"{side}-turns-to-win": max(total - 0.7 * len(state.dice[side]), 0.0)
        / (0.6 * dice.pool_size(state, side)),
    }
