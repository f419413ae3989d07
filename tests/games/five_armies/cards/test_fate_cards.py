"""The Fate cards."""

from tests.support.five_armies import LORD, attack, table, use

WRATH = {"beorn": 8}


def drawn(card, **position):
    chance = {"fate-tile": ["one-fate"], "fate-card": [card]}
    return table(phase="fate", chance=chance, **position)


def beorns_throw(card):
    throw = attack("orcs", "beorn", table=[card], counters=WRATH).forces[1]["throw"]
    return throw["count"], throw["target"], throw["rerolls"]


def test_giant_size():
    t = drawn("giant-size")
    assert (t.counters("beorn"), list(t.on_table)) == (2, ["giant-size"])
    assert beorns_throw("giant-size") == (5, 5, 5)


def test_redoubled_in_wrath():
    assert drawn("redoubled-in-wrath").counters("beorn") == 4
    assert drawn("redoubled-in-wrath", counters={"beorn": 14}).counters("beorn") == 16


def test_roaring_voice():
    assert drawn("roaring-voice").counters("beorn") == 2
    assert beorns_throw("roaring-voice") == (4, 4, 4)


def test_the_eagles_are_coming():
    assert drawn("the-eagles-are-coming").view["eagles"]["eyrie"] == 2
    assert drawn("the-eagles-are-coming", eagles={"eyrie": 4}).view["eagles"]["eyrie"] == 5


def test_where_are_the_eagles():
    t = drawn("where-are-the-eagles")
    assert (t.view["characters"][LORD]["space"], t.view["eagles"]["eyrie"]) == (7, 1)
    assert drawn("where-are-the-eagles", characters={LORD: "eyrie"}).view["eagles"]["eyrie"] == 3


def test_eagles_are_not_kindly_birds():
    eagles = {"characters": {LORD: "eyrie"}, "eagles": {"valley": 2}}
    armies = {"eb2": "5 orcs", "v1": "orcs"}
    t = use("free", "muster", armies, table=["eagles-are-not-kindly-birds"], **eagles)
    t.rolls(free="4333411" + "4111111").choose("ability:dive eagles:valley done done")
    assert (t.damage("eb2"), t.view["eagles"]["eyrie"]) == (3, 2)


def test_fury_of_the_dwarves():
    army = table({"v1": "lake-men, thorin"}, table=["fury-of-the-dwarves"]).view["armies"]["v1"]
    assert (army["strength"], army["leadership"]) == (3, 4)


def test_mighty_strokes():
    card = "thorins-mighty-strokes"
    assert card not in attack("lake-men, thorin", "orcs").offered("maneuver")
    t = attack("2 lake-men, thorin", "4 orcs", table=["mighty-strokes"]).round(card, free="434")
    assert t.damage("v7") == 2
    assert card not in t.choose("done continue stand").offered("maneuver")


def test_shining_armour():
    card = "shining-armour"
    for held, after in ((3, {card: 5}), (4, {})):
        t = attack("2 orcs", "3 lake-men, thorin, damage", table=[card], counters={card: held})
        assert t.round(shadow="55").offered("armour") == {"1", "2"}
        assert (t.choose("armour:2 done").on_table, t.damage("v7")) == (after, 1)


def test_the_card_of_a_fallen_hero_does_nothing():
    t = drawn("shining-armour", characters={"thorin": "eliminated"})
    assert (t.on_table, t.view["played"]) == ({}, ["shining-armour"])
