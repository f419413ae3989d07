"""No playable card with an ability goes untested."""

from importlib import import_module
from pathlib import Path

from tests.support.tcg import CARDS, NAMES, card


def subjects(title, test):
    """The card whose name the test's begins with, and those in its parameter `card`."""
    words = title.split("_")[1:]
    beginnings = ["-".join(words[:count]) for count in range(len(words), 0, -1)]
    names = [name for name in beginnings if name in NAMES][:1]
    for mark in getattr(test, "pytestmark", ()):
        if mark.name == "parametrize" and mark.args[0] == "card":
            names += mark.args[1]
        elif mark.name == "parametrize" and mark.args[0][0] == "card":
            names += [row[0] for row in mark.args[1]]
    return {card(name).code for name in names}


def untested(pattern):
    """By the files that fit the pattern."""
    left = {one.code for one in CARDS.values() if one.playable and one.abilities}
    for path in Path(__file__).parent.glob(pattern):
        module = import_module(f"tests.games.tcg.cards.{path.parent.name}.{path.stem}")
        for title, test in vars(module).items():
            if title.startswith("test_"):
                left -= subjects(title, test)
    return {CARDS[code].name for code in left}


def test_every_playable_card_with_an_ability_has_a_test():
    assert untested("set*/test_*.py") == set()


def test_a_card_with_no_test_is_noticed():
    left = untested("set1/test_dwarven.py")
    assert {"Gimli, Unbidden Guest", "Armor"} <= left
    assert not {"Gimli, Dwarf of Erebor", "Dwarven Armor"} & left
