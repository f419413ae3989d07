"""The Event halves of the eight cards that bring in a Hunt tile."""

import pytest

from tests.support.wotr import play

TILE_CARDS = pytest.mark.parametrize(
    "card",
    [
        *("elven-cloaks", "elven-rope", "phial-of-galadriel", "smeagol-helps-nice-master"),
        *("shelobs-lair", "the-ring-is-mine", "on-on-they-went", "give-it-to-uss"),
    ],
)


@TILE_CARDS
def test_the_tile_waits_for_mordor(card):
    t = play(card)
    assert (t.tiles["waiting"], len(t.tiles["pool"]), t.on_table) == ([card], 16, [])


@TILE_CARDS
def test_in_mordor_the_tile_joins_the_pool_at_once(card):
    t = play(card, fellowship={"mordor": 0})
    assert card in t.tiles["pool"]
    assert t.tiles["waiting"] == []
