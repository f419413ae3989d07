"""What each path and battleground does when it is activated."""

import pytest

from tests.support.cardgame import activate

FREE = ("frodo", "aragorn")
SHADOW = ("witch-king", "saruman")
MORDOR_FIVE = {"witch-king": "the-hunter the-reaver olog-hai grishnakh fell-beast"}


@pytest.mark.parametrize(
    ("location", "drawn"),
    [
        ("path-bag-end", {"frodo": 2}),
        ("path-bucklebury-ferry", {"frodo": 1, "witch-king": 1}),
        ("path-the-inn-of-the-prancing-pony", dict.fromkeys(SHADOW, 2)),
        ("path-weathertop", {"witch-king": 2}),
        ("path-imladris", {"aragorn": 2}),
        ("path-the-council-of-elrond", dict.fromkeys(FREE, 1)),
        ("path-khazad-dum", {"saruman": 2}),
        ("path-dead-marshes", {"saruman": 2}),
        ("path-the-cross-roads", dict.fromkeys(FREE, 1)),
        ("path-henneth-annun", {"aragorn": 1}),
        ("path-shelobs-lair", {"saruman": 2}),
        ("path-orodruin", {"witch-king": 2}),
        ("path-crack-of-doom", {"saruman": 2}),
        ("moria", {"saruman": 2}),
        ("harad", dict.fromkeys(SHADOW, 1)),
        ("umbar", dict.fromkeys(SHADOW, 1)),
    ],
)
def test_it_deals_cards(location, drawn):
    t = activate(location)
    assert (t.idle, t.counts("hand"), t.counts("cycle")) == (True, drawn, {})


@pytest.mark.parametrize(
    ("location", "player", "held", "drawn"),
    [
        ("path-gildors-encampment", "aragorn", "lembas", "arwen"),
        ("path-lothlorien", "aragorn", "lembas", "arwen"),
        ("rivendell", "aragorn", "lembas", "arwen"),
        ("path-amon-hen", "witch-king", "olog-hai", "grishnakh"),
    ],
)
def test_one_player_draws_one_and_then_cycles_one(location, player, held, drawn):
    t = activate(location, hands=held, chance={player: drawn})
    assert (t.asked, t.offered("cycle")) == ((player, "cycle"), {held, drawn})
    t.choose(f"cycle:{held}")
    assert (t.idle, t.counts("hand"), t.where(drawn)) == (True, {player: 1}, "hand")


@pytest.mark.parametrize(
    ("location", "drawn"),
    [
        ("path-the-old-forest", 0),
        ("path-caradhras", 0),
        ("path-emyn-muil", 0),
        ("path-fords-of-bruinen", 3),
    ],
)
def test_each_free_player_forsakes_one_before_drawing_any(location, drawn):
    t = activate(location, hands="sting", reserve="arwen")
    assert t.keys == {"forsake:sting", "forsake-top"}
    assert t.choose("forsake:sting").keys == {"forsake:arwen", "forsake-top"}
    t.choose("forsake:arwen")
    assert (t.idle, t.counts("eliminated")) == (True, dict.fromkeys(FREE, 1))
    assert [len(t.hand(player)) for player in FREE] == [drawn, drawn]


@pytest.mark.parametrize(
    ("location", "drawn"),
    [("path-osgiliath", 3), ("minas-tirith", 3), ("dol-amroth", 1), ("pelargir", 1)],
)
def test_the_dunedain_player_may_forsake_one_to_draw(location, drawn):
    t = activate(location, hands="lembas")
    assert t.asked == ("aragorn", "offer")
    t.choose("accept", "forsake:lembas")
    assert (t.counts("hand"), t.where("lembas")) == ({"aragorn": drawn}, "eliminated")
    assert activate(location, "decline", hands="lembas").hand("aragorn") == {"lembas"}


def test_one_who_has_nothing_to_forsake_gets_no_reward():
    t = activate("path-the-doors-of-durin", decks={"saruman": ""})
    assert (t.idle, t.at("path")["attack"]) == (True, 0)


def test_path_the_doors_of_durin_sells_the_monstrous_player_an_attack():
    t = activate("path-the-doors-of-durin", hands="gollum")
    assert t.asked == ("saruman", "offer")
    t.choose("accept", "forsake:gollum")
    assert (t.at("path")["attack"], t.where("gollum")) == (1, "eliminated")
    assert activate("path-the-doors-of-durin", "decline").at("path")["attack"] == 0


def test_path_dimrill_dale_makes_each_shadow_player_cycle_two_or_else_forsake():
    t = activate("path-dimrill-dale", hands="olog-hai grishnakh the-hunter gollum", reserve="ugluk")
    t.choose("cycle:olog-hai", "cycle:the-hunter", "forsake:ugluk")
    assert (t.idle, t.counts("cycle")) == (True, {"witch-king": 2, "saruman": 1})


def test_path_egladil_deals_each_free_player_two_and_takes_one_back():
    t = activate("path-egladil", chance={"frodo": "sting gimli", "aragorn": "arwen lembas"})
    t.choose("cycle:sting", "cycle:arwen")
    assert (t.idle, t.hand("frodo"), t.hand("aragorn")) == (True, {"gimli"}, {"lembas"})


def test_path_morgai_attacks_by_itself():
    assert activate("path-morgai").at("path")["attack"] == 1


def test_path_morgul_vale_lets_mordor_play_a_nazgul_from_five_even_to_the_path():
    t = activate("path-morgul-vale", chance=MORDOR_FIVE)
    assert t.keys == {"play:the-hunter", "play:the-reaver", "decline"}
    t.choose("play:the-hunter", "to:path")
    assert (t.idle, t.where("the-hunter"), t.counts("cycle")) == (True, "path", {"witch-king": 4})


def test_path_cirith_ungol_lets_mordor_play_an_army_from_five():
    t = activate("path-cirith-ungol", chance=MORDOR_FIVE)
    assert t.keys == {"play:olog-hai", "decline"}
    t.choose("play:olog-hai")
    assert (t.idle, t.where("olog-hai"), t.counts("cycle")) == (True, "reserve", {"witch-king": 4})


def test_morannon_lets_mordor_play_an_army_from_five_here_or_to_reserve():
    t = activate("morannon", chance=MORDOR_FIVE)
    assert t.keys == {"play:olog-hai", "decline"}
    assert t.choose("play:olog-hai").offered("to") == {"reserve", "morannon"}
    assert t.choose("to:morannon").counts("cycle") == {"witch-king": 4}


def test_minas_morgul_lets_mordor_play_a_nazgul_from_five_to_reserve_alone():
    t = activate("minas-morgul", chance=MORDOR_FIVE)
    assert t.keys == {"play:the-hunter", "play:the-reaver", "decline"}
    t.choose("play:the-hunter")
    assert (t.asked, t.where("the-hunter")) == (("witch-king", "action"), "reserve")
    assert (t.counts("cycle"), t.offered("move")) == ({"witch-king": 4}, set())


def test_helms_deep_lets_rohans_player_play_there_one_of_five_who_may_be_there():
    t = activate(
        "helms-deep",
        chance={"frodo": "riders-of-rohan treebeard merry-brandybuck gimli shadowfax"},
        reserve="gandalf-the-grey",
    )
    assert t.offered("play") == {"riders-of-rohan", "treebeard", "merry-brandybuck"}
    t.choose("play:treebeard")
    assert (t.idle, t.where("treebeard"), t.counts("cycle")) == (True, "helms-deep", {"frodo": 4})


@pytest.mark.parametrize(
    "location", ["path-morgul-vale", "path-cirith-ungol", "morannon", "minas-morgul", "helms-deep"]
)
def test_all_five_are_cycled_if_none_is_played(location):
    t = activate(location, "decline")
    assert (t.idle, [*t.counts("cycle").values()], t.counts("hand")) == (True, [5], {})


def test_edoras_activates_helms_deep_from_the_deck_and_not_from_a_scoring_area():
    t = activate("edoras")
    assert (t.battlegrounds, t.asked) == (["edoras", "helms-deep"], ("frodo", "muster"))
    assert activate("edoras", scored={"shadow": "helms-deep"}).battlegrounds == ["edoras"]


@pytest.mark.parametrize(
    ("location", "other"), [("lorien", "dol-guldur"), ("dol-guldur", "lorien")]
)
@pytest.mark.parametrize("holder", [None, "free", "shadow"])
def test_each_of_the_two_activates_the_other_once_from_wherever_it_is(location, other, holder):
    t = activate(location, scored={holder: other} if holder else {})
    assert [event["location"] for event in t.events("activate")] == [location, other]
    assert (t.battlegrounds, t.scored("free") | t.scored("shadow")) == ([location, other], set())


@pytest.mark.parametrize("cycled", ["gollum", "gollum saruman"])
def test_orthanc_may_fetch_saruman_from_either_pile_and_then_reshuffles(cycled):
    t = activate("orthanc", "take:saruman", cycled=cycled)
    assert t.where("saruman", "gollum") == ("hand", "deck")


def test_orthanc_reshuffles_even_if_he_is_not_fetched():
    t = activate("orthanc", "decline", cycled="gollum saruman")
    assert t.where("saruman", "gollum") == ("deck", "deck")
    assert activate("orthanc", cycled="gollum", reserve="saruman").where("gollum") == "deck"
