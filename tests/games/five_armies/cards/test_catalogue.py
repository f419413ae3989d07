"""No card lacks a test, and each has its printed icon."""

import re
from pathlib import Path

import pytest

import ringtable
from ringtable.core.language import language
from tests.support.five_armies import DALE, holding

ICONS = {
    ("free", "character"): "the-skin-changer lucky-number dismay he-is-not-lost hope-rekindled "
    "ring-of-invisibility shower-of-arrows the-arkenstone-of-thrain",
    ("free", "army"): "elven-charge last-stand moria-dain-dain on-the-march",
    ("free", "muster"): "clad-in-hauberks-of-steel elf-lords flying-banners redoubled-force rescue "
    "men-of-the-lake-with-long-swords ringing-trumpets the-king-of-all-birds",
    ("shadow", "character"): "whirling-bats troubled-mind black-tide ill-chance orcs-of-huge-size "
    "the-shadow-of-the-necromancer",
    ("shadow", "army"): "war-band flying-arrows-and-wild-spears great-goblin howling-orcs "
    "hurrying-multitude climbing-goblins like-a-sea-of-locusts",
    ("shadow", "muster"): "great-dread chieftains-and-champions orc-army returning-to-the-assault "
    "orcs-from-gundabad the-swiftest-wolf-riders victory-vanishes-from-hope",
}


def test_each_of_the_92_cards_and_each_character_and_ability_has_a_test():
    match = ringtable.new_match("five-armies")
    cards = match.game.wording(language("en"), match.options).cards(match.options)
    assert sum(card["copies"] for card in cards) == 92
    source = "".join(file.read_text("utf-8") for file in Path(__file__).parent.glob("test_*.py"))
    content = match.known_state(None).content
    names = [re.sub(r"-\d$", "", card["id"]) for card in cards]
    names += [*content.characters, *content.tactics]
    assert [name for name in names if f"def test_{name.replace('-', '_')}" not in source] == []
    rules = [rule for found in content.by_point.values() for _, rule in found]
    abilities = {rule.name for rule in rules if hasattr(rule, "name")}
    assert [name for name in abilities if f"ability:{name}" not in source] == []


@pytest.mark.parametrize(("side", "icon"), ICONS)
def test_a_story_card_is_played_for_its_icon_alone(side, icon):
    position = {"characters": {"bilbo": "v1"}, "captured": ["camp", DALE]}
    for card in ICONS[side, icon].split():
        faces = ("character", "muster", "muster-army")
        fitting = {f for f in faces if holding(side, card, face=f, **position).offered("card")}
        assert fitting == {face for face in faces if icon in face}, card


def test_no_english_is_left_in_a_czech_card():
    match = ringtable.new_match("five-armies")
    cards = match.game.wording(language("cs"), match.options).cards(match.options)
    english = re.compile(r"\b(?:that|with|the|of|and|you|card)\b")
    assert [card["text"] for card in cards if english.search(card["text"])] == []
