"""War of the Ring as numbers."""

import re
from functools import lru_cache
from typing import ClassVar, Final

import numpy as np

from ringtable.core.data import Features
from ringtable.core.decision import Decision
from ringtable.core.encoding import Array, Encoding
from ringtable.core.features import Memo, counted, keys_of
from ringtable.games.wotr.board import REGIONS, SIDE_OF
from ringtable.games.wotr.bot import card_values, map_inputs, odds, option_inputs, war_inputs
from ringtable.games.wotr.bot.map_inputs import COLUMNS
from ringtable.games.wotr.bot.part import bot_parts
from ringtable.games.wotr.bot.public_inputs import public_inputs
from ringtable.games.wotr.bot.quest import road_left
from ringtable.games.wotr.bot.war_inputs import War
from ringtable.games.wotr.content import Content
from ringtable.games.wotr.figures import CHARACTERS, FIGURES, Force
from ringtable.games.wotr.rules import control
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import (
    FATAL_CORRUPTION,
    POINTS_TO_WIN,
    SERVES_AS,
    SHADOW,
    SIDE_OF_SEAT,
    SIDES,
)

_MAPS: Final = Memo[tuple[State, Decision, map_inputs.MapInputs, War]]()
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
    option_names = option_inputs.NAMES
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
        return np.concatenate(
            [seen.board, war.sums, seen.regions[own, option_inputs.scene(state, decision)]]
        )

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
        return option_inputs.option_inputs(state, decision, *_read(state, decision))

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
