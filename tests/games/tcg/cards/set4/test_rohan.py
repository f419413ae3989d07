"""The Two Towers: Rohan cards."""

import pytest

from tests.support.tcg import opening, skirmish, table

MEN = {"theoden", "eowyn", "guma", "aragorn"}


@pytest.mark.parametrize(
    ("card", "takers"),
    [
        ("brego", MEN | {"legolas", "gandalf"}),
        ("horse-of-rohan", MEN | {"legolas", "gandalf"}),
        ("heavy-chain", MEN),
        ("riders-mount", MEN - {"aragorn"}),
        ("riders-spear", MEN - {"aragorn"}),
        ("herugrim", {"theoden"}),
    ],
)
def test_rohan_gear_goes_on_those_it_names(card, takers):
    assert (
        table("theoden eowyn guma aragorn legolas gandalf gimli", hand=card).takers(card) == takers
    )


@pytest.mark.parametrize("card", ["brego", "horse-of-rohan"])
def test_a_horse_needs_a_man_of_rohan(card):
    assert not table("aragorn", hand=card).can_play(card)


@pytest.mark.parametrize("card", ["brego", "horse-of-rohan", "riders-mount"])
def test_a_horse_exerts_each_minion_that_its_rider_fights(card):
    t = skirmish(f"eowyn+{card}", "uruk-savage orc-soldier goblin-runner", "orc-hunters")
    assert t.wounds("uruk-savage", "orc-soldier", "goblin-runner", "orc-hunters") == (1, 1, 0, 0)
    assert skirmish("gimli", "uruk-savage", f"eowyn+{card}").wounds("uruk-savage") == 0


def test_brego_may_heal_his_rider_when_played():
    t = table("eowyn* aragorn**", hand="brego").play("brego", "aragorn")
    assert t.wounds("aragorn") == 2
    assert t.use("brego").wounds("aragorn", "eowyn") == (1, 1)


def test_elite_rider_is_cheaper_in_the_starting_fellowship():
    assert opening("bohd-eowyn").choose("elite-rider").match.decision.about["left"] == 2
    assert table(hand="elite-rider").cost("elite-rider") == 3


@pytest.mark.parametrize(("minion", "strength"), [("uruk-savage", 6), ("uruk-savage*", 8)])
def test_elite_rider_is_stronger_against_a_wounded_minion(minion, strength):
    assert skirmish("elite-rider", minion, "orc-soldier*").strength("elite-rider") == strength


def test_eomer_sister_son_of_theoden_is_cheaper_with_a_man_of_rohan():
    assert table("guma", hand="eomer").cost("eomer") == 2
    assert table("aragorn", hand="eomer").cost("eomer") == 3


def test_eomer_sister_son_of_theoden_may_heal_a_rohan_ally_at_dawn():
    t = table("eomer* guma* thrarin*", "dawn")
    assert t.wounds("guma") == 1
    assert t.use("eomer").wounds("eomer", "guma", "thrarin") == (1, 0, 1)


def test_eowyn_lady_of_rohan_exerts_and_adds_twilight_to_prevent_wounds():
    t = skirmish("gimli", "orthanc-warrior", "4C270*").end_actions().use("eowyn")
    assert (t.wounds("gimli", "eowyn"), t.twilight, t.phase) == ((1, 2), 1, "regroup")
    assert not skirmish("faramir", "orthanc-warrior", "4C270").end_actions().can_use("eowyn")


@pytest.mark.parametrize("card", ["guma", "weland"])
def test_a_villager_leaves_when_an_opponent_holds_his_home(card):
    t = table(card, "dawn", site=5, block="towers", controls=(1, 2, 3, 4))
    assert t.discards() == [card]
    assert table(card, "dawn", site=5, block="towers", controls=(1, 2, 3)).in_play(card)
    assert table(card, "dawn", site=5, controls=(1, 2, 3, 4)).in_play(card)
    assert table(card, "dawn", site=5, block="towers", seats={"p1": {"controls": [4]}}).in_play(
        card
    )


def test_guma_exerts_to_heal_a_man_of_rohan():
    t = table("guma eowyn** aragorn*").use("guma")
    assert t.offered == {"guma", "eowyn"}
    assert (t.choose("eowyn").wounds("eowyn", "guma"), t.can_use("guma")) == ((1, 1), False)


def test_weland_exerts_to_heal_a_mounted_companion():
    t = table("weland eowyn* aragorn**+brego guma*+riders-mount").use("weland")
    assert (t.wounds("weland", "eowyn", "aragorn", "guma"), t.can_use("weland")) == (
        (1, 1, 1, 1),
        False,
    )


def test_heavy_chain_holds_below_triple_strength():
    assert skirmish("eowyn+heavy-chain", "goblin-patrol-troop").end_actions().wounds("eowyn") == 1
    assert skirmish(
        "eowyn+heavy-chain", "goblin-patrol-troop goblin-runner"
    ).end_actions().dead() == ["eowyn"]


def test_herugrim_makes_theoden_stronger_hardier_and_deadlier():
    t = table("theoden+herugrim")
    assert (t.strength("theoden"), t.vitality("theoden"), t.damage("theoden")) == (8, 3, 1)


@pytest.mark.parametrize(
    ("men", "strength"), [("aragorn", 6), ("eowyn guma", 8), ("eowyn guma weland theoden", 9)]
)
def test_an_honorable_charge_counts_up_to_three_men_of_rohan(men, strength):
    t = skirmish("gimli", "uruk-savage", men, hand="4U282").play("4U282")
    assert not {"frodo", "guma"} & t.offered
    assert t.choose("gimli").strength("gimli") == strength


@pytest.mark.parametrize(("fighter", "wounds"), [("gimli", 1), ("faramir", 0)])
def test_rider_of_rohan_exerts_the_foe_of_an_unbound_companion(fighter, wounds):
    t = skirmish(fighter, "uruk-savage", "rider-of-rohan*+riders-mount orc-soldier").use(
        "rider-of-rohan"
    )
    assert (t.wounds("uruk-savage", "rider-of-rohan"), t.can_use("rider-of-rohan")) == (
        (wounds, 2),
        False,
    )


def test_rider_of_rohan_must_be_mounted():
    assert not skirmish("rider-of-rohan", "uruk-savage", "eowyn+brego").can_use("rider-of-rohan")


def test_riders_spear_does_damage_from_horseback():
    t = table("eowyn+riders-spear+brego theoden+riders-spear")
    assert (t.damage("eowyn"), t.damage("theoden")) == (1, 0)


def test_well_stored_may_heal_a_villager_as_the_fellowship_phase_starts():
    t = table("well-stored guma* thrarin* eowyn*", "dawn")
    assert (t.phase, t.wounds("guma")) == ("fellowship", 1)
    assert t.use("well-stored").wounds("guma", "thrarin", "eowyn") == (0, 1, 1)


@pytest.mark.parametrize(("eowyn", "damage"), [("eowyn", 0), ("eowyn+riders-mount", 2)])
def test_work_for_the_sword_adds_damage_from_horseback(eowyn, damage):
    t = skirmish(eowyn, "uruk-savage", "aragorn+brego", hand="4C297").play("4C297")
    assert (t.strength("eowyn"), t.damage("eowyn")) == (8, damage)


def test_theoden_lord_of_the_mark_heals_the_one_he_equips_once_a_turn():
    t = table("theoden* eowyn** aragorn* guma*", hand="heavy-chain heavy-chain").use(
        "theoden", "eowyn"
    )
    assert (t.wounds("theoden", "eowyn"), t.borne("eowyn"), t.twilight) == (
        (1, 1),
        ["heavy-chain"],
        1,
    )
    assert not t.can_use("theoden")


def test_theoden_lord_of_the_mark_needs_rohan_gear_and_a_rohan_companion_to_take_it():
    assert not table("theoden*", hand="armor").can_use("theoden")
    assert not table("theoden+heavy-chain aragorn* guma*", hand="heavy-chain").can_use("theoden")
