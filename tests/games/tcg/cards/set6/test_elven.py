"""Ents of Fangorn: the Elven culture."""

from tests.games.tcg.cards.set4.positions import after, at, duel, held, rows

FOE, ELF = "uruk-rear-guard", "lorien-swordsman"


@rows("card elves", ("6C17", 2), ("6U22", 3), ("6R23", 3), ("6U19", 1), ("6U20", 1))
def test_cards_that_need_elves(card, elves):
    assert at(f"{ELF} " * elves, hand=card).can_play(card)
    assert not at(f"{ELF} " * (elves - 1), hand=card).can_play(card)


def test_agility():
    assert at(ELF, hand="6C12").play("6C12").use("6C12").tokens("6C12") == 2
    t = duel("legolas", FOE, "6C12#1").use("6C12", "do:2").use("6C12")
    assert (t.strength(FOE), t.in_play("6C12")) == (10, 0)


@rows("card", "6U13")
def test_arwen_is_helped_by_any_elf(card):
    t = duel(f"{card}**", FOE, "galdor").use(card)
    assert (t.strength(FOE), t.wounds("galdor"), t.can_use(card)) == (11, 1, False)


def test_banner_of_elbereth():
    assert after("legolas+6U14", "4C15").use("6U14", ability=1).drawn() == 1


@rows("card bearer", ("6U14", "legolas"), ("6U51", "aragorn"), ("6U90", "eomer"))
def test_a_banner_liberates_after_a_win(card, bearer):
    t = after(f"{bearer}+{card}", "6C100", controls=(1,)).use(card, ability=2)
    assert (held(t), t.in_play(card)) == (0, 0)
    assert not after(f"{bearer}+{card}", "4C10+4C26", controls=(1,)).can_use(card)
    assert at("legolas aragorn eomer galdor guma", hand=card).takers(card) == {bearer}


@rows("card", "6R15", "6R18")
def test_an_elf_lord_heals_each_turn(card):
    assert at(f"{card}**", "dawn").wounds(card) == 1


@rows(
    "card top answers hand wounds",
    ("6R15", "4C64", ["accept"], ["elven-sword"], 0),
    ("6R15", "4C64", ["decline"], [], 1),
    ("6R15", "sam", [], [], 1),
)
def test_elrond_looks_ahead(card, top, answers, hand, wounds):
    t = at(f"{card} legolas*", top=top).use(card, *answers)
    assert (t.hand(), len(t.discards()), t.wounds("legolas", card)) == (
        hand,
        1 - len(hand),
        (wounds, 1),
    )


def test_forearmed():
    assert duel("legolas", FOE, hand="6U16", top="gandalf").play("6U16").strength(FOE) == 8
    assert not duel("legolas", FOE, hand="6U16", seats={"p1": {"deck": []}}).can_play("6U16")


@rows("answer discards", ("accept", ["forewarned", "sam"]), ("decline", []))
def test_forewarned(answer, discards):
    t = at("6C17", top="sam").use("6C17")
    assert (t.player()["top"], t.revealed(), t.twilight) == (["1C311"], [], 11)
    assert t.choose(answer).discards() == discards


@rows(
    "card top strength",
    ("6R18", "p1:hides", 9),
    ("6R18", "sam", 12),
    ("6U22", "4C64", 10),
    ("6U22", "sam", 12),
)
def test_the_top_card_may_weaken_a_minion(card, top, strength):
    t = duel("6U22", FOE, "6R18", top=top).use(card)
    assert (t.strength(FOE), t.wounds(card), len(t.discards())) == (strength, 1, 1)


@rows(
    "answers hand lost",
    (["decline"], [], 1),
    (["accept", "do:1"], [], 2),
    (["accept", "do:2"], ["sam"], 1),
)
def test_gift_of_foresight(answers, hand, lost):
    t = at(ELF, hand="6U19", top="sam").play("6U19", *answers)
    assert (t.revealed(), t.hand(), len(t.discards())) == (["sam"], hand, lost)


@rows("answer lost", ("accept", 2), ("decline", 1))
def test_must_be_a_dream(answer, lost):
    t = at(f"{ELF}* frodo* merry* pippin*", hand="6U20", top="sam").play("6U20")
    assert t.offered == {"frodo", "merry", "pippin", "done"}
    t.choose("frodo", "merry", answer)
    assert (t.wounds("frodo", "merry", "pippin"), len(t.discards())) == ((0, 0, 1), lost)


@rows("top wounds", ("4C64", 1), ("sam", 0))
def test_naith_longbow(top, wounds):
    assert at(f"{ELF}+6C21 {FOE}", "archery", top=top).use("6C21").wounds(ELF, FOE) == (1, wounds)


def test_naith_warband():
    assert [after(who, FOE).wounds("6R23") for who in ("6R23+elven-bow", "6R23")] == [1, 2]
    assert at(f"6R23+elven-bow {FOE}", "archery").archery == (0, 0)
