"""The Event halves of the Shadow's Strategy cards."""

import pytest

from tests.support.wotr import SHADOW_NATIONS, Politics, Roll, bare, fight, play, playable

CITADEL = {"minas-tirith": "gondor 2r, sauron 1r"}
FOLLY = ["denethors-folly"]
THREATS = ["threats-and-promises"]


@pytest.mark.parametrize(
    ("card", "needed"),
    [
        ("the-day-without-dawn", SHADOW_NATIONS),
        ("the-shadow-is-moving", SHADOW_NATIONS),
        ("musterings-of-long-planned-war", SHADOW_NATIONS),
        ("corsairs-of-umbar", ["southrons"]),
        ("horde-from-the-east", ["southrons"]),
        ("rage-of-the-dunlendings", ["isengard"]),
        ("half-orcs-and-goblin-men", ["isengard"]),
        ("olog-hai", ["sauron"]),
        ("hill-trolls", ["sauron"]),
        ("pits-of-mordor", ["sauron"]),
    ],
)
def test_a_card_needs_its_nations_at_war(card, needed):
    assert playable(card, at_war=needed)
    for nation in needed:
        assert not playable(card, at_war=[other for other in SHADOW_NATIONS if other != nation])


@pytest.mark.parametrize(
    "card", ["return-of-the-witch-king", "a-new-power-is-rising", "the-king-is-revealed"]
)
def test_a_card_needs_its_character_in_play(card):
    armies = {"bree": "strider", "nurn": "mouth-of-sauron"}
    assert not playable(card, armies, fallen_minions=["saruman", "witch-king"])


@pytest.mark.parametrize(
    ("card", "position", "forces"),
    [
        (
            "return-of-the-witch-king",
            {"armies": {"nurn": "witch-king"}},
            {"angmar": "sauron 2r 1e, witch-king"},
        ),
        (
            "the-king-is-revealed",
            {"armies": {"bree": "aragorn"}},
            {"minas-morgul": "sauron 5r 1n", "bree": "aragorn"},
        ),
        ("orcs-multiplying-again", {}, {"dol-guldur": "sauron 3r", "mount-gundabad": "sauron 3r"}),
        ("orcs-multiplying-again", {"captured": ["dol-guldur"]}, {"mount-gundabad": "sauron 3r"}),
        (
            "monsters-roused",
            {},
            dict.fromkeys(["angmar", "ettenmoors", "weather-hills"], "sauron 1r")
            | {"trollshaws": "sauron 1e"},
        ),
        (
            "monsters-roused",
            {"armies": {"trollshaws": "elves 1r", "angmar": "north 1r"}},
            dict.fromkeys(["ettenmoors", "weather-hills"], "sauron 1r")
            | {"trollshaws": "elves 1r", "angmar": "north 1r"},
        ),
        (
            "musterings-of-long-planned-war",
            {"at_war": SHADOW_NATIONS},
            {"gorgoroth": "southrons 5r", "nurn": "sauron 5r"},
        ),
    ],
)
def test_a_fixed_muster_fills_its_free_regions(card, position, forces):
    t = play(card, **position)
    assert {region: t.at(region) for region in t.view["forces"]} == forces


def test_return_to_valinor_thins_every_unbesieged_elven_stronghold():
    assert not playable("return-to-valinor", captured=["erebor"])
    armies = {
        "lorien": "elves 6e",
        "rivendell": "elves 2r, north 3r",
        "woodland-realm": "elves 2r, sauron 1r",
        "bree": "elves 1r",
    }
    t = play("return-to-valinor", armies, captured=["grey-havens"], shadow_rolls="55555 65")
    assert t.rolls("roll") == [Roll(5, 6), Roll(2, 6)]
    assert t.choose("lose:north-regular").at("rivendell") == "elves 2r, north 2r"


def test_denethors_folly_needs_the_siege_and_kills_a_leader():
    assert not playable("denethors-folly", {"minas-tirith": "gondor 1r"})
    assert not playable("denethors-folly", CITADEL, captured=["minas-tirith"])
    t = play("denethors-folly", {"minas-tirith": "gondor 2r 2l, rohan 1l, boromir, sauron 1r"})
    t.choose("slay:rohan-leader")
    assert (t.casualties, t.on_table) == ("rohan 1l", FOLLY)


@pytest.mark.parametrize(
    ("site", "asked"),
    [({"at": "minas-tirith", "siege": True}, False), ({"armies": CITADEL}, True)],
)
def test_denethors_folly_bans_combat_cards_only_in_minas_tirith(site, asked):
    t = fight("gondor 2r", "sauron 1r", table=FOLLY, free_hand=["the-last-battle"], **site)
    assert (t.asked == ("free", "combat-card")) == asked


@pytest.mark.parametrize(
    ("die", "present", "offered"),
    [
        ("will-of-the-west", "", True),
        ("muster", "gandalf-the-grey", True),
        ("event", "gandalf-the-white", True),
        ("muster", "aragorn", True),
        ("muster", "strider", False),
    ],
)
def test_denethors_folly_may_be_forced_off_as_mistake_22_says(die, present, offered):
    t = bare({"minas-tirith": f"gondor 1r, sauron 1r, {present}"}, table=FOLLY, free_dice=[die])
    assert t.use(die).offered("dispel") | t.offered("ring-dispel") == set(FOLLY * offered)
    if offered:
        assert t.choose("dispel:denethors-folly").on_table == []


def test_the_day_without_dawn_takes_every_will_of_the_west():
    dice = ["will-of-the-west", "event", "will-of-the-west"]
    t = play("the-day-without-dawn", at_war=SHADOW_NATIONS, free_dice=dice)
    assert t.side("free")["dice"] == ["event"]


@pytest.mark.parametrize("die", ["muster", "muster-army", "will-of-the-west"])
def test_threats_and_promises_keep_dice_from_moving_passive_nations(die):
    assert play("threats-and-promises").on_table == THREATS
    assert bare(table=THREATS, free_dice=[die]).use(die).offered("advance") == {"elves"}


def test_threats_and_promises_end_by_an_attack_or_an_ability_and_by_no_card():
    armies = {"dagorlad": "sauron 1r", "noman-lands": "rohan 1r"}
    t = bare(armies, table=THREATS, at_war=["sauron"], shadow_dice=["army"])
    assert t.attack("dagorlad", "noman-lands").on_table == []
    t = bare({"lorien": "legolas"}, table=THREATS, free_dice=["event"])
    assert t.use("event", "ability:legolas").on_table == []
    t = play("wisdom-of-elrond", table=THREATS).choose("nation:rohan")
    assert (t.on_table, t.politics("rohan").steps_to_war) == (THREATS, 2)


def test_stormcrow_sets_back_a_visited_nation_and_its_owner_picks_the_loss():
    armies = {"erech": "gimli", "pelargir": "gondor 1r", "osgiliath": "gondor 1r 1e 1l, rohan 1r"}
    t = play("stormcrow", armies)
    assert (t.asked[0], t.offered("nation")) == ("shadow", {"elves", "gondor"})
    t.choose("nation:gondor", "region:osgiliath")
    assert t.asked[0] == "free"
    assert t.offered("lose") == {"gondor-regular", "gondor-elite", "gondor-leader"}
    t.choose("lose:gondor-elite")
    assert (t.casualties, t.politics("gondor")) == ("gondor 1e", Politics(False, 3))


def test_stormcrow_needs_a_host_not_at_war_and_takes_its_toll_even_at_the_tracks_top():
    assert not playable("stormcrow", at_war=["elves"])
    t = play("stormcrow", {"lorien": "elves 1r"})
    assert (t.casualties, t.politics("elves")) == ("elves 1r", Politics(True, 3))


def test_shadows_gather_three_regions_away_at_another_army():
    road = ["fords-of-bruinen", "old-ford", "carrock"]
    t = play("shadows-gather", dict.fromkeys(road, "sauron 1r"), at_war=["sauron"])
    assert t.choose("army:fords-of-bruinen").keys == {"to:old-ford"}
    assert (t.choose("to:old-ford").at("old-ford"), t.idle) == ("sauron 2r", True)


@pytest.mark.parametrize("card", ["shadows-gather", "the-shadow-lengthens"])
def test_a_gathering_joins_besiegers_but_no_garrison_and_passes_no_enemy(card):
    armies = {
        "dimrill-dale": "sauron 1r",
        "lorien": "elves 1r, sauron 1r",
        "moria": "dwarves 1r, sauron 1r",
        "hollin": "sauron 1r",
    }
    t = play(card, armies, at_war=["sauron"])
    assert t.choose("army:dimrill-dale").offered("to") == {"lorien"}


def test_the_shadow_lengthens_by_two_armies_of_two_regions():
    road = ["fords-of-bruinen", "goblins-gate", "gladden-fields"]
    t = play("the-shadow-lengthens", dict.fromkeys(road, "sauron 1r"))
    assert t.choose("army:fords-of-bruinen").keys == {"to:goblins-gate"}
    t.choose("to:goblins-gate", "army:gladden-fields", "to:goblins-gate")
    assert (t.at("goblins-gate"), t.idle) == ("sauron 3r", True)


def test_the_shadow_is_moving_with_four_armies_and_no_attack():
    moves = {"nurn": "gorgoroth", "moria": "hollin", "angmar": "arnor", "khand": "far-harad"}
    armies = dict.fromkeys([*moves, "umbar"], "sauron 1r") | {"dimrill-dale": "elves 1r"}
    t = play("the-shadow-is-moving", armies, at_war=SHADOW_NATIONS)
    for origin, region in moves.items():
        assert t.choose(f"army:{origin}").offered("attack") == set()
        t.choose(f"to:{region}")
    assert t.idle


def corsairs(armies, **position):
    armies = {"umbar": "southrons 5r"} | armies
    return play("corsairs-of-umbar", armies, at_war=["southrons"], **position)


def test_corsairs_of_umbar_land_on_gondors_coast_and_may_leave_some_at_home():
    t = corsairs({})
    assert t.offered("to") == {"anfalas", "dol-amroth", "lamedon", "pelargir"}
    t.choose("leave:southrons-regular", "to:pelargir")
    assert (t.at("pelargir"), t.captured) == ("southrons 4r", ["pelargir"])


def test_corsairs_of_umbar_cannot_cease_and_all_go_ashore():
    t = corsairs({"pelargir": "gondor 1r"}).choose("attack:pelargir")
    assert t.asked == ("free", "retreat")
    t.choose("retreat:lossarnach")
    assert (t.at("pelargir"), t.at("umbar"), t.idle) == ("southrons 5r", "", True)


def test_corsairs_of_umbar_besiege_a_defender_who_withdraws():
    t = corsairs({"dol-amroth": "gondor 1r"}).choose("attack:dol-amroth", "withdraw")
    assert (t.sieges, t.idle) == ({"dol-amroth": "free"}, True)


def test_corsairs_of_umbar_join_a_siege_keep_the_limit_and_then_assault():
    t = corsairs({"dol-amroth": "gondor 1r, southrons 6r 1e"}).choose("to:dol-amroth")
    t.choose("disband:southrons-regular", "disband:southrons-regular", "attack:dol-amroth")
    assert t.rolls("combat-roll", "shadow") == [Roll(5, 6)]
    assert t.choose("cease").at("dol-amroth") == "gondor 1r, southrons 9r 1e"


def test_rage_of_the_dunlendings_raises_two_and_gathers_up_to_four():
    armies = {
        "north-dunland": "isengard 3r, sauron 1r",
        "south-dunland": "isengard 2e",
        "hollin": "elves 1r",
    }
    t = play("rage-of-the-dunlendings", armies, at_war=["isengard"])
    assert t.offered("muster") == {
        *("cardolan", "moria", "south-downs", "tharbad", "enedwaith", "gap-of-rohan"),
        *("north-dunland", "south-dunland"),
    }
    regular, elite = "bring:north-dunland:isengard-regular", "bring:south-dunland:isengard-elite"
    assert t.choose("muster:moria").keys == {regular, elite, "done"}
    t.choose(regular, elite, regular, elite)
    assert (t.at("moria"), t.idle) == ("isengard 4r 2e", True)


@pytest.mark.parametrize(
    ("card", "nation"), [("half-orcs-and-goblin-men", "isengard"), ("olog-hai", "sauron")]
)
@pytest.mark.parametrize("rank", ["regular", "elite"])
def test_one_unit_joins_any_shadow_army_in_a_siege_too(card, nation, rank):
    armies = {
        "lorien": "elves 1r, southrons 1r",
        "moria": "elves 1r, southrons 1r",
        "bree": "nazgul",
    }
    t = play(card, armies, at_war=[nation])
    assert t.offered("muster") == {"lorien", "moria"}
    t.choose("muster:lorien", f"recruit:{nation}-{rank}")
    assert t.at("lorien") == f"elves 1r, southrons 1r, {nation}-{rank}"


def test_hill_trolls_replace_two_sauron_regulars_anywhere():
    armies = {"lorien": "elves 1r, sauron 2r", "nurn": "sauron 2r", "orthanc": "isengard 1r"}
    t = play("hill-trolls", armies, at_war=["sauron"])
    assert t.offered("muster") == {"lorien", "nurn"}
    t.choose("muster:lorien", "muster:nurn")
    assert (t.at("lorien"), t.at("nurn")) == ("elves 1r, sauron 1r 1e", "sauron 1r 1e")


def test_a_new_power_is_rising_in_dunland_and_orthanc():
    t = play("a-new-power-is-rising", {"orthanc": "saruman"})
    t.choose("recruit:isengard-elite", "recruit:isengard-regular")
    assert t.at("north-dunland") == t.at("south-dunland") == "isengard 2r"
    assert t.at("orthanc") == "isengard 1r 1e, saruman"


@pytest.mark.parametrize(
    ("card", "nation", "regions"),
    [
        (
            "many-kings-to-the-service-of-mordor",
            "southrons",
            ["far-harad", "near-harad", "north-rhun", "south-rhun", "umbar"],
        ),
        (
            "pits-of-mordor",
            "sauron",
            ["barad-dur", "dol-guldur", "minas-morgul", "morannon", "moria", "mount-gundabad"],
        ),
    ],
)
def test_two_regulars_come_to_each_of_three_different_places(card, nation, regions):
    t = play(card, at_war=["sauron"])
    for chosen in range(3):
        assert t.offered("muster") == set(regions[chosen:])
        t.choose(f"muster:{regions[chosen]}")
    assert {r: t.at(r) for r in t.view["forces"]} == dict.fromkeys(regions[:3], f"{nation} 2r")


@pytest.mark.parametrize("region", ["moria", "mount-gram"])
def test_shadows_on_the_misty_mountains_bring_two_units_and_a_nazgul(region):
    t = play("shadows-on-the-misty-mountains")
    t.choose(f"muster:{region}", "recruit:sauron-elite", "recruit:sauron-regular")
    assert t.at(region) == "sauron 1r 1e 1n"


def test_horde_from_the_east_comes_over_the_maps_edge():
    t = play("horde-from-the-east", {"khand": "gondor 1r"}, at_war=["southrons"])
    assert t.offered("muster") == {"east-rhun", "far-harad", "south-rhun"}
    assert t.choose("muster:east-rhun").at("east-rhun") == "southrons 5r"
