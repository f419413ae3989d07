"""What the bots are told. The evaluation gives the Free Peoples' chance."""

from math import exp, log, tanh
from pathlib import Path

from ringtable.core.data import Features
from ringtable.core.judgement import Judgement
from ringtable.games.five_armies import board, terms
from ringtable.games.five_armies.bot.choices import SCORERS
from ringtable.games.five_armies.bot.encoding import FiveArmiesEncoding
from ringtable.games.five_armies.bot.fighting import strength_at
from ringtable.games.five_armies.bot.outlook import distance
from ringtable.games.five_armies.cards import abilities, logic
from ringtable.games.five_armies.cards.catalogue import printed_content
from ringtable.games.five_armies.rules import actions, aftermath, armies, combat, fate, movement
from ringtable.games.five_armies.rules.movement import MOVING
from ringtable.games.five_armies.state import State
from ringtable.games.five_armies.terms import BEORN, BOLG, FREE, SHADOW, SIDES
from ringtable.kit.handlers import spreads


class FiveArmiesJudgement(Judgement[State]):
    weights = Path(__file__).parent.parent / "data" / "evaluation.json"
    spreads = spreads(
        1.0,
        *MOVING,
        actions.ASK_ACTION,
        actions.ASK_USE,
        movement.ASK_ARMY,
        combat.ASK_PRESS,
        aftermath.ASK_RETREAT,
        fate.ASK_FATE,
        actions.ASK_RECRUIT,
        logic.ASK_CHOOSE,
        logic.ASK_EITHER,
        abilities.ASK_ENTER,
    )
    scorer = SCORERS

    def features(self, state: State, seat: str) -> Features:
        score = armies.victory_points(state)
        waits = state.characters[BEORN] == terms.WAITING
        found: Features = {
            state.phase: 1,
            "turn": state.turn,
            "fate": state.fate,
            "until-beorn": max(state.spaces.get(BEORN, 0) - state.fate, 0) * waits,
            "points": score,
            "outlasts-beorn": score >= terms.BEORN_WINS_BELOW,
            "has-enough": score >= terms.SHADOW_WINS_AT,
            "passes": len(state.open_passes),
            "eagles": sum(state.eagles.values()),
            "bats": sum(state.bats.values()),
            "generals": len(state.active),
            "table": len(state.table),
        }
        for name, place in state.characters.items():
            if place not in (terms.WAITING, terms.ELIMINATED):
                found[name] = 1
        for side in SIDES:
            found[f"{side}-to-act"] = state.phase == terms.ACTIONS and state.to_act == side
            found[f"{side}-hand"] = len(state.hands[side])
            found[f"{side}-dice"] = len(state.dice[side])
            for face in state.dice[side]:
                found[f"{side}-{face}"] = state.dice[side].count(face)
        _field(state, found)
        return found

    def encoding(self) -> FiveArmiesEncoding:
        return FiveArmiesEncoding(printed_content())

    def sign(self, state: State, seat: str) -> int:
        return 1 if seat == FREE else -1


def _field(state: State, found: Features) -> None:
    """A prize's cost is a guess at the actions that the Shadow needs to take it."""
    powers: dict[str, dict[str, float]] = {FREE: {}, SHADOW: {}}
    for place, army in sorted(state.armies.items()):
        might = strength_at(state, place)
        powers[army.side][place] = might.health + 0.4 * (might.leadership + min(might.strength, 5))
    for side in SIDES:
        own = [army for army in state.armies.values() if army.side == side]
        pools = [pool for pools in state.tokens.values() for pool in pools]
        found[f"{side}-units"] = sum([len(army.units) for army in own])
        found[f"{side}-damage"] = sum([army.damage for army in own])
        found[f"{side}-leaders"] = sum([army.leaders for army in own])
        found[f"{side}-tokens"] = len([pool for pool in pools if pool in terms.POOLS[side]])
        found[f"{side}-hosts"] = sum([min(power, 13) ** 2 for power in powers[side].values()]) / 13
    costs, pressure, exposed = [], 0.0, 0.0
    for prize, points in board.POINTS.items():
        shadow = [(distance(at, prize), power) for at, power in powers[SHADOW].items()]
        near = [(distance(at, prize), power) for at, power in powers[FREE].items() if at != prize]
        mass = sum([min(power, 16) * 0.6 ** max(far - 1, 0) for far, power in shadow])
        relief = sum([power * 0.35 ** (far - 1) for far, power in near])
        if prize in state.captured:
            found[prize] = 1
            exposed += points * tanh(relief / (2 + 2 * powers[SHADOW].get(prize, 0)))
            continue
        guard = powers[FREE].get(prize, 0)
        guard += 1.3 * armies.walls(state, prize) * bool(guard)
        way = min([0.7 * far + 0.15 * max(10 - power, 0) for far, power in shadow], default=9)
        cost = way + 0.2 * guard + 0.04 * relief + 0.15 * max(1.5 * guard - mass, 0)
        costs.append((cost, points))
        found[f"{prize}-near"] = exp(-cost / 3)
        pressure += points * tanh(mass / (4 + guard + 0.3 * relief) / 2)
    score = found["points"]
    for goal in (terms.BEORN_WINS_BELOW, terms.SHADOW_WINS_AT):
        lacking, total = goal - score, 0.0
        for cost, points in sorted(costs, key=lambda one: one[0] / one[1]):
            total += cost * min(max(lacking, 0) / points, 1)
            lacking -= points
        time = (
            found["until-beorn"] if goal < terms.SHADOW_WINS_AT else terms.LAST_SPACE - state.fate
        )
        found[f"cost-of-{goal}"] = total
        found[f"race-to-{goal}"] = log(1 + total) - log(1 + 2 * time + found["shadow-dice"])
    found["pressure"], found["exposed"] = score + pressure, exposed
    found["soon"] = score + sum([points * exp(-cost / 2) for cost, points in costs])
    found["later"] = score + sum([points * exp(-cost / 5) for cost, points in costs])
    found["shadow-front"] = sum(
        power * 0.75 ** min([distance(at, prize) for prize in board.POINTS])
        for at, power in powers[SHADOW].items()
    )
    if (lair := state.characters[BOLG]) in powers[SHADOW] and lair in board.TERRAIN:
        hunters = sum([power * 0.4 ** distance(at, lair) for at, power in powers[FREE].items()])
        found["bolg-at-risk"] = tanh((hunters + 4 * found.get(BEORN, 0)) / powers[SHADOW][lair] / 2)
