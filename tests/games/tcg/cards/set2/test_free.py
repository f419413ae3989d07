"""Mines of Moria: Free Peoples cards and sites."""

import pytest

from tests.support.tcg import skirmish, table


@pytest.mark.parametrize(
    ("gimli", "strength", "damage"),
    [
        ("gimli", 8, 1),
        ("gimli+hand-axe+dwarven-armor", 9, 1),
        ("gimli+hand-axe+dwarven-axe", 13, 2),
    ],
)
def test_flurry_of_blows_is_better_with_two_hand_weapons(gimli, strength, damage):
    t = skirmish(gimli, "uruk-savage", "legolas", hand="flurry-of-blows").play("flurry-of-blows")
    assert (t.strength("gimli"), t.damage("gimli")) == (strength, damage)


def test_hand_axe_goes_on_a_dwarf_beside_one_other_hand_weapon():
    t = table("gimli+dwarven-axe farin+dwarven-axe+hand-axe legolas", hand="hand-axe")
    assert t.takers("hand-axe") == {"gimli"}
    assert table("gimli+hand-axe", hand="dwarven-axe").can_play("dwarven-axe")


def test_hand_axe_is_thrown_in_archery():
    t = table("gimli+hand-axe uruk-savage", "archery").use("hand-axe")
    assert (t.archery, t.discards()) == ((1, 0), ["hand-axe"])
    assert (t.end_actions().wounds("uruk-savage"), t.archery) == (1, (0, 0))


def test_gimli_dwarf_of_the_mountain_race_lowers_underground_shadow_numbers():
    assert table("2P121", to="mithril-mine").move().twilight == 3 - 2 + 2
    assert table("2P121", to="pass-of-caradhras").move().twilight == 2 + 2


def test_hosts_of_the_last_alliance_stops_an_arrow_with_an_elf_companion():
    assert table("2U18 haldir goblin-marksman", "archery").archery == (0, 0)
    assert table("2U18 galdor goblin-marksman", "archery").archery == (0, 1)


def test_hosts_of_the_last_alliance_is_discarded_to_spare_an_elf_a_wound():
    t = skirmish("legolas", "orthanc-warrior", "2U18").end_actions().use("2U18")
    assert (t.wounds("legolas"), t.discards()) == (1, ["hosts-of-the-last-alliance"])
    assert not skirmish("gimli", "orthanc-warrior", "2U18 legolas").end_actions().can_use("2U18")


def test_wizard_staff_goes_on_a_wizard():
    assert table("gandalf aragorn", hand="wizard-staff").takers("wizard-staff") == {"gandalf"}


def test_wizard_staff_exerts_its_bearer_twice_to_weaken_a_minion():
    t = skirmish("gimli", "uruk-savage", "gandalf*+wizard-staff").use("wizard-staff")
    assert (t.strength("uruk-savage"), t.wounds("gandalf")) == (2, 3)
    assert not skirmish("gandalf**+wizard-staff", "uruk-savage").can_use("wizard-staff")


def test_gandalf_the_grey_pilgrim_may_draw_at_dawn():
    assert table("2P122", "dawn").use("gandalf").drawn() == 1
    assert table("2P122", "dawn").choose("pass").drawn() == 0


def fleeing(twilight):
    others = "orc-soldier* orc-hunters uruk-savage**"
    t = skirmish("boromir", "goblin-runner", others, hand="flee-in-terror", twilight=twilight)
    return t.end_actions().play("flee-in-terror")


def test_flee_in_terror_discards_an_exhausted_orc():
    assert fleeing(2).discards("p2") == ["goblin-runner", "orc-soldier"]
    assert fleeing(3).choose("decline").discards("p2") == ["goblin-runner", "orc-soldier"]


def test_flee_in_terror_can_be_bought_off():
    t = fleeing(3)
    assert t.asked == ("p2", "prevent")
    assert (t.choose("accept").in_play("orc-soldier"), t.twilight) == (1, 0)


def test_flee_in_terror_answers_only_a_win_for_gondor():
    t = skirmish("gimli", "goblin-runner", "boromir orc-soldier*", hand="flee-in-terror")
    assert not t.end_actions().can_play("flee-in-terror")


def test_sentinels_of_numenor_is_better_in_a_fierce_skirmish():
    t = skirmish("aragorn", "the-witch-king", "gimli", hand="2C37 2C37")
    assert t.play("2C37").strength("aragorn") == 10
    assert t.end_actions().fight("aragorn", "the-witch-king").play("2C37").strength("aragorn") == 12


def test_sentinels_of_numenor_gives_the_usual_amount_to_an_onlooker():
    t = skirmish("quickbeam", "the-witch-king", "boromir", hand="2C37").end_actions()
    assert t.fight("quickbeam", "the-witch-king").play("2C37").strength("boromir") == 9


def test_frodo_reluctant_adventurer_gets_a_possession_cheaply():
    assert table("2C102", hand="hobbit-sword").cost("hobbit-sword") == 0


@pytest.mark.parametrize(("name", "twilight"), [("mithril-coat", 1), ("there-and-back-again", 0)])
def test_frodo_reluctant_adventurer_gets_an_artifact_or_a_shire_tale_cheaply(name, twilight):
    assert table("2C102", hand=name).cost(name) == twilight


def test_frodo_reluctant_adventurer_gives_no_discount_on_another_hobbit():
    assert table("2C102 merry", hand="hobbit-sword").cost("hobbit-sword", "merry") == 1


def test_hobbiton_woods_exerts_a_hobbit_to_lay_ones_own_second_site():
    t = table(site="hobbiton-woods", to="bree-gate").use("hobbiton-woods")
    assert (t.thing("ettenmoors")["seat"], t.in_play("bree-gate"), t.wounds("frodo")) == (
        "p1",
        0,
        1,
    )
    assert not table("frodo*** gimli", site="hobbiton-woods").can_use("hobbiton-woods")
