"""Positions for the cards of the Towers block: at a quiet site 7, with 10 twilight in the pool."""

from typing import Any

import pytest

import ringtable
from ringtable.games.tcg.deck import STARTERS
from tests.support.tcg import Table, card, skirmish, slug, table

BATTLEGROUND, PLAINS = "4U350", "4U336"
FIVE = "dwarf-guard " * 4
"""With Frodo."""
SIX = "dwarf-guard " * 5


def at(cards: str = "", phase: str = "fellowship", **position: Any) -> Table:
    return table(cards, phase, **{"block": "towers", "site": 7, "twilight": 10} | position)


def duel(character: str, minions: str, others: str = "", **position: Any) -> Table:
    position = {"block": "towers", "site": 7, "twilight": 10} | position
    return skirmish(character, minions, others, **position)


def after(character: str, minions: str, others: str = "", **position: Any) -> Table:
    """Their skirmish is being resolved."""
    return duel(character, minions, others, **position).end_actions()


def held(t: Table) -> int:
    """How many sites are controlled."""
    return len([one for one in t.view["path"] if one["control"]])


def rows(names: str, *table: Any) -> pytest.MarkDecorator:
    return pytest.mark.parametrize(tuple(names.split()) if " " in names else names, table)


def starting(*names: str) -> Table:
    """The first player has tried to start with those companions, in that order."""
    deck = STARTERS["ttt-aragorn"].to_json() | {"starting": []}
    deck["draw_deck"] = deck["draw_deck"] | {card(name).code: 1 for name in names}
    deck["draw_deck"]["4C165"] = len(names)
    match = ringtable.new_match("tcg", seed=1, decks=deck, format="towers_open")
    t = Table(match).choose("bid:1", "bid:0", "chair:1")
    for name in names:
        if slug(card(name).title) in t.offered and t.asked[0] == "p1":
            t.choose(name)
    return t
