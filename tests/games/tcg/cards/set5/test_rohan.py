"""Battle of Helm's Deep: the Rohan culture."""

from tests.games.tcg.cards.set4.positions import at, duel, held, rows

FOE, GUARD = "uruk-rear-guard", "household-guard"


def test_gamling():
    t = duel("gamling", FOE, hand="4C278").use("gamling")
    assert (t.strength("gamling"), t.damage("gamling"), t.can_use("gamling")) == (8, 1, False)
    assert not at(hand="gamling").can_play("gamling")


def test_i_am_here():
    t = at("theoden+4R94 4C270** 5P121* gimli*", hand="5R84").play("5R84")
    assert t.wounds("theoden", "4C270", "5P121", "gimli") == (2, 0, 0, 1)
    assert not at("theoden", hand="5R84").can_play("5R84")


def test_let_us_be_swift():
    t = at(f"{GUARD} " * 3 + "4U27 4U28", "regroup", hand="5C85", controls=(1,)).play(
        "5C85", "4U27", "4U28"
    )
    assert (len(t.discards("p2")), held(t)) == (2, 0)
    assert not at(f"{GUARD} {GUARD} eomer", "regroup", hand="5C85").can_play("5C85")


def test_no_rest_for_the_weary():
    t = at(f"{GUARD} {GUARD} eowyn {FOE}", "maneuver", hand="5R86").play("5R86", "eowyn")
    assert t.end_actions().keywords("eowyn") == {"defender": 1}
    assert not at(f"{GUARD} eowyn {FOE}", "maneuver", hand="5R86").can_play("5R86")


@rows("way tokens arrows", ("do:1", 1, 4), ("do:2", 3, 1))
def test_parapet(way, tokens, arrows):
    t = at("5U87 eomer guma 5U44#3" + " 4C183" * 4, "archery").use("5U87", way)
    assert (t.tokens("5U44"), t.archery[1], t.in_play("5U87")) == (tokens, arrows, 0)
    assert not at("5U87 eomer 4C183", "archery").can_use("5U87")


def test_rohirrim_scout():
    t = at("5C90 eomer+4C287", "regroup").use("5C90")
    assert (t.hand(), t.wounds("5C90"), t.can_use("5C90")) == (["riders-mount"], 1, False)


def test_rohirrim_shield():
    assert at("eomer+5C91 4C183 4C183", "archery").archery == (0, 1)
    t = at("eomer*+5C91", "regroup").use("5C91")
    assert (t.wounds("eomer"), t.in_play("5C91")) == (0, 0)


@rows("card", "5C93")
def test_theoden_arms_himself_and_heals_an_ally(card):
    t = at(f"{card} guma* {FOE}", "maneuver", hand="4C278").use(card)
    assert (t.borne(card), t.wounds("guma"), t.can_use(card)) == (["heavy-chain"], 0, False)
