"""Realms of the Elf-lords: Gandalf cards."""

import pytest

from tests.support.tcg import skirmish, table


@pytest.mark.parametrize(
    ("card", "phase"),
    [
        ("3C30", "maneuver"),
        ("3C31", "maneuver"),
        ("3C32", "fellowship"),
        ("3C33", "maneuver"),
        ("narya", "fellowship"),
    ],
)
def test_these_need_gandalf(card, phase):
    assert table("gandalf uruk-savage", phase, hand=card, twilight=4).can_play(card)
    assert not table("uruk-savage", phase, hand=card, twilight=4).can_play(card)


def test_betrayal_of_isengard_taxes_a_shadow_draw():
    t = table("3R29 goblin-runner", "shadow", hand="1C180", twilight=3).play("1C180").use("1C180")
    assert t.use("3R29").twilight == 2


def test_deep_in_thought_clears_shadow_conditions():
    t = table("gandalf 1C21 1C157 1C133 uruk-savage", "maneuver", hand="3C30", twilight=4).play(
        "3C30"
    )
    assert (len(t.discards("p2")), t.in_play("1C21")) == (2, 1)
    assert not table("gandalf uruk-savage", "maneuver", hand="3C30", twilight=3).can_play("3C30")


def test_depart_silently_hides_hobbits_early_and_helps_one_later():
    t = (
        table("gandalf sam uruk-savage", "maneuver", hand="3C31", site=5)
        .play("3C31")
        .until("defend")
    )
    assert t.keys == {"done", f"assign:{t.id('uruk-savage')}.{t.id('gandalf')}"}
    t = table("gandalf uruk-savage", "maneuver", hand="3C31", site=6).play("3C31")
    assert t.until("defend").strength("frodo") == 7


def test_fireworks_shuffle_back_two_of_one_culture():
    t = table("gandalf", hand="3C32", discard="sam merry pippin glamdring").play(
        "3C32", "do:2", "sam", "merry"
    )
    assert t.discards() == ["fireworks", "glamdring", "pippin"]


@pytest.mark.parametrize(
    ("answer", "twilight", "hand"), [("accept", 3, []), ("decline", 1, ["uruk-savage"])]
)
def test_his_first_serious_check_buys_a_discard(answer, twilight, hand):
    t = table("gandalf orc-soldier", "maneuver", hand="3C33 uruk-savage", spare=False).play(
        "3C33", answer
    )
    assert (t.twilight, t.hand("p2")) == (twilight, hand)


def test_narya_trades_twilight_for_a_burden():
    t = table("gandalf+narya", "regroup", burdens=2).next_turn().use("narya")
    assert (t.twilight, t.burdens) == (3, 1)


def test_unknown_perils_need_a_full_pool():
    t = skirmish("gimli", "orc-soldier", "gandalf 3C36", twilight=4).end_actions().use("3C36")
    assert t.wounds("gimli", "gandalf") == (0, 1)
    assert (
        not skirmish("gimli", "orc-soldier", "gandalf 3C36", twilight=3)
        .end_actions()
        .can_use("3C36")
    )


def test_betrayal_of_isengard_wounds_saruman_twice():
    t = table("3R29 gandalf 3C69", "maneuver").use("3R29")
    assert t.wounds("gandalf", "saruman") == (1, 2)
    assert not table("3R29 3C69", "maneuver").can_use("3R29")


def test_trust_me_as_you_once_did_adds_three_in_all():
    t = skirmish("gimli", "uruk-savage", "3U35 gandalf legolas").use("3U35", "gimli")
    assert t.strength("gimli") == 8
    assert (t.use("3U35", "gimli").strength("gimli"), t.wounds("gandalf")) == (9, 2)
    assert not skirmish("gimli", "uruk-savage", "3U35 gandalf***").can_use("3U35")
