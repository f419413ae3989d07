"""The Event halves of the Free Peoples' Character cards."""

import pytest

from tests.support.wotr import Politics, Roll, hunted, play, playable

ENTS = pytest.mark.parametrize(
    "card", ["the-ents-awake-treebeard", "the-ents-awake-huorns", "the-ents-awake-entmoot"]
)
WOKEN = {"fangorn": "meriadoc", "bree": "gandalf-the-white"}


@pytest.mark.parametrize(
    ("card", "members"),
    [("axe-and-bow", ["gimli"]), ("axe-and-bow", ["legolas"]), ("horn-of-gondor", ["boromir"])],
)
def test_a_weapon_takes_one_off_hunt_damage_while_its_bearer_is_there(card, members):
    assert not playable(card, fellowship={"companions": ["strider"]})
    assert play(card, fellowship={"companions": members}).on_table == [card]
    t = hunted("3-a", table=[card]).choose(f"card:{card}", "ring")
    assert (t.corruption, t.on_table) == (2, [])
    t = hunted("1-a", table=[card], fellowship={"companions": members}).choose("casualty:guide")
    assert t.on_table == []


def test_axe_and_bow_stays_while_one_of_the_two_does():
    t = hunted("1-a", table=["axe-and-bow"], lots=["gimli"]).choose("casualty:random")
    assert t.on_table == ["axe-and-bow"]


def test_mithril_coat_and_sting_swaps_the_tile_and_the_first_goes_back():
    assert play("mithril-coat-and-sting").on_table == ["mithril-coat-and-sting"]
    t = hunted("3-a", "1-a", table=["mithril-coat-and-sting", "horn-of-gondor"])
    t.choose("card:mithril-coat-and-sting", "card:horn-of-gondor")
    assert (t.corruption, t.tiles["drawn"], t.on_table) == (0, ["1-a"], [])


def test_mithril_coat_and_sting_may_be_kept():
    t = hunted("3-a", table=["mithril-coat-and-sting"]).choose("decline", "ring")
    assert (t.corruption, t.on_table) == (3, ["mithril-coat-and-sting"])


def test_mithril_coat_and_sting_comes_before_shelobs_die():
    position = {"fellowship": {"mordor": 0}, "special_tiles": ["shelobs-lair"]}
    t = hunted("shelobs-lair", table=["mithril-coat-and-sting"], **position)
    assert (t.asked, t.events("roll-number")) == (("free", "redraw-tile"), [])


def test_wizards_staff_needs_gandalf_in_the_fellowship_and_goes_with_him():
    assert not playable("wizards-staff", {"bree": "gandalf-the-grey"})
    assert play("wizards-staff").on_table == ["wizards-staff"]
    t = hunted("1-a", table=["wizards-staff"]).choose("decline", "casualty:guide")
    assert t.on_table == []


@pytest.mark.parametrize(("before", "after"), [(None, None), (1, 2)])
def test_wizards_staff_prevents_a_tile_in_mordor_too(before, after):
    t = hunted(table=["wizards-staff"], fellowship={"mordor": before}).choose("card:wizards-staff")
    assert (t.events("tile"), t.on_table, t.fellowship["mordor"]) == ([], [], after)


@pytest.mark.parametrize("card", ["wizards-staff", "mithril-coat-and-sting"])
def test_staff_and_mithril_also_answer_a_tile_that_a_card_draws(card):
    t = play("orc-patrol", fellowship={"region": "hollin"}, table=[card])
    assert t.keys == {f"card:{card}", "decline"}


@pytest.mark.parametrize(("guide", "healed"), [("gandalf-the-grey", 1), ("strider", 2)])
def test_athelas_heals_on_5_or_with_strider_as_guide_on_3(guide, healed):
    rolls = "445" if healed == 1 else "235"
    t = play("athelas", fellowship={"corruption": 5, "guide": guide}, free_rolls=rolls + "6")
    assert t.corruption == 5 - healed


def test_there_is_another_way_only_heals_without_gollum():
    t = play("there-is-another-way", fellowship={"corruption": 2})
    assert (t.corruption, t.idle) == (1, True)


def test_there_is_another_way_lets_gollum_hide_the_fellowship_or_not():
    fellowship = {"companions": [], "hidden": False}
    assert play("there-is-another-way", fellowship=fellowship).choose("fellowship:hide").hidden
    assert not play("there-is-another-way", fellowship=fellowship).choose("decline").hidden


def test_there_is_another_way_moves_with_a_hunt_but_its_die_stays_out_of_the_box():
    t = play("there-is-another-way", fellowship={"companions": []}, hunt_box={"shadow": 2})
    t.choose("fellowship:move")
    assert (t.fellowship["progress"], t.rolls("hunt-roll")) == (1, [Roll(2, 6)])
    assert t.side("free")["hunt_box"] == 0


def test_i_will_go_alone_separates_one_region_further_and_heals():
    t = play("i-will-go-alone", fellowship={"corruption": 2}).choose("join:meriadoc")
    assert t.offered("to") & {"high-pass", "goblins-gate"} == {"high-pass"}
    t.choose("join:strider", "to:old-ford")
    assert (t.at("old-ford"), t.corruption) == ("strider, meriadoc", 1)
    assert not playable("i-will-go-alone", fellowship={"companions": []})


@pytest.mark.parametrize(("companions", "left"), [(None, 2), ([], 1)])
def test_bilbos_song_heals_one_or_with_gollum_two(companions, left):
    t = play("bilbos-song", fellowship={"corruption": 3, "companions": companions})
    assert t.corruption == left


def test_mirror_of_galadriel_turns_another_character_die():
    t = play("mirror-of-galadriel", free_dice=["character", "character"])
    assert sorted(t.side("free")["dice"]) == ["character", "will-of-the-west"]
    assert play("mirror-of-galadriel", free_dice=["event"]).side("free")["dice"] == ["event"]


@pytest.mark.parametrize(
    ("region", "captured", "left"),
    [("lorien", [], 0), ("lorien", ["lorien"], 1), ("rivendell", [], 1)],
)
def test_mirror_of_galadriel_heals_only_in_an_unconquered_lorien(region, captured, left):
    t = play(
        "mirror-of-galadriel", fellowship={"region": region, "corruption": 1}, captured=captured
    )
    assert t.corruption == left


def test_challenge_of_the_king_needs_him_with_an_army_in_gondor_or_rohan():
    assert playable("challenge-of-the-king", {"folde": "rohan 1r, strider"})
    assert not playable("challenge-of-the-king", {"folde": "strider"})
    assert not playable("challenge-of-the-king", {"osgiliath": "gondor 1r, aragorn"})


def test_challenge_of_the_king_removes_the_eyes_for_good():
    t = play(
        "challenge-of-the-king", {"erech": "gondor 1r, aragorn"}, tiles=["eye-a", "3-a", "eye-b"]
    )
    assert (t.tiles["lost"], t.tiles["drawn"], len(t.tiles["pool"])) == (["eye-a", "eye-b"], [], 14)
    assert (t.corruption, t.place("aragorn")) == (0, "erech")


def test_challenge_of_the_king_loses_eyes_that_do_not_return_in_mordor():
    t = play(
        "challenge-of-the-king",
        {"erech": "gondor 1r, aragorn"},
        tiles=["eye-a", "3-a", "3-b"],
        fellowship={"region": "morannon"},
        shadow_dice=[],
    )
    assert "eye-a" not in t.choose("mordor").tiles["pool"]


def test_challenge_of_the_king_kills_him_on_three_eyes():
    eyes = ["eye-a", "eye-b", "eye-c"]
    t = play("challenge-of-the-king", {"erech": "gondor 1r, strider"}, tiles=eyes)
    assert (t.place("strider"), len(t.tiles["pool"])) == ("fallen", 16)


@pytest.mark.parametrize(
    ("card", "farthest", "too_far"),
    [
        ("gwaihir-the-windlord", "old-ford", "carrock"),
        ("we-prove-the-swifter", "goblins-gate", "old-ford"),
    ],
)
def test_two_cards_speed_one_group_whether_it_separates_or_moves(card, farthest, too_far):
    t = play(card).choose("join:meriadoc")
    assert t.offered("to") & {farthest, too_far} == {farthest}
    t = play(card, {"rivendell": "meriadoc", "bree": "gimli"})
    assert t.keys == {"fellowship:separate", "walk:rivendell", "walk:bree"}
    assert t.choose("walk:rivendell").offered("to") & {farthest, too_far} == {farthest}
    assert t.choose(f"to:{farthest}").idle


@pytest.mark.parametrize("card", ["gwaihir-the-windlord", "we-prove-the-swifter"])
def test_mistake_18_two_cards_carry_companions_into_a_siege_but_not_out(card):
    t = play(card, {"minas-tirith": "gondor 1r, boromir, sauron 1r", "osgiliath": "gimli"})
    assert t.offered("walk") == {"osgiliath"}
    assert t.choose("walk:osgiliath", "to:minas-tirith").place("gimli") == "minas-tirith"


def test_there_and_back_again_rouses_the_north_if_gimli_or_legolas_gets_there():
    t = play("there-and-back-again", fellowship={"region": "old-ford"}, steps_to_war={"north": 1})
    t.choose("join:legolas", "to:dale", "guide:strider")
    assert [t.politics(nation) for nation in ("dwarves", "elves", "north")] == [
        *(Politics(True, 2), Politics(True, 2), Politics(True, 0))
    ]


def test_there_and_back_again_otherwise_only_separates_one_region_further():
    t = play("there-and-back-again").choose("join:gimli")
    assert t.offered("to") & {"goblins-gate", "old-ford"} == {"goblins-gate"}
    assert t.choose("to:goblins-gate", "guide:strider").politics("elves") == Politics(True, 3)


def test_there_and_back_again_counts_one_who_is_there_already():
    t = play("there-and-back-again", {"erebor": "gimli"}, fellowship={"companions": []})
    assert t.politics("north") == Politics(True, 2)


def test_the_eagles_are_coming_slay_nazgul_and_the_shadow_picks_a_refuge_for_the_rest():
    armies = {"dagorlad": "sauron 1r 6n, witch-king", "noman-lands": "gondor 1r, gimli"}
    t = play("the-eagles-are-coming", armies, free_rolls="56411", captured=["moria"])
    assert (t.rolls("roll"), t.asked[0]) == ([Roll(5, 5)], "shadow")
    assert t.offered("to") == {
        "barad-dur",
        "dol-guldur",
        "minas-morgul",
        "morannon",
        "mount-gundabad",
    }
    t.choose("to:barad-dur")
    assert (t.at("barad-dur"), t.at("dagorlad")) == ("nazgul 4", "sauron 1r, witch-king")


@pytest.mark.parametrize(
    ("armies", "allowed"),
    [
        ({"lorien": "elves 1r, gimli, sauron 1r 1n"}, True),
        ({"lorien": "elves 1r, gimli, sauron 1r, witch-king"}, False),
        ({"lorien": "elves 1r, sauron 1r 1n"}, False),
        ({"lorien": "elves 1r, gimli", "dimrill-dale": "nazgul"}, False),
        ({"lorien": "gimli", "dimrill-dale": "sauron 1r 1n"}, False),
    ],
)
def test_the_eagles_are_coming_need_two_armies_with_a_companion_and_a_nazgul(armies, allowed):
    assert playable("the-eagles-are-coming", armies) == allowed


@ENTS
def test_the_ents_need_the_white_wizard_and_a_companion_in_fangorn(card):
    assert playable(card, {"fangorn": "gandalf-the-white"})
    assert not playable(card, {"fangorn": "meriadoc, gandalf-the-grey"})
    assert not playable(card, {"bree": "gandalf-the-white"})


@ENTS
def test_the_ents_hit_orthanc_on_4_and_count_as_an_attack(card):
    t = play(card, WOKEN | {"orthanc": "isengard 3r, saruman"}, free_rolls="346")
    assert (t.at("orthanc"), t.politics("isengard").steps_to_war) == ("isengard 1r, saruman", 0)


@ENTS
@pytest.mark.parametrize("orthanc", ["isengard 1r, saruman, witch-king, nazgul", "saruman"])
def test_the_ents_leave_nobody_of_a_fallen_army_nor_saruman_alone(card, orthanc):
    t = play(card, WOKEN | {"orthanc": orthanc}, free_rolls="4")
    assert (t.at("orthanc"), t.place("saruman")) == ("", "fallen")


@ENTS
def test_the_ents_with_gandalf_near_allow_another_character_card(card):
    position = {"free_hand": ["bilbos-song", "wisdom-of-elrond"], "fellowship": {"corruption": 1}}
    assert play(card, WOKEN, **position).idle
    t = play(card, {"fangorn": "meriadoc", "edoras": "gandalf-the-white"}, **position)
    assert t.keys == {"card:bilbos-song", "decline"}
    assert t.choose("card:bilbos-song").corruption == 0


def test_dead_men_of_dunharrow_lead_out_of_a_siege_with_those_the_player_picks():
    t = play(
        "dead-men-of-dunharrow", {"helms-deep": "rohan 1r, strider, gimli, legolas, isengard 1r"}
    )
    assert t.offered("to") == {"erech", "lamedon", "pelargir"}
    assert t.offered("leave") == {"gimli", "legolas"}
    t.choose("leave:gimli", "to:erech")
    assert t.offered("count") == {"0", "1", "2", "3"}
    assert t.choose("count:2").at("erech") == "gondor 2r, strider, legolas"
    assert not playable("dead-men-of-dunharrow", {"fangorn": "aragorn"})


def test_dead_men_of_dunharrow_hit_drive_off_and_retake():
    armies = {"edoras": "aragorn", "pelargir": "southrons 5r"}
    t = play("dead-men-of-dunharrow", armies, free_rolls="3").choose("to:pelargir")
    assert t.asked[0] == "shadow"
    t.choose("retreat:osgiliath", "count:3")
    assert (t.at("osgiliath"), t.at("pelargir")) == ("southrons 2r", "gondor 3r, aragorn")
    assert (t.captured, t.politics("southrons").steps_to_war) == ([], 1)


@pytest.mark.parametrize("roll", "16")
def test_dead_men_of_dunharrow_destroy_an_army_that_falls_or_cannot_retreat(roll):
    armies = {"edoras": "aragorn", "erech": "sauron 5r 1n, witch-king", "anfalas": "gondor 1r"}
    t = play("dead-men-of-dunharrow", armies, free_rolls=roll).choose("to:erech", "count:0")
    assert (t.at("erech"), t.place("witch-king")) == ("aragorn", "fallen")


@pytest.mark.parametrize("unit", ["gondor-regular", "gondor-elite"])
def test_house_of_the_stewards_recruits_with_boromir_and_draws_two(unit):
    t = play("house-of-the-stewards", {"anfalas": "boromir"}).choose(f"recruit:{unit}")
    assert t.at("anfalas") == f"{unit}, boromir"
    assert t.side("free")["hand_backs"] == {"character": 0, "strategy": 2}
    assert not playable("house-of-the-stewards", {"osgiliath": "boromir"})


def test_the_grey_company_gives_up_a_regular_for_an_elite_and_draws_two():
    t = play("the-grey-company", {"dagorlad": "gondor 1r, rohan 1r, strider"})
    assert t.offered("upgrade") == {"gondor-regular", "rohan-regular"}
    t.choose("upgrade:rohan-regular")
    assert (t.at("dagorlad"), t.casualties) == ("gondor 1r, rohan 1e, strider", "rohan 1r")
    assert t.side("free")["hand_backs"]["strategy"] == 2
    assert not playable("the-grey-company", {"dagorlad": "strider"})


def test_the_grey_company_still_draws_with_no_elite_to_be_had():
    t = play("the-grey-company", {"dagorlad": "rohan 1r, aragorn"}, casualties="rohan 5e")
    assert (t.at("dagorlad"), len(t.side("free")["hand"])) == ("rohan 1r, aragorn", 2)
