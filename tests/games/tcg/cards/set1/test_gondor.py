"""The Fellowship of the Ring: Gondor cards."""

import pytest

from tests.support.tcg import skirmish, table


@pytest.mark.parametrize("card", ["armor", "coat-of-mail", "great-shield"])
def test_gondor_armour_goes_on_any_man(card):
    assert table("aragorn eowyn gandalf gimli", hand=card).takers(card) == {"aragorn", "eowyn"}


def test_armor_lets_one_wound_through_in_each_skirmish():
    assert skirmish("boromir+armor", "orthanc-warrior").end_actions().wounds("boromir") == 1
    t = skirmish("aragorn+armor", "the-witch-king").end_actions()
    assert t.fight("aragorn", "the-witch-king").end_actions().wounds("aragorn") == 2


def test_armor_is_no_help_against_arrows():
    t = table("aragorn+armor goblin-marksman goblin-marksman", "archery").end_actions()
    assert t.choose("aragorn", "aragorn").wounds("aragorn") == 2


def test_athelas_goes_on_a_man_of_gondor():
    assert table("boromir eowyn gimli", hand="athelas").takers("athelas") == {"boromir"}


def test_athelas_heals_a_companion():
    t = table("boromir+athelas gimli** thrarin*").use("athelas")
    assert (t.wounds("gimli", "thrarin"), t.discards()) == ((1, 1), ["athelas"])


def test_athelas_rids_a_companion_of_a_shadow_condition(admit):
    admit("black-breath")
    t = table("aragorn+athelas+1U108 gimli*+black-breath uruk-hai-armory").use("athelas", "do:2")
    assert (t.wounds("gimli"), t.discards("p2")) == (1, ["black-breath"])


def test_boromir_son_of_denethor_exerts_to_help_a_hobbit():
    t = skirmish("frodo", "uruk-savage", "boromir*").use("boromir")
    assert (t.strength("frodo"), t.wounds("boromir"), t.can_use("boromir")) == (7, 2, False)


def test_boromirs_cloak_goes_on_boromir():
    assert table("boromir aragorn", hand="boromirs-cloak").takers("boromirs-cloak") == {"boromir"}


def test_boromirs_cloak_discards_weather():
    t = table(
        "boromir*+boromirs-cloak uruk-savage uruk-hai-armory", "shadow", hand="1C138", twilight=2
    )
    t.play("sarumans-snows").until("maneuver").use("boromirs-cloak")
    assert (t.discards("p2"), t.wounds("boromir")) == (["sarumans-snows"], 2)
    assert not t.can_use("boromirs-cloak")


def test_coat_of_mail_holds_below_triple_strength():
    assert (
        skirmish("boromir+coat-of-mail", "goblin-patrol-troop orc-soldier")
        .end_actions()
        .wounds("boromir")
        == 1
    )
    t = skirmish("boromir+coat-of-mail", "goblin-patrol-troop dunlending-brigand")
    assert t.end_actions().dead() == ["boromir"]


def test_elendils_valor_makes_a_defender_until_regrouping():
    t = table("boromir eowyn uruk-savage", "maneuver", hand="elendils-valor").play("elendils-valor")
    assert t.until("defend").keywords("boromir") == {"defender": 1}
    assert t.until("regroup").keywords("boromir") == {}


def test_eregions_trails_weakens_roaming_minions_until_regrouping():
    t = table("aragorn uruk-savage orc-soldier goblin-runner", "maneuver", hand="1C104", site=4)
    t.play("1C104").until("defend")
    assert (t.strength("uruk-savage", "orc-soldier", "goblin-runner"), t.wounds("aragorn")) == (
        (2, 4, 5),
        1,
    )
    assert t.until("regroup").strength("uruk-savage") == 5
    assert not table("aragorn*** boromir uruk-savage", "maneuver", hand="1C104").can_play("1C104")


def test_foes_of_mordor_wounds_a_sauron_minion():
    t = table("foes-of-mordor boromir* eowyn orc-soldier uruk-savage", "maneuver").use(
        "foes-of-mordor"
    )
    assert t.wounds("boromir", "orc-soldier", "uruk-savage") == (2, 1, 0)
    assert not t.can_use("foes-of-mordor")


def test_gondors_vengeance_discards_a_minion():
    t = table("aragorn uruk-savage orc-soldier", "regroup", hand="1C106").play(
        "1C106", "orc-soldier"
    )
    assert (t.discards("p2"), t.wounds("aragorn")) == (["orc-soldier"], 1)
    assert not table("aragorn*** boromir uruk-savage", "regroup", hand="1C106").can_play("1C106")


def test_great_shield_stops_one_arrow():
    assert table(
        "boromir+great-shield legolas goblin-marksman goblin-marksman", "archery"
    ).archery == (1, 1)


def test_no_stranger_to_the_shadows_goes_once_on_each_ranger():
    assert table("aragorn+1U108 faramir boromir", hand="1U108").takers("1U108") == {"faramir"}


def test_no_stranger_to_the_shadows_lowers_the_shadow_number():
    assert table("aragorn+1U108", to="ettenmoors").move().twilight == 2 - 1 + 2


@pytest.mark.parametrize("phase", ["fellowship", "regroup"])
def test_pathfinder_lays_the_next_site(phase):
    t = table("aragorn", phase, hand="pathfinder").play("pathfinder")
    assert t.thing("ettenmoors")["seat"] == "p1"
    assert not table("boromir", phase, hand="pathfinder").can_play("pathfinder")


def test_pathfinder_replaces_an_opponents_site():
    t = table("aragorn", hand="pathfinder", to="bree-gate").play("pathfinder")
    assert (t.in_play("ettenmoors"), t.in_play("bree-gate")) == (1, 0)


def test_swordarm_of_the_white_tower_is_better_for_a_defender():
    assert (
        skirmish("boromir", "uruk-savage", "eowyn", hand="1C116").play("1C116").strength("boromir")
        == 9
    )
    t = table("boromir uruk-savage", "maneuver", hand="elendils-valor 1C116").play("elendils-valor")
    assert t.fight("boromir", "uruk-savage").play("1C116").strength("boromir") == 11


@pytest.mark.parametrize(("site", "strength"), [(4, 12), (5, 10)])
def test_swordsman_of_the_northern_kingdom_is_better_against_a_roamer(site, strength):
    t = skirmish("aragorn", "uruk-savage", "boromir orc-soldier", hand="1C117", site=site)
    assert t.play("1C117").strength("aragorn") == strength


def test_what_are_they_discards_a_roaming_minion():
    t = table("aragorn uruk-savage goblin-runner", "maneuver", hand="1C119", site=4).play("1C119")
    assert (t.discards("p2"), t.wounds("aragorn")) == (["uruk-savage"], 0)
    assert not table("boromir uruk-savage", "maneuver", hand="1C119").can_play("1C119")


def test_aragorn_king_in_exile_may_heal_another_of_his_signet_at_dawn():
    t = table("aragorn* gimli** legolas*", "dawn").use("aragorn")
    assert (t.wounds("aragorn", "gimli", "legolas"), t.phase) == ((1, 1, 1), "fellowship")
    assert table("aragorn gimli*", "dawn").choose("pass").wounds("gimli") == 1
    assert not table("p2:aragorn gimli*", "dawn").can_use("aragorn")
