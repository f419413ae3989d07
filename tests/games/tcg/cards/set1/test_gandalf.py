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


@pytest.mark.parametrize("card", ["1R69", "1R71", "1R80"])
def test_these_need_gandalf(card):
    assert table("gandalf gimli legolas", hand=card).can_play(card)
    assert not table("gimli legolas", hand=card).can_play(card)


def test_albert_dreary_discards_a_condition():
    t = table("1R69 1C157 1C281 uruk-savage", "maneuver").use("1R69")
    assert (t.discards("p2"), t.wounds("1R69")) == (["uruk-hai-armory"], 1)
    assert not table("1R69** 1C157 uruk-savage", "maneuver").can_use("1R69")


def test_durins_secret_adds_a_move():
    assert table("gandalf gimli legolas", hand="1R71").play("1R71").move().view["move_limit"] == 3
    assert not table("gandalf gimli", hand="1R71").can_play("1R71")


def test_gandalf_friend_of_the_shirefolk_counts_races():
    assert table("1R72 sam orophin").strength("gandalf") == 7
    assert table("1R72 gimli legolas aragorn").strength("gandalf") == 10


def test_gandalfs_cart_carries_gear():
    t = table("1U73 gimli", hand="dwarven-axe delving").use("1U73", ability=0)
    assert (t.stacked("1U73"), t.can_use("1U73", ability=0)) == (["dwarven-axe"], False)
    assert t.use("1U73", ability=1).borne("gimli") == ["dwarven-axe"]
    assert not table("1U73^dwarven-axe").can_use("1U73")


@pytest.mark.parametrize("phase", ["fellowship", "regroup"])
def test_glamdring_removes_twilight_for_each_orc(phase):
    t = table(
        "gandalf+glamdring", phase, hand="orc-soldier orc-soldier uruk-savage", twilight=5
    ).use("glamdring")
    assert (t.twilight, t.wounds("gandalf"), t.damage("gandalf")) == (3, 1, 1)
    assert not table("gandalf***+glamdring", phase).can_use("glamdring")
    assert table("gandalf gimli", hand="glamdring").takers("glamdring") == {"gandalf"}


def test_let_folly_be_our_cloak_trades_wounds_for_twilight():
    t = table("gimli legolas", hand="1U77", twilight=5).play("1U77", "gimli", "legolas", "done")
    assert (t.twilight, t.wounds("gimli", "legolas", "frodo")) == (3, (1, 1, 0))


def test_ottar_swaps_cards():
    t = table("ottar", hand="delving defiance").use("ottar", "delving", "defiance", "done")
    assert (t.drawn(), t.wounds("ottar"), t.can_use("ottar")) == (2, 1, False)


def test_servant_of_the_secret_fire_weakens_a_minion():
    assert (
        skirmish("gimli", "uruk-savage", "gandalf", hand="1R83")
        .play("1R83")
        .strength("uruk-savage")
        == 2
    )
    assert not skirmish("gimli", "uruk-savage", hand="1R83").can_play("1R83")


def test_a_wizard_is_never_late_finds_a_character():
    t = table(hand="1R87", deck="gandalf gimli glamdring").play("1R87")
    assert t.offered == {"gandalf", "done"}
    assert t.choose("gandalf").twilight == 5


def test_questions_that_need_answering_keep_two_of_four():
    t = table("gandalf", hand="1R81", top="sam merry gimli farin", twilight=2).play(
        "1R81", "sam", "gimli"
    )
    assert (t.hand(), t.revealed()) == (["gimli", "sam"], [])
    assert t.discards() == ["farin", "merry", "questions-that-need-answering"]
    assert "1C311" not in str(t.match.events("p2"))


def test_risk_a_little_light_keeps_one_of_two():
    t = table("gandalf", hand="1C82", top="sam merry", twilight=1).play("1C82", "merry")
    assert (t.hand(), t.discards()) == (["merry"], ["risk-a-little-light", "sam"])


@pytest.mark.parametrize(("card", "twilight"), [("1R81", 3), ("1C82", 2)])
def test_foresight_needs_gandalf_and_a_low_pool(card, twilight):
    assert not table("gandalf", hand=card, twilight=twilight).can_play(card)
    assert not table(hand=card).can_play(card)


def test_gandalfs_pipe_removes_a_burden_for_each_pipe():
    t = table("gandalf+1U74 sam+1U285 old-toby", burdens=3).use("1U74")
    assert (t.burdens, t.discards(), t.can_use("1U74")) == (1, ["old-toby"], False)
    assert table("gandalf sam", hand="1U74").takers("1U74") == {"gandalf"}


def test_the_nine_walkers_cheapen_a_new_race():
    t = table("1R79 gandalf thrarin", hand="legolas gimli sam")
    assert [t.cost(one) for one in ("legolas", "gimli", "sam")] == [0, 2, 2]
    assert not table(hand="1R79").can_play("1R79")
