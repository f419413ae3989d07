"""Ents of Fangorn: the Gandalf and Gondor cultures."""

from tests.games.tcg.cards.set4.positions import after, at, duel, held, rows

FOE = "uruk-rear-guard"


def test_crack_into_rubble():
    t = at("quickbeam 4C104 4U27", "regroup", hand="6U25", controls=(1,)).play("6U25")
    assert (held(t), t.in_play("4U27"), t.wounds("quickbeam", "4C104")) == (0, 0, (1, 1))
    assert not at("quickbeam", "regroup", hand="6U25").can_play("6U25")


def test_ent_horde():
    assert at("quickbeam skinbark merry", hand="6R28").cost("6R28") == 9
    assert not at("quickbeam 4C104", hand="6R28").can_play("6R28")
    assert [at("6R28" + " 4C10" * count, "shadow").keywords("6R28") for count in (2, 3)] == [
        {},
        {"defender": 1},
    ]


@rows("card", "6R30")
def test_gandalf_is_wounded_by_each_move(card):
    assert at(card).move().wounds(card) == 1


@rows("card", "6R31")
def test_glamdring_answers_a_spell(card):
    t = duel(f"gandalf+{card}", FOE, hand="6U36 4C105")
    assert (t.damage("gandalf"), t.play("4C105").can_use(card)) == (1, False)
    assert t.play("6U36").use(card).damage("gandalf") == 2


def test_threw_down_my_enemy():
    assert duel("gandalf*", f"{FOE}**", "gimli*", hand="6U36").play("6U36").strength(FOE) == 9


@rows("card", "6C37")
def test_treebeard_is_roused_by_a_hobbit(card):
    t = at(f"{card} merry {FOE}", "assignment").use(card).fight(card, FOE).use(card)
    assert (t.damage(card), t.wounds(card, "merry")) == (1, (1, 1))
    assert not at(f"{card} sam {FOE}", "assignment").can_use(card)


def test_aragorn_defender_of_free_peoples_spends_tokens():
    t = duel("6R50", FOE, "gimli* 6C12#1 4U57#1")
    assert (t.use("6R50", ability=0).strength(FOE), t.can_use("6R50", 0)) == (9, False)
    assert (t.use("6R50", ability=1).wounds("gimli"), t.tokens("6C12", "4U57")) == (0, (0, 0))
    assert at(f"6R50+4C283 6C97#1 {FOE}", "regroup").use("6R50").wounds(FOE) == 2
    assert not at(f"6R50 6C97#1 {FOE}", "regroup").can_use("6R50")


def test_banner_of_westernesse():
    assert after("aragorn*+6U51", "4C15", "anborn*").use("6U51", ability=1).wounds(
        "aragorn", "anborn"
    ) == (1, 0)


@rows(
    "card tokens wounds",
    ("6C53", "6C97#1", (1, 1)),
    ("6C53", "6C12#1 6C97", (1, 0)),
    ("6C56", "6C12#1", (0, 0)),
    ("6C56", "6C97#1", (1, 0)),
)
def test_an_event_does_more_with_a_token(card, tokens, wounds):
    t = duel("aragorn*", FOE, tokens, hand=card).play(card)
    assert (t.strength("aragorn"), t.wounds("aragorn", FOE)) == (10, wounds)


def test_ring_of_barahir():
    assert at("aragorn*+6R55 legolas* 6C12#1", "dawn").use("6R55").wounds("aragorn", "legolas") == (
        1,
        0,
    )
    assert not at("aragorn*+6R55 legolas* 6C12", "dawn").can_use("6R55")
