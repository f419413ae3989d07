"""Realms of the Elf-lords: Sauron cards."""

import pytest

from tests.support.tcg import FILLER, SPARE, skirmish, table


@pytest.mark.parametrize(
    ("card", "phase"),
    [
        ("3C87", "regroup"),
        ("3U89", "regroup"),
        ("3C90", "maneuver"),
        ("3R102", "shadow"),
        ("3R104", "shadow"),
    ],
)
def test_these_exert_a_minion_of_sauron(card, phase):
    assert (
        table("boromir orc-soldier", phase, hand=card, twilight=2).play(card).wounds("orc-soldier")
        == 1
    )
    assert not table("boromir orc-soldier* moria-scout", phase, hand=card, twilight=2).can_play(
        card
    )


def test_the_dark_lord_advances_costs_as_many_cards_as_the_one_shown():
    t = table("orc-soldier", "regroup", hand="3C87 sam sam sam", spare=False, twilight=2).play(
        "3C87"
    )
    assert t.discards() == ["sam", "sam"]


def test_get_off_the_road_costs_a_card_for_each_burden():
    assert (
        table("orc-soldier 1U235", "shadow", hand="3U88", burdens=3).play("3U88").discards()
        == [FILLER] * 3
    )
    assert not table("orc-soldier", "shadow", hand="3U88", burdens=3).can_play("3U88")


def test_gleaming_in_the_snow_adds_a_burden():
    assert table("boromir orc-soldier", "regroup", hand="3U89").play("3U89").burdens == 1
    assert not table("gimli orc-soldier", "regroup", hand="3U89").can_play("3U89")


def test_hand_of_sauron_costs_a_card():
    assert table("orc-soldier", "maneuver", hand="3C90").play("3C90").discards() == [SPARE]


def test_his_cruelty_and_malice_costs_the_top_card():
    t = table("3R91 orc-soldier", "regroup").use("3R91")
    assert (t.discards(), t.can_use("3R91")) == ([FILLER], False)


@pytest.mark.parametrize("card", ["3R93", "3U97"])
def test_a_slayer_wounds_in_the_regroup_phase(card):
    t = table(f"gimli {card}", "regroup").use(card)
    assert (t.wounds("gimli", "frodo"), t.can_use(card)) == ((1, 0), False)


def test_orc_guard_trades_conditions():
    t = table("3C95 3R91 1C21", "maneuver").use("3C95")
    assert (t.discards(), t.in_play("3R91"), t.wounds("3C95")) == (["lord-of-moria"], 0, 1)
    assert not table("3C95 1C157 1C21", "maneuver").can_use("3C95")


def test_orc_pillager_weakens_the_laden():
    assert skirmish("aragorn+armor+1U112+1U207", "3U96").strength("aragorn") == 8
    assert skirmish("frodo", "3U96").strength("frodo") == 4


def test_orc_trooper_counts_your_hand():
    assert table("3R99", "shadow", hand="hate hate sam").strength("3R99") == 10


def test_orc_veteran_spends_a_condition():
    t = skirmish("gimli", "3U100", "3R91 1C157").use("3U100")
    assert (t.strength("gimli"), t.can_use("3U100")) == (5, False)


def test_our_list_of_allies_grows_thin_taxes_allies():
    assert table("3R102 thrarin bounder").move().twilight == 5


@pytest.mark.parametrize(
    ("answer", "dead", "lost"),
    [("accept", [], ["haldir", "legolas"]), ("decline", ["galadriel"], [])],
)
def test_terrible_as_the_dawn_can_be_bought_off(answer, dead, lost):
    t = table("1R45 legolas haldir orc-soldier", "maneuver", hand="3R103").play(
        "3R103", answer, *lost
    )
    assert (t.dead(), t.discards()) == (dead, lost)
    assert not table("1R45 2C60", "maneuver", hand="3R103").can_play("3R103")


def test_tower_of_barad_dur_costs_a_card_for_each_move():
    assert table("3R104", hand="sam").move().choose("sam").discards() == ["sam"]


@pytest.mark.parametrize(
    ("answer", "lost"), [("accept", ["lord-of-moria"] * 2), ("decline", ["bilbo"])]
)
def test_why_shouldnt_i_keep_it_can_be_bought_off(answer, lost):
    assert (
        table("2U96 1C21 1C21 orc-soldier", "maneuver", hand="3R105")
        .play("3R105", answer)
        .discards()
        == lost
    )
    assert not table("2U96 2C60", "maneuver", hand="3R105").can_play("3R105")
