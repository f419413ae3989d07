"""A seeded slice of `benchmarks/tcg_soak.py`."""

from collections import Counter
from random import Random

import pytest

from benchmarks import tcg_decks, tcg_soak
from ringtable.games.tcg.decks import legality
from tests.support.tcg import CARDS, card


@pytest.mark.parametrize(
    ("name", "needed"), [("1R14", "Gimli"), ("1R221", "The Witch-king"), ("4R174", "Saruman")]
)
def test_a_generated_deck_is_legal_and_has_what_its_card_needs(name, needed):
    random = Random(1)
    format, block = tcg_decks.format_for(card(name), random)
    deck = tcg_decks.build([card(name)], format, block, random)
    assert legality.faults(CARDS, deck, format) == []
    assert {card(name).title, needed} <= {CARDS[code].title for code in deck.draw_deck}


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "focus"), [(0, ["1R13", "1C144"]), (1, ["4R116", "4C180"])])
def test_a_game_ends_with_no_fault_and_is_tallied(seed, focus):
    used = tcg_soak.play(seed, focus)
    assert set(used) <= {one for each in CARDS.values() for one in tcg_soak.uses(each)}
    assert any(used[code] for code in focus)


def test_the_next_game_is_built_around_an_ability_that_has_never_resolved():
    used = Counter({one: 3 for each in CARDS.values() for one in tcg_soak.uses(each)})
    del used[tcg_soak.uses(card("1U12"))[-1]]
    assert tcg_soak.least_used(used, Counter(), Random(1))[0] == "1U12"
