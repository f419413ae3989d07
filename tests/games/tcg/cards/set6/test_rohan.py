"""Ents of Fangorn: the Rohan culture."""

from tests.games.tcg.cards.set4.positions import after, at, duel, rows

FOE, RIDER = "uruk-rear-guard", "household-guard+riders-mount"


@rows("card", "6R94", "6C95")
def test_men_who_need_a_fellow(card):
    assert [at(other, hand=card).can_play(card) for other in ("guma", "aragorn")] == [True, False]


def test_banner_of_the_mark():
    assert after("eomer+6U90", "6C100", FOE).use("6U90", ability=1).wounds(FOE) == 1


def test_blood_has_been_spilled():
    t = duel(RIDER, FOE, "6U91").use("6U91")
    assert (t.discards(), t.can_use("6U91"), t.end_actions().wounds("5C83")) == (
        ["riders-mount"],
        False,
        2,
    )


@rows("card", "6R92")
def test_eomer_turns_wounds_into_strength(card):
    assert at("guma", hand=card).cost(card) == 2
    t = duel("eowyn", f"{FOE}**", f"{card} 4C165*", hand="sam sam sam hides", spare=False).use(
        card, "eowyn"
    )
    assert (t.strength("eowyn"), t.can_use(card)) == (10, False)


def test_ever_the_hope_of_men():
    t = at(f"{RIDER} {RIDER} {FOE}* 4C165* 4C10", "regroup", hand="6U93").play("6U93", FOE, "4C165")
    assert (len(t.discards("p2")), t.wounds("5C83.1", "5C83.2")) == (2, (1, 1))
    assert not at(f"{RIDER} eomer", "regroup", hand="6U93").can_play("6U93")


def test_hama():
    t = duel("hama", f"{FOE}+4C142", "4C10+4C26").use("hama")
    assert (t.discards("p2"), t.wounds("hama")) == (["broad-bladed-sword"], 1)


def test_hrethel():
    t = duel("hrethel", f"{FOE}**").use("hrethel")
    assert (t.strength("hrethel"), t.wounds(FOE)) == (9, 1)
    assert (t.use("hrethel").strength("hrethel"), t.can_use("hrethel")) == (9, False)


@rows("answer drawn", ("accept", 6), ("decline", 0))
def test_news_from_the_mark(answer, drawn):
    t = at(f"{RIDER} " * 3, hand="6R96").play("6R96", answer)
    assert (t.view["move_limit"], t.drawn("p2")) == (4, drawn)
    assert not at(f"{RIDER} {RIDER} eomer", hand="6R96").can_play("6R96")


@rows("foe strength", ("4C10", 9), (FOE, 7))
def test_we_left_none_alive(foe, strength):
    assert at("guma", hand="6C97").play("6C97").use("6C97").tokens("6C97") == 2
    assert duel("eomer", foe, "6C97").use("6C97").strength("eomer") == strength
