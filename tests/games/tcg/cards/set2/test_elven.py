"""Mines of Moria: Elven cards."""

import pytest

from tests.support.tcg import skirmish, table


def test_a_blended_race_weakens_uruks_until_regrouping():
    assert not table("gimli", hand="2U16").can_play("2U16")
    t = table("2U16 uruk-savage", "shadow")
    assert (t.strength("uruk-savage"), t.damage("uruk-savage")) == (3, 0)
    assert t.until("regroup").discards() == ["a-blended-race"]


@pytest.mark.parametrize(("answer", "left", "twilight"), [("accept", 1, 0), ("decline", 0, 3)])
def test_dismay_our_enemies_can_be_bought_off(answer, left, twilight):
    t = skirmish("legolas", "goblin-runner", "uruk-savage", hand="2U17", twilight=3).end_actions()
    assert (t.play("2U17", answer).in_play("uruk-savage"), t.twilight) == (left, twilight)
    assert not skirmish("arwen", "goblin-runner", hand="2U17").end_actions().can_play("2U17")


@pytest.mark.parametrize(("site", "wounds"), [(1, 1), (7, 2)])
def test_release_the_angry_flood_is_worse_at_a_river(site, wounds):
    t = table("legolas 6P122 uruk-savage", "maneuver", hand="2R19", site=site).play("2R19")
    assert t.wounds("legolas", "6P122", "uruk-savage") == (1, wounds, 0)
    assert not table("legolas** 6P122", "maneuver", hand="2R19").can_play("2R19")


@pytest.mark.parametrize(("minion", "left"), [("uruk-savage", 1), ("orc-soldier", 0)])
def test_secret_sentinels_discard_two_for_an_orc(minion, left):
    t = table(f"orophin 1C157 1C133 {minion}", "maneuver", hand="2R20").play(
        "2R20", *["1C157"] * left
    )
    assert (t.in_play("1C157"), t.in_play("1C133"), t.wounds("orophin")) == (0, left, 1)
    assert not table(f"legolas {minion}", "maneuver", hand="2R20").can_play("2R20")
