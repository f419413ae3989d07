"""The Event halves of the Free Peoples' Strategy cards."""

import pytest

from tests.support.wotr import Politics, Roll, at_war, bare, fight, hunted, play, playable

MARCHING_OUT = {"osgiliath": "gondor 1r, aragorn"}
WARDS = pytest.mark.parametrize(
    ("card", "nation", "region", "outside"),
    [
        ("a-power-too-great", "elves", "lorien", "dimrill-dale"),
        ("a-power-too-great", "elves", "rivendell", "trollshaws"),
        ("a-power-too-great", "elves", "grey-havens", "harlindon"),
        ("the-power-of-tom-bombadil", "north", "old-forest", "cardolan"),
        ("the-power-of-tom-bombadil", "north", "the-shire", "evendim"),
        ("the-power-of-tom-bombadil", "north", "buckland", "cardolan"),
    ],
)
LEVIES = pytest.mark.parametrize(
    ("card", "nation", "region", "leaders", "draws"),
    [
        ("guards-of-the-citadel", "gondor", "minas-tirith", 1, 0),
        ("imrahil-of-dol-amroth", "gondor", "dol-amroth", 1, 0),
        ("grimbeorn-the-old-son-of-beorn", "north", "carrock", 1, 0),
        ("dain-ironfoots-guard", "dwarves", "erebor", 1, 0),
        ("riders-of-theoden", "rohan", "edoras", 1, 0),
        ("celeborns-galadhrim", "elves", "lorien", 0, 1),
        ("kindred-of-glorfindel", "elves", "rivendell", 0, 1),
        ("thranduils-archers", "elves", "woodland-realm", 0, 1),
    ],
)


@LEVIES
@pytest.mark.parametrize("rank", ["regular", "elite"])
def test_mistake_11_a_levy_brings_the_unit_the_player_picks(
    card, nation, region, leaders, draws, rank
):
    t = play(card).choose(f"recruit:{nation}-{rank}")
    assert t.at(region) == f"{nation}-{rank}, {nation} {leaders}l"
    assert t.side("free")["hand_backs"] == {"character": 0, "strategy": draws}


@LEVIES
def test_a_levy_in_a_captured_settlement_brings_nobody_but_still_draws(
    card, nation, region, leaders, draws
):
    t = play(card, captured=[region])
    assert (t.at(region), len(t.side("free")["hand"])) == ("", draws)


def test_the_last_battle_needs_aragorn_and_an_army_abroad():
    assert play("the-last-battle", MARCHING_OUT).on_table == ["the-last-battle"]
    for armies in ({"erech": "gondor 1r, aragorn"}, {"osgiliath": "gondor 1r, strider"}):
        assert not playable("the-last-battle", armies)
    assert not playable("the-last-battle", {"osgiliath": "aragorn"})


def test_the_last_battle_keeps_dice_out_of_the_hunt_box_until_the_fellowship_is_revealed():
    t = hunted("1-a", armies=MARCHING_OUT, table=["the-last-battle"]).choose("ring")
    assert (t.side("free")["hunt_box"], t.on_table) == (0, ["the-last-battle"])
    t = hunted("0-reveal-a", armies=MARCHING_OUT, table=["the-last-battle"]).choose("to:trollshaws")
    assert (t.side("free")["hunt_box"], t.on_table) == (1, [])


def test_the_last_battle_ends_on_declaring_or_when_aragorn_goes_home():
    t = bare(MARCHING_OUT, table=["the-last-battle"], phase="fellowship")
    assert t.choose("declare:rivendell").on_table == []
    t = bare(MARCHING_OUT, table=["the-last-battle"], free_dice=["muster-army"])
    assert t.march("osgiliath", "to:pelargir").on_table == []


@WARDS
def test_a_ward_advances_its_nation_and_bars_moves_and_attacks(card, nation, region, outside):
    t = play(card)
    assert (t.on_table, t.politics(nation).steps_to_war) == ([card], 2)
    for defenders in ("", "elves 1r"):
        t = at_war({outside: "sauron 1r", region: defenders}, table=[card], shadow_dice=["army"])
        assert not t.march(outside).keys & {f"to:{region}", f"attack:{region}"}


def test_a_power_too_great_stops_a_siege_battle_but_not_a_sortie():
    position = {"armies": {"lorien": "elves 1r, sauron 1r"}, "table": ["a-power-too-great"]}
    assert at_war(shadow_dice=["army"], **position).march("lorien").offered("attack") == set()
    assert at_war(free_dice=["muster-army"], **position).march("lorien").keys == {"attack:lorien"}


def test_the_power_of_tom_bombadil_bars_a_retreat_and_a_long_march_but_no_nazgul():
    ward = ["the-power-of-tom-bombadil"]
    t = fight("north 1r", "sauron 1r", attacker="free", at="south-ered-luin", table=ward)
    assert "old-forest" not in t.choose("continue").offered("retreat")
    armies = {"cardolan": "sauron 1r", "evendim": "sauron 1r"}
    assert play("the-shadow-lengthens", armies, table=ward, at_war=["sauron"]).idle
    t = bare({"nurn": "nazgul"}, table=ward, shadow_dice=["character"])
    assert "the-shire" in t.use("character", "fly:nurn").offered("to")


@pytest.mark.parametrize("card", ["a-power-too-great", "the-power-of-tom-bombadil"])
def test_mistake_22_the_shadow_may_buy_off_a_ward_with_any_die_and_two_cards(card):
    hand = ["shadows-gather", "pits-of-mordor", "orc-patrol"]
    t = bare(table=[card], shadow_dice=["muster"], shadow_hand=hand).use("muster", f"dispel:{card}")
    assert t.keys == {"discard:shadows-gather"}
    t.choose("discard:shadows-gather", "discard:orc-patrol")
    assert (t.on_table, t.side("shadow")["hand"]) == ([], ["pits-of-mordor"])
    for short in (hand[:2], hand[1:]):
        t = bare(table=[card], shadow_dice=["muster"], shadow_hand=short).use("muster")
        assert t.offered("dispel") == set()


@pytest.mark.parametrize(
    ("card", "nation", "start", "goal"),
    [
        ("book-of-mazarbul", "dwarves", "dale", "erebor"),
        ("book-of-mazarbul", "dwarves", "evendim", "ered-luin"),
        ("fear-fire-foes", "north", "buckland", "bree"),
        ("fear-fire-foes", "north", "buckland", "the-shire"),
    ],
)
def test_a_companion_in_the_right_place_takes_a_nation_straight_to_war(card, nation, start, goal):
    armies = {start: "boromir", "folde": "legolas"}
    t = play(card, armies).choose("walk:folde", "to:fangorn", f"walk:{start}", f"to:{goal}")
    assert (t.place("legolas"), t.politics(nation)) == ("fangorn", Politics(True, 0))
    assert play(card, armies).choose("done").politics(nation) == Politics(False, 3)


def test_the_spirit_of_mordor_rolls_five_dice_at_one_mixed_army():
    mixed = "sauron 3r, southrons 1r"
    armies = {"nurn": mixed, "umbar": mixed, "orthanc": "isengard 2r, nazgul"}
    t = play("the-spirit-of-mordor", armies, free_rolls="12456")
    assert t.offered("attack") == {"nurn", "umbar"}
    t.choose("attack:nurn", "lose:southrons-regular")
    assert (t.rolls("roll"), t.at("nurn")) == ([Roll(5, 5)], "sauron 2r")


def test_faramirs_rangers_strike_in_ithilien_and_reinforce_osgiliath():
    armies = dict.fromkeys(["north-ithilien", "south-ithilien", "dagorlad"], "sauron 3r")
    t = play("faramirs-rangers", armies | {"osgiliath": "rohan 1r"}, free_rolls="4566")
    assert t.offered("attack") == {"north-ithilien", "south-ithilien"}
    t.choose("attack:north-ithilien", "recruit:gondor-elite")
    assert t.at("north-ithilien") == "sauron 1r"
    assert t.at("osgiliath") == "rohan 1r, gondor 1e 1l"


def test_faramirs_rangers_recruit_only_with_an_army_there_and_need_no_target():
    assert play("faramirs-rangers").at("osgiliath") == ""
    t = play("faramirs-rangers", {"osgiliath": "gondor 1r"}).choose("recruit:gondor-regular")
    assert t.at("osgiliath") == "gondor 2r 1l"


def test_wisdom_of_elrond_activates_and_advances_any_one_nation():
    t = play("wisdom-of-elrond", steps_to_war={"rohan": 1})
    assert t.offered("nation") == {"dwarves", "elves", "gondor", "north", "rohan"}
    assert t.choose("nation:rohan").politics("rohan") == Politics(True, 0)


@pytest.mark.parametrize("rank", ["regular", "elite"])
def test_the_red_arrow_needs_gondor_active_and_stirs_rohan(rank):
    assert not playable("the-red-arrow")
    t = play("the-red-arrow", active=["gondor"]).choose(f"recruit:rohan-{rank}")
    assert (t.at("edoras"), t.politics("rohan")) == (f"rohan-{rank}, rohan 1l", (False, 2))


@pytest.mark.parametrize(("garrison", "dice"), [(2, 3), (5, 1)])
def test_help_unlooked_for_takes_a_die_for_each_besieged_unit_in_every_round(garrison, dice):
    armies = {
        "minas-tirith": f"gondor {garrison}r, sauron 8r",
        "osgiliath": "rohan 3r",
        "lossarnach": "sauron 1r",
    }
    t = play("help-unlooked-for", armies, at_war=["rohan"])
    assert (t.offered("attack"), t.offered("to")) == ({"minas-tirith"}, set())
    t.choose("attack:minas-tirith", "continue", "stand")
    assert t.rolls("combat-roll") == [Roll(3, 5), Roll(dice, 5)] * 2


def test_help_unlooked_for_needs_an_army_at_war():
    armies = {"minas-tirith": "gondor 1r, sauron 8r", "osgiliath": "rohan 3r"}
    assert play("help-unlooked-for", armies).events("battle") == []


def test_paths_of_the_woses_lead_from_rohan_to_minas_tirith_even_out_of_a_siege():
    assert not playable("paths-of-the-woses")
    armies = {"helms-deep": "rohan 2r 1l, isengard 1r", "fangorn": "rohan 1r"}
    t = play("paths-of-the-woses", armies, at_war=["rohan"])
    assert t.offered("to") == {"minas-tirith"}
    t.choose("to:minas-tirith")
    assert (t.at("minas-tirith"), t.captured) == ("rohan 2r 1l", ["helms-deep"])


@pytest.mark.parametrize("citadel", ["gondor 1r, sauron 1r", "sauron 1r"])
def test_paths_of_the_woses_end_next_to_a_besieged_or_lost_minas_tirith(citadel):
    armies = {"edoras": "rohan 2r", "minas-tirith": citadel, "osgiliath": "sauron 1r"}
    t = play("paths-of-the-woses", armies, at_war=["rohan"])
    assert t.offered("to") == {"druadan-forest", "lossarnach"}


def test_through_a_day_and_a_night_moves_a_companions_army_two_open_regions():
    assert not playable("through-a-day-and-a-night", {"high-pass": "elves 1r 1l", "bree": "gimli"})
    armies = {"high-pass": "elves 2r, gimli", "fords-of-bruinen": "sauron 1r", "dale": "north 1r"}
    t = play("through-a-day-and-a-night", armies)
    assert t.keys == {"to:goblins-gate", "to:old-ford", "leave:elves-regular"}


def test_cirdans_ships_bring_two_elves_to_an_army_on_the_coast():
    assert not playable("cirdans-ships")
    armies = {"dol-amroth": "gondor 1r, sauron 1r", "andrast": "rohan 1r", "erech": "gondor 1r"}
    t = play("cirdans-ships", armies, at_war=["elves"])
    assert t.offered("muster") == {"dol-amroth", "andrast"}
    t.choose("muster:andrast", "recruit:elves-regular", "recruit:elves-elite")
    assert t.at("andrast") == "rohan 1r, elves 1r 1e"


def test_riders_of_theoden_may_gather_where_a_companion_is_in_rohan():
    t = play("riders-of-theoden", {"eastemnet": "gimli", "fangorn": "legolas"})
    assert t.offered("muster") == {"eastemnet", "edoras"}
    assert (
        t.choose("muster:eastemnet", "recruit:rohan-elite").at("eastemnet") == "rohan 1e 1l, gimli"
    )


def test_king_brands_men_bring_two_regulars_and_a_card():
    t = play("king-brands-men")
    assert (t.at("dale"), t.side("free")["hand_backs"]["strategy"]) == ("north 2r", 1)


def test_swords_in_eriador_bring_a_unit_each_to_the_shire_and_ered_luin():
    t = play("swords-in-eriador")
    assert t.offered("recruit") == {"north-regular", "north-elite"}
    assert t.choose("recruit:north-elite").offered("recruit") == {
        "dwarves-regular",
        "dwarves-elite",
    }
    t.choose("recruit:dwarves-regular")
    assert (t.at("the-shire"), t.at("ered-luin")) == ("north 1e", "dwarves 1r")
    assert t.side("free")["hand_backs"]["strategy"] == 1


def test_eomer_son_of_eomund_rides_to_a_free_settlement():
    t = play("eomer-son-of-eomund", {"helms-deep": "rohan 1r, isengard 1r"}, captured=["edoras"])
    assert t.offered("muster") == {"folde", "westemnet"}
    assert t.choose("muster:folde", "recruit:rohan-elite").at("folde") == "rohan 1e 1l"
