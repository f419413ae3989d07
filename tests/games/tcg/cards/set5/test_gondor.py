"""Battle of Helm's Deep: the Gondor culture."""

from tests.games.tcg.cards.set4.positions import at, duel, rows, starting

FOE, KNIGHT = "uruk-rear-guard", "gondorian-knight"


def test_alcarin():
    assert starting("alcarin", KNIGHT).in_play(KNIGHT)
    t = at(f"alcarin* {FOE}+5C33 4C10", "assignment").use("alcarin")
    assert (t.wounds("alcarin"), len(t.events("assign"))) == (0, 1)
    assert not at(f"alcarin* {FOE}", "assignment").can_use("alcarin")


@rows("card strength vitality", ("5C32", 10, 3), ("5C33", 9, 4))
@rows("way wounds", (["do:1", "aragorn"], 1), (["do:2"], 0))
def test_a_fortification_falls_on_a_minion(card, strength, vitality, way, wounds):
    t = duel("aragorn", FOE, f"{card} {KNIGHT} {KNIGHT} {KNIGHT}").use(card, *way)
    assert (t.strength(FOE), t.vitality(FOE), t.wounds("aragorn"), t.can_use(card)) == (
        strength,
        vitality,
        wounds,
        False,
    )
    assert not duel(f"{KNIGHT}**", FOE, card).can_use(card)


def test_stone_tower():
    t = duel("aragorn", "4C165", f"5R39 {KNIGHT}").use("5R39")
    assert (t.in_play("4C165"), t.wounds("aragorn", KNIGHT)) == (0, (1, 1))
    assert not duel("aragorn", FOE, "5R39").can_use("5R39")


def test_fall_back():
    assert duel("gimli", f"{FOE}+5C33+4C142", hand="5U34").play("5U34").borne(FOE) == ["city-wall"]


def test_knight_of_gondor():
    t = at("5C36** 5C33").use("5C36")
    assert (t.wounds("5C36"), t.discards(), t.can_use("5C36")) == (1, ["city-wall"], False)


def test_men_of_numenor():
    assert duel("gimli", "4C165", f"{FOE}+5C33", hand="5C37").play("5C37").wounds(FOE, "4C165") == (
        1,
        0,
    )


def test_rally_point():
    t = at(f"5U38 {KNIGHT} {FOE}+5C33", "regroup").use("5U38")
    assert (t.borne(FOE), t.in_play("5C33"), t.wounds(KNIGHT)) == ([], 1, 1)


def test_take_cover():
    t = at(KNIGHT, hand="5C40", discard="5C33 5U87").play("5C40")
    assert (t.in_play("5C33"), t.wounds(KNIGHT)) == (1, 1)
    assert not at("aragorn", hand="5C40", discard="5C33").can_play("5C40")


def test_these_are_my_people():
    t = at("aragorn gimli legolas", hand="5R41", discard="hand-axe 4C134 elven-bow").play("5R41")
    assert t.offered == {"hand-axe", "sword-of-gondor", "done"}
    t.choose("hand-axe", "4C134")
    assert (t.borne("gimli"), t.borne("aragorn"), t.wounds("aragorn")) == (
        ["hand-axe"],
        ["sword-of-gondor"],
        2,
    )


def test_turgon():
    assert at(f"turgon {FOE}+5C33 4C165", "maneuver").use("turgon").wounds("turgon", FOE) == (1, 1)
    assert [at(other, hand="turgon").can_play("turgon") for other in (KNIGHT, "aragorn")] == [
        True,
        False,
    ]


@rows("foe strength", (FOE, 10), (f"{FOE}+5C33", 12))
def test_war_must_be(foe, strength):
    assert duel("aragorn", foe, hand="5C43").play("5C43").strength("aragorn") == strength
