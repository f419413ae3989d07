"""The Fellowship of the Ring: Gandalf cards."""

import pytest

from tests.support.tcg import SPARE, skirmish, table


def test_barliman_butterbur_takes_back_a_gandalf_event():
    t = table("barliman-butterbur", discard="intimidate axe-strike wizard-staff")
    t.use("barliman-butterbur")
    assert (t.hand(), t.wounds("barliman-butterbur")) == (["intimidate"], 1)
    assert not table("barliman-butterbur*", discard="intimidate").can_use("barliman-butterbur")


def test_intimidate_prevents_one_wound_to_a_companion():
    t = skirmish("gimli", "orthanc-warrior", "gandalf", hand="intimidate").end_actions()
    assert (t.play("intimidate").wounds("gimli"), t.twilight) == (1, 2)


def test_intimidate_needs_gandalf_and_a_companion():
    assert (
        not skirmish("gimli", "orc-soldier", hand="intimidate").end_actions().can_play("intimidate")
    )
    t = skirmish("thrarin", "orc-soldier", "gandalf", hand="intimidate", site=3)
    assert not t.end_actions().can_play("intimidate")


@pytest.mark.parametrize(("burdens", "strength"), [(4, 11), (5, 9)])
def test_mysterious_wizard_is_better_with_few_burdens(burdens, strength):
    t = skirmish("gandalf", "uruk-savage", hand="mysterious-wizard", burdens=burdens)
    assert t.play("mysterious-wizard").strength("gandalf") == strength


def test_sleep_caradhras_discards_every_active_condition():
    t = table("gandalf lord-of-moria uruk-hai-armory p2:far-seeing-eyes", hand="sleep-caradhras")
    t.play("sleep-caradhras")
    assert (t.discards(), t.discards("p2")) == (
        ["lord-of-moria", "sleep-caradhras"],
        ["uruk-hai-armory"],
    )
    assert t.wounds("gandalf") == 1
    assert not table("gandalf***", hand="sleep-caradhras").can_play("sleep-caradhras")


def test_strength_of_spirit_spares_the_token_and_the_cost_is_still_paid():
    t = table("gandalf sam", hand="strength-of-spirit", burdens=1).use("sam")
    assert (t.play("strength-of-spirit").wounds("sam"), t.burdens) == (0, 0)


def test_strength_of_spirit_needs_gandalf_and_a_companion():
    assert not table("sam", hand="1C85", burdens=1).use("sam").can_play("1C85")
    assert not table("gandalf sam* rosie-cotton", hand="1C85").use("rosie-cotton").can_play("1C85")


def test_treachery_deeper_than_you_know_reveals_a_hand():
    t = table("gandalf", hand="1C86 ferocity ferocity").play("1C86")
    assert (t.revealed(), t.wounds("gandalf")) == ([SPARE, "ferocity", "ferocity"], 0)
    assert not table(hand="1C86").can_play("1C86")


def test_gandalf_the_grey_wizard_calls_a_companion_of_his_signet_cheaply():
    t = table("gandalf", hand="3P122 gimli").use("gandalf")
    assert (t.in_play("boromir"), t.twilight, t.wounds("gandalf")) == (1, 1, 1)
    assert not table("gandalf", hand="gimli").can_use("gandalf")
    assert not table("gandalf***", hand="legolas").can_use("gandalf")
