"""Every card carries what is printed on it, and no card or character goes untested."""

from importlib import import_module

import pytest

from ringtable.core.language import language
from tests.games.wotr.printed import DECKS, INITIATIVE
from tests.support.wotr import bare


@pytest.fixture(scope="module")
def reference():
    match = bare().match
    return match.game.wording(language("en")).reference(match.options)


def untested(names, parameter, *modules):
    """A name is tested by a test that it begins the name of, or that has it as the parameter."""
    left = set(names)
    for module in modules:
        for title, test in vars(import_module(f"tests.games.wotr.cards.{module}")).items():
            left -= {name for name in left if title.startswith(f"test_{name.replace('-', '_')}_")}
            for mark in getattr(test, "pytestmark", ()) if title.startswith("test_") else ():
                if mark.args[0] == parameter:
                    left -= set(mark.args[1])
                elif mark.args[0][0] == parameter:
                    left -= {row[0] for row in mark.args[1]}
    return left


@pytest.mark.parametrize(("side", "deck"), DECKS)
def test_each_card_has_its_number_icon_combat_effect_and_initiative(reference, side, deck):
    cards = [c for c in reference["cards"].values() if (c["side"], c["deck"]) == (side, deck)]
    assert {
        c["number"]: (c["id"], c["icon"], c["combat"]["id"], c["combat"]["initiative"])
        for c in cards
    } == {
        number: (card, icon, effect, INITIATIVE[effect])
        for number, (card, icon, effect) in enumerate(DECKS[side, deck], 1)
    }


def test_every_event_has_a_test(reference):
    modules = [f"test_{side}_{deck}" for side, deck in DECKS] + [
        "test_special_tiles",
        "test_storming",
    ]
    assert untested(reference["cards"], "card", *modules) == set()


def test_every_combat_effect_has_a_test_and_every_card_is_played_for_it(reference):
    modules = ["test_free_combat", "test_shadow_combat"]
    effects = {card["combat"]["id"] for card in reference["cards"].values()}
    assert untested(effects, "effect", *modules) == set()
    assert untested(reference["cards"], "card", *modules) == set()


def test_every_character_has_a_test(reference):
    assert untested(reference["characters"], "character", "test_characters") == set()


def test_a_name_with_no_test_is_noticed():
    assert untested(["athelas", "lembas"], "card", "test_free_character") == {"lembas"}
