"""Chapter VI: moving Companions, Minions and Nazgûl."""

import pytest

from tests.support.wotr import Politics, bare, play


def moving(side, armies, *keys, **position):
    return bare(armies, **{f"{side}_dice": ["character"]}, **position).use("character", *keys)


@pytest.mark.parametrize(
    ("companion", "farthest", "too_far"),
    [
        ("meriadoc", "high-pass", "goblins-gate"),
        ("gimli", "goblins-gate", "old-ford"),
        ("strider", "old-ford", "carrock"),
    ],
)
def test_a_companion_moves_up_to_his_level(companion, farthest, too_far):
    t = moving("free", {"fords-of-bruinen": companion}, "walk:fords-of-bruinen")
    assert t.offered("to") & {farthest, too_far} == {farthest}


def test_mistake_6_a_group_moves_at_its_highest_level():
    t = moving("free", {"fords-of-bruinen": "strider, meriadoc"}, "walk:fords-of-bruinen")
    assert t.choose("to:old-ford").at("old-ford") == "strider, meriadoc"


def test_mistake_6_those_left_without_their_fastest_slow_down():
    t = moving("free", {"fords-of-bruinen": "strider, meriadoc"}, "walk:fords-of-bruinen")
    assert "goblins-gate" not in t.choose("leave:strider").offered("to")


def test_mistake_6_holds_for_a_card():
    t = play("fear-fire-foes", {"rivendell": "strider, peregrin"})
    assert t.choose("walk:rivendell", "to:bree").at("bree") == "strider, peregrin"


def test_mistake_7_one_die_moves_every_companion_once():
    t = moving("free", {"bree": "gimli, legolas", "edoras": "boromir"})
    t.choose("walk:bree", "leave:gimli", "to:buckland")
    assert t.offered("walk") == {"bree", "edoras"}
    t.choose("walk:bree", "to:buckland", "walk:edoras", "to:folde")
    assert (t.at("buckland"), t.at("folde")) == ("gimli, legolas", "boromir")
    assert t.idle


def test_mistake_7_the_player_picks_how_many_nazgul_fly():
    t = moving("shadow", {"nurn": "nazgul 3, witch-king"}, "fly:nurn")
    t.choose("leave:nazgul", "leave:witch-king", "to:the-shire")
    t.choose("fly:nurn", "leave:nazgul", "to:bree", "done")
    assert (t.at("the-shire"), t.at("bree"), t.at("nurn")) == ("nazgul 2", "witch-king", "nazgul")


def test_mistake_7_holds_for_a_card():
    t = play("the-ringwraiths-are-abroad", {"nurn": "nazgul 3"})
    assert t.choose("fly:nurn", "leave:nazgul", "to:bree", "done").at("nurn") == "nazgul"


def test_companions_pass_through_enemy_armies():
    t = moving("free", {"high-pass": "gimli", "goblins-gate": "sauron 5r"}, "walk:high-pass")
    assert {"goblins-gate", "old-ford"} <= t.offered("to")


def test_mistake_5_a_companion_stops_at_a_shadow_stronghold_and_may_leave_it_later():
    t = moving("free", {"hollin": "strider"}, "walk:hollin")
    assert t.offered("to") & {"moria", "dimrill-dale"} == {"moria"}
    assert "lorien" in moving("free", {"moria": "strider"}, "walk:moria").offered("to")


def test_mistake_5_it_is_who_holds_the_stronghold_that_counts():
    t = moving("free", {"hollin": "strider"}, "walk:hollin", captured=["moria"])
    assert "dimrill-dale" in t.offered("to")
    t = moving("free", {"harlindon": "gimli"}, "walk:harlindon", captured=["grey-havens"])
    assert t.offered("to") & {"grey-havens", "forlindon"} == {"grey-havens"}


def test_mistake_5_holds_for_a_card():
    t = play("gwaihir-the-windlord", {"hollin": "gimli"}).choose("walk:hollin")
    assert "dimrill-dale" not in t.offered("to")


def test_mistake_18_a_companion_neither_enters_nor_leaves_a_besieged_stronghold():
    t = moving("free", {"minas-tirith": "gondor 1r, boromir, sauron 1r", "osgiliath": "gimli"})
    assert t.offered("walk") == {"osgiliath"}
    assert "minas-tirith" not in t.choose("walk:osgiliath").offered("to")


def test_mistake_18_nazgul_fly_in_and_out_of_a_siege_but_the_mouth_cannot():
    armies = {"moria": "sauron 1r 1n, mouth-of-sauron, elves 1r", "hollin": "nazgul"}
    t = moving("shadow", armies)
    assert (t.offered("fly"), t.offered("walk")) == ({"moria", "hollin"}, set())
    assert "to:moria" in t.choose("fly:hollin").keys


def test_nazgul_fly_anywhere_but_into_an_unbesieged_free_peoples_stronghold():
    armies = {"nurn": "nazgul", "lorien": "elves 1r, sauron 1r", "edoras": "rohan 3r"}
    t = moving("shadow", armies, "fly:nurn", captured=["erebor", "moria"])
    closed = {"dol-amroth", "grey-havens", "helms-deep", "minas-tirith", "moria", "rivendell"}
    closed |= {"woodland-realm", "nurn"}
    assert len(t.offered("to")) == 105 - len(closed)
    assert not t.offered("to") & closed


def test_a_nazgul_alone_neither_wakes_a_nation_nor_takes_a_settlement():
    t = moving("shadow", {"nurn": "nazgul"}, "fly:nurn", "to:edoras")
    assert (t.captured, t.politics("rohan")) == ([], Politics(False, 3))


def test_nazgul_stay_in_the_region_when_its_besiegers_leave():
    t = bare({"lorien": "elves 1r, sauron 1r 1n"}, at_war=["sauron"], shadow_dice=["army"])
    t.march("lorien", "leave:nazgul", "to:dimrill-dale")
    assert (t.at("lorien"), t.sieges) == ("elves 1r, nazgul", {})
