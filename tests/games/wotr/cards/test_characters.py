"""Every character's numbers, abilities and way into play."""

import pytest

from ringtable.core.language import language
from tests.support.wotr import ALL_NATIONS, Politics, Roll, bare, fight, hunted, play

FREE_NATIONS = ["dwarves", "elves", "gondor", "north", "rohan"]
WILL = "will-of-the-west"
GANDALF = "gandalf-the-white"


def using(face, armies=None, side="free", **position):
    return bare(armies, **{f"{side}_dice": [face]}, **position).use(face)


def mustering(armies=None, **position):
    return using("muster", armies, "shadow", **position)


@pytest.mark.parametrize(
    ("who", "level", "leadership", "activates"),
    [
        ("gandalf-the-grey", 3, 1, FREE_NATIONS),
        ("strider", 3, 1, ["north"]),
        ("boromir", 2, 1, ["gondor"]),
        ("legolas", 2, 1, ["elves"]),
        ("gimli", 2, 1, ["dwarves"]),
        ("meriadoc", 1, 1, FREE_NATIONS),
        ("peregrin", 1, 1, FREE_NATIONS),
        ("aragorn", 3, 2, FREE_NATIONS),
        (GANDALF, 3, 1, FREE_NATIONS),
        ("saruman", 0, 1, []),
        ("witch-king", None, 2, []),
        ("mouth-of-sauron", 3, 2, []),
    ],
)
def test_the_numbers_on_the_card(who, level, leadership, activates):
    match = bare().match
    card = match.game.wording(language("en")).reference(match.options)["characters"][who]
    assert (card["level"], card["leadership"], card["activates"]) == (level, leadership, activates)


def test_ring_bearers_stay_in_the_fellowship_and_are_no_companion():
    t = using("character", fellowship={"companions": []})
    assert (t.place("ring-bearers"), t.offered("fellowship")) == ("fellowship", {"move"})
    assert hunted("3-a", fellowship={"companions": []}).offered("casualty") == set()


@pytest.mark.parametrize(
    ("character", "dice"),
    [
        *[(name, 2) for name in ("gandalf-the-grey", "strider", "aragorn")],
        *[(name, 2) for name in ("boromir", "legolas", "gimli")],
        *[(name, 1) for name in ("meriadoc", "peregrin", GANDALF)],
    ],
)
def test_a_captain_of_the_west_adds_a_die_but_takes_no_hit(character, dice):
    t = fight(f"gondor 1r, {character}", "sauron 1r", shadow_rolls="5")
    assert (t.rolls("combat-roll", "free"), t.place(character)) == ([Roll(dice, 5)], "fallen")


@pytest.mark.parametrize(("units", "dice"), [(2, 4), (4, 5)])
def test_captains_add_up_to_five_dice(units, dice):
    t = fight(f"gondor {units}r, gimli, legolas", "sauron 1r")
    assert t.rolls("combat-roll", "free") == [Roll(dice, 5)]


@pytest.mark.parametrize("face", ["event", WILL])
@pytest.mark.parametrize(
    ("card", "deck"), [("elven-rope", "character"), ("help-unlooked-for", "strategy")]
)
def test_gandalf_the_grey_as_guide_may_draw_after_a_card_played_as_an_event(face, card, deck):
    t = using(face, free_hand=[card]).choose(f"card:{card}")
    assert t.keys == {f"draw:{deck}", "decline"}
    assert t.choose(f"draw:{deck}").side("free")["hand_backs"][deck] == 1


def test_gandalf_the_grey_draws_nothing_for_another_die_or_guide_or_the_shadows_card():
    assert play("elven-rope").idle
    t = using("event", free_hand=["elven-rope"], fellowship={"guide": "strider"})
    assert t.choose("card:elven-rope").idle
    assert (
        using("event", side="shadow", shadow_hand=["shelobs-lair"]).choose("card:shelobs-lair").idle
    )


def test_gandalf_the_grey_must_be_the_guide_when_the_card_is_done():
    t = using("event", free_hand=["i-will-go-alone"]).choose("card:i-will-go-alone")
    assert t.choose("join:gandalf-the-grey", "to:bree").idle


@pytest.mark.parametrize("mordor", [None, 1])
def test_strider_as_guide_hides_the_fellowship_with_any_die(mordor):
    fellowship = {"hidden": False, "mordor": mordor}
    t = using("muster", fellowship=fellowship | {"guide": "strider"}).choose("ability:strider")
    assert (t.hidden, t.side("free")["hunt_box"]) == (True, 0)
    assert using("muster", fellowship=fellowship).offered("ability") == set()


@pytest.mark.parametrize(
    ("character", "nation", "home", "elsewhere"),
    [
        ("boromir", "gondor", "minas-tirith", "lossarnach"),
        ("boromir", "gondor", "dol-amroth", "osgiliath"),
        ("boromir", "gondor", "pelargir", "edoras"),
        ("legolas", "elves", "lorien", "erebor"),
        ("legolas", "elves", "rivendell", "dale"),
        ("legolas", "elves", "grey-havens", "fangorn"),
        ("legolas", "elves", "woodland-realm", "bree"),
        ("gimli", "dwarves", "erebor", "iron-hills"),
    ],
)
def test_an_envoy_at_home_advances_his_nation_with_any_die(character, nation, home, elsewhere):
    politics = {"active": [nation], "steps_to_war": {nation: 1}}
    t = using("event", {home: character}, **politics).choose(f"ability:{character}")
    assert t.politics(nation) == Politics(True, 0)
    assert using("event", {elsewhere: character}).offered("ability") == set()
    assert using("event", {home: character}, captured=[home]).offered("ability") == set()


def test_an_envoy_is_heard_in_a_siege_but_not_from_the_fellowship():
    assert "ability:gimli" in using("event", {"erebor": "dwarves 1r, gimli, sauron 1r"}).keys
    assert using("event", fellowship={"companions": ["legolas"]}).offered("ability") == set()


@pytest.mark.parametrize("character", ["meriadoc", "peregrin"])
def test_a_hobbit_guide_runs_off_with_a_point_of_damage(character):
    t = hunted("2-a", fellowship={"companions": [character]}).choose(f"ability:{character}")
    assert t.offered("to") & {"high-pass", "goblins-gate"} == {"high-pass"}
    t.choose("to:high-pass", "ring")
    assert (t.place(character), t.corruption) == ("high-pass", 1)


def test_both_hobbits_may_leave_on_one_tile_and_the_first_is_no_casualty():
    t = hunted("3-a", fellowship={"companions": ["meriadoc", "peregrin"]})
    t.choose("ability:meriadoc", "to:trollshaws")
    assert t.keys == {"ring", "ability:peregrin", "casualty:guide"}
    assert t.choose("ability:peregrin", "to:trollshaws", "ring").corruption == 1


@pytest.mark.parametrize("character", ["meriadoc", "peregrin"])
def test_a_hobbit_casualty_is_taken_alive(character):
    t = hunted("3-a", fellowship={"companions": ["strider", character]}, lots=[character])
    t.choose("casualty:random", "to:hollin")
    assert (t.place(character), t.corruption, t.idle) == ("hollin", 2, True)


def test_a_hobbit_given_up_to_the_lure_is_taken_alive_too():
    t = play("lure-of-the-ring", fellowship={"hidden": False}, lots=["peregrin"])
    assert t.choose("lose:peregrin", "to:trollshaws").place("peregrin") == "trollshaws"


@pytest.mark.parametrize("key", ["ability:meriadoc", "casualty:guide"])
def test_in_mordor_a_hobbit_who_leaves_is_lost(key):
    t = hunted("2-a", fellowship={"companions": ["meriadoc"], "mordor": 0}).choose(key, "ring")
    assert (t.place("meriadoc"), t.corruption) == ("fallen", 1)


@pytest.mark.parametrize("region", ["minas-tirith", "dol-amroth", "pelargir"])
def test_aragorn_replaces_strider_in_gondor_and_activates_it(region):
    t = using(WILL, {region: "strider"}).choose("enter:aragorn")
    assert (t.at(region), t.politics("gondor")) == ("aragorn", Politics(True, 2))


def test_aragorn_may_come_in_a_siege_but_needs_the_die_the_place_and_its_freedom():
    assert "enter:aragorn" in using(WILL, {"minas-tirith": "gondor 1r, strider, sauron 1r"}).keys
    for t in (
        using("character", {"pelargir": "strider"}),
        using(WILL, {"lossarnach": "strider"}),
        using(WILL, {"pelargir": "strider"}, captured=["pelargir"]),
        using(WILL, fellowship={"region": "pelargir"}),
    ):
        assert t.offered("enter") == set()


def test_gandalf_the_white_replaces_the_grey_where_he_stands():
    t = using(WILL, {"edoras": "gandalf-the-grey", "orthanc": "saruman"}).choose(f"enter:{GANDALF}")
    assert (t.at("edoras"), t.politics("rohan").active) == (GANDALF, True)


def test_gandalf_the_white_returns_from_death_though_the_minion_is_dead_too():
    t = using(
        WILL,
        {"lorien": "elves 1r, sauron 1r"},
        fellowship={"companions": ["strider"]},
        fallen_minions=["saruman"],
        captured=["rivendell"],
    )
    t.choose(f"enter:{GANDALF}")
    assert t.offered("muster") == {"fangorn", "grey-havens", "lorien", "woodland-realm"}
    assert t.choose("muster:fangorn").place(GANDALF) == "fangorn"


def test_gandalf_the_white_needs_the_die_a_minion_and_the_grey_out_of_the_fellowship():
    for t in (
        using(WILL, {"orthanc": "saruman"}),
        using(WILL, {"bree": "gandalf-the-grey"}),
        using("muster", {"bree": "gandalf-the-grey", "orthanc": "saruman"}),
    ):
        assert t.offered("enter") == set()


def test_gandalf_the_white_does_not_return_twice():
    armies = {"dagorlad": f"gondor 1r, {GANDALF}", "morannon": "sauron 1r", "orthanc": "saruman"}
    dice = {"shadow_dice": ["army"], "free_dice": [WILL], "to_act": "shadow"}
    t = bare(armies, at_war=["sauron"], shadow_rolls="6", **dice).attack("morannon", "dagorlad")
    assert t.choose("stay").use(WILL).offered("enter") == set()


@pytest.mark.parametrize(
    ("others", "rides"),
    [("", True), ("peregrin", True), ("peregrin, meriadoc", False), ("gimli", False)],
)
def test_gandalf_the_white_rides_four_regions_alone_or_with_one_hobbit(others, rides):
    t = using("character", {"rivendell": f"{GANDALF}, {others}"}).choose("walk:rivendell")
    assert ("old-ford" in t.offered("to"), "carrock" in t.offered("to")) == (rides, False)


@pytest.mark.parametrize(
    ("key", "free", "shadow"), [(f"ability:{GANDALF}", 1, 2), ("decline", 2, 5)]
)
def test_gandalf_the_white_may_cancel_the_nazguls_leadership_for_a_battle(key, free, shadow):
    t = fight(f"gondor 5r 1l, {GANDALF}", "sauron 5r 1n, witch-king, mouth-of-sauron")
    t.choose(key, "continue", "stand")
    assert t.rolls("leader-reroll") == [Roll(shadow, 5), Roll(free, 5)] * 2


def test_gandalf_the_white_keeps_the_nazgul_cowed_after_he_has_fallen():
    t = fight(
        f"gondor 3r, {GANDALF}", "sauron 2r 2n", free_hand=["mirror-of-galadriel"], shadow_rolls="5"
    )
    t.choose(f"ability:{GANDALF}", "card:mirror-of-galadriel", f"lose:{GANDALF}")
    assert t.choose("continue", "stand").rolls("leader-reroll") == []


def test_gandalf_the_white_is_not_asked_where_there_is_no_nazgul():
    assert fight(f"gondor 1r, {GANDALF}", "sauron 1r").asked == ("shadow", "press-on")


def test_the_white_rider_bars_cards_that_spend_nazgul_leadership_but_yields_to_words_of_power():
    t = fight(
        f"gondor 1r, {GANDALF}", "sauron 2r 2n", shadow_hand=["orc-patrol", "the-lidless-eye"]
    )
    assert t.choose(f"ability:{GANDALF}").offered("card") == {"the-lidless-eye"}
    t.choose("card:the-lidless-eye", "continue", "stand", "none")
    assert t.rolls("leader-reroll") == [Roll(2, 5)]


def test_gollum_guides_as_soon_as_the_last_companion_leaves():
    t = using("character", fellowship={"companions": ["gimli"]})
    assert (
        t.choose("fellowship:separate", "join:gimli", "to:hollin").fellowship["guide"] == "gollum"
    )


@pytest.mark.parametrize(
    ("tile", "hidden"),
    [("0-reveal-a", True), ("2-reveal-a", True), ("eye-a", False), ("give-it-to-uss", False)],
)
def test_gollum_ignores_the_reveal_icon_on_standard_numbered_tiles(tile, hidden):
    t = hunted(tile, fellowship={"companions": [], "mordor": 0}, special_tiles=["give-it-to-uss"])
    assert ("ability:gollum" in t.keys) == hidden
    assert (t.choose("ring") if hidden else t).hidden == hidden


@pytest.mark.parametrize(("tile", "corruption"), [("3-a", 2), ("2-reveal-a", 1), ("0-reveal-a", 0)])
def test_gollum_may_reveal_the_fellowship_for_one_damage_less(tile, corruption):
    t = hunted(tile, fellowship={"companions": []}).choose("ability:gollum", "to:trollshaws")
    assert (t.corruption, t.hidden, t.fellowship["progress"]) == (corruption, False, 0)


def test_gollum_cannot_reveal_a_revealed_fellowship():
    fellowship = {"companions": [], "hidden": False, "region": "hollin"}
    assert play("orc-patrol", fellowship=fellowship, tiles=["3-a"]).corruption == 3


def test_saruman_enters_an_unconquered_orthanc_with_isengard_at_war_and_only_once():
    t = mustering({"orthanc": "isengard 1r, rohan 1r"}, at_war=["isengard"])
    assert t.choose("enter:saruman").place("saruman") == "orthanc"
    for t in (
        mustering(),
        mustering(at_war=["isengard"], captured=["orthanc"]),
        mustering(at_war=["isengard"], fallen_minions=["saruman"]),
        using("character", side="shadow", at_war=["isengard"]),
    ):
        assert t.offered("enter") == set()


def test_saruman_raises_a_regular_in_each_free_settlement_of_isengard():
    t = mustering({"orthanc": "saruman"}, captured=["north-dunland"]).choose("ability:saruman")
    assert {region: t.at(region) for region in t.view["forces"]} == {
        "orthanc": "isengard 1r, saruman",
        "south-dunland": "isengard 1r",
    }


def test_saruman_may_instead_turn_two_regulars_into_elites():
    t = mustering({"orthanc": "isengard 3r, saruman"}).choose("ability:saruman", "do:upgrade")
    assert t.at("orthanc") == "isengard 1r 2e, saruman"
    assert t.reinforcements("isengard-regular") == 11


def test_saruman_has_no_voice_in_a_siege_or_on_another_die():
    assert mustering({"orthanc": "isengard 1r, saruman, rohan 1r"}).offered("ability") == set()
    assert mustering({"orthanc": "saruman"}, captured=["orthanc"]).offered("ability") == set()
    assert using("army", {"orthanc": "saruman"}, "shadow").offered("ability") == set()


@pytest.mark.parametrize(("orthanc", "leads"), [("saruman", True), ("", False)])
def test_saruman_makes_every_isengard_elite_a_leader(orthanc, leads):
    t = fight("gondor 1r", "isengard 1r 2e, sauron 1e", armies={"orthanc": orthanc})
    assert t.rolls("leader-reroll") == [Roll(2, 5)] * leads
    t = using("character", {"orthanc": orthanc, "hollin": "isengard 1e"}, "shadow")
    assert ("army:hollin" in t.keys) == leads


def test_witch_king_joins_an_army_of_sauron_and_activates_all_the_free_peoples():
    armies = {
        "lorien": "elves 1r, sauron 1r",
        "moria": "elves 1r, sauron 1r",
        "nurn": "southrons 1r, nazgul",
    }
    t = mustering(armies, at_war=["sauron", "elves"]).choose("enter:witch-king")
    assert t.offered("muster") == {"lorien", "moria"}
    t.choose("muster:moria")
    assert [t.politics(nation) for nation in FREE_NATIONS] == [(True, n) for n in (3, 0, 2, 3, 3)]


@pytest.mark.parametrize("nations", [["sauron"], ["elves"]])
def test_witch_king_needs_sauron_and_a_free_nation_at_war(nations):
    assert mustering({"nurn": "sauron 1r"}, at_war=nations).offered("enter") == set()


@pytest.mark.parametrize("attacker", ["free", "shadow"])
def test_witch_king_may_draw_from_the_deck_of_a_card_played_in_round_one(attacker):
    t = fight("gondor 1r", "sauron 1r, witch-king", "pits-of-mordor", attacker=attacker)
    assert (t.asked[0], t.keys) == ("shadow", {"draw:strategy", "decline"})
    assert len(t.choose("draw:strategy").side("shadow")["hand"]) == 1


def test_witch_king_draws_nothing_in_round_two_or_if_he_has_fallen():
    t = fight("gondor 1r", "sauron 1r, witch-king", shadow_hand=["pits-of-mordor"])
    assert t.choose("none", "continue", "stand", "card:pits-of-mordor").asked[1] == "press-on"
    assert fight("gondor 1r", "sauron 1r, witch-king", "pits-of-mordor", free_rolls="6").idle


@pytest.mark.parametrize("position", [{"fellowship": {"mordor": 0}}, {"at_war": FREE_NATIONS}])
def test_mouth_of_sauron_enters_an_unconquered_stronghold_of_sauron(position):
    t = mustering(captured=["moria"], **position).choose("enter:mouth-of-sauron")
    assert t.offered("muster") == {
        "barad-dur",
        "dol-guldur",
        "minas-morgul",
        "morannon",
        "mount-gundabad",
    }
    assert t.choose("muster:morannon").place("mouth-of-sauron") == "morannon"


def test_mouth_of_sauron_waits_while_one_free_nation_is_at_peace():
    assert "enter:mouth-of-sauron" not in mustering(at_war=ALL_NATIONS[1:]).keys


def test_mouth_of_sauron_walks_three_regions_and_shuns_free_strongholds():
    t = using("character", {"fords-of-bruinen": "mouth-of-sauron"}, "shadow")
    t.choose("walk:fords-of-bruinen")
    assert t.offered("to") & {"old-ford", "carrock", "rivendell"} == {"old-ford"}


def test_mouth_of_sauron_makes_one_muster_die_a_turn_an_army_die():
    armies = {"nurn": "sauron 1r, mouth-of-sauron"}
    t = bare(armies, shadow_dice=["muster"] * 2, shadow_hand=["shadows-gather"])
    t.use("muster", "ability:mouth-of-sauron")
    assert t.keys == {"army:nurn", "card:shadows-gather", "skip"}
    t.choose("army:nurn", "to:gorgoroth").skip()
    assert t.use("muster").offered("ability") == set()
