"""Ents of Fangorn: the Sauron culture."""

from tests.games.tcg.cards.set4.positions import after, at, duel, rows

ORC = "gate-veteran"


def test_banner_of_the_eye():
    assert after("gimli", f"{ORC}+6C98", controls=(1, 2)).use("6C98").twilight == 12


def test_corpse_lights():
    t = duel("gimli", ORC, "6C99 6C100").use("6C99", ORC)
    assert (t.strength(ORC), t.can_use("6C99")) == (9, False)


@rows("way burdens", ("do:1", 0), ("do:2", 1))
def test_dead_ones(way, burdens):
    t = at("6C99", "shadow", hand="6C100", burdens=1).play("6C100", way)
    assert (t.in_play("6C100"), t.burdens) == (1, burdens)
    assert not at(ORC, "shadow", hand="6C100").can_play("6C100")


def test_gate_picket():
    t = at("6R101 gimli legolas guma aragorn", "maneuver").use("6R101")
    assert t.asked[0] == "p1"
    t.choose("culture:shire", "culture:elven", "culture:gondor")
    assert t.wounds("frodo", "gimli", "legolas", "guma", "aragorn", "6R101") == (0, 1, 0, 1, 0, 2)


def test_gate_sentry():
    t = at(f"6C102 {ORC} 4U57", "maneuver").use("6C102")
    assert (t.in_play("4U57"), t.wounds("6C102")) == (0, 2)
    assert not at("6C102 4U57", "maneuver").can_use("6C102")


def test_peril():
    t = at(f"peril {ORC}", "regroup", hand="6P122").use("peril")
    assert (t.wounds(ORC, "6P122"), t.twilight) == ((1, 3), 6)
    assert not at(f"peril {ORC}", "regroup").can_use("peril")


def test_troll_of_udun():
    assert [at(other, "shadow", hand="6R106").cost("6R106") for other in ("gate-troll", "")] == [
        6,
        10,
    ]
    t = duel("gimli", "6R106", hand=ORC).use("6R106")
    assert (t.strength("6R106"), t.can_use("6R106")) == (15, False)


def test_trolls_chain():
    t = at(f"6R106 {ORC}", "shadow", hand="6U107").play("6U107").use("6U107")
    assert (t.strength("6R106"), t.drawn("p2")) == (16, 1)


def test_wisp_of_pale_sheen():
    t = at(f"6C108 {ORC}", "regroup").use("6C108")
    assert (t.burdens, t.in_play("6C108")) == (1, 0)
    assert not at("6C108 4C10", "regroup").can_use("6C108")
