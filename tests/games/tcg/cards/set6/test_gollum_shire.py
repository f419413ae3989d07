"""Ents of Fangorn: the Gollum and Shire cultures, and the sites."""

from tests.games.tcg.cards.set4.positions import after, at, duel, rows

FOE, GOLLUM = "uruk-rear-guard", "6C40"


@rows("card foe strength", ("6C40", "gimli", 6), ("6C40", "sam", 7))
def test_gollum_discards_for_strength(card, foe, strength):
    t = duel(foe, card).use(card)
    assert (t.strength(card), t.can_use(card)) == (strength, False)


def test_master_broke_his_promise():
    t = at(f"gimli guma {GOLLUM}", "regroup", hand="6R41").play("6R41")
    assert (t.wounds("frodo", "gimli", "guma", GOLLUM), t.view["move_limit"]) == ((1, 1, 0, 3), 1)
    assert not at(f"{GOLLUM}*", "regroup", hand="6R41").can_play("6R41")


@rows("card burdens wounds", ("6C42", 1, 1), ("6C47", 0, 2))
def test_gollum_has_won(card, burdens, wounds):
    t = after("merry", GOLLUM, hand=card).play(card)
    assert (t.burdens, t.wounds("merry")) == (burdens, wounds)
    assert not after("gimli", GOLLUM, hand=card).can_play(card)


def test_not_listening():
    t = after("smeagol*+5C27", "4C252", hand="6C43", burdens=3).play("6C43")
    assert (t.wounds("smeagol"), t.burdens) == (0, 1)


def test_safe_paths():
    t = at(f"smeagol {FOE} 4C165", "regroup", hand="6R44", discard="hides " * 4).play("6R44")
    assert (t.wounds(FOE, "4C165"), t.in_play("smeagol"), t.view["move_limit"]) == ((1, 1), 0, 3)
    assert t.move().choose("hides", "hides", "hides").hand("p2").count("hides") == 3
    assert not at("smeagol*", "regroup", hand="6R44").can_play("6R44")


@rows("foe wounds", ("merry", 2), ("gimli", 1))
def test_they_stole_it(foe, wounds):
    assert (
        duel(foe, GOLLUM, "6R46", hand="hides " * 3 + "sam", spare=False).use("6R46").wounds(foe)
        == wounds
    )
    assert not duel(foe, GOLLUM, "6R46").can_use("6R46")


def test_held():
    t = at("frodo***+held 4C248", "archery").end_actions()
    assert (t.wounds("frodo"), t.burdens) == (3, 1)
    assert at("frodo+held 4C248", "archery").end_actions().burdens == 0
    assert at("frodo+held", site=8).move().result == ({"p2"}, "corrupted")
    assert not at("frodo+held", "regroup").use("held").in_play("held")
    assert not at(f"frodo+held {FOE}", "regroup").can_use("held")


def test_it_burns_us():
    t = at(f"sam {GOLLUM}*** {FOE}", "regroup", hand="6U110 hides 4C165 p2:gimli").play(
        "6U110", FOE
    )
    assert (t.wounds(FOE), len(t.revealed())) == (3, 4)
    assert not at(f"sam {FOE}", "regroup", hand="6U110").can_play("6U110")


def test_kept_safe():
    assert at(hand="6C111").play("6C111").tokens("6C111") == 2
    t = after("merry", "4C15", "6C111#1").use("6C111", "do:2")
    assert (t.wounds("merry"), t.tokens("6C111")) == (0, 0)
    assert not after("sam", "4C15", "6C111#1").can_use("6C111")


@rows("card wounds", ("6R113", (0, 0)), ("6R114", (1, 1)))
def test_a_hobbit_slips_away(card, wounds):
    t = at(f"{card} quickbeam* {FOE}", "regroup").use(card)
    assert (t.wounds("quickbeam", FOE), t.in_play(card)) == (wounds, 0)


def test_rocks_of_emyn_muil():
    t = at(site="6U115", hand="pippin gimli", burdens=2).use("6U115")
    assert (t.in_play("pippin"), t.burdens, t.can_use("6U115")) == (1, 1, False)


def test_westfold():
    t = at("aragorn", site="6U116", deck="gimli legolas").use("6U116")
    assert t.offered == {"gimli", "done"}
    assert (t.choose("gimli").wounds("aragorn"), t.can_use("6U116")) == (2, False)


def test_meduseld():
    t = at("gandalf legolas faramir", site="6U117", dead="gimli sam").use(
        "6U117", "gandalf", "legolas", "faramir"
    )
    assert (t.dead(), t.wounds("gandalf", "legolas", "faramir")) == (["sam"], (1, 1, 1))
    assert not at("gandalf", site="6U117", dead="gimli").can_use("6U117")


def test_hornburg_hall():
    t = at("theoden 4C270 5P121", site="6U118", hand="sam").use("6U118")
    assert (t.drawn(), len(t.discards())) == (4, 2)
    assert not at("theoden 4C270", site="6U118").can_use("6U118")


def test_valley_of_saruman():
    assert at("guma galdor", to="6U119").move().discards() == ["galdor", "guma"]


def test_sarumans_laboratory():
    t = (
        at(f"legolas {FOE}", "archery", site="6U120", hand="hides hides", spare=False)
        .end_actions()
        .use("6U120")
    )
    assert (t.wounds(FOE), len(t.discards("p2"))) == (0, 2)
