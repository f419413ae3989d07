"""Battle of Helm's Deep: the Dunland and Raider cultures."""

from tests.games.tcg.cards.set4.positions import after, at, rows

MAN, SOUTHRON = "dunlending-brigand", "southron-sentry"


@rows("card price", ("5U1", 2), ("5U2", 2), ("5R4", 4))
def test_a_dunlending_can_be_bought_off(card, price):
    def played(cards):
        return at("", "shadow", hand=f"{card} " + "sam " * cards, spare=False).play(card)

    t = played(price).choose("accept")
    assert (t.in_play(card), len(t.discards())) == (0, price)
    assert played(price).choose("decline").in_play(card)
    assert (played(price - 1).in_play(card), played(price - 1).idle) == (1, True)


def test_wild_men_of_the_hills_are_cheaper_in_a_skirmish():
    assert after("aragorn", "4U9", hand="5R4", spare=False).use("4U9").twilight == 8
    assert at("", "shadow", hand="5R4").cost("5R4") == 6


@rows("answer hand lost", ("accept", ["hides"], 3), ("decline", None, 0))
def test_leaping_blaze(answer, hand, lost):
    t = at(f"{MAN} " * 3, "shadow", hand="5R3 hides sam sam sam", spare=False).play("5R3", answer)
    assert (len(t.discards()), t.drawn("p2")) == (lost, 0 if hand else 8)
    assert t.player("p2")["counts"]["hand"] == (1 if hand else 8)
    assert not at(f"{MAN} " * 2, "shadow", hand="5R3").can_play("5R3")


def test_company_of_haradrim():
    t = at(f"5R71 {SOUTHRON}", "regroup").use("5R71")
    assert (t.twilight, t.view["move_limit"]) == (1, 1)
    assert not at("5R71", "regroup").can_use("5R71")


def test_desert_stalker():
    t = at("5R72 gimli legolas guma", "maneuver").use("5R72")
    assert t.wounds("frodo", "gimli", "legolas", "guma", "5R72") == (1, 1, 1, 0, 1)
    assert not at("5R72 gimli legolas", "maneuver").can_use("5R72")


def test_strength_in_numbers():
    t = at(f"5U77 4C252 4C254 {SOUTHRON} 5R50", "maneuver").use("5U77")
    assert (t.twilight, t.in_play("5U77")) == (12, 0)
    assert not at(MAN, "shadow", hand="5U77").can_play("5U77")


def test_war_mumak():
    t = after("gimli", f"{SOUTHRON}+5R78").use("5R78")
    assert (t.twilight, t.fierce(SOUTHRON)) == (15, True)
    assert not after("aragorn", f"{SOUTHRON}+5R78").can_use("5R78")
