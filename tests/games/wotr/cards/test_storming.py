"""The Event halves of the two cards that storm a Stronghold."""

import pytest

from tests.support.wotr import SHADOW_NATIONS, Roll, play, playable

STORMS = pytest.mark.parametrize(
    "card", ["grond-hammer-of-the-underworld", "the-fighting-uruk-hai"]
)


def storm(card, garrison="rohan 2r", **position):
    armies = {"helms-deep": f"{garrison}, isengard 1r 1e, witch-king", "orthanc": "saruman"}
    return play(card, armies, at_war=SHADOW_NATIONS, **position).choose("attack:helms-deep")


def test_grond_needs_the_witch_king_among_besiegers():
    card = "grond-hammer-of-the-underworld"
    assert not playable(card, {"lorien": "elves 1r, sauron 1r 1n", "nurn": "witch-king"})
    assert not playable(card, {"moria": "elves 1r, sauron 1r, witch-king"})


def test_the_uruk_hai_need_saruman_and_isengard_among_besiegers():
    card = "the-fighting-uruk-hai"
    assert not playable(card, {"lorien": "elves 1r, isengard 1r"})
    assert not playable(card, {"lorien": "elves 1r, sauron 1r", "orthanc": "isengard 1r, saruman"})


@STORMS
def test_three_rounds_are_free_and_an_elite_buys_a_fourth(card):
    t = storm(card).choose("continue", "continue")
    assert t.rolls("combat-roll", "shadow") == [Roll(2, 6)] * 3
    assert t.keys == {"reduce:isengard-elite", "cease"}


@STORMS
def test_the_attacker_may_stop_early(card):
    assert storm(card).choose("cease").idle


@STORMS
def test_in_round_one_only_a_garrison_with_a_companion_plays_a_card(card):
    t = storm(card, free_hand=["the-last-battle"])
    assert t.asked == ("shadow", "press-on")
    assert t.choose("continue").asked == ("free", "combat-card")
    t = storm(card, "rohan 2r, gimli", free_hand=["the-last-battle"])
    assert t.asked == ("free", "combat-card")
