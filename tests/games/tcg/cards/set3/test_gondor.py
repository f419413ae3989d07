"""Realms of the Elf-lords: Gondor cards."""

import pytest

from tests.support.tcg import skirmish, table


@pytest.mark.parametrize("card", ["3R39", "3U45", "3U47"])
def test_these_need_a_man_of_gondor(card):
    assert not table("gimli uruk-savage", "maneuver", hand=card).can_play(card)


@pytest.mark.parametrize("card", ["3R38"])
def test_the_first_move_is_quieter(card):
    assert table(card, twilight=3).move().twilight == 5
    assert table(card, "regroup", twilight=3).move().twilight == 7


def test_banner_of_the_white_tree_strengthens_a_defender():
    t = table("boromir uruk-savage", "maneuver", hand="3R39").play("3R39").until("defend")
    assert (t.strength("boromir"), t.keywords("boromir"), t.wounds("boromir")) == (
        10,
        {"defender": 1},
        1,
    )


def test_citadel_of_minas_tirith_heals_after_a_turn_with_no_loss():
    assert table("boromir* 3R40", "regroup").until("respond").use("3R40").wounds("boromir") == 0
    t = skirmish("sam", "1C158", "boromir* 3R40").until("move").choose("stay", "done")
    assert (t.dead(), t.view["mover"]) == (["sam"], "p2")


def test_gondor_bowmen_add_two_arrows_once():
    t = table("boromir 3R41 uruk-savage", "archery").use("3R41")
    assert (t.archery, t.wounds("boromir"), t.discards()) == ((2, 0), 1, ["gondor-bowmen"])
    assert not table("gimli 3R41 uruk-savage", "archery").can_use("3R41")


def test_horn_of_boromir_calls_an_ally():
    t = (
        table("boromir+3R42 thrarin uruk-savage", "maneuver")
        .use("3R42")
        .fight("thrarin", "uruk-savage")
    )
    assert (t.strength("thrarin"), t.wounds("boromir")) == (7, 1)
    assert not table("boromir+3R42 uruk-savage", "maneuver").can_use("3R42")
    assert table("boromir aragorn", hand="3R42").takers("3R42") == {"boromir"}


def test_the_shards_of_narsil_keep_gondor_cards():
    t = table("3R44", hand="boromir gimli").use("3R44", ability=0)
    assert (t.stacked("3R44"), t.can_use("3R44", ability=0)) == (["boromir"], False)
    assert (t.use("3R44", ability=1).hand(), t.twilight) == (["boromir", "gimli"], 1)


def test_some_who_resisted_tax_maneuver_events():
    t = table("aragorn uruk-savage", "maneuver", hand="3U45 1R118").play("3U45")
    assert t.cost("1R118") == 3


def test_still_sharp_needs_the_shards():
    t = skirmish("boromir", "uruk-savage", "3R44", hand="3U46").play("3U46")
    assert (t.strength("boromir"), t.damage("boromir")) == (10, 1)
    assert not skirmish("boromir", "uruk-savage", hand="3U46").can_play("3U46")


def test_voice_of_rauros_arms_his_signet():
    t = (
        table("aragorn sam legolas uruk-savage", "maneuver", hand="3U47")
        .play("3U47")
        .until("defend")
    )
    assert [t.damage(one) for one in ("aragorn", "sam", "legolas")] == [1, 1, 0]


def test_we_must_go_warily_taxes_minions_after_a_second_move():
    t = table("aragorn", "regroup", hand="3C48 uruk-savage", site=5, twilight=5).move().play("3C48")
    assert (t.wounds("aragorn"), t.cost("uruk-savage")) == (2, 3)
    assert not table("aragorn", hand="3C48").move().can_play("3C48")
    assert not table("aragorn**", "regroup", hand="3C48").move().can_play("3C48")
