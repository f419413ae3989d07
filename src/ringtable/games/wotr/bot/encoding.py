"""War of the Ring as numbers. An option that names a region brings that region's survey."""

import re
from functools import lru_cache
from typing import ClassVar, Final

import numpy as np

from ringtable.core.data import Features
from ringtable.core.decision import Decision, target
from ringtable.core.encoding import Array, Encoding, Memo, counted, keys_of
from ringtable.games.wotr.board import REGIONS, SETTLEMENTS, SIDE_OF
from ringtable.games.wotr.bot import card_values, map_inputs, odds, war_inputs
from ringtable.games.wotr.bot.hosts import NUMBER
from ringtable.games.wotr.bot.map_inputs import COLUMNS, FAR, NOWHERE
from ringtable.games.wotr.bot.outlook import terrain
from ringtable.games.wotr.bot.part import bot_parts
from ringtable.games.wotr.bot.public_inputs import public_inputs
from ringtable.games.wotr.bot.quest import road_left
from ringtable.games.wotr.bot.war_inputs import War
from ringtable.games.wotr.content import Content
from ringtable.games.wotr.figures import CHARACTERS, FIGURES, ONE, Force
from ringtable.games.wotr.rules import actions, combat, control, hand
from ringtable.games.wotr.rules.asking import damage_in, figures_in, region_in
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import (
    ENEMY,
    EVENT,
    FATAL_CORRUPTION,
    POINTS_TO_WIN,
    REGION_LIMIT,
    SERVES_AS,
    SHADOW,
    SIDE_OF_SEAT,
    SIDES,
)
from ringtable.kit.questions import is_any

_GAINS: Final = ("lure", "need", "reach", "enemy-reach")
_GAINED: Final = [COLUMNS.index(name) for name in _GAINS]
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
_HOMES: Final = {nation: [NUMBER[r] for r in regions] for nation, regions in SETTLEMENTS.items()}
_PLAIN: Final = frozenset(("army", "muster", "to", "walk", "fly", "declare", "retreat"))
"""The verbs whose region says all there is to say."""
_OFFER_CARDS: Final = (actions.ASK_USE, hand.ASK_HAND_LIMIT, combat.ASK_COMBAT_CARD)
_MAPS: Final = Memo[tuple[State, Decision, map_inputs.MapInputs, War]]()
_OF_THE_CAMPAIGN: Final = (*war_inputs.COLUMNS, "toward-aim", "on-plan")
ESTIMATED: Final = (
    *("balance", "odds (fast|usual|slow)", "reserve ", "passive ", "figures ", "staying "),
    *("shadow lacks", "shadow pool", ".* from war", ".* rings", ".* may use ring"),
    "(saruman|witch-king|mouth-of-sauron) ",
)
"""Left to the estimate and the drift. From these and a weak Shadow, a critic of results learns
that war does not pay. The Shadow then never learns to wage it."""
_REASONS: Final = ("corruption", "ring-destroyed", "shadow-military", "free-military")
_BARE: Final = (
    "cease continue decline done elven-ring field hunt mordor none pass ring skip stand stay "
    "withdraw fellowship:move fellowship:hide fellowship:separate casualty:guide casualty:random "
    "draw:character draw:strategy"
)


class WotrEncoding(Encoding[State]):
    board_names = (*map_inputs.NAMES, *war_inputs.SUMS, *[f"here {name}" for name in COLUMNS])
    option_names = (
        *COLUMNS,
        *_PLACE,
        *[f"more {name}" for name in _GAINS],
        *_DETAILS,
        *_OF_THE_CAMPAIGN,
    )
    estimate: ClassVar = {
        "odds fast": 0.2,
        "odds usual": 0.22,
        "odds slow": 0.16,
        "balance": 0.07,
        "free in reach": 0.7,
        "free hand": 0.02,
        "shadow hand": -0.04,
        "free dice": 0.04,
        "promise": 0.05,
        "rerolls": -0.03,
    }
    # In a usual turn the Shadow wins as much of the balance as a roll gives back here.
    gauge: ClassVar = {"balance": 0.11, "rolls": 0.5}
    clock = "rolls"

    def __init__(self, *contents: Content) -> None:
        """Those of the base game and of each expansion."""
        special = [f for one in contents for faces in one.special_faces.values() for f in faces]
        cards = dict.fromkeys([card for one in contents for card in one.cards])
        self.actions = (
            *_BARE.split(),
            *keys_of("die face", dict.fromkeys([*SERVES_AS, "eye", *special])),
            *keys_of("army attack declare fly muster region retreat to walk", REGIONS),
            *keys_of("advance nation", SIDE_OF),
            *keys_of("ability enter guide join silence slay", CHARACTERS),
            *keys_of("disband leave lose recruit reduce", FIGURES),
            *keys_of("count forfeit hits hunt", range(11)),
            *keys_of("card discard dispel ring-dispel table", cards),
            *keys_of("via", REGIONS),
            *[key for part in bot_parts().values() for key in part.actions],
            *[key for part in bot_parts().values() for key in keys_of(part.card_verbs, cards)],
        )

    def board(self, state: State, decision: Decision) -> Array:
        (seen, war), own = _read(state, decision), int(SIDE_OF_SEAT[decision.seat] == SHADOW)
        return np.concatenate([seen.board, war.sums, seen.regions[own, _here(state, decision)]])

    def public(self, state: State, decision: Decision) -> Features:
        found = public_inputs(state, decision, _read(state, decision)[1])
        found[f"{SIDE_OF_SEAT[decision.seat]} asked {decision.kind}"] = 1
        for name, value in decision.about.items():
            if isinstance(value, Force):
                army = odds.stats(value)
                found[name + " units"], found[name + " life"] = army.units, army.life
                found[name + " leadership"] = army.leadership
            elif isinstance(value, int):
                found["about " + name] = value
            elif isinstance(value, str) and value not in REGIONS:
                found["about " + value] = 1
        return found

    def private(self, state: State, seat: str) -> Features:
        found: Features = {"seat " + seat: 1, "side " + SIDE_OF_SEAT[seat]: 1}
        counted("holds ", state.hands[seat], found)
        worth = sum([_promise(state.content, card) for card in state.hands[seat]])
        found["promise"] = -worth if SIDE_OF_SEAT[seat] == SHADOW else worth
        fighter = state.battle and state.battle.fighters[SIDE_OF_SEAT[seat]]
        if fighter and fighter.card and state.seating.current(SIDE_OF_SEAT[seat]) == seat:
            found["laid " + state.content.cards[fighter.card].combat_id] = 1
        return found

    def options(self, state: State, decision: Decision) -> Array:
        side, here = SIDE_OF_SEAT[decision.seat], _here(state, decision)
        (seen, war), own = _read(state, decision), int(side == SHADOW)
        regions = seen.regions[own]
        named, special = _parsed(decision.keys)
        places = named if here == NOWHERE else np.where(named == NOWHERE, here, named)
        rows = np.zeros((len(places), len(self.option_names)), np.float32)
        first, then = len(COLUMNS), len(COLUMNS) + len(_PLACE)
        rows[:, :first] = regions[places]
        rows[:, first:then] = _around(state.fellowship.place, state.fellowship.progress)[places]
        if here != NOWHERE:
            rows[:, then : then + len(_GAINS)] = rows[:, _GAINED] - regions[here, _GAINED]
        rows[:, -len(_OF_THE_CAMPAIGN) : -2] = war.regions[own][places]
        if (aim := war.aims[own].get(here)) is not None and figures_in(decision).units:
            rows[:, -2] = FAR[aim, here] - FAR[aim][places]
            rows[:, -1] = (rows[:, -2] > 0) | (named == aim)
        else:
            step = war.steps[own].get
            rows[:, -1] = [step(key) or step(key.partition(":")[0], 0) for key in decision.keys]
        going = figures_in(decision)
        if going.units:
            rows[:, _AT["going"]] = going.hits_to_destroy
            rows[:, _AT["staying"]] = staying = figures_in(decision, "staying").units
            at_stake = war.regions[own][here, _IF_UNGUARDED] / (1 + 2 * staying)
            rows[:, _AT["abandons"]] = (named != NOWHERE) * (named != here) * at_stake
            there = np.where(named == NOWHERE, 0, rows[:, 0])
            rows[:, _AT["overflow"]] = np.maximum(there + (going.units - REGION_LIMIT), 0)
        for number, verb, name in special:
            for detail, value in _details(state, decision, side, verb, name, regions).items():
                rows[number, _AT[detail]] = value
        return rows

    def is_detail(self, name: str) -> bool:
        return super().is_detail(name) or any(re.match(one, name) for one in ESTIMATED)

    def outcomes(self, state: State) -> list[float]:
        assert state.result is not None
        points = [min(control.victory_points(state, s) / POINTS_TO_WIN[s], 1) for s in SIDES]
        fellowship = state.fellowship
        way = 5 + road_left(fellowship.region) - fellowship.progress
        left = max(way, 5) if fellowship.mordor is None else 5 - fellowship.mordor
        return [
            *[float(state.result.reason == reason) for reason in _REASONS],
            *points,
            min(fellowship.corruption / FATAL_CORRUPTION, 1),
            min(left / 10, 1),
            min(state.turn / 20, 1),
        ]


def _read(state: State, decision: Decision) -> tuple[map_inputs.MapInputs, War]:
    """The map does not change while a decision is open. What is kept cannot lose its `id`."""
    return _MAPS.of(
        (id(state), id(decision)),
        lambda: (state, decision, map_inputs.read_map(state), war_inputs.read_war(state, decision)),
    )[2:]


@lru_cache(maxsize=2048)
def _promise(content: Content, card: str) -> float:
    return card_values.promise(content.cards[card])


def _here(state: State, decision: Decision) -> int:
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
            found["overflow"] = regions[_here(state, decision), 0] >= REGION_LIMIT
        return found
    if verb == "attack" and name in REGIONS:
        return _attack(state, decision, side, name)
    if verb in ("die", "face") and name in SERVES_AS:
        results = SERVES_AS[name]
        cards = [state.content.cards[card] for card in state.hands[decision.seat]]
        fitting = [card for card in cards if EVENT in results or card.icon in results]
        return {"number": state.dice[side].count(name), "cards-for-it": len(fitting)}
    if name in SIDE_OF:
        peril = regions[_HOMES[name], _DANGER].sum()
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
