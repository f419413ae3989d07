"""The Story cards of the Free Peoples."""

from tests.support.five_armies import DALE, LORD, holding, play, table

SIX_POINTS = ["camp", "eastern-spur"]


def test_the_skin_changer():
    t = play("free", "the-skin-changer", fate=9)
    assert (t.view["characters"]["beorn"]["space"], t.at("beorn")) == (10, "waiting")
    for fate in (10, 12):
        t = play("free", "the-skin-changer", fate=fate, captured=SIX_POINTS).choose("at:ss6")
        assert (t.at("beorn"), t.counters("beorn")) == ("ss6", 8)
    t = play("free", "the-skin-changer", {"v1": "beorn", "v6": "orcs"}, counters={"beorn": 8})
    assert t.choose("to:v2 attack:v6").forces[0]["beorn"]


def test_lucky_number():
    assert not holding("free", "lucky-number").offered("card")
    assert "lucky-number" in play("free", "lucky-number", {"v1": "bilbo"}).on_table
    for face, stays in (("muster", True), ("will", False)):
        chance = {"free-dice": ["event"] * 5 + [face]}
        t = table({"v1": "bilbo"}, phase="roll", table=["lucky-number"], chance=chance)
        assert t.keys == {"die:event", "done"}
        assert t.choose("die:event").offered("die") == {"event", face}
        assert bool(t.on_table) == stays


def test_clad_in_hauberks_of_steel():
    t = play("free", "clad-in-hauberks-of-steel", {"v1": "dwarf-regulars", "v2": "lake-men"})
    assert t.army("v1") == "dwarf-regulars, dwarf-veterans, leader"


def test_dismay():
    armies = {"v1": "lake-men, bard", "v2": "orcs, 2 leader", "v7": "orcs, leader"}
    t = play("free", "dismay", armies | {"v8": "lake-men"}, dice={"shadow": ["character"] * 2})
    assert (t.army("v2"), t.army("v7")) == ("orcs", "orcs, leader")
    assert t.view["sides"]["shadow"]["dice"] == ["character"]


def test_elf_lords():
    assert play("free", "elf-lords").army("ravenhill") == "elf-archers, 2 elf-spearmen, leader"
    assert not holding("free", "elf-lords", captured=["ravenhill"]).offered("card")


def test_elven_charge():
    t = play("free", "elven-charge", {"v2": "5 elf-archers", "v1": "lake-men", "v7": "3 orcs"})
    assert t.choose("to:v6 attack:v7").forces[0]["throw"]["rerolls"] == 5
    assert t.round().choose("continue").match.decision.about["rout"]
    assert not t.choose("stand").round().choose("continue").match.decision.about["rout"]


def test_flying_banners():
    t = play("free", "flying-banners", captured=["camp"])
    assert t.offered("at") == {DALE, "eastern-spur", "fallen-bridge", "lower-slopes", "ravenhill"}
    t.choose(f"at:{DALE} pool:elves at:ravenhill pool:dwarves-and-men")
    assert (set(t.view["armies"]), t.view["tokens"], t.idle) == ({DALE, "ravenhill"}, {}, True)


def test_he_is_not_lost():
    fallen = dict.fromkeys(("bard", "gandalf", "thorin"), "eliminated")
    t = play("free", "he-is-not-lost", {"v1": "lake-men"}, characters=fallen)
    assert t.offered("character") == {"bard", "gandalf"}
    assert t.choose("character:bard").army("v1") == "lake-men, bard"


def test_hope_rekindled():
    for face, tokens in (("character", "leader"), ("will", "2 leader")):
        t = play("free", "hope-rekindled", {"v2": "lake-men", "v7": "orcs"}, face=face)
        assert t.choose("to:v6 attack:v7").army("v6") == f"lake-men, {tokens}"


def test_last_stand():
    armies = {"front-gate": "dwarf-veterans, lake-men"}
    t = play("free", "last-stand", armies, breaches={"front-gate": 5})
    assert t.view["breaches"]["front-gate"] == 2


def test_ring_of_invisibility():
    card, armies = "ring-of-invisibility", {"v1": "lake-men, gandalf", "v2": "lake-men, leader"}
    assert not holding("free", card, characters={"bilbo": "hidden"}).offered("card")
    for place, fate_cards in (("v1", 1), ("v2", 0)):
        t = play("free", card, armies | {"v3": "lake-men, bilbo"})
        assert t.offered("at") == {"v1", "v2"}
        t.choose(f"at:{place}")
        assert (t.at("bilbo"), len(t.events("fate-card"))) == (place, fate_cards)


def test_men_of_the_lake_with_long_swords():
    armies = {"v1": "elf-archers, bard", "v2": "lake-men"}
    t = play("free", "men-of-the-lake-with-long-swords", armies)
    assert t.army("v1") == "elf-archers, 2 lake-men, bard, leader"


def test_moria_dain_dain():
    t = play("free", "moria-dain-dain", {"v1": "dwarf-regulars, lake-men", "v7": "2 wargs"})
    assert t.offered("leave") == {"lake-men"}
    assert t.choose("to:v2 to:v6 attack:v7").view["combat"]["superiority"] == "free"


def test_on_the_march():
    t = play("free", "on-the-march", {"v1": "lake-men", "v5": "elf-archers", "eb1": "lake-men"})
    t.choose("army:v1 to:v2 to:v3 army:v5 to:v4 to:v3")
    assert (t.army("v3"), t.idle) == ("elf-archers, lake-men", True)


def test_redoubled_force():
    t = play("free", "redoubled-force", {"v2": "4 lake-men, 4 damage", "v7": "orcs"})
    assert t.choose("to:v6 attack:v7").army("v6") == "4 lake-men, damage"


def test_rescue():
    chance = {"elves-token": ["elf-archers"]}
    t = play("free", "rescue", {"v1": "2 lake-men, 2 damage"}, rolls="314", chance=chance)
    assert t.choose("pool:elves").army("v1") == "elf-archers, 2 lake-men, damage"


def test_ringing_trumpets():
    t = play("free", "ringing-trumpets", tokens={"camp": ["elves"], DALE: ["elves"]})
    t.choose(f"at:camp do:1 at:{DALE} do:2 pool:elves at:ravenhill pool:elves")
    assert t.view["tokens"] == {DALE: ["elves"] * 2, "ravenhill": ["elves"]}
    assert (set(t.view["armies"]), t.idle) == ({"camp"}, True)


def test_shower_of_arrows():
    armies, dead = {"camp": "2 lake-men", "eb7": "3 orcs"}, {"thranduil": "eliminated"}
    t = play("free", "shower-of-arrows", armies, rolls="43", characters=dead).choose("aim:eb7 done")
    assert (t.damage("eb7"), len(t.hand("free"))) == (1, 1)


def test_the_arkenstone_of_thrain():
    assert "arkenstone" in play("free", "the-arkenstone-of-thrain").view["fate"]["tiles"]


def test_the_king_of_all_birds():
    assert play("free", "the-king-of-all-birds").view["characters"][LORD]["space"] == 7
    assert play("free", "the-king-of-all-birds", fate=7).at(LORD) == "eyrie"
    t = play("free", "the-king-of-all-birds", characters={LORD: "eyrie"})
    assert t.view["eagles"]["eyrie"] == 2
