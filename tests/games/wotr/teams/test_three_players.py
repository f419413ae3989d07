"""The lone Free Peoples player may not use a nation twice in a row (chapter XI)."""

import pytest

import ringtable
from tests.support.warriors import warriors
from tests.support.wotr import ALL_NATIONS, bare

DIE = "muster-army"
ARMIES = {"pelargir": "gondor 2r", "lamedon": "gondor 1r", "folde": "gondor 1r, rohan 1r"}


def lone(armies=ARMIES, **position):
    dice = {"free_dice": [DIE] * 3, "shadow_dice": []}
    return bare(armies, **{"players": 3, "at_war": ALL_NATIONS, **dice, **position})


def refused(t, *keys):
    for key in keys:
        with pytest.raises(ringtable.IllegalChoice, match="twice in a row"):
            t.match.choose(key)
    return t


def recruited(**position):
    return lone(**position).use(DIE, "muster:pelargir", "recruit:gondor-elite")


def test_after_recruiting_a_nation_neither_recruits_moves_nor_plays_its_cards():
    t = recruited(free_hand=["guards-of-the-citadel", "the-red-arrow"]).use(DIE)
    refused(t, "army:lamedon", "muster:lamedon", "card:guards-of-the-citadel")
    assert t.keys >= {"muster:edoras", "army:folde", "card:the-red-arrow"}


def test_one_action_may_move_two_of_a_nations_armies():
    t = lone().march("lamedon", "to:erech", "army:pelargir", "to:lossarnach")
    assert t.view["team"]["resting_nations"] == ["gondor"]


def test_an_attack_counts():
    t = lone(ARMIES | {"osgiliath": "sauron 1r"}).attack("pelargir", "osgiliath").choose("cease")
    assert t.view["team"]["resting_nations"] == ["gondor"]


def test_another_action_lifts_the_limit_and_a_pass_does_not():
    assert "army:lamedon" in recruited().skip().use(DIE).keys
    t = recruited(shadow_dice=["event"] * 5).skip().choose("pass").skip()
    assert "army:lamedon" not in t.use(DIE).keys


def test_a_new_turn_lifts_the_limit():
    t = recruited(free_dice=[DIE])
    assert (t.view["turn"], t.view["team"]["resting_nations"]) == (2, [])


def test_a_mixed_army_may_follow_its_nation_but_not_shed_the_others():
    t = lone().march("lamedon", "to:erech", "done").march("folde")
    assert t.offered("leave") == {"gondor-regular"}
    refused(t, "leave:rohan-regular")


def test_the_same_mixed_army_rests_in_whole_and_in_part():
    armies = ARMIES | {"bree": "gondor 1r, north 1r"}
    t = lone(armies).march("folde", "to:edoras", "done").use(DIE)
    assert t.offered("army") == {"pelargir", "lamedon", "bree"}
    refused(t, "army:edoras")


def test_no_part_of_a_resting_army_goes_where_politics_would_split_it():
    t = lone({"folde": "gondor 1r, rohan 1r"}, at_war=["gondor"]).march("folde", "to:eastemnet")
    assert t.use(DIE).offered("army") == set()


def test_politics_counts():
    t = lone(at_war=[]).use(DIE, "advance:north").use(DIE)
    assert "advance:elves" in refused(t, "advance:north").keys


def test_politics_counts_though_an_ability_follows_it():
    position = {"at_war": [], "free_dice": ["event", DIE], "free_hand": ["a-power-too-great"]}
    t = lone(**position).use("event", "card:a-power-too-great", "draw:strategy")
    assert t.view["team"]["resting_nations"] == ["elves"]
    stone = {"table": ["the-stone-of-erech"], "warriors": warriors(on_card={"dead-men": 3})}
    t = lone(at_war=[], **stone).use(DIE, "advance:north")
    assert t.view["team"]["resting_nations"] == ["north"]


def test_a_companions_ability_is_no_use_of_his_nation():
    t = lone({"erebor": "gimli"}, at_war=[]).use(DIE, "ability:gimli")
    assert "advance:dwarves" in t.use(DIE).keys


def test_the_shadow_has_no_such_limit():
    t = lone({"nurn": "sauron 1r"}, free_dice=[], shadow_dice=["army"] * 4).skip()
    t.use("army", "army:nurn", "to:gorgoroth").skip()
    assert "army:gorgoroth" in t.use("army").keys
