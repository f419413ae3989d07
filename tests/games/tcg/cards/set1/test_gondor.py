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


def test_athelas_rids_a_companion_of_a_shadow_condition():
    t = table("aragorn+athelas+1U108 gimli+black-breath legolas* uruk-hai-armory").use(
        "athelas", "do:2"
    )
    assert (t.wounds("legolas"), t.discards("p2")) == (1, ["black-breath"])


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


@pytest.mark.parametrize(
    ("card", "takers"),
    [
        ("1R90", "aragorn"),
        ("1U91", "aragorn boromir"),
        ("1R95", "boromir"),
        ("1U112", "aragorn"),
        ("1R114", "aragorn boromir"),
    ],
)
def test_bearers(card, takers):
    assert table("aragorn boromir legolas", hand=card).takers(card) == {*takers.split()}


@pytest.mark.parametrize(
    ("card", "cards", "phase"),
    [
        ("1R88", "boromir", "regroup"),
        ("1R99", "aragorn***", "regroup"),
        ("1R111", "aragorn***", "regroup"),
        ("1U109", "aragorn", "maneuver"),
        ("1U109", "boromir thrarin", "maneuver"),
        ("1U113", "aragorn", "maneuver"),
    ],
)
def test_a_card_whose_cost_fails_is_not_offered(card, cards, phase):
    assert not table(f"{cards} uruk-savage", phase, hand=card).can_play(card)


def test_an_able_guide_removes_four_twilight():
    assert table("aragorn", "regroup", hand="1R88", twilight=5).play("1R88").twilight == 1


def test_aragorn_ranger_of_the_north_exerts_to_defend():
    t = table("1R89 uruk-savage", "maneuver").use("aragorn").until("defend")
    assert (t.keywords("aragorn"), t.wounds("aragorn")) == ({"defender": 1}, 1)
    assert not table("1R89*** uruk-savage", "maneuver").can_use("aragorn")


def test_aragorns_bow_aims_instead_of_volleying():
    t = table("aragorn**+1R90 uruk-savage", "archery")
    assert t.archery == (1, 0)
    assert (t.use("1R90").archery, t.wounds("uruk-savage"), t.can_use("1R90")) == ((0, 0), 1, False)


def test_aragorns_pipe_heals_a_companion_for_each_pipe():
    t = table("aragorn**+1U91 sam*+1U285 gimli* old-toby").use("1U91", "aragorn", "sam")
    assert (t.wounds("aragorn", "sam", "gimli"), t.can_use("1U91")) == ((1, 0, 1), False)


@pytest.mark.parametrize(("tired", "strengths"), [("aragorn", (8, 9)), ("arwen", (11, 6))])
def test_arwens_fate_lets_one_help_the_other(tired, strengths):
    t = skirmish("aragorn", "uruk-savage", "arwen", hand="1R93").play("1R93", tired)
    assert (t.strength("aragorn", "arwen"), t.wounds(tired)) == (strengths, 1)
    assert not skirmish("aragorn***", "uruk-savage", hand="1R93").can_play("1R93")


def test_blade_of_gondor_wounds_his_foe():
    t = skirmish("boromir*+1R95", "uruk-savage", "orc-soldier").use("1R95")
    assert (t.wounds("boromir", "uruk-savage"), t.damage("boromir"), t.can_use("1R95")) == (
        (2, 1),
        1,
        False,
    )


def test_boromir_lord_of_gondor_holds_below_triple_strength():
    assert (
        skirmish("1R96", "goblin-patrol-troop goblin-marksman").end_actions().wounds("boromir") == 1
    )
    assert skirmish("1R96", "goblin-patrol-troop uruk-shaman").end_actions().dead() == ["boromir"]


def test_change_of_plans_deals_a_new_hand():
    t = table("aragorn", "regroup", hand="1R99 uruk-savage").play("1R99")
    assert (t.drawn("p2"), len(t.player("p2")["hand"]), t.wounds("aragorn")) == (8, 8, 1)
    assert "1C151" not in str(t.match.events("p1"))


@pytest.mark.parametrize(("ability", "wounds"), [(0, (2, 0)), (1, (0, 2))])
def test_the_choice_of_luthien_moves_a_wound(ability, wounds):
    t = table("1R100 aragorn* arwen* uruk-savage", "maneuver").use("1R100", ability=ability)
    assert t.wounds("aragorn", "arwen") == wounds
    assert not table("1R100 aragorn*** arwen** uruk-savage", "maneuver").can_use("1R100")


def test_dagger_strike_needs_a_hand_weapon():
    t = skirmish("sam+hobbit-sword", "uruk-savage", "aragorn gimli+dwarven-axe", hand="1C102").play(
        "1C102"
    )
    assert (t.strength("sam"), t.damage("sam")) == (7, 1)


def test_one_whom_men_would_follow_calls_an_ally():
    t = table("aragorn thrarin uruk-savage", "maneuver", hand="1U109").play("1U109")
    assert (t.fight("thrarin", "uruk-savage").strength("thrarin"), t.wounds("aragorn")) == (6, 1)


def test_pursuit_just_behind_wounds_every_minion():
    t = table("aragorn uruk-savage orc-soldier", "regroup", hand="1R111").play("1R111")
    assert t.wounds("aragorn", "uruk-savage", "orc-soldier") == (1, 1, 1)


def test_rangers_sword_adds_damage():
    assert table("aragorn+1U112").damage("aragorn") == 1


def test_a_rangers_versatility_exhausts_a_minion():
    t = table("aragorn uruk-savage", "maneuver", hand="1U113", site=7).play("1U113")
    assert t.wounds("aragorn", "uruk-savage") == (1, 2)


def test_the_saga_of_elendil_is_spent_for_strength():
    t = skirmish("aragorn+1R114", "uruk-savage", "boromir").use("1R114")
    assert (t.strength("aragorn"), t.borne("aragorn")) == (10, [])


def test_strength_of_kings_cancels_a_skirmish_event():
    t = skirmish("aragorn", "uruk-savage", hand="1R115 1C121").play("1C121").play("1R115")
    assert t.strength("uruk-savage") == 5
    assert (
        not skirmish("gimli", "uruk-savage", "aragorn", hand="1R115 1C121")
        .play("1C121")
        .can_play("1R115")
    )


def test_valiant_man_of_the_west_defends_and_endures():
    t = table("aragorn 1C158", "maneuver", hand="1R118").play("1R118").fight("aragorn", "1C158")
    assert (t.keywords("aragorn"), t.end_actions().wounds("aragorn")) == ({"defender": 1}, 1)
