"""The Event halves of the Shadow's Character cards."""

import pytest

from tests.support.wotr import Politics, Roll, at_war, bare, hunted, play, playable

WILD = {"region": "hollin"}
UNDER_WAY = {"region": "hollin", "progress": 1}
REVEALED = {"region": "hollin", "hidden": False}
SARUMAN = {"orthanc": "saruman"}


@pytest.mark.parametrize(
    "card", ["orc-patrol", "isildurs-bane", "foul-thing-from-the-deep", "candles-of-corpses"]
)
def test_four_cards_cannot_reach_into_a_free_peoples_settlement(card):
    assert not playable(card, fellowship={"region": "bree"})
    assert not playable(card, fellowship={"region": "bree"}, captured=["bree"])
    assert playable(card, fellowship={"region": "moria"}, captured=["moria"])
    assert playable(card, fellowship={"region": "osgiliath"})


@pytest.mark.parametrize("card", ["nazgul-search", "cruel-weather", "the-nazgul-strike"])
def test_three_cards_need_the_fellowship_under_way(card):
    assert not playable(card)
    assert not playable(card, fellowship={"mordor": 2})


@pytest.mark.parametrize(
    "card", ["morgul-wound", "lure-of-the-ring", "the-breaking-of-the-fellowship"]
)
def test_three_cards_need_the_fellowship_revealed(card):
    assert not playable(card)


@pytest.mark.parametrize(
    "card",
    ["orc-patrol", "isildurs-bane", "foul-thing-from-the-deep", "the-breaking-of-the-fellowship"],
)
@pytest.mark.parametrize("tile", ["eye-a", "the-ring-is-mine", "phial-of-galadriel"])
def test_an_eye_or_a_friendly_tile_that_a_card_draws_is_spent_for_nothing(card, tile):
    fellowship = {"mordor": 1, "corruption": 2, "hidden": not card.endswith("fellowship")}
    special = ["the-ring-is-mine", "phial-of-galadriel"]
    t = play(card, fellowship=fellowship, special_tiles=special, tiles=[tile])
    assert (t.corruption, t.hidden, t.tiles["drawn"]) == (2, fellowship["hidden"], [tile])
    assert t.idle


def test_orc_patrol_acts_as_a_successful_hunt():
    t = play("orc-patrol", fellowship=WILD, tiles=["2-reveal-a"])
    assert t.keys == {"ring", "casualty:guide", "casualty:random"}
    assert (t.choose("ring").corruption, t.hidden) == (2, False)


def test_isildurs_bane_allows_no_defence():
    fellowship = WILD | {"companions": ["boromir"]}
    t = play("isildurs-bane", fellowship=fellowship, tiles=["3-a"], table=["horn-of-gondor"])
    assert (t.corruption, t.idle) == (3, True)


def test_foul_thing_from_the_deep_takes_a_companion_by_lot_before_the_ring():
    fellowship = WILD | {"companions": ["strider", "gimli"]}
    t = play("foul-thing-from-the-deep", fellowship=fellowship, tiles=["3-a"], lots=["gimli"])
    assert (t.place("gimli"), t.corruption) == ("fallen", 1)


def test_foul_thing_from_the_deep_may_be_warded_off_by_a_card_first():
    t = play("foul-thing-from-the-deep", fellowship=WILD, tiles=["1-a"], table=["horn-of-gondor"])
    assert t.keys == {"card:horn-of-gondor", "casualty:random"}
    assert len(t.choose("card:horn-of-gondor").fellowship["companions"]) == 7


def test_foul_thing_from_the_deep_corrupts_when_no_companion_is_left():
    t = play("foul-thing-from-the-deep", fellowship=WILD | {"companions": []}, tiles=["3-a"])
    assert t.choose("ring").corruption == 3


@pytest.mark.parametrize(("companions", "rolls", "added"), [(None, "346", 2), ([], "456", 1)])
def test_candles_of_corpses_corrupt_on_4_or_with_gollum_on_6(companions, rolls, added):
    fellowship = WILD | {"companions": companions}
    assert (
        play("candles-of-corpses", fellowship=fellowship, shadow_rolls=rolls + "6").corruption
        == added
    )


def test_nazgul_search_reveals_only_if_a_nazgul_is_with_the_figure():
    t = play("nazgul-search", {"nurn": "witch-king"}, fellowship=UNDER_WAY)
    t.choose("fly:nurn", "to:hollin", "to:trollshaws")
    assert (t.hidden, t.fellowship["region"], t.events("tile")) == (False, "trollshaws", [])
    assert play("nazgul-search", {"nurn": "nazgul"}, fellowship=UNDER_WAY).choose("done").hidden


def test_nazgul_search_moves_no_other_minion():
    t = play("nazgul-search", {"nurn": "nazgul, mouth-of-sauron"}, fellowship=UNDER_WAY)
    assert t.keys == {"fly:nurn", "done"}


def test_cruel_weather_shifts_the_figure_and_nothing_else():
    t = play("cruel-weather", fellowship={"region": "high-pass", "progress": 2})
    assert (t.asked[0], t.offered("to")) == ("shadow", {"fords-of-bruinen", "goblins-gate"})
    fellowship = t.choose("to:fords-of-bruinen").fellowship
    assert (fellowship["region"], fellowship["progress"], t.hidden) == ("fords-of-bruinen", 2, True)


def test_the_nazgul_strike_hunts_without_moving_the_fellowship():
    box = {"shadow": 2, "free": 1}
    t = play("the-nazgul-strike", {"nurn": "nazgul"}, fellowship=UNDER_WAY, hunt_box=box)
    t.choose("fly:nurn", "to:hollin", "hunt")
    assert (t.rolls("hunt-roll"), t.rolls("hunt-reroll")) == ([Roll(2, 5)], [Roll(1, 5)])
    assert t.fellowship["progress"] == 1


def test_the_nazgul_strike_may_take_a_character_card_off_the_table_instead():
    cards = ["a-power-too-great", "horn-of-gondor"]
    t = play("the-nazgul-strike", {"hollin": "nazgul"}, fellowship=UNDER_WAY, table=cards)
    assert t.choose("done").keys == {"hunt", "table:horn-of-gondor", "decline"}
    assert t.choose("table:horn-of-gondor").on_table == ["a-power-too-great"]


def test_the_nazgul_strike_does_nothing_more_if_no_nazgul_is_there():
    assert play("the-nazgul-strike", {"nurn": "nazgul"}, fellowship=UNDER_WAY).choose("done").idle


@pytest.mark.parametrize(("before", "after"), [(3, 5), (4, 5)])
def test_morgul_wound_adds_two_up_to_three_and_then_one(before, after):
    assert play("morgul-wound", fellowship=REVEALED | {"corruption": before}).corruption == after


@pytest.mark.parametrize(
    ("key", "corruption", "place"), [("ring", 3, "fellowship"), ("lose:strider", 0, "fallen")]
)
def test_lure_of_the_ring_costs_a_companion_or_his_level(key, corruption, place):
    t = play("lure-of-the-ring", fellowship=REVEALED, lots=["strider"])
    assert t.asked[0] == "free"
    assert (t.choose(key).corruption, t.place("strider")) == (corruption, place)


@pytest.mark.parametrize("card", ["lure-of-the-ring", "the-breaking-of-the-fellowship"])
def test_with_gollum_two_cards_just_add_one_corruption(card):
    t = play(card, fellowship=REVEALED | {"companions": []})
    assert (t.corruption, t.events("tile")) == (1, [])


def test_the_breaking_of_the_fellowship_leaves_the_tiles_number_of_companions_behind():
    t = play("the-breaking-of-the-fellowship", fellowship=REVEALED, tiles=["2-reveal-a"])
    assert t.asked[0] == "free"
    t.choose("join:strider", "join:peregrin")
    assert (t.at("hollin"), t.corruption, t.idle) == ("strider, peregrin", 0, True)


def test_the_breaking_of_the_fellowship_takes_all_if_there_are_too_few_and_in_mordor_kills():
    fellowship = {"mordor": 1, "hidden": False, "companions": ["gimli"]}
    t = play("the-breaking-of-the-fellowship", fellowship=fellowship, tiles=["3-a"])
    assert (t.place("gimli"), t.fellowship["guide"], t.corruption) == ("fallen", "gollum", 0)


@pytest.mark.parametrize(
    ("key", "hand", "on_table"),
    [("hand", 1, 2), ("table:horn-of-gondor", 2, 1), ("decline", 2, 2)],
)
def test_worn_with_sorrow_and_toil_takes_a_character_card_after_a_casualty(key, hand, on_table):
    cards = ["worn-with-sorrow-and-toil", "horn-of-gondor"]
    t = hunted("1-a", table=cards, free_hand=["athelas", "the-red-arrow"]).choose("casualty:guide")
    assert t.asked[0] == "shadow"
    t.choose(key)
    assert (len(t.side("free")["hand"]), len(t.on_table)) == (hand, on_table)
    assert "the-red-arrow" in t.side("free")["hand"]
    assert "athelas" not in str(t.match.events("shadow"))


def test_worn_with_sorrow_and_toil_ignores_a_companion_lost_to_the_lure():
    position = {"table": ["worn-with-sorrow-and-toil"], "free_hand": ["athelas"]}
    t = play("lure-of-the-ring", fellowship=REVEALED, lots=["strider"], **position)
    assert t.choose("lose:strider").idle


@pytest.mark.parametrize("card", ["worn-with-sorrow-and-toil", "flocks-of-crebain"])
def test_mistake_22_two_cards_last_until_the_fellowship_is_declared_in_a_haven(card):
    assert play(card).on_table == [card]
    for region, left in (("rivendell", []), ("trollshaws", [card])):
        t = bare(phase="fellowship", fellowship={"progress": 1}, table=[card])
        assert t.choose(f"declare:{region}").on_table == left


@pytest.mark.parametrize(
    ("key", "needs", "left"), [("card:flocks-of-crebain", 5, 0), ("decline", 6, 1)]
)
def test_flocks_of_crebain_add_one_to_a_hunt_roll_and_its_reroll(key, needs, left):
    t = hunted(armies={"rivendell": "nazgul"}, table=["flocks-of-crebain"], hunt_rolls="11")
    t.choose(key)
    assert t.rolls("hunt-roll") == t.rolls("hunt-reroll") == [Roll(1, needs)]
    assert len(t.on_table) == left


def past_moria(start, progress, end, *tiles, table=()):
    fellowship = {"region": start, "progress": progress}
    cards = ["balrog-of-moria", *table]
    t = bare(phase="fellowship", fellowship=fellowship, table=cards, tiles=list(tiles))
    return t.choose(f"declare:{end}")


@pytest.mark.parametrize(
    ("start", "progress", "end", "wakes"),
    [
        ("hollin", 1, "moria", True),
        ("moria", 1, "hollin", True),
        ("hollin", 2, "dimrill-dale", True),
        ("moria", 0, "moria", False),
        ("hollin", 1, "trollshaws", False),
    ],
)
def test_balrog_of_moria_wakes_when_the_fellowship_moves_by_moria(start, progress, end, wakes):
    assert play("balrog-of-moria").on_table == ["balrog-of-moria"]
    assert ("card:balrog-of-moria" in past_moria(start, progress, end).keys) == wakes


def test_balrog_of_moria_may_wait_and_its_eye_does_nothing():
    assert past_moria("hollin", 1, "moria").choose("decline").on_table == ["balrog-of-moria"]
    t = past_moria("hollin", 1, "moria", "eye-a").choose("card:balrog-of-moria")
    assert (t.corruption, t.hidden, t.on_table) == (0, True, [])


@pytest.mark.parametrize(
    ("end", "corruption", "hidden"), [("lorien", 1, True), ("parth-celebrant", 2, False)]
)
def test_balrog_of_moria_strikes_before_healing_and_reveals_only_outside_a_haven(
    end, corruption, hidden
):
    t = past_moria("hollin", 3, end, "2-reveal-a").choose("card:balrog-of-moria", "ring")
    assert (t.corruption, t.hidden) == (corruption, hidden)


def test_balrog_of_moria_strikes_after_a_haven_has_ended_the_shadows_cards():
    t = past_moria("hollin", 3, "lorien", "3-a", table=["worn-with-sorrow-and-toil"])
    assert t.on_table == ["balrog-of-moria"]


def test_balrog_of_moria_may_be_played_from_the_table_in_battle():
    armies = {"moria": "sauron 1r", "hollin": "elves 4r"}
    t = at_war(armies, table=["balrog-of-moria"], shadow_dice=["army"], shadow_rolls="444")
    t.attack("moria", "hollin").choose("card:balrog-of-moria")
    assert (t.at("hollin"), t.on_table) == ("elves 1r", [])


def test_the_lidless_eye_turns_up_to_three_dice():
    dice = ["army", "army", "event", "muster"]
    t = play("the-lidless-eye", shadow_dice=dice).choose("die:army", "die:muster", "die:army")
    assert (t.side("shadow")["hunt_box"], t.side("shadow")["dice"]) == (3, ["event"])
    assert t.asked == ("free", "action")
    t = play("the-lidless-eye", shadow_dice=dice).choose("die:event", "done")
    assert t.side("shadow")["hunt_box"] == 1


@pytest.mark.parametrize(("wraiths", "dice"), [("nazgul, witch-king", 2), ("nazgul 6", 5)])
def test_dreadful_spells_roll_a_die_for_each_nazgul_at_one_army(wraiths, dice):
    armies = {
        "dagorlad": f"sauron 1r, {wraiths}",
        "noman-lands": "gondor 3r",
        "north-ithilien": "rohan 1r",
    }
    t = play("dreadful-spells", armies, shadow_rolls="45").choose("attack:noman-lands")
    assert (t.rolls("roll"), t.at("noman-lands")) == ([Roll(dice, 5)], "gondor 2r")


def test_dreadful_spells_come_from_one_army_of_the_players_choice():
    armies = {"dagorlad": "gondor 3r", "noman-lands": "sauron 1r 2n", "morannon": "sauron 1r 1n"}
    assert play("dreadful-spells", armies).choose("army:noman-lands").rolls("roll") == [Roll(2, 5)]


def test_dreadful_spells_need_nazgul_in_an_army_near_the_enemy():
    assert not playable("dreadful-spells", {"dagorlad": "nazgul", "noman-lands": "gondor 1r"})
    assert not playable("dreadful-spells", {"nurn": "sauron 1r 1n", "noman-lands": "gondor 1r"})


def test_the_palantir_of_orthanc_draws_after_each_later_card_played_with_an_event_die():
    assert not playable("the-palantir-of-orthanc")
    hand = ["the-palantir-of-orthanc", "shelobs-lair", "on-on-they-went"]
    t = bare(SARUMAN, shadow_dice=["event", "event", "character"], free_dice=[], shadow_hand=hand)
    assert t.use("event", "card:the-palantir-of-orthanc").idle
    assert t.use("event", "card:shelobs-lair").keys == {"draw:character", "draw:strategy"}
    t.choose("draw:strategy").use("character", "card:on-on-they-went")
    assert t.events("ability") == [{"side": "shadow", "source": "the-palantir-of-orthanc"}]


def test_mistake_22_the_palantir_goes_for_a_will_of_the_west_or_the_turns_ring():
    card = "the-palantir-of-orthanc"
    t = bare(SARUMAN, table=[card], free_dice=["will-of-the-west"])
    assert t.use("will-of-the-west", f"dispel:{card}").on_table == []
    t = bare(SARUMAN, table=[card], free_dice=["muster", "event"])
    t.use("muster", f"ring-dispel:{card}").skip()
    assert (t.on_table, t.side("shadow")["rings"], "elven-ring" in t.keys) == ([], 1, False)
    t = bare(SARUMAN, table=[card], free_dice=["muster"], rings={"free": 0}).use("muster")
    assert t.offered("dispel") | t.offered("ring-dispel") == set()


@pytest.mark.parametrize("card", ["the-palantir-of-orthanc", "wormtongue"])
def test_mistake_22_sarumans_cards_go_when_he_falls(card):
    armies = SARUMAN | {"fangorn": "gandalf-the-white"}
    assert play("the-ents-awake-entmoot", armies, table=[card]).on_table == []


def under_wormtongue(armies, **position):
    return bare(SARUMAN | armies, table=["wormtongue"], at_war=["isengard"], **position)


def test_wormtongue_needs_saruman_and_a_passive_rohan_to_stay():
    assert not playable("wormtongue")
    assert play("wormtongue", SARUMAN).on_table == ["wormtongue"]
    assert play("wormtongue", SARUMAN, active=["rohan"]).on_table == []


@pytest.mark.parametrize(
    ("region", "active"), [("folde", False), ("edoras", True), ("helms-deep", True)]
)
def test_wormtongue_lets_only_an_attack_on_the_two_seats_wake_rohan(region, active):
    t = under_wormtongue({"westemnet": "isengard 1r", region: "rohan 1r"}, shadow_dice=["army"])
    t.attack("westemnet", region)
    assert (t.politics("rohan"), t.on_table == []) == (Politics(active, 2), active)


def test_wormtongue_outlasts_the_taking_of_an_empty_edoras_and_elronds_wisdom():
    t = under_wormtongue({"westemnet": "isengard 1r"}, shadow_dice=["army"])
    assert t.march("westemnet", "to:edoras").politics("rohan") == Politics(False, 2)
    t = play("wisdom-of-elrond", SARUMAN, table=["wormtongue"]).choose("nation:rohan")
    assert t.politics("rohan") == Politics(False, 2)


def test_wormtongue_yields_to_a_companion_or_the_declared_fellowship():
    t = under_wormtongue({"folde": "peregrin"}, free_dice=["character"])
    assert t.use("character", "walk:folde", "to:edoras").on_table == []
    t = under_wormtongue({}, phase="fellowship", fellowship={"region": "helms-deep"})
    assert t.choose("declare:helms-deep").politics("rohan").active


def test_the_ringwraiths_are_abroad_fly_and_then_lead_two_moves():
    armies = {
        "nurn": "sauron 1r",
        "moria": "sauron 1r, witch-king",
        "angmar": "sauron 1r",
        "bree": "nazgul",
    }
    t = play("the-ringwraiths-are-abroad", armies).choose("fly:bree", "to:nurn", "done")
    assert t.keys == {"army:nurn", "army:moria", "done"}
    t.choose("army:nurn", "to:gorgoroth", "army:moria", "to:hollin")
    assert (t.at("gorgoroth"), t.at("hollin")) == ("sauron 1r 1n", "sauron 1r, witch-king")


def test_the_ringwraiths_are_abroad_may_lead_one_attack_instead():
    armies = {"moria": "sauron 1r 1n", "hollin": "elves 1r", "nurn": "sauron 1r 1n"}
    t = play("the-ringwraiths-are-abroad", armies, at_war=["sauron"])
    assert t.choose("done", "army:moria", "attack:hollin", "cease").idle


def test_the_black_captain_commands_two_new_nazgul_and_an_attack():
    assert not playable("the-black-captain-commands")
    armies = {"lorien": "elves 1r, sauron 5r, witch-king", "nurn": "sauron 1r 1n"}
    t = play("the-black-captain-commands", armies, at_war=["sauron"]).choose("do:recruit")
    assert t.keys == {"army:lorien", "done"}
    assert t.choose("army:lorien", "attack:lorien").rolls("leader-reroll") == [Roll(4, 6)]


def test_the_black_captain_commands_a_flight_and_a_move():
    t = play("the-black-captain-commands", {"hollin": "witch-king", "nurn": "sauron 1r"})
    t.choose("do:fly", "fly:hollin", "to:nurn", "army:nurn", "to:gorgoroth")
    assert (t.at("gorgoroth"), t.idle) == ("sauron 1r, witch-king", True)


def test_the_black_captain_commands_no_recruits_where_the_region_is_not_free():
    t = play("the-black-captain-commands", {"hollin": "witch-king, elves 1r"})
    assert t.keys == {"fly:hollin", "done"}
