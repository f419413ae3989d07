"""Mines of Moria: Gandalf cards."""

import pytest

from tests.support.tcg import skirmish, table


@pytest.mark.parametrize("card", ["2R22", "2C24", "2R25", "2C26"])
def test_these_need_gandalf(card):
    assert table("gandalf", hand=card).can_play(card)
    assert not table("gimli", hand=card).can_play(card)


def test_gandalfs_staff_cheapens_spells_and_ends_a_skirmish():
    t = skirmish("gandalf+2R22", "1C158", hand="1R83")
    assert t.cost("1R83") == 0
    assert (t.use("2R22").phase, t.wounds("gandalf")) == ("regroup", 2)
    assert not skirmish("gandalf***+2R22", "1C158").can_use("2R22")


def test_gandalfs_wisdom_cheapens_gear_for_his_signet():
    t = table("2C23 1R72 legolas gimli", hand="1C42")
    assert [t.cost("1C42", one) for one in ("gandalf", "legolas", "gimli")] == [0, 0, 1]


def test_hugin_buries_a_discarded_card():
    t = table("hugin", discard="delving p1:uruk-savage").use("hugin")
    assert (t.revealed(), t.bottom(), t.wounds("hugin"), t.can_use("hugin")) == (
        ["delving"],
        ["delving"],
        1,
        False,
    )


@pytest.mark.parametrize(("item", "cost"), [("1C107", 0), ("1C92", 0), ("1R14", 1), ("1C41", 1)])
def test_jarnsmid_cheapens_arms(item, cost):
    assert table("jarnsmid gimli legolas", hand=item).cost(item) == cost


@pytest.mark.parametrize(("site", "drawn"), [(4, 1), (3, 0)])
def test_speak_friend_and_enter_draws_underground(site, drawn):
    t = table("gandalf", "regroup", hand="2C26", site=site).play("2C26")
    assert (t.thing("1C349" if drawn else "1U348")["seat"], t.drawn()) == ("p1", drawn)


def test_staff_asunder_discards_his_foe():
    t = skirmish("gandalf+wizard-staff", "1C158", "uruk-savage", hand="2R27").play("2R27")
    assert (t.in_play("1C158"), t.wounds("gandalf"), t.borne("gandalf")) == (0, 2, [])
    for gandalf in ("gandalf", "gandalf**+wizard-staff", "gandalf***+2R22"):
        assert not skirmish(gandalf, "1C158", hand="2R27").can_play("2R27")


@pytest.mark.parametrize(("answer", "defender"), [("accept", 0), ("decline", 1)])
def test_wielder_of_the_flame_can_be_bought_off(answer, defender):
    t = table("gandalf uruk-savage", "maneuver", hand="2U28", twilight=2).play(
        "2U28", "frodo", answer
    )
    assert t.until("defend").keywords("frodo").get("defender", 0) == defender
    assert not table("uruk-savage", "maneuver", hand="2U28").can_play("2U28")


def test_you_cannot_pass_takes_fierceness_away():
    t = table("gandalf+wizard-staff 6P122", "maneuver", hand="2U30").play("2U30")
    assert not t.until("defend").fierce("6P122")
    assert not table("gandalf 6P122", "maneuver", hand="2U30").can_play("2U30")


def test_erland_hides_your_hand():
    assert not table(hand="erland").can_play("erland")
    t = table("erland goblin-runner", "shadow", hand="3C76 gandalf", spare=False, twilight=2).play(
        "3C76"
    )
    assert (t.revealed(), t.twilight) == ([], 0)
