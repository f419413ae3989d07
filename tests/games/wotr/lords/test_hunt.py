"""Sméagol, the tiles that waylay the Fellowship, and the cards of the Hunt."""

import pytest

from ringtable import new_match
from ringtable.core.errors import RingtableError
from ringtable.games.wotr.odds.current import next_hunt
from tests.support.lords import CHIEF, NUMENOREAN, at_war, bare, hunted, own, play, playable

GUIDE, GONE = {"smeagol": "guide"}, {"smeagol": "gone"}
ALONE = {"companions": []}
GET_IT, GO_BACK, COAT = "we-shall-get-it", "we-wont-go-back", "mithril-coat-and-sting"
GATES, DESPAIR = "the-gates-are-closed", "captain-of-despair"


def test_two_smeagol_tiles_are_in_the_pool_and_a_card_adds_two_at_once():
    assert len(bare().tiles["pool"]) == 18
    t = play("you-know-the-way-there", lords={"smeagol_tiles": []})
    assert [tile for tile in t.tiles["pool"] if "smeagol" in tile] == ["smeagol-c", "smeagol-d"]


def test_his_tile_makes_smeagol_the_guide_and_no_coat_stops_it():
    t = hunted("smeagol-a", table=[COAT])
    assert (t.idle, t.fellowship["guide"], t.corruption) == (True, "smeagol", 0)
    assert (t.tiles["lost"], t.on_table) == (["smeagol-a"], [COAT])


def test_while_he_guides_his_tile_is_a_safe_step_in_mordor():
    t = hunted("smeagol-b", lords=GUIDE, fellowship={"region": "morannon", "mordor": 1})
    assert (t.fellowship["mordor"], t.corruption, t.tiles["lost"]) == (2, 0, ["smeagol-b"])


@pytest.mark.parametrize("position", [{"lords": GONE}, {"fellowship": ALONE}])
def test_otherwise_another_is_drawn_in_its_place(position):
    t = hunted("smeagol-a", "2-a", **position).choose("ring")
    assert (t.corruption, t.tiles["lost"]) == (2, ["smeagol-a"])


def test_an_empty_pool_gets_no_smeagol_tile_back():
    drawn = [tile for tile in bare().tiles["pool"] if "smeagol" not in tile]
    t = hunted("smeagol-a", drawn_tiles=drawn, lords={"smeagol_tiles": ["smeagol-a"]})
    assert t.tiles["pool"] == drawn


def test_a_card_of_either_side_summons_him():
    assert (
        play("orc-patrol", tiles=["smeagol-a"], fellowship={"region": "hollin"}).place("smeagol")
        == "fellowship"
    )
    armies, tiles = (
        {"edoras": "rohan 1r, strider", "lorien": "galadriel"},
        ["eye-a", "smeagol-a", "eye-b"],
    )
    t = play("challenge-of-the-king", armies, tiles=tiles)
    assert (t.idle, t.fellowship["guide"], t.tiles["lost"]) == (True, "smeagol", sorted(tiles))


def test_premonition_of_danger_summons_him_and_he_is_not_put_back():
    t = bare(
        free_dice=["event"],
        free_hand=["premonition-of-danger"],
        warriors={},
        tiles=["smeagol-a", "1-a", "3-a"],
    )
    assert t.use("event", "card:premonition-of-danger").offered("tile") >= {"1-a", "3-a"}
    assert "smeagol-a" not in t.offered("tile")
    assert t.choose("tile:3-a").tiles["lost"] == ["3-a", "smeagol-a"]


def test_he_stays_the_guide_and_raises_the_most_dice_for_the_hunt():
    t = bare(phase="fellowship", lords=GUIDE, fellowship={"companions": ["gimli", "strider"]})
    assert not t.offered("guide")
    assert t.choose("done").offered("hunt") == {"0", "1", "2", "3"}


@pytest.mark.parametrize(("other", "left"), [("strider", 0), ("gimli", 1), ("peregrin", 2)])
def test_as_a_casualty_he_has_the_highest_other_level(other, left):
    t = hunted("3-a", lords=GUIDE, fellowship={"companions": [other]}).choose("casualty:guide")
    if not t.idle:
        t.choose("ring")
    assert (t.corruption, t.fellowship["guide"], t.on_table) == (left, other, [GET_IT])


def test_left_alone_he_becomes_gollum_and_no_card_comes():
    t = hunted(
        "2-a", lots=["gimli"], lords=GUIDE, fellowship={"companions": ["gimli"]}, table=[GO_BACK]
    )
    t.choose("casualty:random", "ring")
    assert (t.fellowship["guide"], t.fellowship["companions"], t.on_table) == ("gollum", [], [])


def test_separated_he_is_gone_and_lends_no_level():
    t = bare(
        free_dice=["character"], lords=GUIDE, fellowship={"companions": ["strider", "peregrin"]}
    )
    assert "perish" in t.use("character", "fellowship:separate", "join:smeagol").keys
    assert t.choose("join:peregrin").offered("to") == {
        "rivendell",
        "fords-of-bruinen",
        "trollshaws",
    }
    t.choose("join:strider", "to:hollin")
    assert (t.at("hollin"), t.place("smeagol")) == ("strider, peregrin", "fallen")
    assert (t.fellowship["guide"], t.on_table) == ("gollum", [GET_IT])


@pytest.mark.parametrize(("region", "stays"), [("rivendell", False), ("trollshaws", True)])
def test_he_leaves_when_the_fellowship_is_declared_in_a_haven(region, stays):
    fellowship = {"companions": ["gimli"], "progress": 1}
    t = bare(phase="fellowship", lords=GUIDE, fellowship=fellowship).choose(f"declare:{region}")
    assert (t.place("smeagol") == "fellowship", t.on_table) == (stays, [] if stays else [GET_IT])


def test_we_wont_go_back_is_paid_with_a_character_card_or_with_itself():
    assert not playable(GO_BACK)
    assert playable(GO_BACK, lords=GUIDE)
    position = {
        "lords": GUIDE,
        "table": [GO_BACK, "axe-and-bow"],
        "shadow_hand": ["orc-patrol", "olog-hai"],
    }
    t = hunted("smeagol-a", **position)
    assert t.keys == {"discard:orc-patrol", f"card:{GO_BACK}", "decline"}
    t.choose("discard:orc-patrol")
    assert (t.idle, t.corruption, GO_BACK in t.on_table) == (True, 2, True)
    t = hunted("smeagol-a", **position).choose(f"card:{GO_BACK}")
    assert (t.corruption, t.on_table) == (2, ["axe-and-bow"])
    assert hunted("smeagol-a", **position).choose("decline").corruption == 0


def test_we_wont_go_back_answers_the_shadows_cards_and_not_the_challenge():
    position = {"lords": GUIDE, "table": [GO_BACK], "fellowship": {"region": "hollin"}}
    assert play("orc-patrol", tiles=["smeagol-a"], **position).asked == ("shadow", "tempt-smeagol")
    assert play(
        "challenge-of-the-king", {"edoras": "rohan 1r, strider"}, tiles=["smeagol-a"], **position
    ).idle


def test_we_shall_get_it_swaps_a_tile_under_gollum_before_the_coat():
    t = hunted("1-a", "3-a", lords=GONE, fellowship=ALONE, table=[GET_IT, COAT])
    assert t.asked == ("shadow", "second-tile")
    t.choose(f"card:{GET_IT}", "decline", "ring")
    assert (t.corruption, t.tiles["drawn"], t.on_table) == (3, ["3-a"], [COAT])


def test_we_shall_get_it_waits():
    assert hunted("1-a", lords=GONE, table=[GET_IT]).asked == ("free", "hunt-damage")
    t = hunted("1-a", lords=GONE, fellowship=ALONE, table=[GET_IT]).choose("decline", "ring")
    assert t.on_table == [GET_IT]


@pytest.mark.parametrize(("card", "lords"), [(GET_IT, GONE), (GO_BACK, GUIDE)])
def test_safe_paths_heals_and_discards(card, lords):
    t = play("safe-paths-in-the-dark", lords=lords, table=[card], fellowship={"corruption": 2})
    assert (t.corruption, t.on_table) == (1, [])


BALROG = {"moria": "balrog"}


def declared(region, *tiles, armies=BALROG, **position):
    fellowship = {"region": "hollin", "progress": 2} | position.pop("fellowship", {})
    t = bare(armies, phase="fellowship", fellowship=fellowship, tiles=[*tiles], **position)
    return t.choose(f"declare:{region}")


@pytest.mark.parametrize(
    ("start", "end"),
    [("hollin", "dimrill-dale"), ("hollin", "moria"), ("moria", "hollin"), ("moria", "moria")],
)
def test_the_balrog_draws_a_tile_that_does_not_reveal(start, end):
    t = declared(end, "2-reveal-a", fellowship={"region": start}).choose("ring")
    assert (t.corruption, t.hidden) == (2, True)


def test_the_balrog_draws_none_off_its_way_or_once_it_has_left_moria():
    assert declared("north-dunland", fellowship={"progress": 1}).tiles["drawn"] == []
    away = {"armies": {"lorien": "balrog"}, "lords": {"balrog_active": True}}
    assert declared("dimrill-dale", **away).tiles["drawn"] == []


def test_the_healing_comes_before_the_balrogs_tile():
    assert declared("lorien", "1-a", fellowship={"progress": 3}).choose("ring").corruption == 1


def test_the_balrogs_eye_slays_it_and_the_guide_and_is_no_casualty():
    t = declared("moria", "eye-a", table=["worn-with-sorrow-and-toil"], free_hand=["athelas"])
    assert (t.place("balrog"), t.place("gandalf-the-grey"), t.corruption) == ("fallen", "fallen", 0)
    assert (t.asked[1], t.side("free")["hand"]) == ("allocate", ["athelas"])


def test_the_balrogs_eye_spares_gollum_and_takes_a_hobbit_alive():
    t = declared("moria", "eye-a", fellowship=ALONE)
    assert (t.place("balrog"), t.corruption) == ("moria", 0)
    t = declared("moria", "eye-a", fellowship={"companions": ["peregrin"]}).choose("to:hollin")
    assert (t.place("balrog"), t.place("peregrin")) == ("fallen", "hollin")


def test_nenya_and_the_coat_may_replace_the_balrogs_eye():
    t = declared("moria", "eye-a", "0-reveal-a", armies=BALROG | {"lorien": "galadriel"}).choose(
        "nenya"
    )
    assert t.place("balrog") == "moria"
    assert (
        declared("moria", "eye-a", "0-reveal-a", table=[COAT])
        .choose(f"card:{COAT}")
        .place("balrog")
        == "moria"
    )


def test_revealed_through_moria_the_gates_then_the_balrog_then_the_stronghold_draw():
    tiles = ["0-reveal-a", "1-a", "2-a", "3-a"]
    t = hunted(*tiles, armies=BALROG, table=[GATES], fellowship={"region": "hollin", "progress": 1})
    t.choose("to:dimrill-dale", f"card:{GATES}", "ring", "ring", "ring")
    assert (t.corruption, t.idle) == (6, True)
    order = [
        e["data"].get("source") or e["data"]["tile"]
        for e in t.match.events()
        if e["kind"] in ("ability", "tile")
    ]
    assert order == ["0-reveal-a", GATES, "1-a", "balrog", "2-a", "3-a"]


def test_the_gates_draw_on_declaring_and_an_eye_does_nothing():
    t = declared("dimrill-dale", "eye-a", armies={}, table=[GATES]).choose(f"card:{GATES}")
    assert (t.corruption, t.on_table, t.tiles["drawn"]) == (0, [], ["eye-a"])
    t = declared("moria", "1-reveal-a", armies={}, table=[GATES]).choose(f"card:{GATES}", "ring")
    assert (t.corruption, t.hidden) == (1, True)


def test_the_gates_watch_only_unconquered_shadow_strongholds():
    assert declared("moria", armies={}, table=[GATES], captured=["moria"]).asked[1] == "fellowship"
    position = {
        "table": [GATES],
        "captured": ["lorien"],
        "fellowship": {"region": "dimrill-dale", "progress": 1},
    }
    assert declared("lorien", armies={}, **position).asked[1] == "fellowship"


@pytest.mark.parametrize(
    ("die", "position", "removes"),
    [
        ("will-of-the-west", {"fellowship": {"guide": "strider"}}, True),
        ("character", {}, True),
        ("character", {"fellowship": ALONE}, True),
        ("character", {"fellowship": {"guide": "strider"}}, False),
        ("character", {"lords": GUIDE}, False),
        ("event", {}, False),
    ],
)
def test_who_opens_the_gates(die, position, removes):
    assert (
        f"dispel:{GATES}" in bare(free_dice=[die], table=[GATES], **position).use(die).keys
    ) == removes


KING = {"nurn": "sauron 1r, witch-king"}


def test_captain_of_despair_sends_later_character_dice_to_the_hunt_box():
    assert not playable(DESPAIR)
    assert not playable(DESPAIR, KING, fellowship=ALONE)
    t = play(DESPAIR, KING, shadow_dice=["character", "character", "army"], free_dice=[])
    assert t.side("shadow")["hunt_box"] == 0
    t.use("character", "skip").use("army", "army:nurn", "to:gorgoroth")
    assert t.side("shadow")["hunt_box"] == 0
    t = bare(KING, shadow_dice=["character"], table=[DESPAIR]).use(
        "character", "army:nurn", "to:gorgoroth"
    )
    assert t.side("shadow")["hunt_box"] == 1


def test_captain_of_despair_spares_great_sorcery_and_the_free_peoples_dice():
    armies = KING | {"morannon": "sauron 1r, mouth-of-sauron"}
    t = at_war(
        armies,
        shadow_dice=["muster"],
        free_dice=[],
        table=[DESPAIR],
        lords={"versions": [NUMENOREAN]},
    )
    assert not t.use("muster", "ability:mouth-of-sauron", "to:dagorlad").events("die-to-hunt")
    t = bare(KING, free_dice=["character"], table=[DESPAIR]).use("character", "fellowship:move")
    assert t.side("shadow")["hunt_box"] == 0


@pytest.mark.parametrize(("region", "ends"), [("erebor", True), ("dale", False)])
def test_captain_of_despair_ends_in_a_stronghold_and_not_in_a_city(region, ends):
    t = declared(region, armies=KING, table=[DESPAIR], fellowship={"region": "dale", "progress": 1})
    assert (t.on_table == []) == ends


def test_captain_of_despair_ends_when_gollum_guides():
    t = hunted("2-a", armies=KING, table=[DESPAIR], fellowship={"companions": ["gimli"]})
    assert t.choose("casualty:guide").on_table == []


@pytest.mark.parametrize(("region", "follows"), [("dale", True), ("erebor", False)])
def test_the_chief_follows_a_declared_fellowship(region, follows):
    t = declared(
        region,
        armies=KING,
        lords={"versions": [CHIEF]},
        fellowship={"region": "dale", "progress": 1},
    )
    assert (t.asked == ("shadow", "pursue")) == follows
    if follows:
        assert t.choose("to:dale").place("witch-king") == "dale"


def test_the_chief_does_not_follow_a_revealed_one_nor_the_black_captain_any():
    t = hunted("0-reveal-a", armies=KING, lords={"versions": [CHIEF]}).choose("to:trollshaws")
    assert t.idle
    assert declared("hollin", armies=KING).asked == ("free", "fellowship")
    assert own(t)["versions"] == {"witch-king": CHIEF}


@pytest.mark.parametrize(("lords", "share"), [({}, 16 / 18), (GUIDE, 16 / 18), (GONE, 1)])
def test_the_odds_count_his_tiles_only_while_they_would_stand(lords, share):
    base = next_hunt(new_match("wotr").known_state(None), 3, 1)
    match = new_match("wotr", position={"lords": lords}, lords=True)
    assert next_hunt(match.known_state(None), 3, 1).reveals == pytest.approx(base.reveals * share)


def test_a_pack_is_played_with_lords_unless_it_takes_one_of_its_ids():
    tile = {"kind": "standard", "value": 2}
    pack = {"game": "wotr", "tiles": {"another": tile}}
    assert "another" in new_match("wotr", lords=True, pack=pack).known_state(None).pool
    pack["tiles"] = {"smeagol-a": tile}
    assert "smeagol-a" in new_match("wotr", pack=pack).known_state(None).pool
    with pytest.raises(RingtableError, match="belongs to Lords"):
        new_match("wotr", lords=True, pack=pack)
