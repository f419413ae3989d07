"""The Two Towers: the Dwarven culture."""

from tests.games.tcg.cards.set4.positions import after, at, duel, rows

FOE = "orthanc-warrior"


@rows("way left", ("do:1", 0), ("do:2", 1))
def test_axe_of_erebor(way, left):
    t = duel("gimli+4R41", FOE, "4C50^sam").use("4R41", way)
    assert (t.strength("gimli"), t.damage("gimli"), t.in_play("4C50")) == (9, 2, left)
    assert not duel("gimli+4R41", FOE).can_use("4R41")


def test_courtesy_of_my_hall():
    t = at("gimli*", hand="4C44", discard="sam").play("4C44")
    assert t.stacked("4C44") == ["sam"]
    assert (t.use("4C44").wounds("gimli"), t.discards()) == (0, ["sam"])
    assert not at(f"gimli* 4C44^{FOE}").can_use("4C44")


def test_dwarven_foresight():
    assert at(f"gimli 4C50^sam^{FOE}", hand="4R45").play("4R45").hand() == ["sam"]
    assert not at("4C50^sam", hand="4R45").can_play("4R45")


def test_ever_my_heart_rises():
    t = at("gimli", hand="4R46", top="sam").play("4R46")
    assert (len(t.stacked("4R46")), len(t.revealed())) == (6, 6)
    assert (t.use("4R46").hand(), len(t.discards())) == (["sam"], 1)
    assert not at("4R46^sam").can_use("4R46")


def test_from_the_armory():
    t = duel("gimli", FOE, "4U47", hand="sam").use("4U47")
    assert (t.stacked("4U47"), t.end_actions().wounds("gimli")) == (["sam"], 1)
    assert not duel("gimli", FOE, "4U47").can_use("4U47")


@rows("card", "4R48")
def test_gimli_is_stronger_for_each_unbound_hobbit(card):
    assert at(f"{card} merry pippin sam bounder").strength(card) == 8


def test_here_is_good_rock():
    t = duel("gimli", FOE, "4C50", hand="sam").use("4C50")
    assert (t.damage("gimli"), t.stacked("4C50"), t.can_use("4C50")) == (2, ["sam"], False)


def test_rest_by_blind_night():
    t = at("4C50^sam 4U57 4U47", "regroup", hand="4R54").play("4R54", "4C50", "4U57", "done")
    assert (t.player()["counts"]["deck"], t.discards(), t.in_play("4U47")) == (
        13,
        ["rest-by-blind-night"],
        1,
    )


def test_restless_axe():
    t = at("gimli 4C50^sam 4C191", "regroup", hand="4R55").play("4R55")
    assert (t.wounds("gimli", "4C191"), t.player()["counts"]["deck"]) == ((1, 2), 12)
    assert not at("gimli** 4C50", "regroup", hand="4R55").can_play("4R55")


def test_search_far_and_wide():
    t = at("gimli", hand="4C56", top="sam").play("4C56")
    assert (t.drawn(), "sam" in t.discards()) == (2, True)
    assert not at(hand="4C56").can_play("4C56")


@rows("tokens strength", (2, 8), (4, 9))
def test_stout_and_strong(tokens, strength):
    assert after("gimli+1C9", FOE, "4U57").use("4U57").tokens("4U57") == 1
    t = duel("gimli", FOE, f"4U57#{tokens}").use("4U57")
    assert (t.strength("gimli"), t.in_play("4U57")) == (strength, 0)


def test_come_here_lad():
    t = at("4C50^sam 4U47", hand="4U43", top="merry pippin").play("4U43")
    assert (t.stacked("4C50"), t.stacked("4U47")) == (["merry", "pippin", "sam"], [])


@rows("card hero", ("4R52", "gimli"), ("4R69", "legolas"))
def test_the_rivals_count_their_wins(card, hero):
    t = after(hero, "4C15", card)
    assert (t.use(card) if card == "4R69" else t).tokens(card) == 1
    tallies = ("4R52#3 4R69#2", "4R52#1 4R69#5", "4R52#4 4R69#4", f"{card}#3")
    assert [at(f"{hero} {cards}").strength(hero) for cards in tallies] == [8, 7, 9, 6]
