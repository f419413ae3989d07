"""Realms of the Elf-lords: Shadow cards."""

import pytest

from tests.support.tcg import FILLER, table


@pytest.mark.parametrize(
    ("answers", "count"), [(["done"], 0), (["ferocity", "done"], 1), (["ferocity"] * 3, 3)]
)
def test_abandoning_reason_for_madness_cycles_up_to_three_cards(answers, count):
    t = table("uruk-savage", "shadow", hand="3C49" + " ferocity" * 4, twilight=1).play(
        "3C49", *answers
    )
    assert (t.drawn("p2"), t.discards("p2").count("ferocity"), t.idle) == (count, count, True)


def test_abandoning_reason_for_madness_needs_an_isengard_minion():
    assert not table("orc-soldier", "shadow", hand="3C49", twilight=1).can_play("3C49")


def test_isengard_forger_exerts_for_twilight():
    t = table("isengard-forger", "shadow").use("isengard-forger")
    assert (t.twilight, t.wounds("isengard-forger"), t.can_use("isengard-forger")) == (1, 1, False)


def test_one_of_you_must_do_this_exerts_a_companion_for_each_race():
    t = table("gimli farin gandalf galdor uruk-savage", "maneuver", hand="3C63", twilight=1)
    assert t.play("3C63").asked == ("p1", "choose")
    assert t.choose("frodo").offered == {"gimli", "farin", "gandalf"}
    assert (t.choose("gimli").wounds("frodo", "gimli", "farin", "uruk-savage"), t.idle) == (
        (1, 1, 0, 1),
        True,
    )
    assert not table("uruk-savage** orc-soldier", "maneuver", hand="3C63", twilight=1).can_play(
        "3C63"
    )


@pytest.mark.parametrize(
    ("dead", "strength", "fierce"),
    [("bounder", 9, True), ("gimli", 6, False), ("p2:bounder", 6, False)],
)
def test_uruk_raider_is_roused_by_a_dead_ally(dead, strength, fierce):
    t = table("uruk-raider", "maneuver", dead=dead)
    assert (t.strength("uruk-raider"), t.fierce("uruk-raider")) == (strength, fierce)


@pytest.mark.parametrize(
    ("fellowship", "cards"),
    [("thrarin", 0), ("aragorn boromir", 1), ("gimli legolas eowyn gandalf", 4)],
)
def test_massing_in_the_east_costs_a_card_of_the_deck_for_each_race(fellowship, cards):
    t = table(f"{fellowship} orc-soldier", "regroup", hand="3U92", twilight=1).play("3U92")
    assert (t.discards(), t.wounds("orc-soldier")) == ([FILLER] * cards, 1)


def test_massing_in_the_east_needs_a_sauron_minion_who_can_exert():
    assert not table("orc-soldier* uruk-savage", "regroup", hand="3U92", twilight=1).can_play(
        "3U92"
    )


def test_orc_butcher_gains_from_each_sauron_condition():
    assert table("orc-butcher 1C278 1C278 uruk-hai-armory", "maneuver").strength("orc-butcher") == 8


def test_orc_swordsman_is_stronger_with_a_weapon():
    t = table("orc-swordsman+orc-scimitar orc-swordsman", "maneuver")
    assert t.strength("orc-swordsman", "orc-swordsman.2") == (13, 9)


def test_orc_warrior_spends_a_sauron_condition_on_two_cards_of_the_deck():
    t = table("orc-warrior spies-of-mordor uruk-hai-armory", "maneuver").use("orc-warrior")
    assert (t.discards(), t.discards("p2"), t.wounds("orc-warrior")) == (
        [FILLER] * 2,
        ["spies-of-mordor"],
        1,
    )
    assert not t.can_use("orc-warrior")


@pytest.mark.parametrize(
    "cards", ["orc-warrior** spies-of-mordor", "orc-warrior p2:spies-of-mordor"]
)
def test_orc_warrior_must_exert_and_spend_his_owners_condition(cards):
    assert not table(cards, "maneuver", players=3).can_use("orc-warrior")
