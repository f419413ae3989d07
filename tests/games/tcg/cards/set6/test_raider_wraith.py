"""Ents of Fangorn: the Moria, Raider and Wraith cultures."""

from tests.games.tcg.cards.set4.positions import SIX, after, at, duel, rows

NAZGUL, SOUTHRON = "6P122", "southron-sentry"


@rows("card", "6R76")
def test_the_balrog_scorns_the_weak(card):
    assert [
        at(other, "shadow", hand=card, twilight=14).cost(card) for other in ("moria-scout", "")
    ] == [11, 14]
    t = at(f"{card} gimli 4C78", "assignment").until("defend")
    assert t.keys == {f"assign:{t.id(card)}.{t.id('gimli')}", "done"}


def test_durins_tower():
    assert [
        at("6R77", "shadow", hand="6R76", twilight=20, site=site).cost("6R76")
        for site in (1, 2, 3, 4)
    ] == [16, 13, 13, 14]
    t = duel("gimli", "6R76", "6R77 moria-scout").use("6R77")
    assert (t.strength("6R76"), t.in_play("6R77")) == (20, 0)


@rows("ability burdens", (0, 2), (1, 4), (2, 6))
def test_easterling_army(ability, burdens):
    t = duel("gimli", "6R78", burdens=burdens).use("6R78", ability=ability)
    assert (t.strength("6R78"), t.wounds("6R78")) == (14 + ability, 1)
    assert not duel("gimli", "6R78", burdens=burdens - 1).can_use("6R78", ability)


@rows("burdens wounds damage", (1, 1, 0), (2, 0, 0), (5, 0, 1))
def test_easterling_polearm(burdens, wounds, damage):
    t = at("legolas 6R78+6U79", "archery", burdens=burdens).end_actions()
    assert (t.wounds("6R78"), t.damage("6R78")) == (wounds, damage)


def test_southron_archer_legion():
    t = at(f"6R80 {SIX} gimli", "archery").use("6R80")
    assert (t.archery[1], t.twilight, t.use("6R80").archery[1]) == (4, 7, 5)


def test_southron_invaders():
    t = at(SOUTHRON, "shadow", hand="6C81", discard=f"4C252 {SOUTHRON}").play("6C81").use("6C81")
    assert (t.in_play("4C252"), t.twilight) == (1, 4)
    assert not at("", "shadow", hand="6C81", discard="4C252").play("6C81").can_use("6C81")


@rows("answer left twilight", ("accept", 1, 14), ("decline", 0, 10))
def test_trample(answer, left, twilight):
    t = at(f"gimli {SOUTHRON}+mumak", "maneuver", hand="6R82").play("6R82", answer)
    assert (t.in_play("gimli"), t.twilight) == (left, twilight)
    assert not at(f"gimli {SOUTHRON}", "maneuver", hand="6R82").can_play("6R82")


def test_spied_from_above():
    t = at(f"6U84 {NAZGUL}", "regroup", hand="6R106").use("6U84")
    assert (t.wounds(NAZGUL, "6R106"), t.twilight) == ((2, 4), 8)
    assert not at(f"6U84 {NAZGUL}**", "regroup", hand="6R106").can_use("6U84")


@rows("card way wounds burdens", ("6R88", ["do:1", "frodo"], 1, 0), ("6R88", ["do:2"], 0, 1))
def test_toldea_has_won(card, way, wounds, burdens):
    t = after("aragorn", card)
    assert t.asked[0] == "p1"
    assert (t.choose(*way).wounds("frodo"), t.burdens) == (wounds, burdens)


def test_sword_of_dol_guldur():
    t = after("aragorn+4U132", "6R88+6R85", "4U57").choose("6R85")
    assert (t.asked[0], t.offered) == ("p1", {"rangers-sword", "stout-and-strong"})
    assert t.choose("4U57").discards() == ["stout-and-strong"]
    assert after("aragorn+4U132", "6U86+6R85").discards() == []


def test_winged_and_ominous():
    t = at(f"6R89 {NAZGUL}", "regroup").use("6R89")
    assert (t.tokens("6R89"), t.wounds(NAZGUL)) == (1, 1)
    t = at("6R89#5", "shadow").use("6R89")
    assert (t.twilight, t.can_use("6R89")) == (12, False)
