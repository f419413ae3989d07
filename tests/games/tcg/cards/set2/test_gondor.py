"""Mines of Moria: Gondor cards."""

import pytest

from tests.support.tcg import skirmish, table


def test_blood_of_numenor_exhausts_orcs_and_stops_arrows():
    assert not table("aragorn*** gimli", hand="2U31").can_play("2U31")
    t = (
        table("aragorn legolas", hand="2U31 orc-inquisitor", twilight=9)
        .play("2U31")
        .move()
        .play("orc-inquisitor")
    )
    assert t.wounds("aragorn", "orc-inquisitor") == (1, 2)
    t.fight("aragorn", "orc-inquisitor").until("regroup")
    assert (t.events("archery"), t.discards()) == ([], ["blood-of-numenor"])


def test_flaming_brand_is_a_second_weapon_against_nazgul():
    assert table("aragorn+1U112 gimli", hand="2R32").takers("2R32") == {"aragorn"}
    t = skirmish("aragorn+2R32", "6P122")
    assert (t.strength("aragorn"), t.damage("aragorn")) == (11, 1)
    assert skirmish("aragorn+2R32", "uruk-savage").strength("aragorn") == 9


def test_gondor_will_see_it_done_takes_a_wound_for_another():
    t = skirmish("gimli", "orc-soldier", "boromir", hand="2U34").end_actions().play("2U34")
    assert t.wounds("gimli", "boromir") == (0, 1)
    assert (
        not skirmish("gimli", "orc-soldier", "boromir**", hand="2U34")
        .end_actions()
        .can_play("2U34")
    )


@pytest.mark.parametrize(("site", "arrows"), [("1U329", 1), ("1C331", 3)])
def test_natural_cover_works_in_a_forest(site, arrows):
    assert table("2C35" + " goblin-marksman" * 3, "archery", site=site).archery == (0, arrows)
    assert not table("boromir", hand="2C35").can_play("2C35")


@pytest.mark.parametrize(("friend", "strength"), [("gimli", 9), ("legolas", 8)])
def test_no_mere_ranger_favours_his_signet(friend, strength):
    t = skirmish(friend, "uruk-savage", "aragorn", hand="2R36").play("2R36", friend)
    assert (t.strength(friend), t.wounds("aragorn")) == (strength, 1)
    assert not skirmish(friend, "uruk-savage", hand="2R36").can_play("2R36")


@pytest.mark.parametrize(("bearer", "strength"), [("boromir", 5), ("aragorn", 7)])
def test_shield_of_boromir_blunts_weapons_for_boromir(bearer, strength):
    assert skirmish(f"{bearer}+2R38", "uruk-savage+1C160").strength("uruk-savage") == strength
    assert table(f"{bearer}+2R38 goblin-marksman", "archery").archery == (0, 0)
    assert table(f"{bearer} gimli", hand="2R38").takers("2R38") == {bearer}
