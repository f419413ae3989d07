"""The unit cards and special maneuvers."""

import pytest

from tests.support.five_armies import attack


def test_elf_spearmen():
    t = attack("2 orcs", "3 elf-spearmen").round(defender="elf-spearmen", shadow="55", free="511")
    assert t.damage("v7") == 1


def test_the_wall_of_spears_spares_a_fortification_too():
    t = attack("2 orcs", "elf-spearmen", "ss3", "ravenhill")
    assert (
        t.round(defender="elf-spearmen", shadow="66", free="5").view["breaches"]["ravenhill"] == 1
    )


def test_elf_archers():
    assert attack("elf-archers", "4 orcs").round("elf-archers", free="5").damage("v7") == 2


def test_lake_men():
    for dice, damage in (("51", 2), ("15", 1)):
        t = attack("lake-men, elf-archers", "4 orcs").round("lake-men", free=dice)
        assert t.damage("v7") == damage


def test_dwarf_veterans():
    t = attack("dwarf-veterans", "4 orcs, 2 leader").round("dwarf-veterans", free="51")
    assert t.army("v7") == "4 orcs, leader, 2 damage"


def test_dwarf_regulars():
    t = attack("4 dwarf-regulars, 4 damage", "4 orcs").round("dwarf-regulars", free="5111")
    assert t.choose("redoubt:dwarf-regulars").army("v6") == "3 dwarf-regulars, damage"
    assert t.keys == {"lose:dwarf-regulars", "done"}


def test_orcs():
    t = attack("orcs", "3 lake-men").round("orcs", shadow="5").no_losses()
    assert t.army("v6") == "orcs, leader"


@pytest.mark.parametrize(("answer", "extra"), [("accept", 1), ("decline", 0)])
def test_goblins(answer, extra):
    t = attack("2 goblins", "3 lake-men").round("goblins", shadow="51").no_losses()
    t.choose(answer).no_losses()
    assert (t.damage("v6"), t.damage("v7")) == (extra, 1 + extra)


def test_wargs():
    t = attack("wargs", "5 lake-men, 4 damage").round("wargs", shadow="5").no_losses()
    assert t.army("v7") == "3 lake-men, damage"


@pytest.mark.parametrize(
    ("answer", "left"),
    [
        ("suffer", "bard, 2 leader, 3 damage"),
        ("give:leader", "bard, damage"),
        ("give:bard", "2 leader, damage"),
    ],
)
def test_great_orcs(answer, left):
    t = attack("great-orcs", "4 lake-men, bard, 2 leader").round("great-orcs", shadow="51")
    assert t.choose(answer).army("v7") == f"4 lake-men, {left}"


def test_an_army_with_no_leaders_cannot_buy_off_the_great_orcs():
    assert attack("great-orcs", "4 lake-men").round("great-orcs", shadow="51").damage("v7") == 3


def test_regroup():
    t = attack("orcs, wargs", "lake-men").round("orcs").choose("continue stand")
    assert t.offered("maneuver") == {"wargs", "regroup"}
    assert t.round().choose("continue stand").offered("maneuver") == {"orcs", "wargs", "regroup"}


def test_vampire_like():
    card = "vampire-like"
    assert card not in attack("orcs", "lake-men", bats={"broken-lands": 1}).offered("maneuver")
    t = attack("orcs", "5 lake-men", bats={"valley": 1})
    assert t.round(card).asked[1] == "press"
    t.choose("continue stand").round(card, shadow="5").choose("decline done continue stand")
    assert t.round(card, shadow="5").choose("accept done continue stand").damage("v7") == 3
    assert card not in t.offered("maneuver")


def test_a_bat_may_bite_after_a_hit_that_is_cancelled():
    t = attack("elf-spearmen", "2 orcs", bats={"valley": 1})
    t.round("elf-spearmen", "vampire-like", free="5", shadow="51").choose("accept")
    assert t.damage("v6") == 1


def test_thorins_mighty_strokes():
    t = attack("lake-men, thorin", "4 orcs", table=["mighty-strokes"])
    assert t.round("thorins-mighty-strokes", free="14").damage("v7") == 1
