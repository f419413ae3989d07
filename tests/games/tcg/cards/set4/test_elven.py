"""The Two Towers: the Elven culture."""

from tests.games.tcg.cards.set4.positions import BATTLEGROUND, after, at, duel, held, rows

FOE, ELF = "uruk-rear-guard", "lorien-swordsman"


@rows(
    "card elves",
    *[(card, 3) for card in ("4U60", "4R72", "4R75", "4U77")],
    *[(card, 1) for card in ("4U63", "4R65", "4C67", "4C68", "4U80", "4U81", "4C85", "4U86")],
)
def test_cards_that_need_elves(card, elves):
    assert at(f"{ELF} " * elves, hand=card).can_play(card)
    assert not at(f"{ELF} " * (elves - 1), hand=card).can_play(card)


def test_alliance_reforged():
    assert at(f"legolas {ELF} galdor", hand="4R58").play("4R58").drawn() == 2


def test_arrow_and_blade():
    t = duel("gimli", FOE, f"legolas {ELF}", hand="4U59").play("4U59", "legolas", ELF)
    assert (t.strength(FOE), t.wounds("legolas", ELF)) == (10, (1, 1))


@rows(
    "card strength fierce damage",
    ("4U60", 9, True, 1),
    ("4R72", 13, False, 1),
    ("4U77", 13, True, 0),
)
def test_conditions_that_hamper_the_wounded_until_regrouping(card, strength, fierce, damage):
    t = at(f"{card} gate-troll** {FOE}* 4C165 wulf", "assignment")
    assert (t.strength("gate-troll"), t.fierce("gate-troll"), t.damage(FOE)) == (
        strength,
        fierce,
        damage,
    )
    assert (t.damage("4C165"), t.fierce("wulf"), t.until("regroup").in_play(card)) == (1, True, 0)


def test_company_of_archers():
    assert not at(f"legolas {ELF} {FOE} 4U27", "archery", hand="4R61").play("4R61").in_play("4U27")
    assert not at(f"legolas galdor {FOE} 4U27", "archery", hand="4R61").can_play("4R61")


def test_elven_brooch_saves_another_possession_of_its_bearer():
    raid = "4C10 4C10 4C10"
    t = at(f"gimli+4U63+hand-axe {raid}", "maneuver", hand="4R39").play("4R39", "hand-axe")
    assert t.use("4U63").borne("gimli") == ["hand-axe"]
    t = at(f"sam+4U63 gimli+hand-axe {raid}", "maneuver", hand="4R39").play("4R39", "hand-axe")
    assert t.discards() == ["hand-axe"]


@rows("card strength damage foe", ("4R65", 7, 1, 12), ("4U81", 8, 0, 12), ("4U86", 6, 0, 10))
def test_an_elf_fights_with_a_bow_and_does_not_shoot(card, strength, damage, foe):
    t = duel(f"{card}+elven-bow", FOE)
    assert (t.strength(card, FOE), t.damage(card)) == ((strength, foe), damage)
    assert duel(card, FOE).strength(card, FOE) == (6, 12)
    assert at(f"{card}+elven-bow {FOE}", "archery").archery == (0, 0)


def test_feathered():
    assert duel("legolas", f"{FOE}**", hand="4U66").play("4U66").strength(FOE) == 8


def test_fereveldir():
    t = duel("4C67", FOE, "4U82#1").use("4C67")
    assert (t.wounds("4C67", FOE), t.tokens("4U82")) == ((1, 1), 0)
    assert not duel("4C67", FOE, "4U57#1").can_use("4C67")


def test_ferevellon():
    t = duel("4C68*", FOE).use("4C68")
    assert (t.strength(FOE), t.can_use("4C68")) == (10, False)


def test_flashing_steel():
    t = duel("legolas", FOE, hand="4C70").play("4C70")
    assert (t.strength(FOE), t.wounds("legolas")) == (9, 1)
    assert not duel("legolas**", FOE, hand="4C70").can_play("4C70")


@rows("card", "4C71")
def test_haldir_liberates_at_a_battleground(card):
    t = at(f"{card} legolas", "regroup", site=BATTLEGROUND, controls=(1,))
    assert t.strength(card) == 5
    assert (t.use(card).strength(card), held(t), t.wounds(card, "legolas")) == (7, 0, (1, 1))
    assert not at(f"{card} legolas", "regroup", controls=(1,)).can_use(card)


@rows("card", "4R73")
def test_legolas_raises_shadow_costs(card):
    t = at(f"{card} merry pippin", "shadow", hand="4U27 hides")
    assert (t.cost("4U27"), t.cost("hides")) == (2, 1)
    assert duel(card, "4C10", "merry", hand="4C5").cost("4C5") == 1


def test_lembas():
    t = at("gimli+lembas", "regroup", spare=False).use("lembas")
    assert (t.drawn(), t.discards()) == (8, ["lembas"])


def test_lorien_guardian():
    t = at(f"4C76* {FOE} 4C165", "regroup").use("4C76")
    assert t.asked[0] == "p2"
    assert (t.choose(FOE).wounds(FOE), t.can_use("4C76")) == (1, False)


@rows("way sites wounds", ("do:1", 0, 0), ("do:2", 1, 1))
def test_night_without_end(way, sites, wounds):
    t = after("legolas", "4C15", FOE, hand="4R79", controls=(1,)).play("4R79", way)
    assert (held(t), t.wounds(FOE, "legolas")) == (sites, (wounds, 1))


def test_ordulus():
    t = at("ordulus legolas", hand="elven-bow")
    assert (t.cost("elven-bow", "ordulus"), t.cost("elven-bow", "legolas")) == (0, 1)


@rows("tokens strength", (2, 10), (4, 9))
def test_strength_of_arms(tokens, strength):
    assert after("legolas", "4C15", "4U82").use("4U82").tokens("4U82") == 1
    t = duel("legolas", FOE, f"4U82#{tokens}").use("4U82")
    assert (t.strength(FOE), t.in_play("4U82")) == (strength, 0)


@rows("others strength", (ELF, 8), (f"{ELF} {ELF}", 9))
def test_supporting_fire(others, strength):
    assert (
        duel("legolas", FOE, others, hand="4C83").play("4C83", "legolas").strength("legolas")
        == strength
    )


def test_sword_wall():
    elves = f"{ELF} {ELF}"
    assert duel("legolas", FOE, elves, hand="4R84").play("4R84").wounds(FOE) == 1
    assert held(at(f"legolas {elves}", "regroup", hand="4R84", controls=(1,)).play("4R84")) == 0
    assert not at(f"{elves} {FOE}", "regroup", hand="4R84").can_play("4R84")


def test_thandronen():
    t = at("4C85* 6U63^6C71", "regroup").use("4C85")
    assert (t.stacked("6U63"), t.can_use("4C85")) == ([], False)
    t = after("aragorn", "4U11", "4C85", controls=(1,)).use("4U11").use("4C85")
    assert t.discards("p2") == ["dunlending-looter"]
