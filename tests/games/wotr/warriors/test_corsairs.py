"""The Corsairs of Umbar and their cards."""

import pytest

from tests.support.warriors import (
    battle,
    board,
    faction,
    figures,
    lay,
    play,
    playable,
    status,
)
from tests.support.wotr import ALL_NATIONS

WAR = {"at_war": ALL_NATIONS}
SHIPS = "ships-of-great-draught"
HARONDOR = "west-harondor"


def test_they_need_the_southrons_at_war_and_umbar():
    assert not faction(board(), "corsairs")["may_enter"]
    assert not faction(board(captured=["umbar"], **WAR), "corsairs")["may_enter"]
    t = board(shadow_dice=["muster", "faction-recruit"], free_dice=[], **WAR)
    assert t.use("muster", "summon:corsairs").at("umbar") == "corsairs 3"
    assert t.use("faction-recruit", "reinforce:corsairs").at("umbar") == "corsairs 4"


def test_a_siege_does_not_stop_recruiting_but_five_do():
    def recruits(umbar):
        t = board({"umbar": umbar}, shadow_dice=["faction-recruit"])
        return t.use("faction-recruit").offered("reinforce")

    assert recruits("southrons 5r, corsairs 4, gondor 1r") == {"corsairs"}
    assert recruits("corsairs 5") == set()


def test_they_bar_no_way_and_end_when_umbar_falls():
    armies = {HARONDOR: "gondor 1r", "umbar": "corsairs 2", "anfalas": "corsairs 1"}
    t = board(armies, free_dice=["muster-army"], **WAR).march(HARONDOR, "to:umbar")
    assert (status(t, "corsairs"), figures(t, "corsairs")) == ("eliminated", {})


@pytest.mark.parametrize(
    ("keys", "ships"),
    [
        ([f"to:{HARONDOR}"], {HARONDOR: 2}),
        (["leave:corsairs", f"to:{HARONDOR}"], {HARONDOR: 1, "umbar": 1}),
        (["to:near-harad"], {"umbar": 2}),
    ],
)
def test_they_may_go_with_an_army_but_not_inland(keys, ships):
    t = board({"umbar": "southrons 10r, corsairs 2"}, shadow_dice=["army"])
    assert figures(t.march("umbar", *keys), "corsairs") == ships


@pytest.mark.parametrize(
    ("origin", "end", "ships"),
    [("umbar", "osgiliath", "osgiliath"), ("arnor", "south-ered-luin", "arnor")],
)
def test_on_a_long_march_they_keep_up_unless_the_army_cuts_across_the_land(origin, end, ships):
    armies = {origin: "sauron 1r, corsairs 1", end: "sauron 1r"}
    t = play("shadows-gather", armies, **WAR).choose(f"army:{origin}", f"to:{end}")
    while not t.idle:
        t.choose(min(t.keys))
    assert (t.at(end)["sauron-regular"], figures(t, "corsairs")) == (2, {ships: 1})


def test_they_outlive_their_army_and_add_no_die():
    t = lay(
        battle("gondor 2r", "sauron 1r, corsairs 2", attacker="free", at=HARONDOR, free_rolls="6")
    )
    assert (t.rolls("combat-roll", "shadow"), t.at(HARONDOR)) == ([(1, 5)], "corsairs 2")


@pytest.mark.parametrize(
    ("keys", "ships"),
    [
        (["retreat:umbar", "count:1"], {"umbar": 1, HARONDOR: 1}),
        (["retreat:near-harad"], {HARONDOR: 2}),
    ],
)
def test_they_may_follow_a_retreat_by_water(keys, ships):
    t = lay(battle("gondor 2r", "sauron 1r, corsairs 2", attacker="free", at=HARONDOR))
    assert figures(t.choose("continue", *keys), "corsairs") == ships


@pytest.mark.parametrize(("region", "ships"), [("pelargir", "pelargir"), ("near-harad", HARONDOR)])
def test_they_may_follow_an_advance_by_water(region, ships):
    armies = {HARONDOR: "sauron 1r, corsairs 1", region: "gondor 1r"}
    t = board(armies, shadow_dice=["army"], shadow_rolls="6", **WAR).attack(HARONDOR, region)
    assert figures(lay(t).choose(f"to:{region}"), "corsairs") == {ships: 1}


def test_a_great_fleet_adds_to_the_set_up():
    t = play("a-great-fleet", shadow_dice=["muster"], free_dice=[], **WAR)
    assert t.use("muster", "summon:corsairs").at("umbar") == "corsairs 4"


def test_a_great_fleet_recruits_and_sails_four_regions_past_armies():
    t = play("a-great-fleet", {"umbar": "corsairs 1", "pelargir": "gondor 1r"})
    assert t.choose("from:umbar").offered("to") == {
        *(HARONDOR, "pelargir", "osgiliath", "lamedon", "lossarnach"),
        *("minas-tirith", "druadan-forest", "dol-amroth"),
    }
    t.choose("fewer", "to:pelargir", "from:umbar", "to:dol-amroth")
    assert (figures(t, "corsairs"), t.captured) == ({"dol-amroth": 1, "pelargir": 1}, [])
    assert not t.politics("gondor").active


def test_more_than_five_in_a_region_go_back():
    t = play("a-great-fleet", {"umbar": "corsairs 2", HARONDOR: "corsairs 4"})
    t.choose("from:umbar", f"to:{HARONDOR}", "done")
    assert (figures(t, "corsairs"), faction(t, "corsairs")["stock"]) == ({HARONDOR: 5}, 3)


def patrol(way, fellowship, table=()):
    position = {"table": ["black-sails", *table], "fellowship": fellowship}
    t = board({"umbar": "corsairs 1"}, shadow_dice=["faction-play-draw"], **position)
    return t.use("faction-play-draw", f"patrol-{way}:black-sails")


def test_black_sails_lets_any_result_recruit_or_sail():
    assert not playable("black-sails")
    assert play("black-sails", {"umbar": "corsairs 1"}).on_table == ["black-sails"]
    assert patrol("recruit", {}).at("umbar") == "corsairs 2"
    assert patrol("move", {}).choose("from:umbar", "to:dol-amroth").at("dol-amroth") == "corsairs 1"


@pytest.mark.parametrize(
    ("fellowship", "seen"),
    [
        ({"region": "grey-havens", "progress": 1}, True),
        ({"region": "grey-havens", "progress": 2}, False),
        *[({"region": r, "hidden": False}, True) for r in ("erech", "osgiliath", HARONDOR)],
        ({"region": "erech"}, False),
        ({"region": "folde", "hidden": False}, False),
    ],
)
def test_black_sails_may_spend_a_corsair_for_hunt_damage(fellowship, seen):
    t = patrol("recruit", fellowship, ["the-western-way"])
    assert t.idle != seen
    if seen:
        assert t.keys == {"spend:umbar", "decline"}
        assert "casualty:guide" in t.choose("spend:umbar").keys
        assert (t.choose("ring").corruption, t.at("umbar")) == (1, "corsairs 1")


def test_ships_of_great_draught_carry_two_units_each_and_any_nazgul():
    armies = {"umbar": "southrons 3r, nazgul 2, witch-king, corsairs 1, spiders 1"}
    t = play(SHIPS, armies, **WAR)
    assert t.offered("to") == set()
    t.choose("leave:southrons-regular", "to:dol-amroth")
    assert t.at("dol-amroth") == "southrons 2r, nazgul 2, witch-king, corsairs 1"
    assert t.at("umbar") == "southrons 1r, spiders 1"
    assert t.captured == ["dol-amroth", "lamedon", "pelargir"]


def test_ships_of_great_draught_carry_two_armies_once_each_and_past_no_enemy():
    armies = {"umbar": "southrons 1r, corsairs 1", "forlindon": "sauron 1r, corsairs 1"}
    t = play(SHIPS, armies | {"osgiliath": "gondor 1r", "pelargir": "gondor 1r"}, **WAR)
    assert t.choose("do:transport", "army:umbar").offered("to") == {HARONDOR}
    assert t.choose(f"to:{HARONDOR}").keys == {"army:forlindon", "done"}
    assert t.choose("army:forlindon", "to:grey-havens").idle


def test_ships_of_great_draught_heed_politics():
    t = play(SHIPS, {"umbar": "southrons 1r, corsairs 1"})
    assert t.offered("to") == {HARONDOR, "osgiliath"}


def test_ships_of_great_draught_sail_two_regions_join_an_army_and_attack():
    armies = {"umbar": "southrons 2r, corsairs 1", "pelargir": "sauron 2r"}
    t = play(SHIPS, armies | {"lamedon": "gondor 1r", "anfalas": "gondor 1r"}, **WAR)
    assert t.choose("do:attack").offered("to") == {"pelargir"}
    t.choose("to:pelargir", "attack:lamedon")
    assert t.view["battle"]["sides"]["shadow"]["dice"] == 4


def test_ships_of_great_draught_may_attack_with_no_voyage_or_at_a_siege():
    t = play(SHIPS, {HARONDOR: "sauron 1r, corsairs 1", "pelargir": "gondor 1r"}, **WAR)
    assert t.choose("do:attack", f"to:{HARONDOR}", "attack:pelargir").view["battle"]
    armies = {"lamedon": "sauron 1r, corsairs 1", "dol-amroth": "gondor 1r, sauron 1r"}
    t = play(SHIPS, armies, **WAR).choose("do:attack", "to:dol-amroth", "attack:dol-amroth")
    assert t.view["battle"]["kind"] == "siege"


def test_ships_of_great_draught_carry_no_one_out_of_a_siege():
    assert play(SHIPS, {"umbar": "southrons 1r, corsairs 1, gondor 1r"}, **WAR).idle


def test_they_are_never_shut_in_by_a_siege():
    t = play("a-great-fleet", {"umbar": "southrons 1r, corsairs 1, gondor 1r"})
    assert t.choose("from:umbar", "to:pelargir").at("pelargir") == "corsairs 2"
