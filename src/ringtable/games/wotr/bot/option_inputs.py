"""The options as the network reads them. One that names a region brings that region's survey."""

from functools import lru_cache
from typing import Final

import numpy as np

from ringtable.core.data import Features
from ringtable.core.decision import Decision, target
from ringtable.core.encoding import Array
from ringtable.games.wotr.board import REGIONS, SETTLEMENTS, SIDE_OF
from ringtable.games.wotr.bot import odds, war_inputs
from ringtable.games.wotr.bot.hosts import NUMBER
from ringtable.games.wotr.bot.map_inputs import COLUMNS, FAR, NOWHERE, MapInputs
from ringtable.games.wotr.bot.outlook import terrain
from ringtable.games.wotr.bot.quest import road_left
from ringtable.games.wotr.bot.war_inputs import War
from ringtable.games.wotr.figures import CHARACTERS, FIGURES, ONE
from ringtable.games.wotr.rules import actions, combat, control, hand
from ringtable.games.wotr.rules.asking import damage_in, figures_in, region_in
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import (
    ENEMY,
    EVENT,
    REGION_LIMIT,
    SERVES_AS,
    SHADOW,
    SIDE_OF_SEAT,
)
from ringtable.kit.questions import is_any

_GAINS: Final = ("lure", "need", "reach", "enemy-reach")
_GAINED: Final = np.array([COLUMNS.index(name) for name in _GAINS])
_DANGER: Final = COLUMNS.index("danger")
_IF_UNGUARDED: Final = war_inputs.COLUMNS.index("enemy-raid-if-unguarded")
_PLACE: Final = ("from-fellowship", "with-fellowship", "on-its-road", "road-left")
_DETAILS: Final = (
    *("going", "staying", "overflow", "chance", "trade", "number", "elite", "leader", "level"),
    *("character", "in-stock", "usable", "matters", "cards-for-it", "passive", "steps", "peril"),
    *("abandons", "wasted"),
)
_AT: Final = {name: len(COLUMNS) + len(_PLACE) + len(_GAINS) + n for n, name in enumerate(_DETAILS)}
_ROAD: Final = np.array([*[road_left(region) for region in REGIONS], 0], np.float32)
_HOMES: Final = {nation: np.array([NUMBER[r] for r in own]) for nation, own in SETTLEMENTS.items()}
_PLAIN: Final = frozenset(("army", "muster", "to", "walk", "fly", "declare", "retreat"))
"""The verbs whose region says all there is to say."""
_OFFER_CARDS: Final = (actions.ASK_USE, hand.ASK_HAND_LIMIT, combat.ASK_COMBAT_CARD)
_OF_THE_CAMPAIGN: Final = (*war_inputs.COLUMNS, "toward-aim", "on-plan")
NAMES: Final = (
    *COLUMNS,
    *_PLACE,
    *[f"more {name}" for name in _GAINS],
    *_DETAILS,
    *_OF_THE_CAMPAIGN,
)


def option_inputs(state: State, decision: Decision, seen: MapInputs, war: War) -> Array:
    """A row for each key, in the order of `NAMES`."""
    side, here = SIDE_OF_SEAT[decision.seat], scene(state, decision)
    own, going = int(side == SHADOW), figures_in(decision)
    regions, plans = seen.regions[own], war.regions[own]
    named, special = _parsed(decision.keys)
    places = named if here == NOWHERE else np.where(named == NOWHERE, here, named)
    rows = np.zeros((len(places), len(NAMES)), np.float32)
    first, then = len(COLUMNS), len(COLUMNS) + len(_PLACE)
    rows[:, :first] = regions[places]
    rows[:, first:then] = _around(state.fellowship.place, state.fellowship.progress).take(places, 0)
    if here != NOWHERE:
        rows[:, then : then + len(_GAINS)] = rows.take(_GAINED, 1) - regions[here].take(_GAINED)
    rows[:, -len(_OF_THE_CAMPAIGN) : -2] = plans.take(places, 0)
    if (aim := war.aims[own].get(here)) is not None and going.units:
        rows[:, -2] = FAR[aim, here] - FAR[aim][places]
        rows[:, -1] = (rows[:, -2] > 0) | (named == aim)
    else:
        steps = war.steps[own]
        rows[:, -1] = [steps.get(k) or steps.get(k.partition(":")[0], 0) for k in decision.keys]
    if going.units:
        rows[:, _AT["going"]] = going.hits_to_destroy
        rows[:, _AT["staying"]] = staying = figures_in(decision, "staying").units
        at_stake = plans[here, _IF_UNGUARDED] / (1 + 2 * staying)
        rows[:, _AT["abandons"]] = (named != NOWHERE) * (named != here) * at_stake
        there = np.where(named == NOWHERE, 0, rows[:, 0])
        rows[:, _AT["overflow"]] = np.maximum(there + (going.units - REGION_LIMIT), 0)
    for number, verb, name in special:
        for detail, value in _details(state, decision, side, verb, name, regions).items():
            rows[number, _AT[detail]] = value
    return rows


def scene(state: State, decision: Decision) -> int:
    """The region in which the action under way takes place."""
    region = region_in(decision)
    if region is None and state.battle:
        region = state.battle.place(SIDE_OF_SEAT[decision.seat])
    return NUMBER.get(region or "", NOWHERE)


@lru_cache(maxsize=4096)
def _parsed(keys: tuple[str, ...]) -> tuple[Array, list[tuple[int, str, str]]]:
    """The region that each key names, and the place, verb and target of those that say more."""
    parts = [(number, key.partition(":")[0], target(key)) for number, key in enumerate(keys)]
    regions = np.array([NUMBER.get(name, NOWHERE) for _, _, name in parts])
    return regions, [part for part in parts if part[2] and part[1] not in _PLAIN]


@lru_cache(maxsize=1024)
def _around(fellowship: str | None, progress: int) -> Array:
    """By region, in the order of `_PLACE`."""
    start = NUMBER.get(fellowship or "", NOWHERE)
    far = FAR[start]
    on_road = (far + _ROAD <= _ROAD[start]) & (far <= progress + 1)
    columns = np.array([np.minimum(far, 6), far == 0, on_road, _ROAD], np.float32).T.copy()
    columns[NOWHERE] = 0
    return columns


def _details(
    state: State, decision: Decision, side: str, verb: str, name: str, regions: Array
) -> Features:
    if card := state.content.cards.get(name):
        if card.side != side or not is_any(decision, *_OFFER_CARDS):
            return {}
        usable = actions.ASK_USE.asks(decision) or hand.condition_met(state, card)
        return {"usable": usable, "matters": usable and card.event.matters(state, side)}
    if name in FIGURES:
        figure, character = ONE[name], CHARACTERS.get(name)
        if character:
            return {"character": 1, "level": character.level, "leader": character.leadership}
        stock = min(state.reinforcements[name], 4)
        found: Features = {"elite": figure.elites, "leader": not figure.units, "in-stock": stock}
        if verb == "recruit" and figure.units:
            found["overflow"] = float(regions[scene(state, decision), 0]) >= REGION_LIMIT
        return found
    if verb == "attack" and name in REGIONS:
        return _attack(state, decision, side, name)
    if verb in ("die", "face") and name in SERVES_AS:
        results = SERVES_AS[name]
        cards = [state.content.cards[card] for card in state.hands[decision.seat]]
        fitting = [card for card in cards if EVENT in results or card.icon in results]
        return {"number": state.dice[side].count(name), "cards-for-it": len(fitting)}
    if name in SIDE_OF:
        peril = float(regions[:, _DANGER].take(_HOMES[name]).sum())
        return {"passive": name in state.passive, "steps": state.steps_to_war[name], "peril": peril}
    if name == "guide" and state.fellowship.companions:
        level = CHARACTERS[state.fellowship.guide].level
        return {"level": level, "wasted": max(level - damage_in(decision), 0)}
    return {"number": int(name)} if name.isdecimal() else {}


def _attack(state: State, decision: Decision, side: str, region: str) -> Features:
    ground = terrain(region)
    if control.holder(state, region) == side and ground == odds.WALLS:
        ground = odds.OPEN
    ours, theirs = figures_in(decision), state.at(ENEMY[side], region)
    estimate = odds.estimate(odds.stats(ours), odds.stats(theirs), ground)
    return {
        "chance": estimate.chance,
        "trade": estimate.enemy_losses - estimate.losses,
        "overflow": 0,
    }
