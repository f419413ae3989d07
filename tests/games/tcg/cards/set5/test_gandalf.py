"""Battle of Helm's Deep: the Gandalf culture."""

from tests.games.tcg.cards.set4.positions import at, rows

FOE = "uruk-rear-guard"


@rows("card", "5U15", "5C17", "5R19")
@rows("answers wounds lost", (["do:1"], 1, 0), (["do:2", "sam"], 0, 2))
def test_an_unhasty_ent_is_roused(card, answers, wounds, lost):
    t = at(f"{card} merry {FOE}", "assignment", hand="sam").use(card, *answers)
    assert (t.wounds("merry"), len(t.discards()), t.fight(card, FOE).phase) == (
        wounds,
        lost,
        "skirmish",
    )
    t = at(f"{card} {FOE}", "assignment")
    assert not t.can_use(card)
    assert f"assign:{t.id(FOE)}.{t.id(card)}" not in t.until("defend").keys


def test_birchseed_heals_a_hobbit():
    assert at("5U15 merry* sam*").use("5U15").wounds("5U15", "merry", "sam") == (1, 0, 1)


def test_down_from_the_hills():
    t = at(f"2P122 legolas {FOE}", "maneuver", hand="5R16").play("5R16").until("assignment")
    assert (t.strength("legolas"), t.keywords("legolas")) == (
        11,
        {"archer": 1, "damage": 2, "defender": 1},
    )
    assert t.fight("legolas", FOE).end_actions().wounds("legolas", "gandalf") == (0, 3)
    assert not at(f"gandalf* {FOE}", "maneuver", hand="5R16").can_play("5R16")


def test_fury_of_the_white_rider():
    assert at(f"gandalf {FOE}", "maneuver", hand="5R18", twilight=3).play("5R18").wounds(
        "gandalf", FOE
    ) == (1, 2)
    assert not at(f"gandalf {FOE}", "maneuver", hand="5R18", twilight=2).can_play("5R18")


@rows("foe wounds", (FOE, 1), ("5R70", 0))
def test_lindenroot_wounds_an_isengard_minion(foe, wounds):
    t = at(f"5R19 merry {foe}", "assignment").use("5R19").fight("5R19", foe)
    assert t.use("5R19").wounds("5R19", foe) == (1, wounds)


@rows(
    "answers lost",
    (["accept"], [FOE]),
    (["decline", "hides", "4C142"], ["broad-bladed-sword", "hides"]),
)
def test_turn_of_the_tide(answers, lost):
    t = at(f"gandalf {FOE}+4C142 hides", "maneuver", hand="5U20").play("5U20", *answers)
    assert (set(lost) <= set(t.discards("p2")), t.in_play("hides")) == (True, lost == [FOE])
