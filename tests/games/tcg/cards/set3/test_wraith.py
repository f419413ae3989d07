"""Realms of the Elf-lords: Wraith cards."""

import pytest

from tests.support.tcg import skirmish, table


@pytest.mark.parametrize(
    ("card", "phase"), [("3R81", "shadow"), ("3C84", "maneuver"), ("3R85", "maneuver")]
)
def test_these_need_a_nazgul(card, phase):
    assert table("1U235", phase, hand=card, twilight=2).can_play(card)
    assert not table("2C60", phase, hand=card, twilight=2).can_play(card)


def test_gates_of_the_dead_city_follow_a_wraiths_burden():
    t = table("3R81 gimli 2U82", "maneuver", hand="2U78", twilight=2).play("2U78")
    assert (t.asked[0], t.choose("gimli").wounds("gimli")) == ("p1", 1)
    assert table("3R81", to="eregion-hills").move().wounds("frodo") == 0


def test_news_of_mordor_adds_damage():
    assert (
        skirmish("gimli", "1U235", "3C62", hand="3U82", twilight=1).play("3U82").damage("1U235")
        == 1
    )
    assert not skirmish("gimli", "1U235", hand="3U82", twilight=1).can_play("3U82")


def test_the_ring_draws_them_adds_twilight_and_must_be_kept_up():
    t = table("3U83", burdens=4).move()
    assert (t.twilight, t.choose("pass").discards("p2")) == (7, ["the-ring-draws-them"])
    assert table("3U83 1U235", "shadow").choose("pass", "do:1").wounds("1U235") == 1


@pytest.mark.parametrize(("held", "wounds"), [("merry", 1), ("gandalf", 2)])
def test_they_will_never_stop_hunting_you(held, wounds):
    t = table("legolas+1R33 gimli 1U235", "maneuver", hand=f"3C84 {held}", spare=False, twilight=2)
    assert t.play("3C84").wounds("legolas", "gimli") == (wounds, 0)


@pytest.mark.parametrize(("answers", "wounds"), [(["accept"], 0), (["decline"], 2)])
def test_too_great_and_terrible_can_be_bought_off(answers, wounds):
    t = table("gandalf 1U235", "maneuver", hand="3R85 glamdring glamdring").play("3R85", *answers)
    assert (t.wounds("gandalf"), len(t.hand())) == (wounds, wounds)


@pytest.mark.parametrize("card", ["3U86"])
def test_a_win_sends_the_tip_to_the_bearer(card):
    t = skirmish("gimli", card, "1U209").end_actions().use(card)
    assert (t.borne("frodo"), t.wounds(card)) == (["blade-tip", "the-one-ring"], 1)
    assert not skirmish("gimli", f"{card}**", "1U209").end_actions().can_use(card)
