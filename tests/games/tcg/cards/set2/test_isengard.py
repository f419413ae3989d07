"""Mines of Moria: Isengard cards."""

import pytest

from tests.support.tcg import FILLER, SPARE, skirmish, table


@pytest.mark.parametrize("card", ["2C40", "2C44", "2U48", "2U41"])
def test_these_need_a_minion_of_isengard(card):
    assert table("uruk-savage", "shadow", hand=card, twilight=2).can_play(card)
    assert not table("orc-soldier", "shadow", hand=card, twilight=2).can_play(card)


@pytest.mark.parametrize(
    ("others", "answers", "lost"), [("", ["armor"], 1), ("sam merry gimli legolas", [], 2)]
)
def test_beyond_the_height_of_men_strips_armour(others, answers, lost):
    t = table(
        f"boromir+armor+great-shield+1R95 {others} uruk-savage", "maneuver", hand="2R39", twilight=2
    )
    assert (len(t.play("2R39", *answers).discards()), t.wounds("uruk-savage")) == (lost, 1)
    assert not table("uruk-savage**", "maneuver", hand="2R39", twilight=2).can_play("2R39")


def test_demands_of_the_sackville_bagginses_tax_shire_allies():
    assert table("2C40 1R291 sam*").use("1R291").twilight == 1
    assert table("2C40 sam", burdens=1).use("sam").twilight == 0


def test_evil_afoot_shuffles_back_a_minion_for_each_burden():
    t = table("uruk-savage", "shadow", hand="2U41", discard="2C60 2C60 2C60", burdens=2).play(
        "2U41"
    )
    assert (t.discards("p2"), t.wounds("uruk-savage")) == (["evil-afoot", "goblin-bowman"], 1)


def test_goblin_man_spies_above_ground():
    t = table("2C42", "shadow", hand="sam").use("2C42")
    assert ("1C311" in str(t.events("look", "p2")), t.revealed(), t.can_use("2C42")) == (
        True,
        [],
        False,
    )
    assert not table("", "shadow", hand="2C42", site=5, twilight=2).play("2C42").in_play("2C42")


def test_lurtzs_sword_costs_two_cards_for_a_win():
    assert table("lurtz uruk-savage", "shadow", hand="2R43", twilight=1).takers("2R43") == {"lurtz"}
    t = skirmish("aragorn", "lurtz+2R43")
    assert (t.damage("lurtz"), t.end_actions().discards()) == (2, [FILLER] * 2)


def test_no_business_of_ours_hides_shadow_hands():
    assert table("2C44 gandalf", hand="1C86").play("1C86").revealed() == []
    t = table("2C44 goblin-runner", "shadow", hand="3C76", twilight=2).play("3C76")
    assert t.revealed() == [SPARE]


def test_too_much_attention_answers_the_ring():
    t = (
        skirmish("frodo", "uruk-savage", hand="2R45", twilight=1)
        .end_actions()
        .use("the-one-ring")
        .play("2R45")
    )
    assert t.discards() == [FILLER] * 5
    t = (
        skirmish("frodo", "goblin-runner", hand="2R45", twilight=1)
        .end_actions()
        .use("the-one-ring")
    )
    assert not t.can_play("2R45")


def test_uruk_captain_recalls_an_uruk():
    t = table("2R46", "shadow", discard="uruk-savage", site=5, twilight=3).use("2R46")
    assert (t.in_play("uruk-savage"), t.twilight, t.wounds("2R46")) == (1, 0, 1)
    assert not table("2R46", "shadow", discard="uruk-savage", site=5, twilight=2).can_use("2R46")


def test_wizard_storm_tires_all_who_leave():
    t = table("gimli thrarin uruk-savage", "shadow", hand="2U48", twilight=2).play("2U48")
    t.fight("gimli", "uruk-savage").until("regroup").move()
    assert t.wounds("frodo", "gimli", "thrarin") == (1, 1, 0)
    assert not t.next_turn().in_play("2U48")
