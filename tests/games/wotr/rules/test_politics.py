"""Chapter VII: the Political Track."""

import pytest

from tests.support.wotr import Politics, Roll, bare, play, table


def test_a_muster_die_moves_one_nation_one_step():
    t = table(free_dice=["muster"]).use("muster", "advance:rohan")
    assert t.politics("rohan") == Politics(active=False, steps_to_war=2)


def test_a_passive_nation_cannot_take_the_last_step():
    t = table(free_dice=["muster"], steps_to_war={"rohan": 1, "elves": 1}, at_war=["north"])
    assert t.use("muster").offered("advance") == {"dwarves", "elves", "gondor"}


def test_no_card_takes_a_passive_nation_to_war():
    t = play("the-power-of-tom-bombadil", steps_to_war={"north": 1})
    assert t.politics("north") == Politics(False, 1)


def test_an_enemy_army_activates_the_nation_it_enters():
    t = bare({"fangorn": "isengard 1r"}, at_war=["isengard"], shadow_dice=["army"])
    assert t.march("fangorn", "to:eastemnet").politics("rohan") == Politics(True, 3)


def test_taking_a_settlement_activates_and_advances_its_nation():
    t = bare({"fangorn": "isengard 1r"}, at_war=["isengard"], shadow_dice=["army"])
    assert t.march("fangorn", "to:westemnet").politics("rohan") == Politics(True, 2)


def test_recapture_advances_nobody():
    t = bare({"folde": "rohan 1r"}, captured=["edoras"], free_dice=["muster-army"])
    before = t.view["politics"]
    assert t.march("folde", "to:edoras").view["politics"] == before


def test_mistake_23_an_attack_activates_and_advances_every_defending_nation_once():
    armies = {"osgiliath": "gondor 1r, rohan 1r, north 1l", "north-ithilien": "sauron 1r"}
    t = bare(armies, at_war=["sauron"], shadow_dice=["army"]).attack("north-ithilien", "osgiliath")
    t.choose("continue", "stand", "continue", "stand", "cease")
    assert [t.politics(nation) for nation in ("gondor", "rohan", "north")] == [
        *(Politics(True, 1), Politics(True, 2), Politics(False, 3))
    ]


def test_mistake_23_an_attack_counts_though_the_defender_withdraws_at_once():
    t = table(armies={"westemnet": "isengard 1r"}, at_war=["isengard"], shadow_dice=["army"])
    t.attack("westemnet", "helms-deep").choose("withdraw", "stay")
    assert t.politics("rohan") == Politics(True, 2)


def test_an_attack_advances_a_shadow_nation_too():
    armies = {"pelargir": "gondor 1r", "west-harondor": "southrons 1r"}
    t = bare(armies, at_war=["gondor"], free_dice=["muster-army"])
    assert t.attack("pelargir", "west-harondor").politics("southrons").steps_to_war == 1


def test_example_the_fall_of_dale_moves_the_north_two_steps():
    armies = {"dale": "north 2r", "vale-of-the-carnen": "southrons 3r"}
    t = bare(armies, at_war=["southrons"], shadow_dice=["army"], shadow_rolls="6")
    t.attack("vale-of-the-carnen", "dale").choose("continue", "retreat:old-forest-road", "to:dale")
    assert (t.captured, t.politics("north")) == (["dale"], Politics(True, 1))


def test_example_a_retreat_may_cross_a_border_that_a_move_may_not():
    armies = {"dale": "north 2r", "vale-of-the-carnen": "southrons 3r"}
    position = {"at_war": ["southrons"], "free_dice": ["muster-army"], "shadow_dice": ["army"]}
    assert "erebor" not in bare(armies, **position).march("dale").offered("to")
    t = bare(armies, to_act="shadow", **position).attack("vale-of-the-carnen", "dale")
    t.choose("continue", "retreat:erebor", "stay")
    assert t.march("erebor").offered("to") == {"dale", "withered-heath"}


def test_a_nation_not_at_war_may_leave_home_but_enters_no_other_nation():
    t = bare({"eastemnet": "rohan 1r"}, free_dice=["muster-army"]).march("eastemnet")
    assert t.offered("to") & {"fangorn", "folde", "druadan-forest"} == {"fangorn", "folde"}


def test_the_border_binds_the_shadow_too():
    t = bare({"orthanc": "isengard 1r"}, shadow_dice=["army"]).march("orthanc")
    assert t.keys == {"to:gap-of-rohan"}


def test_in_a_mixed_army_only_those_at_war_cross_the_border():
    t = bare({"eastemnet": "rohan 1r, elves 1r"}, at_war=["elves"], free_dice=["muster-army"])
    t.march("eastemnet", "to:druadan-forest")
    assert (t.at("eastemnet"), t.at("druadan-forest")) == ("rohan 1r", "elves 1r")


def test_a_nation_not_at_war_cannot_attack_even_its_besiegers():
    t = bare({"helms-deep": "rohan 3r, isengard 1r"}, free_dice=["muster-army"])
    assert t.use("muster-army").offered("army") == set()


def test_example_nazgul_fight_though_sauron_is_not_at_war():
    armies = {"gap-of-rohan": "isengard 2r, nazgul", "enedwaith": "rohan 1r"}
    t = bare(armies, at_war=["isengard"], shadow_dice=["army"]).attack("gap-of-rohan", "enedwaith")
    assert t.rolls("leader-reroll") == [Roll(1, 5)]


@pytest.mark.parametrize(
    ("companion", "to", "captured", "active"),
    [
        ("meriadoc", "edoras", [], True),
        ("meriadoc", "helms-deep", [], True),
        ("meriadoc", "folde", [], False),
        ("meriadoc", "edoras", ["edoras"], False),
        ("gimli", "edoras", [], False),
    ],
)
def test_mistake_23_the_right_companion_activates_a_nation_and_does_not_advance_it(
    companion, to, captured, active
):
    t = bare({"westemnet": companion}, captured=captured, free_dice=["character"])
    t.use("character", "walk:westemnet", f"to:{to}")
    assert t.politics("rohan") == Politics(active, 3)


def test_a_companion_activates_where_he_stops_and_not_on_the_way():
    t = bare({"lossarnach": "boromir"}, free_dice=["character"])
    assert not t.use("character", "walk:lossarnach", "to:lamedon").politics("gondor").active


def test_a_companion_who_comes_with_an_army_activates():
    t = bare({"folde": "rohan 1r, peregrin"}, free_dice=["muster-army"])
    assert t.march("folde", "to:edoras").politics("rohan") == Politics(True, 3)


def test_a_companion_who_separates_activates():
    t = table(free_dice=["character"], fellowship={"progress": 2})
    t.use("character", "fellowship:separate", "join:strider", "to:the-shire")
    assert t.politics("north") == Politics(True, 3)


def test_a_card_that_only_deals_hits_is_no_attack():
    t = play("dreadful-spells", {"fangorn": "isengard 1r, nazgul", "eastemnet": "rohan 2r"})
    assert t.politics("rohan") == Politics(False, 3)
