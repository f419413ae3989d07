"""A player may spot less than there is, unless the card asks what he can spot."""

import pytest

import ringtable
from ringtable.games.tcg.standing_orders import ORDERS
from tests.support.tcg import skirmish, table

FIVE = "dwarf-guard " * 4 + "gimli "
"""With Frodo, six companions."""


def brood(others):
    return skirmish("gimli", "uruk-brood", others, twilight=2).by_hand()


def khazad(others):
    return skirmish("gimli", "uruk-savage", others, hand="4C51", block="towers").by_hand()


@pytest.mark.parametrize("count", [0, 1, 2])
def test_a_player_says_how_many_he_spots(count):
    t = brood("uruk-savage uruk-rager")
    before = t.strength("uruk-brood")
    assert t.use("uruk-brood").keys == {"count:0", "count:1", "count:2"}
    assert t.choose(f"count:{count}").strength("uruk-brood") == before + count


@pytest.mark.parametrize(("answer", "strength"), [("accept", 9), ("decline", 8)])
def test_a_player_may_settle_for_the_lesser_effect(answer, strength):
    assert khazad("legolas").play("4C51", answer).strength("gimli") == strength


@pytest.mark.parametrize(
    ("card", "character", "minion", "others", "keys"),
    [
        ("2C69", "gimli", "goblin-runner", "legolas", "accept decline"),
        ("4C241", "gimli", "southron-runner", "dwarf-guard " * 4, "accept decline"),
        ("4U8", "gimli", "dunlending-savage", "", "count:0 count:1 count:2"),
        ("4U282", "eowyn", "uruk-savage", "guma weland theoden", "count:0 count:1 count:2 count:3"),
        ("6C34", "quickbeam", "uruk-savage", "", "count:0 count:1"),
    ],
)
def test_each_event_that_spots_asks(card, character, minion, others, keys):
    t = skirmish(character, minion, others, hand=card, twilight=9, block="towers").by_hand()
    assert t.play(card).keys == set(keys.split())


def test_isengard_mechanics_may_leave_the_sixth_companion_unspotted():
    t = table(FIVE + "isengard-mechanics", "regroup").by_hand().use("isengard-mechanics", "decline")
    assert t.choose("gimli").idle


def test_nothing_is_asked_with_nothing_to_spot_or_no_one_to_gain_by_it():
    assert brood("").use("uruk-brood").idle
    assert khazad("").play("4C51").idle
    assert skirmish("gimli", "uruk-savage", hand="4U8", twilight=9).by_hand().play("4U8").idle


def test_what_a_player_can_spot_is_no_choice():
    t = skirmish("quickbeam", "uruk-savage", "merry pippin", hand="6U24", block="towers")
    assert t.by_hand().play("6U24").idle


def test_the_standing_order_and_the_bot_spot_the_most():
    asked = {
        "count:2": brood("uruk-savage uruk-rager").use("uruk-brood"),
        "accept": khazad("legolas").play("4C51"),
    }
    for most, t in asked.items():
        assert ORDERS["spot-all"].answer(None, t.match.decision) == most
        assert ringtable.bot("heuristic", 1).choose(t.match) == most


def test_the_standing_order_answers_no_other_question():
    t = table(FIVE, to="orthanc-library").move()
    assert (t.asked[1], ORDERS["spot-all"].answer(None, t.match.decision)) == ("may", None)
