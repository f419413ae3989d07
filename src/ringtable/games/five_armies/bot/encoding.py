"""The Battle of Five Armies as numbers. An option that names a place brings its survey."""

from functools import lru_cache
from math import exp, log, tanh
from typing import ClassVar, Final

import numpy as np

from ringtable.core.data import Features
from ringtable.core.decision import Decision, target
from ringtable.core.encoding import ADVICE, Array, Encoding, advice
from ringtable.core.features import Memo, counted, keys_of, question
from ringtable.games.five_armies import board, secrets, terms
from ringtable.games.five_armies.bot.choices import SCORERS
from ringtable.games.five_armies.bot.fighting import forecast, strength_at, strength_of
from ringtable.games.five_armies.bot.outlook import distance
from ringtable.games.five_armies.content import Content
from ringtable.games.five_armies.rules import actions, armies, movement
from ringtable.games.five_armies.rules.asking import place_of
from ringtable.games.five_armies.rules.party import Party
from ringtable.games.five_armies.state import Army, Combat, State
from ringtable.games.five_armies.terms import BEORN, BOLG, FREE, SHADOW, SIDES

_NUMBER: Final = {place: number for number, place in enumerate(board.PLACES)}
_NOWHERE: Final = len(_NUMBER)
_FAR: Final = np.pad(
    np.array(
        [[distance(a, b) if b in board.TERRAIN else 40 for b in _NUMBER] for a in _NUMBER],
        np.float32,
    ),
    (0, 1),
    constant_values=40,
)
"""From the row's place to the column's."""
_PRIZES: Final = [_NUMBER[prize] for prize in board.POINTS]
_POINTS: Final = np.array([*[board.POINTS.get(place, 0) for place in _NUMBER], 0], np.float32)
_NEXT: Final = (_FAR == 1).astype(np.float32)
_REACH: Final = 0.55 ** (_FAR - 1) * (_FAR > 0)
_LURE: Final = 0.8 ** _FAR[:, _PRIZES].T
_CALL: Final = 0.55 ** _FAR[:, _PRIZES].T
_FORWARD: Final = 0.75 ** _FAR[:, _PRIZES].min(1)

_OWN: Final = ("units", "health", "strength", "leaders", "captains", "tokens", "held")
_AROUND: Final = ("next", "reach", "lure", "need")
_SIDED: Final = (*_OWN, *_AROUND)
_COLUMNS: Final = (*_SIDED, *[f"enemy {name}" for name in _SIDED], "points", "walls", "bolg")
_GAINED: Final = [_COLUMNS.index(name) for name in (*_AROUND, "enemy next", "enemy reach")]
_DETAILS: Final = ("going", "overflow", "chance", "trade", "number", "unit strength", "at home")


class FiveArmiesEncoding(Encoding[State]):
    board_names = (
        *[f"{s} {what} in {p}" for s in SIDES for p in _NUMBER for what in _OWN[1:6]],
        *[f"threat to {prize}" for prize in board.POINTS],
        *[f"here {name}" for name in _COLUMNS],
    )
    option_names = (*_COLUMNS, *[f"more {_COLUMNS[n]}" for n in _GAINED], *_DETAILS, *ADVICE)
    estimate: ClassVar = {
        **{"last race": 0.5, "first race": 0.1, "fate": 0.12, "until beorn": -0.03},
        **{"points": -0.09, "soon": -0.13, "later": -0.12, "shadow in danger": 0.1, "walls": 0.06},
        **{"free health": 0.035, "free strength": 0.03, "free tokens": 0.04, "free leaders": 0.05},
        **{"free captains": 0.15, "free dice": 0.1, "free hand": 0.04, "eagles": 0.04},
        **{"shadow health": -0.013, "shadow forward": -0.016, "shadow massed": -0.006},
        **{"shadow captains": -0.15, "shadow dice": -0.1, "shadow hand": -0.025},
        **{"shadow tokens": -0.025, "bolg at risk": 0.4, "generals": 0.08},
    }
    gauge: ClassVar = estimate
    whole_steps = True

    def __init__(self, content: Content) -> None:
        bare = "accept cease continue decline done draw flee goblins keep pass redraw skip stand"
        figures = [*content.units, *content.characters, terms.LEADER, "damage"]
        self.actions = (
            *f"{bare} suffer".split(),
            *keys_of("die", terms.RESULTS),
            *keys_of("aim army at attack lead rally recruit retreat to", _NUMBER),
            *keys_of("bats eagles", board.TERRITORIES),
            *keys_of("character enter general vanish", content.characters),
            *keys_of("captain give leave lose redoubt unit", figures),
            *keys_of("maneuver", [*content.tactics, "regroup"]),
            *keys_of("ability card discard", content.cards),
            *keys_of("pool", terms.POOLS[FREE]),
            *keys_of("do", range(1, 5)),
        )
        self._surveys = Memo[tuple[Array, Array, Features]]()

    def board(self, state: State, decision: Decision) -> Array:
        places, fixed, _ = self._survey(state)
        return np.concatenate([fixed, places[SIDES.index(decision.seat), _here(state, decision)]])

    def public(self, state: State, decision: Decision) -> Features:
        found = self._survey(state)[2] | question(decision)
        waits = state.characters[BEORN] == terms.WAITING
        until_beorn = max(state.spaces.get(BEORN, 0) - state.fate, 0) * waits
        found |= {
            state.phase: 1,
            decision.seat + " is asked": 1,
            "turn": state.turn,
            "fate": state.fate,
            f"fate {state.fate}": 1,
            "until beorn": until_beorn,
            "passes": len(state.open_passes),
            "commanded": state.commanded,
            "generals": len(state.active),
            "eagles": sum(state.eagles.values()),
        }
        for goal, time in (("first", until_beorn), ("last", terms.LAST_SPACE - state.fate)):
            found[goal + " race"] = found[goal + " cost"] - log(
                1 + 2 * time + len(state.dice[SHADOW])
            )
        for side in SIDES:
            found[side + " to act"] = state.phase == terms.ACTIONS and state.to_act == side
            found[side + " hand"] = len(state.hands[side])
            found[side + " dice"] = len(state.dice[side])
            counted(side + " die ", state.dice[side], found)
        for prefix, counts in (
            ("eagles over ", state.eagles),
            ("bats over ", state.bats),
            ("counters on ", state.counters),
        ):
            found |= {prefix + name: count for name, count in counts.items()}
        found |= {"wait for " + who: max(at - state.fate, 0) for who, at in state.spaces.items()}
        counted("general ", state.active, found)
        counted("in play ", [*state.table, state.resolving or ""], found)
        counted("tile ", state.drawn_tiles, found)
        if state.combat:
            _combat(state, state.combat, found)
        about = movement.about(decision)
        for name, party in (("going", about.get("going")), ("staying", about.get("staying"))):
            if party:
                found |= {name + " units": len(party["units"]), name + " damage": party["damage"]}
        return found

    def private(self, state: State, seat: str) -> Features:
        found: Features = {"seat " + seat: 1}
        counted("holds ", [_printed(card) for card in state.hands[seat]], found)
        if state.combat and (chosen := state.combat.forces(seat)[0].chosen):
            found["chose " + _printed(chosen)] = 1
        return found

    def options(self, state: State, decision: Decision) -> Array:
        places, here = self._survey(state)[0][SIDES.index(decision.seat)], _here(state, decision)
        names = [target(key) for key in decision.keys]
        rows = np.zeros((len(names), len(self.option_names)), np.float32)
        first, details = len(_COLUMNS), len(_COLUMNS) + len(_GAINED)
        rows[:, :first] = places[[_NUMBER.get(name, here) for name in names]]
        if here != _NOWHERE:
            rows[:, first:details] = rows[:, _GAINED] - places[here, _GAINED]
        for number, key in enumerate(decision.keys):
            for name, value in _details(state, decision, key).items():
                rows[number, details + _DETAILS.index(name)] = value
        # To weigh the dice, the rules of thumb try every use of each, which takes too long.
        if not actions.ASK_ACTION.asks(decision):
            rows[:, -len(ADVICE) :] = advice(state, decision, secrets.redeal, SCORERS)
        return rows

    def outcomes(self, state: State) -> list[float]:
        units = [sum([len(a.units) for a in state.armies.values() if a.side == s]) for s in SIDES]
        return [
            min(armies.victory_points(state) / terms.SHADOW_WINS_AT, 1),
            min(state.fate / terms.LAST_SPACE, 1),
            float(state.characters[BOLG] == terms.ELIMINATED),
            float(board.FRONT_GATE in state.captured),
            *[min(count / 30, 1) for count in units],
        ]

    def _survey(self, state: State) -> tuple[Array, Array, Features]:
        key = (
            *(state.content, state.captured, *state.armies.items(), *state.characters.items()),
            *(*state.tokens.items(), *state.breaches.items()),
        )
        return self._surveys.of(key, lambda: _survey(state))


def _printed(card: str) -> str:
    return card.rstrip("0123456789").rstrip("-")


def _here(state: State, decision: Decision) -> int:
    place = place_of(decision)
    if not place and state.combat:
        place = state.combat.forces(decision.seat)[0].place
    return _NUMBER.get(place or "", _NOWHERE)


@lru_cache(maxsize=4096)
def _profile(content: Content, army: Army) -> tuple[int, ...]:
    strength = sum([content.units[unit].strength for unit in army.units])
    return len(army.units), 2 * len(army.units) - army.damage, strength, army.leaders


def _survey(state: State) -> tuple[Array, Array, Features]:
    """By side and place the `_COLUMNS`; the board's fixed part; and the sums."""
    table = np.zeros((2, _NOWHERE + 1, len(_COLUMNS)), np.float32)
    found: Features = {}
    for place, army in state.armies.items():
        table[int(army.side == SHADOW), _NUMBER[place], :4] = _profile(state.content, army)
    for name, place in state.characters.items():
        found[f"{name} {'afield' if place in _NUMBER else place}"] = 1
        if place in _NUMBER:
            found[f"{name} in {place}"] = 1
            table[int(name == BOLG), _NUMBER[place], 4] += 1
            table[:, _NUMBER[place], -1] += name == BOLG
    for place, pools in state.tokens.items():
        for pool in pools:
            table[int(pool == SHADOW), _NUMBER[place], 5] += 1
    for prize in board.POINTS:
        table[int(prize in state.captured), _NUMBER[prize], 6] = 1
        table[:, _NUMBER[prize], -2] = found["walls of " + prize] = armies.walls(state, prize)
    table[:, :, -3] = _POINTS
    units, health, strength, leaders, captains, _, held = table.transpose(2, 0, 1)[:7]
    power = (health + 0.4 * (np.minimum(strength, 5) + leaders + captains)) * (units > 0)
    reach = power @ _REACH
    guard = (power + 1.3 * table[:, :, -2] * (power > 0))[:, _PRIZES]
    at_stake = (held * _POINTS)[:, _PRIZES]
    threat = at_stake * np.tanh(reach[::-1, _PRIZES] / (2 * guard + 8))
    lure = ((at_stake / (1 + guard / 8))[::-1, :, None] * _LURE).max(1)
    table[:, :, 7:11] = np.stack([power @ _NEXT, reach, lure, threat @ _CALL], -1)
    table[:, :, 11:22] = table[::-1, :, :11]

    ways = (
        0.7 * _FAR[:, _PRIZES]
        + (0.15 * np.maximum(10 - power[1], 0) + 9 * (units[1] == 0))[:, None]
    )
    costs = ways.min(0) + 0.2 * guard[0] + 0.15 * np.maximum(1.5 * guard[0] - reach[1, _PRIZES], 0)
    prizes = sorted(
        (c / p, p) for c, p in zip(costs.tolist(), at_stake[0].tolist(), strict=True) if p
    )
    found["points"] = score = armies.victory_points(state)
    found[f"{score} points"] = 1
    for name, goal in (("first", terms.BEORN_WINS_BELOW), ("last", terms.SHADOW_WINS_AT)):
        lacking, total = goal - score, 0.0
        for each, points in prizes:
            total, lacking = total + each * min(max(lacking, 0), points), lacking - points
        found[name + " cost"] = log(1 + total)
    found["soon"] = score + sum([points * exp(-each * points / 3) for each, points in prizes])
    found["later"] = score + sum([points * exp(-each * points / 6) for each, points in prizes])
    for side, sums, dangers in zip(SIDES, table.sum(1).tolist(), threat.tolist(), strict=True):
        found |= {f"{side} {name}": sums[n] for n, name in enumerate(_OWN[:6])}
        found[side + " in danger"] = sum(dangers)
    hosts, fronts = (np.minimum(power, 13) ** 2).sum(1) / 13, power @ _FORWARD
    for side, massed, forward in zip(SIDES, hosts.tolist(), fronts.tolist(), strict=True):
        found[side + " massed"], found[side + " forward"] = massed, forward
    found["walls"] = sum([found["walls of " + prize] for prize in board.DEFENCE])
    if (lair := _NUMBER.get(state.characters[BOLG])) is not None:
        found["bolg at risk"] = tanh(reach[0, lair] / (2 * power[1, lair] + 1))
    counted("captured ", state.captured, found)
    return table, np.concatenate([table[:, :-1, 1:6], threat.sum(0)], axis=None), found


def _combat(state: State, combat: Combat, found: Features) -> None:
    attacker = combat.attacker
    found[attacker.side + " attacks"], found["round"] = 1, combat.round
    found[f"superiority {combat.superiority}"], found["armies attacking"] = 1, len(combat.armies)
    for force in (attacker, combat.defender):
        if army := state.armies.get(force.place):
            counted("fighting ", army.units, found)
            found[force.side + " fighting health"] = 2 * len(army.units) - army.damage
            found[force.side + " fighting damage"] = army.damage
        counted("used ", force.used, found)
        found[force.side + " struck"] = force.struck
    place = combat.defender.place
    if attacker.place in state.armies and place in state.armies:
        seen = forecast(
            state, strength_at(state, attacker.place), attacker.place, place, combat.round == 1
        )
        sign = 1 if attacker.side == FREE else -1
        found["attacker's chance"], found["free margin"] = seen.chance, sign * seen.margin
        losses = {attacker.side: seen.lost, combat.defender.side: seen.dealt}
        found |= {side + " is to lose": lost for side, lost in losses.items()}
        found["points changing hands"] = sign * seen.chance * board.POINTS.get(place, 0)


def _details(state: State, decision: Decision, key: str) -> Features:
    verb, _, name = key.partition(":")
    going, origin = movement.about(decision).get("going"), place_of(decision)
    if going and name in _NUMBER:
        found: Features = {"going": len(going["units"])}
        if verb == "attack" and origin in board.TERRAIN:
            seen = forecast(state, strength_of(state, Party(**going)), origin, name)
            return found | {"chance": seen.chance, "trade": seen.dealt - seen.lost}
        there = armies.own(state, decision.seat, name)
        excess = found["going"] + len(there.units if there else ()) - terms.STACKING_LIMIT
        return found | {"overflow": max(excess, 0) * (name not in board.UNLIMITED)}
    if unit := state.content.units.get(name):
        place = state.combat.defender.place if state.combat else origin
        army = (
            state.armies.get(board.PLACES[here])
            if (here := _here(state, decision)) < _NOWHERE
            else None
        )
        return {
            "number": army.units.count(name) if army else 0,
            "unit strength": unit.strength,
            "at home": board.TERRAIN.get(place) in unit.terrains,
        }
    if name in board.TERRITORIES:
        below = [a for place, a in state.armies.items() if board.TERRITORY.get(place) == name]
        free, shadow = [sum([len(a.units) for a in below if a.side == side]) for side in SIDES]
        return {"going": min(free, shadow), "number": shadow}
    return {"number": state.dice[decision.seat].count(name)} if verb == "die" else {}
