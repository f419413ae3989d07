"""Realms of the Elf-lords: Shire cards."""

from tests.support.tcg import SPARE, table


def test_bill_the_pony_lowers_shadow_numbers_above_ground():
    assert table("bounder gimli", hand="3U106").takers("3U106") == {"frodo"}
    assert table("frodo+3U106").move().twilight == 2
    t = table("frodo+3U106", site=4).move()
    assert (t.discards(), t.twilight) == (["bill-the-pony"], 7)


def test_frodos_pipe_heals_one_companion_for_each_pipe():
    assert table("sam", hand="3U107").takers("3U107") == {"frodo"}
    t = table("frodo***+3U107 sam*+1U285 old-toby").use("3U107")
    assert (t.wounds("frodo", "sam"), t.can_use("3U107")) == ((1, 1), False)


def test_meant_to_be_alone_removes_the_cost_shown():
    assert table("sam", hand="3C109 1C158", spare=False, twilight=5).play("3C109").twilight == 2
    assert not table("bounder", hand="3C109").can_play("3C109")


def test_melilot_brandybuck_stops_a_burden_from_a_shadow_card():
    t = table("3R110 2U82", "maneuver", hand="2U78", twilight=2).play("2U78").use("3R110")
    assert (t.burdens, t.wounds("3R110")) == (0, 1)
    assert table("3R110", to="eregion-hills").move().burdens == 1


def test_old_noakes_answers_a_forced_discard():
    t = (
        table("3C111", "shadow", hand="orc-inquisitor", twilight=9)
        .play("orc-inquisitor")
        .use("orc-inquisitor")
    )
    assert t.use("3C111").discards("p2") == ["orc-inquisitor"]
    assert not table("3C111 1C157", hand="1C300").play("1C300").use("1C300", SPARE).can_use("3C111")


def test_the_shire_countryside_heals_when_a_burden_goes():
    t = table("3R113 legolas*", hand="elf-song", burdens=1).play("elf-song").use("3R113")
    assert t.wounds("legolas") == 0
    assert not table("3R113 sam", burdens=1).use("sam").can_use("3R113")
    assert not table("bounder", hand="3R113").can_play("3R113")


def test_three_monstrous_trolls_stop_added_twilight():
    t = table("3C114 bounder isengard-forger", "shadow").use("isengard-forger").use("3C114")
    assert (t.twilight, t.wounds("bounder")) == (0, 1)
    assert table("3C114 sam isengard-forger", "shadow").use("isengard-forger").twilight == 1
