"""Moving Armies and characters, control, recruiting and rallying."""

import pytest

from tests.support.five_armies import DALE, play, use

WEST = "goblin-muster-west"


def test_an_army_crosses_fords_but_no_river_and_enters_no_enemy_region():
    t = use("shadow", "army", {"v9": "orcs", "v8": "lake-men"}).choose("army:v9")
    assert (t.offered("to"), t.offered("attack")) == ({"v5", "v7", "v10", "bl7"}, {"v8"})


def test_a_strategic_move_splits_an_army_in_three():
    t = use("shadow", "army", {"v7": "2 great-orcs, 3 orcs"})
    t.choose("army:v7 leave:orcs leave:orcs leave:orcs to:v6 army:v7 leave:orcs to:v11")
    assert [t.army(at) for at in ("v6", "v11", "v7")] == ["2 great-orcs", "2 orcs", "orcs"]
    assert t.idle


def test_no_figure_moves_twice_and_the_limit_waits_for_both_armies():
    t = use("shadow", "army", {"v6": "4 orcs", "v7": "4 wargs"})
    t.choose("army:v6 to:v7 army:v7 to:v8")
    assert (t.army("v7"), t.army("v8"), t.idle) == ("4 orcs", "4 wargs", True)


def test_a_fast_move_takes_leadership_along():
    t = use("shadow", "character", {"v7": "3 orcs, 2 great-orcs, 2 leader", "v1": "orcs"})
    assert t.offered("army") == {"v7"}
    t.choose("army:v7 leave:orcs leave:orcs leave:orcs leave:leader")
    assert "leave:leader" not in t.keys
    assert t.choose("to:v6 to:v2").army("v2") == "2 great-orcs, leader"


@pytest.mark.parametrize(("keys", "behind"), [("", 0), ("leave:damage", 1)])
def test_damage_is_shared_out_in_a_split(keys, behind):
    t = use("free", "muster-army", {"v1": "lake-men, 2 elf-archers, 2 damage"})
    t.choose(f"army:v1 leave:lake-men {keys}")
    assert ("leave:damage" in t.keys) == (not behind)
    assert (t.choose("to:v2").damage("v1"), t.damage("v2")) == (behind, 2 - behind)


def test_a_fast_move_passes_through_a_full_region():
    armies = {"v2": "2 dwarf-regulars, dain", DALE: "4 lake-men, bard"}
    t = use("free", "character", armies).choose(f"army:v2 to:{DALE} to:v8")
    assert (t.army("v8"), t.army(DALE)) == (armies["v2"], armies[DALE])
    t = use("free", "character", armies).choose(f"army:v2 to:{DALE} done")
    assert t.keys == {"lose:dwarf-regulars", "lose:lake-men"}


def test_a_fast_move_stops_beside_the_enemy_but_not_across_a_river():
    t = use("shadow", "character", {"v2": "orcs, leader", "v7": "lake-men"})
    assert t.choose("army:v2 to:v6").keys == {"attack:v7", "done"}
    t = use("shadow", "character", {"v1": "orcs, leader", "eb9": "lake-men"})
    assert t.choose("army:v1 to:v2 to:v6").army("v6") == "orcs, leader"


@pytest.mark.parametrize("keys", ["to:v2 to:v6", "to:v2 army:v3 to:v4"])
def test_a_will_of_the_west_gives_one_action_and_no_mixture(keys):
    t = use("free", "will", {"v1": "lake-men, bard", "v3": "lake-men", "v7": "orcs", "v5": "orcs"})
    assert t.choose(f"army:v1 {keys}").idle


def test_units_over_the_limit_go_before_the_attack_and_shed_damage():
    t = use("shadow", "army", {"v2": "2 wargs", "v6": "4 orcs, 2 damage", "v7": "lake-men"})
    t.choose("army:v2 to:v6 attack:v7 lose:orcs")
    assert (t.army("v6"), t.view["combat"]["round"]) == ("3 orcs, 2 wargs", 1)


def test_only_a_whole_army_attacks_without_moving():
    t = use("shadow", "army", {"v6": "2 orcs", "v7": "lake-men"}).choose("army:v6 leave:orcs")
    assert not t.offered("attack")


def test_a_mustering_region_has_no_limit_for_the_shadow_alone():
    t = use("shadow", "army", {"bl4": "5 orcs", "bl1": "5 orcs"}).choose("army:bl4 to:bl1 done")
    assert t.army("bl1") == "10 orcs"
    t = use("free", "will", {"bl4": "5 lake-men", "bl1": "lake-men"}).choose("army:bl4 to:bl1 done")
    assert t.army("bl1") == "5 lake-men"


def test_passing_through_takes_control_and_returns_tokens_to_the_bag():
    t = use("shadow", "character", {"v8": "orcs, leader"}, tokens={DALE: ["elves"]})
    view = t.choose(f"army:v8 to:{DALE} to:v2").view
    assert (view["captured"], view["tokens"], view["pools"]["elves"]["in_bag"]) == ([DALE], {}, 20)


def test_a_unit_frees_a_settlement_and_a_character_does_not():
    for keys, captured in ((f"army:v2 to:{DALE}", []), (f"character:bard to:{DALE}", [DALE])):
        t = use("free", "character", {"v2": "lake-men, bard"}, captured=[DALE])
        assert t.choose(keys).view["captured"] == captured


def test_each_character_moves_once_and_ignores_the_enemy():
    t = use("free", "character", {"ss4": "orcs"}).choose("character:bard")
    assert t.offered("to") == {"ravenhill", "ss3", "ss4", "v1", "lower-slopes"}
    assert t.choose("to:ss4").offered("character") == {"dain", "gandalf", "thranduil"}
    assert t.choose("character:gandalf to:v2 done").at("gandalf") == "v2"


def test_no_character_enters_a_pass():
    t = use("shadow", "character", {"ss2": "bolg"}, open_passes=["pass-west"])
    assert not t.choose("character:bolg").offered("to") & {"pass-west", WEST}


def test_the_eye_recruits_goblins_and_the_fifth_opens_the_pass():
    t = use("shadow", "eye", {WEST: "4 goblins", "v1": "orcs"})
    assert not t.offered("army")
    t.choose("goblins")
    assert (t.army("goblin-muster-north"), t.view["open_passes"]) == ("goblins", ["pass-west"])


def test_the_shadow_places_the_last_goblin():
    t = use("shadow", "eye", {"bl1": "11 goblins"}).choose(f"goblins at:{WEST}")
    assert (t.army(WEST), t.army("goblin-muster-north")) == ("goblins", "")


def test_goblins_attack_from_a_pass_with_no_slope():
    t = use("shadow", "eye", {WEST: "5 goblins", "ss2": "dwarf-regulars"})
    t.choose(f"army:{WEST} to:pass-west attack:ss2")
    assert t.forces[0]["throw"]["target"] == 5


def test_a_pass_is_one_way_and_joins_no_combined_attack():
    armies = {"pass-west": "goblins", "ss2": "lake-men", "ss3": "orcs"}
    assert use("free", "will", armies).choose("army:ss2").offered("attack") == {"ss3"}
    # The Army in the pass has nothing else to do, so it is not asked.
    for origin, key in (("pass-west", ""), ("ss3", "attack:ss2")):
        t = use("shadow", "army", armies).choose(f"army:{origin} {key}")
        assert t.view["combat"]["armies"] == [origin]


def test_recruiting_flips_a_token_in_two_different_regions():
    tokens = {"bl1": ["shadow"] * 2, "bl2": ["shadow"], "bl3": ["shadow"]}
    t = use("shadow", "muster", tokens=tokens, chance={"shadow-token": ["two-orcs", "wargs"]})
    assert t.choose("recruit:bl1").offered("recruit") == {"bl2", "bl3"}
    assert (t.choose("recruit:bl2").army("bl1"), t.army("bl2"), t.idle) == ("2 orcs", "wargs", True)
    assert len(t.view["pools"]["shadow"]["unflipped"]) == 25


def test_a_missing_figure_is_replaced_from_its_pool():
    token = {"camp": ["dwarves-and-men"]}
    chance = {"dwarves-and-men-token": ["dwarf-regulars"]}
    t = use("free", "muster", {"v1": "5 dwarf-regulars"}, tokens=token, chance=chance)
    assert t.choose("recruit:camp").offered("unit") == {"lake-men", "dwarf-veterans"}
    token, chance = {"bl1": ["shadow"]}, {"shadow-token": ["great-orcs"]}
    t = use("shadow", "muster", {"bl2": "6 great-orcs"}, tokens=token, chance=chance)
    assert t.choose("recruit:bl1").offered("unit") == {"orcs", "wargs"}


def test_no_token_comes_from_an_empty_bag():
    t = play("free", "gather-and-marshall-1", {"v1": "lake-men"}, tokens={"camp": ["elves"] * 20})
    assert [flip["pool"] for flip in t.events("flip")] == ["dwarves-and-men"]


def test_a_recruit_over_the_limit_costs_a_unit_of_the_players_choice():
    t = play("shadow", "orcs-from-gundabad", {"v1": "4 wargs, 2 damage"})
    assert t.choose("lose:wargs").army("v1") == "2 orcs, 3 wargs"


def test_a_rally_has_a_die_for_each_unit_re_rolls_and_then_losses():
    armies = {"v1": "3 great-orcs, leader, 3 damage", "v2": "2 orcs, 2 damage"}
    t = use("shadow", "muster", armies).rolls(shadow="5446" + "11")
    t.choose("rally:v1 done rally:v2 lose:orcs")
    assert (t.damage("v1"), t.army("v2"), t.idle) == (1, "orcs", True)
