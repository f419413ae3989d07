"""What a plan lets pass, and what ends it."""

import pytest

from ringtable import IllegalChoice, new_match
from ringtable.core.plans.rehearsal import UNKNOWN, WAITS, Rehearsal
from tests.support.plans import CARD, FAR_MOVE, MARCH, MUSTER, QUIET, Away

SKIP = ["die:army", "skip"]
STEP = ["die:character", "fellowship:move"]


def away(keys, allows=(), orders=(), **position):
    return Away(new_match("wotr", seed=1, position=QUIET | position), "free", keys, allows, orders)


def test_each_action_is_taken_after_one_of_the_opponents():
    free = away(MUSTER + MARCH)
    assert free.meets(*FAR_MOVE[:-1]) == []
    assert free.meets("done") == MUSTER
    assert free.meets("die:event", "draw:strategy") == MARCH
    assert (free.plans, free.meets(*SKIP), free.match.decision.seat) == ({}, [], "free")


ORCS = {"armies": {"north-dunland": "isengard 3r", "west-harondor": "sauron 1r"}}


@pytest.mark.parametrize(
    ("keys", "why", "kind"),
    [
        (CARD, "card", "play"),
        (["die:army", "army:minas-morgul", "to:north-ithilien", "done"], "near", "move"),
        (["die:army", "army:west-harondor", "to:east-harondor", "done"], "near", "move"),
        (["die:muster", "enter:saruman"], "other", "enter"),
    ],
)
def test_by_default_it_lapses_and_takes_no_choice_but_goes_on_if_that_is_allowed(keys, why, kind):
    free = away(MARCH, **ORCS)
    assert (free.meets(*keys), free.lapse) == ([], (why, kind))
    assert free.match.decision.kind == "action"
    assert away(MARCH, [why], **ORCS).meets(*keys) == MARCH
    others = {*free.match.game.planning.allowances} - {why}
    assert away(MARCH, others, **ORCS).meets(*keys) == []


def test_what_is_near_a_later_action_stops_an_earlier_one():
    leaving = ["die:army", "army:west-harondor", "to:east-harondor", "done"]
    position = {"armies": {"west-harondor": "sauron 1r", "osgiliath": ""}}
    assert away(MUSTER, **position).meets(*leaving) == MUSTER
    assert away(MUSTER + MARCH, **position).meets(*leaving) == []


def test_an_attack_ends_it_even_if_standing_orders_fight_the_battle():
    armies = {"dimrill-dale": "sauron 5r"}
    free = away(MUSTER, orders=["withdraw"], armies=armies)
    assert free.meets("die:army", "army:dimrill-dale", "attack:lorien") == ["withdraw"]
    assert (free.meets("to:lorien"), free.lapse) == ([], ("attack", "battle"))


def test_with_everything_allowed_an_army_that_has_changed_does_not_march():
    armies = {"west-harondor": "sauron 1r", "pelargir": "gondor 3r"}
    chance = {"shadow-roll": [6], "free-roll": [1, 1, 1]}
    allows = ["attack", "near", "card", "other"]
    free = away(MARCH, allows, ["no-card"], armies=armies, chance=chance, hands={})
    assert free.meets("die:army", "army:west-harondor", "attack:pelargir", "cease") == []
    assert (free.lapse, free.match.decision.kind) == (("asked", None), "action")


@pytest.mark.parametrize(("roll", "second"), [(5, MUSTER), (6, [])])
def test_it_goes_on_past_a_hunt_only_if_that_finds_nothing(roll, second):
    chance = {"hunt": [roll], "tile": ["0-reveal-a"]}
    free = away(STEP + MUSTER, hunt_box={"shadow": 1}, chance=chance)
    assert free.rehearsal.match.view("free")["fellowship"]["hidden"]
    assert free.meets(*SKIP) == STEP
    if not second:
        assert (free.meets(), free.lapse) == ([], ("hunt", "tile"))
        free.match.choose("to:fords-of-bruinen")
    assert free.meets(*SKIP) == second


def test_a_rehearsal_ends_before_a_draw_shows_and_where_the_opponent_has_a_real_choice():
    dice = {"free": ["event", "muster"], "shadow": ["army", "army"]}
    rehearsal = away(["die:event", "draw:strategy"], dice=dice).rehearsal
    assert (rehearsal.end, len(rehearsal.actions)) == (UNKNOWN, 1)
    assert rehearsal.match.view("free")["sides"]["free"]["hand"] == ["athelas"]
    with pytest.raises(IllegalChoice):
        rehearsal.choose("die:muster")
    match = new_match("wotr", position=QUIET)
    for key in FAR_MOVE[:2]:
        match.choose(key)
    assert Rehearsal(match, "free").end == WAITS
