"""The Eagles of the Misty Mountains and their cards."""

import pytest

from tests.support.warriors import (
    ON_THE_ROAD,
    board,
    faction,
    figures,
    play,
    playable,
    status,
    warriors,
)

EYRIE = "eagles-eyrie"
LINES = "in-long-swift-lines"
LIFTED = "lifted-up-and-borne-far-away"


def with_eagles(card, count, armies=None, at=EYRIE, **position):
    return play(card, armies, warriors=warriors(eagles={at: count}), **position)


def diving(count, prey, rolls, **position):
    armies, card = {"dagorlad": prey}, "upon-the-nazgul-they-bore"
    t = with_eagles(card, count, armies, free_rolls=rolls, **position)
    return t.choose(f"from:{EYRIE}", "to:dagorlad")


def test_they_need_the_fellowship_on_its_way_or_gandalf_the_white():
    assert not faction(board(fellowship={"progress": 3}), "eagles")["may_enter"]
    assert faction(board({"fangorn": "gandalf-the-white"}), "eagles")["may_enter"]
    t = board(fellowship=ON_THE_ROAD, free_dice=["muster", "faction-recruit"], shadow_dice=[])
    assert figures(t.use("muster", "summon:eagles"), "eagles") == {EYRIE: 2}
    assert figures(t.use("faction-recruit", "reinforce:eagles"), "eagles") == {EYRIE: 3}


def test_the_fallen_are_not_recruited_again():
    own = warriors(eagles={EYRIE: 2}, lost={"eagles": 6})
    t = board(warriors=own, free_dice=["faction-recruit"]).use("faction-recruit")
    assert t.keys == {"skip"}


def test_each_flies_once_to_any_region_and_takes_nothing():
    t = with_eagles("upon-the-nazgul-they-bore", 3).choose(f"from:{EYRIE}")
    assert len(t.offered("to")) == 104
    t.choose("fewer", "to:barad-dur")
    assert t.offered("from") == {EYRIE}
    t.choose(f"from:{EYRIE}", "to:bree")
    assert (figures(t, "eagles"), t.captured) == ({"barad-dur": 2, "bree": 1}, [])


def test_in_long_swift_lines_needs_them_and_does_not_answer_itself():
    assert not playable(LINES)
    t = with_eagles(LINES, 1)
    assert (t.idle, faction(t, "eagles")["on_card"]) == (True, 3)


@pytest.mark.parametrize(
    ("keys", "eagles", "stays"),
    [
        ([f"release:{LINES}"], {"bree": 1, EYRIE: 1}, False),
        (["move-all:eagles", "from:bree", "to:dale"], {"dale": 1}, True),
        (["decline"], {"bree": 1}, True),
    ],
)
def test_in_long_swift_lines_recruits_or_moves_after_a_faction_card(keys, eagles, stays):
    own = warriors(eagles={"bree": 1}, on_card={"eagles": 1})
    t = play("the-dark-door", warriors=own, table=[LINES]).choose(*keys)
    assert (figures(t, "eagles"), LINES in t.on_table) == (eagles, stays)


@pytest.mark.parametrize("card", ["bilbos-song", "a-great-fleet"])
def test_in_long_swift_lines_ignores_other_cards(card):
    own = warriors(eagles={"bree": 1}, on_card={"eagles": 1})
    assert play(card, warriors=own, table=[LINES]).idle


def test_upon_the_nazgul_they_bore_trades_eagles_for_nazgul_and_routs_the_rest():
    t = diving(6, "sauron 1r 3n, witch-king", "45333", captured=["moria"])
    assert (t.rolls("roll"), figures(t, "eagles")) == ([(5, 4)], {"dagorlad": 4})
    assert (t.asked[0], "to:moria" in t.keys, "to:orthanc" in t.keys) == ("shadow", False, False)
    t.choose("to:barad-dur")
    assert (t.at("dagorlad"), t.at("barad-dur")) == ("sauron 1r", "sauron 1n, witch-king")


def test_upon_the_nazgul_they_bore_pays_for_every_success_and_spares_the_witch_king():
    t = diving(2, "sauron 1n, witch-king", "66").choose("to:morannon")
    assert (status(t, "eagles"), t.at("morannon")) == ("eliminated", "witch-king")


def test_upon_the_nazgul_they_bore_routs_no_one_unless_one_falls():
    assert diving(2, "sauron 1n", "33").at("dagorlad") == "sauron 1n"
    assert diving(2, "witch-king", "66").rolls("roll") == []


def test_upon_the_nazgul_they_bore_lets_those_in_a_sauron_stronghold_stay():
    t = with_eagles("upon-the-nazgul-they-bore", 2, {"moria": "sauron 2n"}, "moria", free_rolls="4")
    assert t.choose("done", "to:moria").at("moria") == "sauron 1n"


def test_we_only_need_wings_carries_a_companion_four_regions_into_a_siege():
    armies = {"fangorn": "peregrin", "minas-tirith": "gondor 1r, sauron 1r"}
    t = with_eagles("we-only-need-wings", 2, armies).choose("done", "walk:fangorn")
    assert ("to:pelargir" in t.keys, "to:lamedon" in t.keys) == (True, False)
    t.choose("to:minas-tirith")
    assert (t.place("peregrin"), figures(t, "eagles")) == ("minas-tirith", {EYRIE: 1})


def test_we_only_need_wings_separates_with_the_last_eagle():
    t = with_eagles("we-only-need-wings", 1, fellowship={"progress": 1})
    t.choose("done", "join:peregrin")
    assert ("to:old-ford" in t.keys, "to:carrock" in t.keys, "to:dale" in t.keys) == (1, 1, 0)
    assert status(t.choose("to:carrock"), "eagles") == "eliminated"


def test_we_only_need_wings_needs_an_eagle():
    assert play("we-only-need-wings").idle


def test_lifted_up_and_borne_far_away_moves_the_fellowship_under_the_hunt():
    own = warriors(eagles={EYRIE: 1, "bree": 1})
    t = play(LIFTED, warriors=own, hunt_box={"shadow": 2}).choose("done", "spend:bree")
    assert (t.fellowship["progress"], t.rolls("hunt-roll")) == (1, [(2, 6)])
    assert (figures(t, "eagles"), t.side("free")["hunt_box"]) == ({EYRIE: 1}, 0)


def test_lifted_up_and_borne_far_away_is_not_for_mordor_or_the_revealed():
    assert not playable(LIFTED, fellowship={"region": "morannon", "mordor": 0})
    t = with_eagles(LIFTED, 1, fellowship={"hidden": False}).choose("done")
    assert (t.fellowship["progress"], figures(t, "eagles")) == (0, {EYRIE: 1})
