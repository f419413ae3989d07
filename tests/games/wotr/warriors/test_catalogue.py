"""Every card carries what is printed on it, and none goes untested."""

from collections import Counter
from pathlib import Path

import pytest

import ringtable
from ringtable.core.language import language
from tests.games.wotr import printed as base
from tests.games.wotr.warriors.printed import CALLS, EVENTS, FACTION_EVENTS, REPLACED
from tests.support.warriors import board


@pytest.fixture(scope="module")
def cards():
    match = board().match
    return match.game.wording(language("en"), match.options).reference(match.options)["cards"]


def test_nine_events_take_the_places_of_nine(cards):
    old = {card for card, _, _ in base.CARDS}
    new = {name for name, card in cards.items() if card["deck"] in ("character", "strategy")}
    assert (old - new, new - old) == (set(REPLACED), set(EVENTS))


def test_the_decks_start_with_24_and_24_and_20():
    t = board(phase="fellowship")
    for side in ("free", "shadow"):
        assert t.side(side)["decks"] == {"character": 24, "strategy": 24, "faction": 20}


@pytest.mark.parametrize("card", REPLACED)
def test_a_replaced_card_is_unknown(card):
    with pytest.raises(ringtable.BadOption, match="unknown card"):
        board(played=[card])


def test_the_new_events(cards):
    initiative = base.INITIATIVE | {"orderly-withdrawal": [6]}
    for name, row in EVENTS.items():
        c = cards[name]
        stays = c["event"]["stays_on_table"]
        assert (c["side"], c["deck"], c["icon"], stays, c["combat"]["id"]) == row
        assert c["combat"]["initiative"] == initiative[row[-1]]


def test_the_faction_events(cards):
    own = [card for card in cards.values() if card["deck"] == "faction"]
    copies = Counter(card["copy_of"] or card["id"] for card in own)
    assert copies.keys() == FACTION_EVENTS.keys()
    for c in own:
        name, stays = c["copy_of"] or c["id"], c["event"]["stays_on_table"]
        assert (c["side"], c["faction"], c["icon"], stays, copies[name]) == FACTION_EVENTS[name]
        assert c["combat"] is None


def test_the_calls(cards):
    assert {
        name: (c["side"], c["faction"], c["back"], *c["combat"]["initiative"])
        for name, c in cards.items()
        if c["event"] is None
    } == CALLS


def test_every_card_has_a_test():
    source = "".join(path.read_text() for path in Path(__file__).parent.glob("test_*.py"))
    names = [*EVENTS, *FACTION_EVENTS, *CALLS]
    assert [name for name in names if f"def test_{name.replace('-', '_')}_" not in source] == []
