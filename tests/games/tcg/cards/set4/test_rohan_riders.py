"""The Two Towers: more of the Rohan culture."""

from tests.games.tcg.cards.set4.positions import after, at, duel, held, rows

FOE, WEAK = "uruk-rear-guard", "dunlending-ravager"


def test_aldor():
    t = at(f"aldor guma {FOE}", "archery").use("aldor")
    assert (t.archery, t.can_use("aldor")) == ((1, 0), False)
    assert not at(f"aldor {FOE}", "archery").can_use("aldor")


def test_ceorl():
    t = at("ceorl guma 4U148#2", "shadow").use("4U148").use("ceorl")
    assert (held(t), t.wounds("ceorl", "guma")) == (0, (1, 1))
    assert held(at("ceorl 4U148#2", "shadow").use("4U148")) == 1


def test_eomer_third_marshal_of_riddermark():
    assert [at(other, hand="4R267").cost("4R267") for other in ("guma", "")] == [2, 3]
    assert duel("4R267", f"{FOE}** 4C165*", "5R70*").strength("4R267") == 13


def test_eomers_spear():
    t = at("eomer+4U268+4C287")
    assert (
        t.damage("eomer"),
        at("eomer+4U268").damage("eomer"),
        at("eowyn+4U268+4C287").damage("eowyn"),
    ) == (2, 0, 0)


def test_eothain():
    assert [
        at(f"eothain {FOE}", "regroup", site=3, to=to).move().wounds(FOE)
        for to in ("4U336", "4U334")
    ] == [1, 0]


@rows("card", "4R271")
def test_eowyn_shields_herself_when_exhausted(card):
    t = after(f"{card}**", "4C10", hand="sam").use(card, "sam")
    assert (t.wounds(card), t.discards()) == (2, ["dunlending-savage", "sam"])
    assert not after(f"{card}*", "4C10", hand="sam").can_use(card)


def test_eowyns_sword():
    assert [at(f"eowyn+4R272 {other}").damage("eowyn") for other in ("guma", "")] == [1, 0]


@rows("other strength", ("guma", 10), ("aldor", 9))
def test_fight_for_the_villagers(other, strength):
    assert (
        duel("eomer", FOE, other, hand="4C273").play("4C273", "eomer").strength("eomer") == strength
    )


def test_firefoot():
    t = duel("eomer+4R274", FOE)
    assert (t.wounds(FOE), t.keywords("eomer"), at("eowyn+4R274").keywords("eowyn")) == (
        1,
        {"defender": 1},
        {},
    )


def test_forth_eorlingas():
    t = at(f"theoden 4C270 eomer {FOE}", "maneuver", hand="4U275").play("4U275")
    assert t.offered == {"theoden", "eowyn"}
    assert (t.choose("4C270").end_actions().keywords("4C270"), t.wounds("theoden")) == (
        {"defender": 1},
        1,
    )


def test_fortress_never_fallen():
    assert after("eomer", "4C252", "4U276").use("4U276").tokens("4U276") == 1
    t = at("4U276#2 4U27 4U28 4U31", "regroup").use("4U276", "4U27", "4U28")
    assert (len(t.discards("p2")), t.in_play("4U276"), t.idle) == (2, 0, True)


@rows("way sites drawn", ("do:1", 0, 0), ("do:2", 1, 3))
def test_helm_helm(way, sites, drawn):
    t = at("eomer+4C287 eowyn+4C287", "regroup", hand="4R279", controls=(1,)).play("4R279", way)
    assert (held(t), t.drawn()) == (sites, drawn)
    assert not at("eomer+4C287 eowyn", "regroup", hand="4R279").can_play("4R279")


@rows("card answers", ("4C281", ["eomer"]), ("4U285", []))
def test_a_villager_helps_in_a_skirmish_while_his_home_is_free(card, answers):
    t = duel("eomer+4C287", FOE, card).use(card, *answers)
    assert (t.strength("eomer"), t.can_use(card)) == (9, False)
    assert not at(f"{card} 4U148#2", "shadow", controls=(1, 2, 3)).use("4U148").in_play(card)


def test_kings_mail():
    assert after("eomer+4R284", FOE).wounds("eomer") == 1
    assert at("theoden+4R284 eomer 4C248", "archery").end_actions().offered == {"frodo", "eomer"}
    assert after("theoden+4R284", "4C165").wounds("theoden") == 1


@rows("cards able", ("eomer guma", True), ("eowyn", True), ("eomer", False))
def test_simbelmyne(cards, able):
    t = at(cards, hand="4R289", deck="theoden 4C287 gimli 4U296")
    assert t.can_play("4R289") == able
    assert not able or t.play("4R289").offered == {"theoden", "riders-mount", "done"}


def test_supplies_of_the_mark():
    t = at("4R290 guma*", hand="weland").use("4R290")
    assert (t.wounds("guma"), t.bottom(), t.twilight, t.can_use("4R290")) == (
        0,
        ["weland"],
        12,
        False,
    )


def test_sword_of_rohan():
    assert [duel("eomer+4C291", foe).damage("eomer") for foe in (FOE, WEAK)] == [1, 0]


@rows("card", "4C292")
def test_theoden_liberates_with_an_ally(card):
    t = at(f"{card} guma", "regroup", controls=(1,)).use(card)
    assert (held(t), t.wounds(card)) == (0, 1)
    assert not at(card, "regroup", controls=(1,)).can_use(card)


def test_valleys_of_the_mark():
    assert at("4R293 guma", "shadow", hand=FOE, site=4).play(FOE).use("4R293").wounds(FOE) == 1
    assert not at("4R293 guma", "shadow", hand=FOE).play(FOE).can_use("4R293")
    assert not at("4R293", "shadow", hand=FOE, site=4).play(FOE).can_use("4R293")


def test_weapon_store():
    t = at("4R294 eomer gimli", discard="hand-axe 4C287").use("4R294")
    assert (t.borne("gimli"), t.wounds("eomer"), t.can_use("4R294")) == (["hand-axe"], 1, False)
