"""The Fellowship of the Ring: Shire cards and the Ring."""

import pytest

from tests.support.tcg import skirmish, table


def test_the_one_ring_the_ruling_ring_turns_skirmish_wounds_into_burdens():
    t = skirmish("frodo", "uruk-savage").end_actions().use("the-one-ring")
    assert (t.wounds("frodo"), t.burdens, t.phase, t.view["wearing"]) == (0, 2, "regroup", False)


def test_the_one_ring_the_ruling_ring_need_not_be_put_on():
    t = skirmish("frodo", "uruk-savage").until("regroup")
    assert (t.wounds("frodo"), t.burdens) == (2, 0)


@pytest.mark.parametrize("wearing", [False, True])
def test_the_one_ring_the_ruling_ring_is_no_help_outside_a_skirmish(wearing):
    t = table("goblin-marksman", "archery", wearing=wearing).end_actions()
    assert (t.wounds("frodo"), t.burdens) == (1, 0)


def test_bounder_exerts_to_keep_a_hobbit_from_being_overwhelmed():
    t = skirmish("merry", "dunlending-brigand", "bounder").use("bounder", "merry")
    assert not t.can_use("bounder")
    assert t.end_actions().wounds("merry", "bounder") == (1, 1)
    t = skirmish("merry", "orc-inquisitor", "bounder").use("bounder", "merry")
    assert t.end_actions().dead() == ["merry"]


def test_frodo_son_of_drogo_is_healed_by_another_of_his_signet():
    assert table("frodo** boromir gimli").use("frodo").wounds("frodo", "boromir") == (1, 1)
    assert not table("frodo* boromir** gimli").can_use("frodo")


@pytest.mark.parametrize("site", [1, 4])
def test_hobbit_intuition_cancels_a_hobbits_skirmish_early_on(site):
    t = skirmish("merry", "orc-inquisitor", hand="1C296", site=site).play("1C296")
    assert (t.phase, t.wounds("merry", "orc-inquisitor")) == ("regroup", (0, 0))
    assert (
        skirmish("gimli", "orc-inquisitor", hand="1C296", site=4).play("1C296").phase == "skirmish"
    )


@pytest.mark.parametrize(("site", "block"), [(5, "fellowship"), (1, "towers")])
def test_hobbit_intuition_gives_strength_elsewhere(site, block):
    t = skirmish("frodo", "orc-inquisitor", hand="1C296", site=site, block=block)
    assert t.play("1C296").strength("frodo") == 7


def test_hobbit_sword_goes_on_a_hobbit():
    t = table("gimli", hand="hobbit-sword")
    assert t.takers("hobbit-sword") == {"frodo"}
    assert t.play("hobbit-sword").strength("frodo") == 6


def test_merry_from_oer_the_brandywine_is_stronger_with_a_weapon():
    assert table("merry+hobbit-sword").strength("merry") == 7
    assert table("merry frodo+hobbit-sword").strength("merry") == 3


def test_noble_intentions_exerts_one_who_is_no_hobbit_to_help_a_hobbit():
    t = skirmish("frodo", "uruk-savage", "gimli", hand="1C304").play("1C304")
    assert (t.strength("frodo"), t.wounds("gimli")) == (7, 1)
    assert not skirmish("frodo", "uruk-savage", "merry gimli** thrarin", hand="1C304").can_play(
        "1C304"
    )


def test_rosie_cotton_strengthens_sam():
    assert table("rosie-cotton sam merry").strength("sam", "merry") == (4, 3)


def test_rosie_cotton_exerts_to_heal_sam():
    t = table("rosie-cotton sam** frodo*").use("rosie-cotton")
    assert (t.wounds("rosie-cotton", "sam", "frodo"), t.can_use("rosie-cotton")) == (
        (1, 1, 1),
        False,
    )


def test_sam_son_of_hamfast_exerts_to_remove_a_burden():
    t = table("sam**", burdens=3).use("sam")
    assert (t.burdens, t.wounds("sam"), t.can_use("sam")) == (2, 3, False)


def test_sam_son_of_hamfast_may_take_the_ring_when_frodo_dies():
    t = skirmish("frodo", "goblin-patrol-troop", "sam", burdens=4).end_actions().use("sam")
    assert (t.result, t.borne("sam"), t.player()["resistance"], t.burdens) == (
        None,
        ["the-one-ring"],
        5,
        4,
    )
    assert not skirmish("merry", "goblin-patrol-troop", "sam").end_actions().can_use("sam")


def test_sorry_about_everything_exerts_a_hobbit_companion_to_remove_a_burden():
    t = table("gimli", hand="1C312", burdens=2).play("1C312")
    assert (t.burdens, t.wounds("frodo")) == (1, 1)
    assert not table("frodo*** gimli bounder", hand="1C312", burdens=2).can_play("1C312")
