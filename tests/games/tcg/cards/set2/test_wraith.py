"""Mines of Moria: Wraith cards."""

import pytest

from tests.support.tcg import skirmish, table


@pytest.mark.parametrize(
    ("card", "phase", "needed"),
    [
        ("2U76", "shadow", "1U235"),
        ("2U78", "maneuver", "2U82"),
        ("2U79", "maneuver", "2U82"),
        ("2R80", "maneuver", "2R85"),
        ("2U81", "maneuver", "2U82 1U235"),
    ],
)
def test_these_need_their_nazgul(card, phase, needed):
    assert table(f"sam {needed}", phase, hand=card, twilight=2).can_play(card)
    other = "2C60" if card == "2U76" else "1U235"
    assert not table(f"sam {other}", phase, hand=card, twilight=2).can_play(card)


def test_bill_ferny_guides_nazgul_and_picks_his_own_fight():
    assert table("2R75", "shadow", hand="1U235", twilight=6).cost("1U235") == 4
    assert table("2R75", "assignment").end_actions().asked == ("p2", "assign")
    assert not table("2R75", "regroup", site=4).move().in_play("2R75")


def test_helpless_silences_sam():
    assert not table("sam+2U76", burdens=1).can_use("sam")
    assert skirmish("frodo", "1C158", "sam+2U76").end_actions().result == ({"p2"}, "killed")


def test_his_terrible_servants_shield_a_twilight_nazgul():
    t = table("legolas 2R77 2U82", "archery", twilight=1).end_actions().use("2R77")
    assert (t.wounds("2U82"), t.twilight) == (0, 0)
    assert table("legolas 2R77 1U235", "archery", twilight=1).end_actions().wounds("1U235") == 1


def test_it_wants_to_be_found_adds_a_burden():
    assert table("2U82", "maneuver", hand="2U78", twilight=2).play("2U78").burdens == 1


@pytest.mark.parametrize(
    ("frodo", "wounds", "wearing"),
    [("frodo*", 2, False), ("frodo**", 3, True), ("frodo***", 3, True)],
)
def test_resistance_becomes_unbearable(frodo, wounds, wearing):
    t = table(f"{frodo} 2U82", "maneuver", hand="2U79", twilight=1).play("2U79")
    assert (t.wounds("frodo", "2U82"), t.view["wearing"]) == ((wounds, 1), wearing)


def test_stricken_dumb_discards_a_tale_or_weapon():
    t = table("aragorn+armor+1U112 2C9 2R85", "maneuver", hand="2R80", twilight=2).play("2R80")
    assert t.offered == {"rangers-sword", "great-works-begun-there"}
    assert (t.choose("2C9").in_play("2C9"), t.wounds("2R85")) == (0, 1)


def test_they_will_find_the_ring_tires_one_for_each_burden():
    t = table("gimli sam 2U82 1U235", "maneuver", hand="2U81", twilight=1, burdens=2).play(
        "2U81", "frodo", "sam"
    )
    assert t.wounds("frodo", "sam", "gimli", "2U82", "1U235") == (1, 1, 0, 1, 1)


@pytest.mark.parametrize("card", ["2U82"])
def test_he_wounds_an_ally_on_entering(card):
    assert (
        table("thrarin", "shadow", hand=card, twilight=8).play(card).use(card).wounds("thrarin")
        == 1
    )


@pytest.mark.parametrize(
    ("card", "burdens", "wounds"), [("2U83", 4, 1), ("2U83", 5, 2), ("2R85", 0, 2)]
)
def test_a_win_reaches_the_bearer(card, burdens, wounds):
    t = skirmish("aragorn", card, burdens=burdens).end_actions().use(card, *["pass"] * wounds)
    assert t.wounds("frodo", card) == (wounds, 1)
    assert not skirmish("aragorn", f"{card}***").end_actions().can_use(card)


@pytest.mark.parametrize(
    ("card", "frodo", "burdens", "roused"),
    [("2R84", "frodo*", 1, 0), ("2R84", "frodo**", 0, 1), ("2R84", "frodo", 2, 1)],
)
def test_he_is_roused_by_a_weak_bearer(card, frodo, burdens, roused):
    t = table(f"{frodo} {card}", "shadow", burdens=burdens)
    assert (t.fierce(card), t.damage(card)) == (roused, roused)


@pytest.mark.parametrize("card", ["2R85"])
def test_he_bars_return_to_its_master(card):
    assert (
        not skirmish("gimli", "1U235", card, hand="1R224", wearing=True)
        .end_actions()
        .can_play("1R224")
    )


def test_wraith_world_adds_three_burdens():
    assert (
        skirmish("gimli", "2U82", hand="2R86", twilight=1, wearing=True).play("2R86").burdens == 3
    )
    assert not skirmish("gimli", "2U82", hand="2R86", twilight=1).can_play("2R86")
    assert not skirmish("gimli", "1U235", hand="2R86", twilight=1, wearing=True).can_play("2R86")
