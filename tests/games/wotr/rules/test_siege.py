"""Chapter VI: Strongholds, sieges, sorties, relief and capture."""

from tests.support.wotr import Roll, at_war, engage, fight, play

CITADEL, OUTSIDE = "minas-tirith", "druadan-forest"
BESIEGED = {CITADEL: "gondor 2r, sauron 2r"}


def assault(free, shadow, *cards, **position):
    return fight(free, shadow, *cards, at=CITADEL, siege=True, **position)


def test_mistake_15_the_defender_may_withdraw_before_every_round():
    t = engage("gondor 2r", "sauron 3r", at=CITADEL)
    assert t.keys == {"field", "withdraw"}
    t.choose("field", "continue", "stand", "withdraw", f"to:{CITADEL}")
    assert t.sieges == {CITADEL: "free"}
    assert t.idle


def test_mistake_15_a_stronghold_gives_no_bonus_in_the_field():
    assert fight("gondor 2r", "sauron 3r", at=CITADEL).rolls("combat-roll")[0] == Roll(3, 5)


def test_the_holder_of_a_captured_stronghold_may_withdraw_into_it():
    t = engage("gondor 2r", "sauron 3r", attacker="free", at=CITADEL)
    assert t.choose("withdraw", f"to:{CITADEL}").sieges == {CITADEL: "shadow"}


def test_a_garrison_is_cut_to_five_units_when_the_siege_begins():
    t = engage("gondor 6r 1e 2l", "sauron 3r", at=CITADEL).choose("withdraw", f"to:{CITADEL}")
    t.choose("disband:gondor-regular", "disband:gondor-regular")
    assert t.at(CITADEL) == "gondor 4r 1e 2l, sauron 3r"
    assert (t.reinforcements("gondor-regular"), t.casualties) == (11, "")


def test_with_no_advance_there_is_no_siege_and_nobody_is_sent_home():
    t = engage("gondor 7r", "sauron 3r", at=CITADEL).choose("withdraw", "stay")
    assert (t.sieges, t.at(CITADEL)) == ({}, "gondor 7r")


def test_a_siege_battle_is_one_round_in_which_the_attacker_needs_6():
    t = assault("gondor 2r", "sauron 3r 1n")
    assert t.rolls("combat-roll") == [Roll(3, 6), Roll(2, 5)]
    assert t.rolls("leader-reroll") == [Roll(1, 6)]
    assert t.idle


def test_each_elite_reduced_buys_a_round_from_which_the_garrison_cannot_retreat():
    t = assault("gondor 2r", "sauron 2e").choose("reduce:sauron-elite", "reduce:sauron-elite")
    assert t.rolls("combat-roll", "shadow") == [Roll(2, 6)] * 3
    assert t.at(CITADEL) == "gondor 2r, sauron 2r"
    assert t.idle


def test_mistake_14_with_no_spare_regular_a_further_round_costs_the_whole_elite():
    t = assault(
        "gondor 2r", "isengard 2e", armies={"orthanc": "isengard 10r", "nurn": "isengard 2r"}
    )
    t.choose("reduce:isengard-elite")
    assert t.at(CITADEL) == "gondor 2r, isengard 1e"
    assert t.idle


def test_a_rearguards_elite_buys_no_round():
    t = at_war({CITADEL: "gondor 1r, sauron 1r 1e"}, shadow_dice=["army"])
    assert t.march(CITADEL, "leave:sauron-elite", f"attack:{CITADEL}").idle


def test_the_stronghold_falls_with_its_last_defender():
    t = assault("gondor 1r 1l, boromir", "sauron 2r", shadow_rolls="6")
    assert (t.captured, t.at(CITADEL)) == ([CITADEL], "sauron 2r")
    assert t.side("shadow")["victory_points"] == 2


def test_mistake_13_if_both_armies_fall_the_stronghold_is_not_taken():
    t = assault("gondor 1r", "sauron 1r", shadow_rolls="6", free_rolls="5")
    assert (t.captured, t.at(CITADEL)) == ([], "")


def test_mistake_13_holds_in_a_sortie():
    t = assault("gondor 1r", "sauron 1r", attacker="free", shadow_rolls="5", free_rolls="5")
    assert (t.captured, t.at(CITADEL)) == ([], "")


def test_a_garrison_destroyed_by_a_card_loses_its_stronghold():
    t = play("dreadful-spells", {CITADEL: "gondor 1r, boromir, sauron 1r 1n"}, shadow_rolls="5")
    assert (t.captured, t.place("boromir")) == ([CITADEL], CITADEL)


def test_mistake_17_the_siege_ends_when_the_last_besieger_leaves():
    t = at_war(BESIEGED, shadow_dice=["army"], free_dice=["muster-army"], to_act="shadow")
    assert t.march(CITADEL, "to:osgiliath").sieges == {}
    assert t.march(CITADEL).offered("to") == {OUTSIDE, "lossarnach"}


def test_mistake_17_the_siege_ends_when_the_last_besieger_dies():
    t = assault("gondor 1r", "sauron 1r", free_rolls="5")
    assert (t.sieges, t.at(CITADEL)) == ({}, "gondor 1r")


def test_mistake_17_holds_when_a_card_kills_the_besiegers():
    t = play(
        "the-spirit-of-mordor", {CITADEL: "gondor 1r, sauron 1r, southrons 1r"}, free_rolls="55"
    )
    assert t.sieges == {}


def test_mistake_17_holds_when_the_besiegers_advance_elsewhere():
    armies = {CITADEL: "gondor 1r, sauron 2r", OUTSIDE: "rohan 1r"}
    t = at_war(armies, shadow_dice=["army"], shadow_rolls="6").attack(CITADEL, OUTSIDE)
    assert t.choose(f"to:{OUTSIDE}").sieges == {}


def test_mistake_18_a_besieged_stronghold_is_still_its_owners():
    t = assault("gondor 1r", "sauron 1r")
    assert (t.captured, t.side("shadow")["victory_points"]) == ([], 0)


def test_besiegers_are_joined_by_a_move_and_may_number_ten():
    t = at_war({CITADEL: "gondor 1r, sauron 5r", OUTSIDE: "sauron 5r"}, shadow_dice=["army"])
    assert t.march(OUTSIDE).offered("attack") == set()
    assert t.choose(f"to:{CITADEL}", "done").at(CITADEL) == "gondor 1r, sauron 10r"


def test_an_army_may_retreat_to_join_a_siege():
    t = fight("rohan 1r", "sauron 1r", attacker="free", at="osgiliath", armies=BESIEGED)
    assert CITADEL in t.choose("continue").offered("retreat")


def test_an_army_cannot_retreat_into_its_own_besieged_stronghold():
    t = fight("rohan 1r", "sauron 1r", at="osgiliath", armies=BESIEGED)
    assert CITADEL not in t.choose("continue").offered("retreat")


def test_a_garrison_can_attack_only_its_besiegers():
    t = at_war(BESIEGED | {OUTSIDE: "sauron 1r"}, free_dice=["muster-army"]).march(CITADEL)
    assert (t.offered("attack"), t.offered("to")) == ({CITADEL}, set())


def test_a_sortie_is_a_field_battle_and_ceasing_goes_back_inside():
    t = assault("gondor 2r", "sauron 3r", attacker="free").choose("continue", "stand", "cease")
    assert t.rolls("combat-roll") == [Roll(2, 5), Roll(3, 5)] * 2
    assert t.sieges == {CITADEL: "free"}


def test_besiegers_may_retreat_from_a_sortie_which_does_not_follow_them():
    t = assault("gondor 2r", "sauron 3r", attacker="free").choose("continue", "retreat:osgiliath")
    assert (t.sieges, t.at(CITADEL)) == ({}, "gondor 2r")
    assert t.idle


def test_a_lost_sortie_loses_the_stronghold_unless_a_rearguard_holds_it():
    assert assault("gondor 1r", "sauron 1r", attacker="free", shadow_rolls="5").captured == [
        CITADEL
    ]
    t = at_war(BESIEGED, free_dice=["muster-army"], shadow_rolls="55")
    t.march(CITADEL, "leave:gondor-regular", f"attack:{CITADEL}")
    assert t.sieges == {CITADEL: "free"}


def test_mistake_16_a_relieving_army_fights_without_the_garrison_and_may_advance():
    t = at_war(BESIEGED | {OUTSIDE: "rohan 3r"}, free_dice=["muster-army"], free_rolls="55")
    t.attack(OUTSIDE, CITADEL)
    assert t.rolls("combat-roll") == [Roll(3, 5), Roll(2, 5)]
    assert t.choose(f"to:{CITADEL}").at(CITADEL) == "gondor 2r, rohan 3r"


def test_relief_cannot_walk_into_the_siege():
    t = at_war(BESIEGED | {OUTSIDE: "rohan 3r"}, free_dice=["muster-army"]).march(OUTSIDE)
    assert CITADEL not in t.offered("to")


def test_an_empty_settlement_is_taken_by_entering_and_stays_taken():
    t = at_war({"folde": "isengard 1r"}, shadow_dice=["army"] * 2, free_dice=["event"] * 3)
    t.skip().march("folde", "to:edoras").skip().march("edoras", "to:westemnet")
    assert (t.captured, t.side("shadow")["victory_points"]) == (["edoras", "folde", "westemnet"], 1)


def test_recapture_takes_the_victory_points_back():
    t = at_war({OUTSIDE: "rohan 1r"}, free_dice=["muster-army"], captured=[CITADEL])
    t.march(OUTSIDE, f"to:{CITADEL}")
    assert (t.captured, t.side("shadow")["victory_points"]) == ([], 0)
