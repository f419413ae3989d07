"""Mines of Moria: Sauron cards."""

import pytest

from tests.support.tcg import SPARE, skirmish, table


@pytest.mark.parametrize(
    ("card", "phase"), [("2U87", "shadow"), ("2C88", "maneuver"), ("2R94", "shadow")]
)
def test_these_exert_an_orc_of_sauron(card, phase):
    assert table("orc-soldier", phase, hand=card, twilight=2).play(card).wounds("orc-soldier") == 1
    assert not table("orc-soldier* moria-scout", phase, hand=card, twilight=2).can_play(card)


@pytest.mark.parametrize(("burdens", "drawn"), [(2, 2), (7, 5)])
def test_the_eye_of_sauron_draws_for_burdens(burdens, drawn):
    t = table("orc-soldier", "shadow", hand="2U87", twilight=1, burdens=burdens)
    assert t.play("2U87").drawn("p2") == drawn


@pytest.mark.parametrize(
    ("answers", "lost"), [(["do:1", "thrarin"], ["thrarin"]), (["do:2"], ["galdor", "orophin"])]
)
def test_memory_of_many_things_discards_allies(answers, lost):
    t = table("thrarin galdor orophin orc-soldier", "maneuver", hand="2C88", twilight=2)
    assert t.play("2C88", *answers).discards() == lost


def test_orc_taskmaster_adds_twilight():
    t = table("2C90*", "shadow").use("2C90")
    assert (t.twilight, t.can_use("2C90")) == (1, False)


def test_southern_spies_empty_the_hand():
    t = (
        skirmish("frodo", "orc-ambusher", hand="2C91 sam")
        .end_actions()
        .use("the-one-ring")
        .play("2C91")
    )
    assert t.discards() == [SPARE, "sam"]
    assert (
        not skirmish("frodo", "goblin-runner", hand="2C91")
        .end_actions()
        .use("the-one-ring")
        .can_play("2C91")
    )


def test_tower_assassin_wounds_an_ally():
    t = table("thrarin 2R93*", "maneuver").use("2R93")
    assert (t.wounds("thrarin"), t.can_use("2R93")) == (1, False)


def test_verily_i_come_burdens_each_draw():
    assert table("frodo+2R94 gimli", hand="delving").play("delving").burdens == 3
    assert table("frodo+2R94 gimli", "regroup", hand="2U13").play("2U13").burdens == 0
