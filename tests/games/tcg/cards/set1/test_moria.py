"""The Fellowship of the Ring: Moria cards."""

import pytest

from tests.support.tcg import skirmish, table


@pytest.mark.parametrize(("fighter", "strength"), [("legolas", 7), ("gimli", 9)])
def test_drums_in_the_deep_is_better_against_a_dwarf(fighter, strength):
    t = skirmish(fighter, "goblin-runner", "farin orc-soldier", hand="drums-in-the-deep")
    assert t.play("drums-in-the-deep").strength("goblin-runner") == strength


def test_goblin_runner_may_add_twilight():
    t = table("", "shadow", hand="goblin-runner goblin-runner", twilight=2, site=4)
    assert t.play("goblin-runner", "pass").twilight == 1
    assert t.play("goblin-runner").use("goblin-runner").twilight == 2


def test_goblin_scavengers_may_arm_a_moria_orc_from_the_discard_pile():
    t = table(
        "goblin-runner orc-soldier",
        "shadow",
        hand="1C179",
        discard="goblin-spear vile-blade",
        twilight=5,
        site=4,
    )
    assert t.play("1C179").use("1C179").offered == {"goblin-runner", "goblin-scavengers"}
    assert (t.choose("goblin-runner").borne("goblin-runner"), t.twilight) == (["goblin-spear"], 1)


def test_goblin_scavengers_arm_only_their_owners_orcs():
    t = table(
        "p2:goblin-runner", "shadow", hand="1C179", discard="goblin-spear", twilight=6, players=3
    )
    assert t.play("1C179").use("1C179").borne("1C179") == ["goblin-spear"]


def test_goblin_scavengers_must_afford_the_weapon():
    t = table("", "shadow", hand="1C179", discard="goblin-spear", twilight=3, site=4)
    assert not t.play("1C179").can_use("1C179")


@pytest.mark.parametrize("card", ["goblin-scimitar", "goblin-spear"])
def test_goblin_weapons_go_on_moria_orcs(card):
    assert table("goblin-runner orc-soldier", "shadow", hand=card, twilight=1).takers(card) == {
        "goblin-runner"
    }


def test_goblin_scimitar_may_draw_a_card():
    t = table("goblin-runner", "shadow", hand="goblin-scimitar").play("goblin-scimitar")
    assert t.drawn("p2") == 0
    assert t.use("goblin-scimitar").drawn("p2") == 1


def test_goblin_sneak_may_put_a_discarded_moria_orc_under_the_deck():
    t = table(
        "",
        "shadow",
        hand="goblin-sneak",
        discard="goblin-runner orc-soldier goblin-spear",
        twilight=3,
    )
    assert t.play("goblin-sneak").use("goblin-sneak").bottom("p2") == ["goblin-runner"]


def test_goblin_spear_alone_goes_on_a_moria_minion_that_is_no_orc(admit):
    admit("watcher-in-the-water")
    t = table("watcher-in-the-water", "shadow", hand="goblin-spear goblin-scimitar", twilight=1)
    assert (t.can_play("goblin-spear"), t.can_play("goblin-scimitar")) == (True, False)


@pytest.mark.parametrize(
    ("victim", "burdens"), [("gimli", 0), ("gimli**", 1), ("merry", 2), ("thrarin*", 0)]
)
def test_goblin_spear_adds_burdens_for_a_slain_companion(victim, burdens):
    assert skirmish(victim, "goblin-runner+goblin-spear", site=3).end_actions().burdens == burdens


def test_goblin_spear_adds_nothing_when_another_card_slays_the_companion():
    t = skirmish("gimli**", "goblin-runner+goblin-spear orc-soldier").use("orc-soldier")
    assert (t.dead(), t.burdens) == (["gimli"], 0)


def test_host_of_thousands_plays_a_discarded_moria_orc_at_its_cost():
    t = table("", "shadow", hand="1C187", discard="goblin-marksman orc-soldier", twilight=4, site=6)
    assert (t.play("1C187").in_play("goblin-marksman"), t.twilight) == (1, 1)
    t = table("", "shadow", hand="1C187", discard="goblin-marksman orc-soldier", twilight=2, site=6)
    assert not t.can_play("1C187")


@pytest.mark.parametrize(("site", "extra"), [(2, 0), (3, 4), (4, 4), (5, 0)])
def test_the_long_dark_adds_twilight_for_dwarf_companions_at_two_sites(site, extra):
    plain = table("gimli farin thrarin", site=site).move().twilight
    assert table("gimli farin thrarin the-long-dark", site=site).move().twilight == plain + extra


def test_the_long_dark_is_discarded_to_strengthen_its_owners_orc():
    t = skirmish("gimli", "goblin-runner", "the-long-dark orc-soldier p2:goblin-sneak", players=3)
    assert (t.use("the-long-dark").strength("goblin-runner"), t.discards("p3")) == (
        7,
        ["the-long-dark"],
    )


@pytest.mark.parametrize(("companion", "twilight"), [("legolas", 2), ("gimli", 0)])
def test_moria_scout_adds_twilight_for_an_elf(companion, twilight):
    t = table(companion, "shadow", hand="moria-scout", twilight=2, site=4)
    assert t.play("moria-scout").twilight == twilight


def test_they_are_coming_trades_three_cards_for_a_discarded_orc():
    t = table(
        "1C196", "shadow", hand="ferocity " * 3, discard="goblin-marksman", twilight=3, site=4
    )
    t.use("1C196", "ferocity", "ferocity", "ferocity")
    assert (t.in_play("goblin-marksman"), t.discards("p2"), t.twilight) == (1, ["ferocity"] * 3, 0)


def test_they_are_coming_may_play_an_orc_that_it_has_just_discarded():
    t = table("1C196", "shadow", hand="goblin-marksman ferocity ferocity", twilight=3, site=4)
    assert t.use("1C196", "goblin-marksman", "ferocity", "ferocity").in_play("goblin-marksman")


@pytest.mark.parametrize(("discard", "spared"), [("", False), ("goblin-marksman", True)])
def test_they_are_coming_must_discard_the_only_orc_that_it_could_play(discard, spared):
    hand = "goblin-marksman " + "ferocity " * 3
    t = table("1C196", "shadow", hand=hand, discard=discard, twilight=3, site=4)
    assert ("ferocity" in t.use("1C196", "ferocity", "ferocity").offered) == spared
    assert t.in_play("goblin-marksman") == (not spared)


@pytest.mark.parametrize(
    ("hand", "orc"), [("ferocity", "goblin-marksman"), ("ferocity " * 3, "orc-soldier")]
)
def test_they_are_coming_needs_three_cards_and_a_moria_orc(hand, orc):
    assert not table("1C196", "shadow", hand=hand, discard=orc, twilight=9).can_use("1C196")
