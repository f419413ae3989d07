"""Battle of Helm's Deep: the Gollum and Shire cultures."""

from ringtable.games.tcg.rules import stats
from tests.games.tcg.cards.set4.positions import (
    at,
    duel,
    rows,
)

FOE = "uruk-rear-guard"


@rows("answer left", ("accept", 1), ("decline", 0))
def test_be_back_soon(answer, left):
    t = at(f"smeagol {FOE}", "maneuver", hand="5R21").play("5R21", answer)
    assert (t.in_play("smeagol"), t.in_play(FOE)) == (0, left)
    assert not left or t.wounds(FOE) == 2
    assert not at(FOE, "maneuver", hand="5R21").can_play("5R21")


def test_evil_smelling_fens():
    t = at("5U22 5C24", "shadow", discard=FOE)
    state = t.match.known_state("p1")
    assert stats.keyword(state, state.things[state.path[7]], "marsh")
    assert (t.use("5U22").in_play(FOE), t.wounds("5C24"), t.in_play("5U22")) == (1, 2, 0)
    assert not at("5U22 5C24**", "shadow", discard=FOE).can_use("5U22")


def test_follow_smeagol():
    t = at("smeagol+5U23 5C24", "regroup").use("5U23", "5C24")
    assert (t.events("site")[-1]["seat"], t.events("site")[-1]["number"], t.wounds("5C24")) == (
        "p1",
        8,
        1,
    )


@rows("card", "5C24")
def test_gollum_leaves_to_exert(card):
    t = at(f"{card} guma", "regroup").use(card, "guma")
    assert (t.wounds("guma"), t.in_play(card)) == (1, 0)


@rows("card", "5R25")
def test_gollum_feeds_on_burdens(card):
    t = duel("gimli", card, burdens=2)
    assert (t.strength(card), t.end_actions().use(card).burdens) == (7, 3)


def test_look_at_him():
    assert at("smeagol", "shadow", hand="5U26", burdens=3).play("5U26").twilight == 13
    assert not at("", "shadow", hand="5U26", burdens=3).can_play("5U26")


def test_poor_wretch():
    t = duel("smeagol+5C27", FOE).use("5C27")
    assert (t.damage("smeagol"), t.strength("smeagol")) == (1, 3)


@rows("card", "5C28", "5R29")
def test_smeagol_costs_a_burden(card):
    assert at(hand=card).play(card).burdens == 1


def test_smeagol_old_noser_wounds_by_the_top_cards():
    t = at(f"5C28 {FOE}", "regroup", top="sam p1:hides merry p1:4C10 gimli").use(
        "5C28", "merry", "sam", "hides"
    )
    assert (t.wounds("5C28", FOE), sorted(t.bottom())) == (
        (2, 2),
        ["dunlending-brigand", "hides", "merry", "sam"],
    )
    assert not t.can_use("5C28")


def test_smeagol_slinker_is_safe_for_a_burden():
    t = duel("5R29", "orthanc-warrior").use("5R29")
    assert (t.strength("5R29"), t.burdens, t.end_actions().wounds("5R29")) == (5, 1, 0)


@rows("pile", "deck", "discard")
def test_we_must_have_it(pile):
    assert at("", "shadow", hand="5C30", **{pile: "5C24"}).play("5C30", "5C24").in_play("5C24")
    t = duel("gimli", "5C24", hand="5C30").play("5C30")
    assert (t.strength("5C24"), len(t.discards("p2"))) == (8, 2)
    assert not duel("gimli", "5C24", hand="5C30", spare=False).can_play("5C30")


@rows("card", "5U111")
def test_frodo_calls_smeagol_back(card):
    t = at(card, discard="smeagol").use(card)
    assert (t.in_play("smeagol"), t.burdens, t.can_use(card)) == (1, 2, False)


def test_no_help_for_it():
    t = at("sam 5C24", "regroup", hand="5R112", burdens=4).play("5R112")
    assert (t.burdens, t.in_play("5C24")) == (1, 0)
    assert not at("smeagol", "regroup", hand="5R112", burdens=4).can_play("5R112")


def test_no_use_that_way():
    t = duel("frodo", FOE, hand="5R113").play("5R113")
    assert (t.wounds(FOE), t.burdens) == (2, 3)


def test_rare_good_ballast():
    t = at("sam+5U114 smeagol 4C180", "regroup", controls=(1,)).use("4C180").use("5U114")
    assert (t.in_play("4C180"), t.in_play("smeagol")) == (1, 0)


@rows("card way strengths", ("5R116", "do:1", (5, 5)), ("5R116", "do:2", (3, 3)))
def test_sting(card, way, strengths):
    t = duel("smeagol", "5C24", f"frodo+{card}").use(card, way)
    assert (t.strength("smeagol", "5C24"), t.wounds("frodo")) == (strengths, 1)


def test_you_must_help_us():
    t = at("frodo*** sam* merry*", hand="5C117", discard="smeagol").play("5C117")
    assert (t.wounds("frodo", "sam", "merry"), t.in_play("smeagol")) == ((1, 0, 1), 1)
    assert not at("sam*", hand="5C117").can_play("5C117")
