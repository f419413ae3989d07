"""The Two Towers: the Gandalf culture."""

from tests.games.tcg.cards.set4.positions import after, at, duel, rows

FOE = "uruk-rear-guard"


def test_behold_the_white_rider():
    assert after("gandalf", "4C15", "4U88").use("4U88").tokens("4U88") == 1
    t = duel("gandalf", FOE, "4U88#2").use("4U88")
    assert (t.wounds(FOE), t.in_play("4U88")) == (2, 0)


def test_gandalf_greyhame_plays_a_discarded_character():
    t = at("4R89", discard="gimli hand-axe", twilight=1).use("4R89")
    assert (t.in_play("gimli"), t.twilight) == (1, 5)
    assert not at("4R89", discard="gimli", twilight=2).can_use("4R89")


@rows("card twilight strength", ("4C90", 2, 7), ("4C90", 3, 10))
def test_gandalf_grows_with_twilight(card, twilight, strength):
    assert at(card, twilight=twilight).strength(card) == strength


@rows("card twilight damage", ("4R91", 1, 0), ("4R91", 2, 2))
def test_his_staff_grows_with_twilight(card, twilight, damage):
    assert at(f"gandalf+{card}", twilight=twilight).damage("gandalf") == damage


@rows(
    "card phase",
    ("4R92", "fellowship"),
    ("4C93", "fellowship"),
    ("4U99", "fellowship"),
    ("4C98", "maneuver"),
    ("4C102", "regroup"),
)
def test_events_that_need_gandalf(card, phase):
    assert not at(f"gimli* hides {FOE}*", phase, hand=card).can_play(card)


def test_grown_suddenly_tall():
    t = at("gandalf 4U57 4U27 hides", hand="4R92").play("4R92")
    assert [t.in_play(one) for one in ("4U57", "4U27", "hides")] == [0, 0, 1]


def test_have_patience():
    assert at("gandalf*** sam*", hand="4C93").play("4C93").wounds("gandalf", "sam") == (1, 1)


def test_hearken_to_me():
    t = at("gandalf theoden+4R172", hand="4R94").play("4R94")
    assert t.borne("theoden") == ["hearken-to-me"]
    assert at("theoden+4R94 eomer unferth", "shadow", hand="4R172").takers("4R172") == {"eomer"}
    assert not at("theoden", hand="4R94").can_play("4R94")


def test_into_dark_tunnels():
    t = at("gandalf hides", hand="4R95 4U99").play("4U99").play("4R95")
    assert (t.hand(), t.wounds("gandalf")) == (["roll-of-thunder"], 2)
    assert not at("gandalf** hides", hand="4R95 4U99").play("4U99").can_play("4R95")


def test_keep_your_forked_tongue():
    assert duel("gandalf", FOE, hand="4U96").play("4U96").end_actions().wounds("gandalf") == 0
    assert not duel("gandalf", FOE, hand="4U96", twilight=1).can_play("4U96")


@rows("answer wounds", ("accept", (2, 1)), ("decline", (0, 0)))
def test_long_i_fell(answer, wounds):
    t = duel("gandalf", FOE, hand="4C97").play("4C97", answer).end_actions()
    assert t.wounds("gandalf", FOE) == wounds


def test_mithrandir_mithrandir():
    t = at("gandalf 4C222 4C165", "maneuver", hand="4C98").play("4C98")
    assert t.wounds("gandalf", "4C222", "4C165") == (1, 1, 0)


@rows("phase", "fellowship", "maneuver")
def test_roll_of_thunder(phase):
    assert at(f"gandalf+2C29 hides {FOE}", phase, hand="4U99").play("4U99").discards("p2") == [
        "hides"
    ]


def test_shadowfax():
    assert duel("gandalf+4R100", FOE).wounds(FOE) == 1
    t = at("gandalf+glamdring", hand="4R100").play("4R100")
    assert t.borne("gandalf") == ["shadowfax"]
    assert not at("gandalf+4R100", hand="glamdring").can_play("glamdring")


def test_stump_and_bramble():
    t = at(f"4C104 {FOE}", "maneuver", hand="4U101").play("4U101").until("assignment")
    assert t.fight("4C104", FOE).damage("4C104") == 2
    assert not at("4C104 4C10", "maneuver", hand="4U101").can_play("4U101")


def test_task_was_not_done():
    t = at(f"gandalf {FOE}* 4C165* 4C10", "regroup", hand="4C102").play("4C102", FOE, "4C165")
    assert (len(t.discards("p2")), t.wounds("gandalf")) == (2, 1)


def test_treebeard_earthborn_shelters_a_hobbit():
    t = duel("pippin", FOE, "4R103", twilight=0).use("pippin").use("4R103")
    assert t.stacked("4R103") == ["pippin"]
    t = at("4R103^pippin").use("4R103")
    assert (t.in_play("pippin"), t.wounds("4R103"), t.twilight) == (1, 1, 12)


@rows("card", "4C104")
def test_treebeard_heals_for_a_companion_from_hand(card):
    t = at(f"{card} gimli*", hand="legolas").use(card)
    assert (t.wounds(card, "gimli"), t.discards()) == ((1, 0), ["legolas"])
    assert not at(f"{card} gimli*", hand="sam").can_use(card)


@rows("twilight strength", (2, 10), (9, 12))
def test_under_the_living_earth(twilight, strength):
    assert (
        duel("gandalf", FOE, hand="4C105", twilight=twilight).play("4C105").strength("gandalf")
        == strength
    )


def test_well_met_indeed():
    t = at("gimli legolas aragorn", hand="4R106", dead="gandalf").play("4R106")
    assert (t.in_play("gandalf"), t.dead(), t.twilight) == (1, [], 19)
    assert not at("gimli legolas eomer", hand="4R106", dead="gandalf").can_play("4R106")


def test_wizardry_indeed():
    t = at(f"gandalf {FOE} 4C10 4C165", "maneuver", hand="4U108").play("4U108")
    assert t.asked[0] == "p2"
    assert (t.choose(FOE).discards("p2"), t.wounds("gandalf")) == ([FOE], 1)
    assert not at(f"gandalf {FOE} 4C10", "maneuver", hand="4U108").can_play("4U108")


def test_windows_in_a_stone_wall():
    t = at("quickbeam skinbark***", hand="4R107").play("4R107")
    assert (t.borne("quickbeam"), t.wounds("quickbeam")) == (["windows-in-a-stone-wall"], 1)
    t = after("quickbeam+4R107", "4C187", top="p2:sam hides").use("4R107", "hides")
    assert (len(t.revealed()), t.in_play("4R107"), t.player("p2")["top"]) == (10, 0, [])
    assert t.discards("p2") == ["hides", "sam", "uruk-foot-soldier"]
