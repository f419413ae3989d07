"""The Two Towers: the Gondor culture."""

from tests.games.tcg.cards.set4.positions import after, at, duel, held, rows, starting

FOE, SOUTHRON, RANGER = "uruk-rear-guard", "army-of-haradrim", "anborn"


@rows("card", "4U114", "4U127")
def test_rangers_who_need_a_ring_bound_man(card):
    assert at(RANGER, hand=card).can_play(card)
    assert not at("aragorn", hand=card).can_play(card)


def test_arrows_thick_in_the_air():
    t = at(f"faramir {RANGER} {FOE} {SOUTHRON}", "archery", hand="4U110", site=4).play("4U110")
    assert t.wounds("faramir", RANGER, FOE, SOUTHRON) == (1, 1, 1, 0)
    assert not duel("faramir", FOE, "aragorn", hand="4U110").can_play("4U110")


def test_boromir_my_brother():
    t = duel("faramir+4R111", FOE, hand="4C134 sam").use("4R111")
    assert (t.strength("faramir"), t.hand(), t.can_use("4R111")) == (8, ["sam"], False)


@rows("answer cancelled", ("accept", 0), ("decline", 1))
def test_boromirs_gauntlets(answer, cancelled):
    t = duel("aragorn+4C112", FOE).use("4C112", answer)
    assert (len(t.events("cancel")), t.twilight, t.wounds("aragorn")) == (
        cancelled,
        9 + cancelled,
        1,
    )


@rows("site cancelled", (4, 1), (5, 0))
def test_curse_them(site, cancelled):
    t = duel("gimli", FOE, RANGER, hand="4C113", site=site).play("4C113")
    assert (len(t.events("cancel")), t.wounds(RANGER)) == (cancelled, 1)


@rows(
    "card foe site wounds",
    ("4U114", SOUTHRON, 7, 3),
    ("4U114", FOE, 4, 0),
    ("4U127", FOE, 4, 3),
    ("4U127", FOE, 5, 0),
)
def test_a_ranger_exhausts_his_foe(card, foe, site, wounds):
    assert duel(card, foe, site=site).use(card).wounds(card, foe) == (1, wounds)


@rows("foe wounds", (FOE, 2), (SOUTHRON, 1))
def test_defend_it_and_hope(foe, wounds):
    assert at(f"aragorn {foe}", "maneuver", hand="4C115").play("4C115").wounds("aragorn", foe) == (
        1,
        wounds,
    )


@rows("card", "4R116")
def test_faramir_leads_a_cheaper_fellowship(card):
    assert [duel(card, FOE, site=site).strength(card) for site in (4, 5)] == [9, 7]
    assert at(card, hand=RANGER).cost(RANGER) == 2
    t = starting(card, RANGER, "4C122")
    assert [t.in_play(one) for one in (card, RANGER, "4C122")] == [1, 1, 0]


@rows("card", "4C117")
def test_faramir_silences_the_shadow_in_his_skirmish(card):
    for fighter, other, able in ((card, "gimli", False), ("gimli", card, True)):
        t = duel(fighter, "4C10", f"{other} 4R33", hand="4C5")
        assert (t.can_play("4C5"), t.can_use("4R33")) == (able, able)


def test_faramirs_bow():
    assert at(f"faramir+4R118 {FOE}", "archery").archery == (1, 0)
    assert duel("faramir+4R118", SOUTHRON).use("4R118").wounds("faramir", SOUTHRON) == (1, 1)
    assert not duel("faramir+4R118", FOE).can_use("4R118")


def test_faramirs_cloak():
    assert [duel(RANGER, FOE, "faramir+4R119", site=site).strength(FOE) for site in (4, 5)] == [
        11,
        12,
    ]


def test_forbidden_pool():
    assert [after("faramir", FOE, "4R120", site=site).wounds("faramir") for site in (6, 7)] == [
        1,
        2,
    ]
    t = at("faramir* 4R120").use("4R120")
    assert (t.wounds("faramir"), t.twilight, t.in_play("4R120")) == (0, 12, 0)


def test_forests_of_ithilien():
    assert [
        duel("gimli", SOUTHRON, other, site=5).roaming(SOUTHRON) for other in ("4R121", "")
    ] == [True, False]
    t = at("faramir 4R121", "regroup", controls=(1,)).use("4R121")
    assert (held(t), t.wounds("faramir"), t.in_play("4R121")) == (0, 1, 0)


def test_gondorian_ranger():
    assert duel(RANGER, FOE, "4C122", site=6).roaming(FOE)
    assert not duel("gimli", FOE, "4C122", site=6).roaming(FOE)


def test_hard_choice():
    assert at("aragorn*** legolas*", hand="4U123").play("4U123").wounds("aragorn", "legolas") == (
        1,
        1,
    )
    assert not at("gimli*", hand="4U123").can_play("4U123")


@rows("ability strengths wounds", (0, (8, 9), (1, 0)), (1, (10, 7), (0, 1)))
def test_help_in_doubt_and_need(ability, strengths, wounds):
    t = duel("aragorn", FOE, "eomer faramir 4R124").use("4R124", ability=ability)
    assert (t.strength("aragorn", "eomer"), t.wounds("aragorn", "eomer")) == (strengths, wounds)


def test_henneth_annun():
    t = duel(RANGER, FOE, "4C122 4R125", site=6)
    assert t.strength(FOE) == 10
    assert (t.use("4R125").wounds(FOE), t.strength(FOE)) == (1, 12)
    assert duel(RANGER, FOE, "4R125", site=4).strength(FOE) == 12


def test_ithilien_trap():
    assert after("aragorn", "4C15", "4U126").use("4U126").tokens("4U126") == 1
    t = at(f"4U126#5 {FOE} {SOUTHRON}", "maneuver").use("4U126", FOE, FOE, SOUTHRON)
    assert (t.wounds(FOE, SOUTHRON), t.in_play("4U126"), t.idle) == ((2, 1), 0, True)


def test_new_errand_even_if_the_loser_dies():
    t = duel(RANGER, "4C15", FOE, hand="4C128", site=4).play("4C128", "4C15")
    assert t.roaming("4C15")
    assert t.end_actions().use("4C128").wounds(FOE) == 1
    assert not duel("aragorn", FOE, hand="4C128").can_play("4C128")


def test_ruins_of_osgiliath():
    assert [at(f"{RANGER} 4R133", site=site).keywords(RANGER) for site in (7, 6)] == [
        {"defender": 1},
        {},
    ]
    t = duel(RANGER, FOE, f"4R133 {SOUTHRON}").use("4R133")
    assert (t.wounds(SOUTHRON), t.in_play("4R133")) == (1, 0)
