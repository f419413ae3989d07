"""Realms of the Elf-lords: Free Peoples cards and sites."""

import pytest

from tests.support.tcg import skirmish, table


@pytest.mark.parametrize("card", ["galdor", "golradir", "saelbeth"])
def test_a_councilor_needs_an_elf(card):
    assert table("legolas", hand=card).can_play(card)
    assert not table("gimli", hand=card).can_play(card)


def test_galdor_exerts_to_send_a_minion_back_to_hand():
    t = table("galdor orc-soldier+vile-blade uruk-savage", "regroup").use("galdor", "orc-soldier")
    assert (t.hand("p2"), t.discards("p2"), t.wounds("galdor")) == (
        ["orc-soldier"],
        ["vile-blade"],
        1,
    )
    assert not t.can_use("galdor")
    assert not table("galdor", "regroup").can_use("galdor")


@pytest.mark.parametrize(("card", "strengths"), [("golradir", (6, 5)), ("saelbeth", (7, 4))])
def test_a_councilor_exerts_to_weaken_one_race(card, strengths):
    t = skirmish("gimli", "orc-soldier uruk-savage", f"{card}*").use(card)
    assert (t.strength("orc-soldier", "uruk-savage"), t.wounds(card), t.can_use(card)) == (
        strengths,
        2,
        False,
    )


@pytest.mark.parametrize(
    ("site", "arrows"), [("breeland-forest", 2), ("anduin-confluence", 2), ("ettenmoors", 1)]
)
def test_legolas_son_of_thranduil_shoots_twice_at_a_river_or_forest(site, arrows):
    assert table("3P121 uruk-savage", "archery", site=site).archery == (arrows, 0)


def test_answering_the_cries_trades_a_gondor_tale_for_strength():
    t = skirmish("boromir", "uruk-savage", "3C37 eowyn", hand="might-of-numenor armor 2U18").use(
        "3C37"
    )
    assert (t.strength("boromir"), t.discards(), t.can_use("3C37")) == (
        9,
        ["might-of-numenor"],
        False,
    )


def test_might_of_numenor_heals_as_many_companions_as_the_revealed_card_costs():
    t = table(
        "boromir** gimli* legolas* uruk-savage",
        "maneuver",
        hand="3C43 orc-soldier",
        chance={"hand": ["1C271"]},
    )
    assert t.play("3C43", "boromir").offered == {"gimli", "legolas"}
    assert t.choose("gimli").wounds("boromir", "gimli", "legolas") == (1, 0, 1)
    assert (t.revealed(), t.hand("p2")) == (["orc-soldier"], ["orc-soldier"])


def test_might_of_numenor_needs_a_gondor_companion():
    assert not table("eowyn* uruk-savage", "maneuver", hand="3C43").can_play("3C43")


def test_boromir_defender_of_minas_tirith_adds_twilight_to_heal():
    t = table("3P122** gimli*").use("boromir")
    assert (t.wounds("boromir", "gimli"), t.twilight) == ((1, 1), 2)


def test_frying_pan_goes_on_a_hobbit():
    assert table("gimli", hand="frying-pan").takers("frying-pan") == {"frodo"}


@pytest.mark.parametrize(("minion", "wounds"), [("orc-soldier", 1), ("uruk-savage", 0)])
def test_frying_pan_exerts_its_bearer_to_wound_an_orc_he_fights(minion, wounds):
    t = skirmish("merry**+frying-pan", minion, "orc-hunters").use("frying-pan")
    assert (t.wounds("merry", minion, "orc-hunters"), t.can_use("frying-pan")) == (
        (3, wounds, 0),
        False,
    )


def test_seek_and_hide_takes_a_minions_damage_away():
    t = skirmish("gimli", "orthanc-warrior", "merry", hand="seek-and-hide").play("seek-and-hide")
    assert (t.end_actions().wounds("gimli"), t.damage("orthanc-warrior")) == (1, 1)
    assert not skirmish("gimli", "orthanc-warrior", "bounder", hand="3C112").can_play("3C112")


def test_eregion_hills_adds_a_burden_on_arrival():
    assert table(to="eregion-hills").move().burdens == 1
    assert table(site="eregion-hills").move().burdens == 0


def test_house_of_elrond_may_remove_a_burden_with_two_elves():
    t = table("legolas galdor", to="house-of-elrond", burdens=2).move()
    assert not t.can_use("house-of-elrond", by="p2")
    assert t.use("house-of-elrond", by="p1").burdens == 1
    assert table("legolas gimli", to="house-of-elrond", burdens=2).move().phase == "shadow"
