"""Ents of Fangorn: the Dunland and Dwarven cultures."""

from tests.games.tcg.cards.set4.positions import after, at, held, rows

MAN = "dunlending-brigand"


def test_bound_by_rage():
    assert at(f"{MAN} {MAN}", "shadow", hand="6C1").play("6C1").use("6C1").tokens("6C1") == 2
    assert not at(MAN, "shadow", hand="6C1").play("6C1").can_use("6C1")
    t = after("4C109+4U132", MAN, "6C1#2").use("6C1", "do:2")
    assert (t.in_play(MAN), t.tokens("6C1")) == (1, 1)


@rows("sites strength fierce damage", ((1,), 7, False, 0), ((1, 2), 12, True, 1))
def test_dunlending_elder(sites, strength, fierce, damage):
    t = at("6C2", "shadow", controls=sites)
    assert (t.strength("6C2"), t.fierce("6C2"), t.damage("6C2")) == (strength, fierce, damage)


@rows("card cost", ("6C3", 5), ("6C5", 4))
def test_a_reserve_is_cheaper_in_a_skirmish(card, cost):
    assert at("", "shadow", hand=card).cost(card) == cost
    t = after("quickbeam+6R26", "hill-clan", hand=card, spare=False).use("hill-clan")
    assert (10 - t.twilight, t.fierce(card), t.damage(card)) == (cost - 2, True, 2)


def test_hill_clan_needs_a_dunlending_in_hand():
    assert not after("gimli", "hill-clan", hand="4C165", spare=False).can_use("hill-clan")
    assert after("gimli", "hill-clan").use("hill-clan").damage("dunlending-savage") == 2


@rows("answers sites", (["accept"], 0), (["decline"], 1))
def test_dunlending_headman(answers, sites):
    t = (
        at(f"{MAN} {MAN}", "shadow", hand="6C4 sam sam", spare=False)
        .play("6C4")
        .use("6C4", *answers)
    )
    assert (held(t), len(t.discards())) == (sites, 2 - 2 * sites)
    assert not at(MAN, "shadow", hand="6C4").play("6C4").can_use("6C4")


def test_ready_to_fall():
    t = at("6R7", "shadow", discard=MAN, controls=(1, 2)).use("6R7")
    assert (t.in_play(MAN), t.twilight) == (1, 6)
    assert not at("6R7", "shadow", discard=MAN, controls=(1,)).can_use("6R7")


def test_too_long_have_these_peasants_stood():
    t = after("gimli", MAN, "4U57 4U28", hand="6U8").play("6U8")
    assert (t.in_play("4U57"), t.in_play("4U28")) == (0, 0)


def test_lend_us_your_aid():
    t = at(f"gimli legolas galdor {MAN}", "maneuver", hand="6U9").play("6U9").end_actions()
    assert (t.strength("gimli", "legolas", "galdor"), t.wounds("gimli")) == ((9, 9, 5), 2)
    assert not at(f"gimli* {MAN}", "maneuver", hand="6U9").can_play("6U9")


def test_suspended_palaces():
    t = at("gimli 4C50^merry", hand="6C10", top="sam").play("6C10").use("6C10")
    assert (t.use("6C10", "do:2").stacked("4C50"), t.tokens("6C10")) == (["merry", "sam"], 1)
    assert not at(hand="6C10").play("6C10").tokens("6C10")


@rows(
    "answers top bottom",
    (["do:1"], ["6R11"], []),
    (["do:2"], [], ["6R11"]),
    (["do:3"], ["1C9"], []),
    (["do:4"], [], ["1C9"]),
)
def test_toss_me(answers, top, bottom):
    t = at(hand="6R11 1C9").play("6R11", *answers)
    assert (t.player()["top"], t.player()["bottom"]) == (top, bottom)
    assert [at(f"gimli {host}^6R11").strength("gimli") for host in ("4C50", "4R103")] == [7, 6]
