"""Realms of the Elf-lords: Moria cards."""

import pytest

from tests.support.tcg import skirmish, table


@pytest.mark.parametrize(
    ("card", "phase"),
    [("3C76", "shadow"), ("3R77", "shadow"), ("3U79", "archery"), ("3R80", "maneuver")],
)
def test_these_need_moria(card, phase):
    assert table("2C60 orc-soldier", phase, hand=card, twilight=2).can_play(card)
    assert not table("orc-soldier", phase, hand=card, twilight=2).can_play(card)


def test_dangerous_gamble_adds_the_cost_shown():
    assert (
        table("2C60", "shadow", hand="3C76 gandalf", spare=False, twilight=2).play("3C76").twilight
        == 4
    )


def test_depths_of_moria_tax_a_second_move():
    assert [table("3R77", phase).move().twilight for phase in ("fellowship", "regroup")] == [3, 5]


def test_hide_and_seek_adds_damage():
    assert skirmish("sam", "2C60", hand="3C78", twilight=1).play("3C78").damage("2C60") == 1
    assert not skirmish("gimli", "2C60", hand="3C78", twilight=1).can_play("3C78")


def test_malice_wounds_an_archer():
    assert (
        table("legolas goblin-runner orc-soldier", "archery", hand="3U79")
        .play("3U79")
        .wounds("legolas")
        == 1
    )
    assert not table("legolas goblin-runner", "archery", hand="3U79").can_play("3U79")


@pytest.mark.parametrize(
    ("answer", "dead", "lost"), [("accept", [], 2), ("decline", ["boromir"], 0)]
)
def test_such_a_little_thing_can_be_bought_off(answer, dead, lost):
    t = table("boromir gimli+dwarven-axe+hand-axe 2C60", "maneuver", hand="3R80").play(
        "3R80", answer
    )
    assert (t.dead(), len(t.discards())) == (dead, lost)
