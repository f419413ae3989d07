"""Battle of Helm's Deep: the Dwarven and Elven cultures."""

from tests.games.tcg.cards.set4.positions import BATTLEGROUND, at, held, rows

FOE = "uruk-rear-guard"


@rows("way drawn played", ("do:1", 1, 0), ("do:2", 0, 1))
def test_defending_the_keep(way, drawn, played):
    t = at("gimli", hand="5C6", discard="4U57").play("5C6", way)
    assert (t.drawn(), t.in_play("4U57")) == (drawn, played)
    assert not at(hand="5C6").can_play("5C6")


@rows("card other wounds", ("5R7", "legolas", 1), ("5R7", "sam", 0))
def test_gimli_wounds_a_waiting_minion(card, other, wounds):
    t = at(f"{card} {other} 4C15 {FOE}", "assignment").until("defend")
    t.assign("4C15", card).assign(FOE, other).choose(card).end_actions()
    assert t.can_use(card) == bool(wounds)
    assert not wounds or t.use(card).wounds(FOE) == 1


@rows("site damage", (BATTLEGROUND, 0), (7, 1))
def test_horn_of_helm(site, damage):
    t = at(f"5U8 gimli {FOE}", "maneuver", site=site).use("5U8").end_actions()
    assert (t.damage(FOE), t.wounds("gimli")) == (damage, 1)


def test_more_to_my_liking():
    t = at(f"5U9 gimli 4C50^merry {FOE}", "maneuver", top="sam").use("5U9", ability=0)
    assert (t.stacked("5U9"), t.can_use("5U9", 0)) == (["sam"], False)
    assert (t.use("5U9", "merry", ability=1).hand(), t.discards()) == (["sam"], ["merry"])
    assert not at(f"5U9^sam^merry {FOE}", "maneuver").can_use("5U9", 1)


def test_legolas_sword():
    assert at(f"legolas*+5U12 {FOE}*", "regroup").move().use("5U12").wounds("legolas") == 0
    assert not at(f"legolas*+5U12 {FOE}", "regroup").move().can_use("5U12")


def test_taurnil():
    assert [
        at(who, "shadow", hand="hides").cost("hides") for who in ("taurnil+elven-bow", "taurnil")
    ] == [3, 1]
    assert at(f"taurnil+elven-bow {FOE}", "archery").archery == (0, 0)
    assert not at(hand="taurnil").can_play("taurnil")


def test_that_is_no_orc_horn():
    t = at("legolas* 4C78 4C78", "regroup", hand="5C14", controls=(1,)).play("5C14")
    assert (t.wounds("legolas"), held(t)) == (0, 0)
    assert not at("legolas* 4C78", "regroup", hand="5C14").can_play("5C14")
