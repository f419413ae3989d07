"""The Fellowship of the Ring: Elven cards."""

import pytest

from tests.support.tcg import SPARE, skirmish, table


@pytest.mark.parametrize(
    ("card", "minion", "strength"),
    [
        ("border-defenses", "uruk-savage", 7),
        ("border-defenses", "goblin-marksman", 9),
        ("defiance", "uruk-savage", 7),
        ("defiance", "the-witch-king", 9),
    ],
)
def test_an_elf_gains_more_against_the_named_foe(card, minion, strength):
    t = skirmish("haldir", minion, "gimli", hand=card)
    assert t.play(card).strength("haldir", "gimli") == (strength, 6)


def test_elven_bow_makes_an_elf_an_archer():
    t = table("haldir gimli", hand="elven-bow")
    assert (t.takers("elven-bow"), t.archery) == ({"haldir"}, (0, 0))
    assert t.play("elven-bow").archery == (1, 0)


def test_far_seeing_eyes_makes_an_opponent_discard_for_each_elf_played():
    t = table("far-seeing-eyes", hand="legolas gimli uruk-savage").play("gimli")
    assert t.idle
    assert t.play("legolas").asked == ("p2", "choose")
    assert t.choose("uruk-savage").discards("p2") == ["uruk-savage"]


def test_far_seeing_eyes_picks_which_opponent():
    t = table("far-seeing-eyes", hand="legolas", players=3).play("legolas", "seat:p2")
    assert (t.discards("p2"), t.discards("p3")) == ([SPARE], [])


def test_foul_creation_trades_a_revealed_isengard_minion_for_two_cards():
    t = table("legolas", hand="foul-creation uruk-savage orc-soldier ferocity")
    t.play("foul-creation", "accept")
    assert t.revealed() == [SPARE, "ferocity", "orc-soldier", "uruk-savage"]
    assert (t.wounds("legolas"), t.discards("p2"), t.drawn()) == (1, ["uruk-savage"], 2)


def test_foul_creation_draws_nothing_without_the_discard():
    t = table("legolas", hand="foul-creation uruk-savage").play("foul-creation", "decline")
    assert (t.hand("p2"), t.drawn()) == (["uruk-savage"], 0)
    t = table("legolas", hand="foul-creation orc-soldier").play("foul-creation")
    assert (t.idle, t.drawn()) == (True, 0)
    assert not table("legolas** gimli", hand="foul-creation").can_play("foul-creation")


def test_haldir_needs_an_elf():
    assert table("legolas", hand="haldir").can_play("haldir")
    assert not table("gimli", hand="haldir").can_play("haldir")


def test_haldir_is_stronger_at_three_sites_of_the_first_path():
    assert [table("haldir", site=n).strength("haldir") for n in range(5, 10)] == [5, 7, 7, 7, 5]
    assert table("haldir", site=6, block="towers").strength("haldir") == 5


def test_legolas_prince_of_mirkwood_is_stronger_against_a_nazgul():
    assert skirmish("legolas", "the-witch-king").strength("legolas") == 9
    assert skirmish("legolas", "uruk-savage", "the-witch-king").strength("legolas") == 6


def test_stand_against_darkness_discards_a_sauron_card():
    shadow = "orc-soldier+orc-scimitar strength-born-of-fear uruk-savage uruk-hai-armory"
    t = table(f"legolas {shadow}", "maneuver", hand="1U63").play("1U63")
    assert t.offered == {"orc-soldier", "orc-scimitar", "strength-born-of-fear"}
    assert (t.choose("orc-scimitar").discards("p2"), t.wounds("legolas")) == (["orc-scimitar"], 1)
    assert not table("legolas** orc-soldier", "maneuver", hand="1U63").can_play("1U63")
