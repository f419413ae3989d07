"""The Two Towers: the sites that no starter deck has."""

from tests.games.tcg.cards.set4.positions import SIX, at, duel, rows

URUK, TRACKER = "orthanc-warrior", "uruk-chaser"


def test_eastemnet_downs():
    t = at(site="4U324", hand="gimli sam merry").play("gimli", "sam", "merry")
    assert t.discards() == ["merry", "sam"]
    assert at(site="4U324", hand="guma sam").play("guma").discards() == []


def test_eastemnet_gullies():
    t = at("gimli aragorn", site="4U325", deck="legolas").use("4U325", "legolas")
    assert (t.in_play("legolas"), t.wounds("gimli", "aragorn")) == (1, (1, 1))
    assert not at("gimli sam", site="4U325", deck="legolas").can_use("4U325")


def test_western_emyn_muil():
    assert at("sam gimli", site="4U329").move().wounds("frodo", "sam", "gimli") == (1, 1, 0)


def test_eastfold():
    t = at(f"{TRACKER} " * 3, "shadow", site="4U331").use("4U331")
    assert (t.can_use("4U331"), t.events("change")[0]["stat"]) == (False, "no-move")
    assert not at(f"{TRACKER} " * 2, "shadow", site="4U331").can_use("4U331")


def test_fangorn_forest():
    assert at(site="4U332", deck="4C104").use("4U332", "4C104").in_play("4C104")


@rows("card ally fights", ("4U340", "aldor", False), ("4U353", "guma", True))
def test_rohan_allies_at_a_sanctuary(card, ally, fights):
    t = at(f"{ally} {URUK}", "assignment", site=card).until("defend")
    assert (f"assign:{t.id(URUK)}.{t.id(ally)}" in t.keys) == fights


@rows("way wounds", ("do:1", (1, 0, 0)), ("do:2", (0, 1, 1)))
def test_white_mountains(way, wounds):
    assert (
        at("theoden gimli", to="4U345").move().choose(way).wounds("theoden", "gimli", "frodo")
        == wounds
    )


def test_deeping_wall():
    assert at("", "shadow", site="4U348", deck="4R33").use("4U348", "4R33").in_play("4R33")


def test_caves_of_aglarond():
    t = at(URUK, "maneuver", site="4U352").use("4U352").end_actions()
    assert (t.fierce(URUK), t.twilight) == (True, 8)
    assert not at("4C10", "maneuver", site="4U352").can_use("4U352")


def test_cavern_entrance():
    t = duel("4C49", "4C10", "4R33", hand="4C42 4C5", site="4U355")
    assert not any([t.can_play("4C42"), t.can_play("4C5"), t.can_use("gimli"), t.can_use("4R33")])


@rows("cards twilight", ("gimli", 11), (SIX, 19))
def test_fortress_of_orthanc(cards, twilight):
    assert at(cards, to="4U360", twilight=0).move().twilight == twilight


def test_orthanc_balcony():
    t = at("", "shadow", site="4U361", discard="4R33").use("4U361")
    assert (t.in_play("4R33"), t.twilight, t.can_use("4U361")) == (1, 8, False)
