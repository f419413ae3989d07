"""Each standing order answers its own question, as its label says."""

from tests.support.plans import order_answers
from tests.support.wotr import table


def after_a_round(attackers, defenders, region="westemnet", origin="fangorn", **position):
    armies = {origin: attackers, region: defenders}
    t = table(shadow_dice=["army"], at_war=["isengard", "sauron"], armies=armies, **position)
    return t.attack(origin, region)


def test_the_attacker_fights_on_as_far_as_ordered_and_the_defender_stands():
    t = after_a_round("isengard 3r", "rohan 2r")
    assert order_answers(t.match) == {
        "fight-one-round": "cease",
        "fight-while-stronger": "continue",
        "fight-down-to-4": "cease",
        "fight-down-to-2": "continue",
        "fight-to-the-end": "continue",
    }
    assert order_answers(t.choose("continue").match) == {"stand": "stand"}
    t = after_a_round("isengard 2r", "rohan 1e")
    assert [o for o, key in order_answers(t.match).items() if key != "cease"] == [
        "fight-to-the-end"
    ]
    assert set(order_answers(t.choose("continue").match)) == {"stand", "stand-unless-weaker"}


def test_a_siege_goes_on_only_while_the_elite_given_up_leaves_the_stronger_army():
    for besiegers, key in [("2r 1e", "reduce:isengard-elite"), ("1r 1e", "cease")]:
        armies = {"helms-deep": f"isengard {besiegers}, rohan 2r"}
        t = table(shadow_dice=["army"], at_war=["isengard"], armies=armies)
        answers = order_answers(t.attack("helms-deep", "helms-deep").match)
        assert answers == {"storm-once": "cease", "storm-while-stronger": key}


def test_losses_fall_as_ordered_and_the_winner_advances():
    t = after_a_round("isengard 1r 1e, sauron 2r", "rohan 1r", free_rolls="6", shadow_rolls="6")
    assert order_answers(t.match) == {
        "lose-commonest": "lose:sauron-regular",
        "reduce-elites": "reduce:isengard-elite",
    }
    assert order_answers(t.choose("lose:sauron-regular").match) == {"advance": "to:westemnet"}


def test_the_hunt_gets_the_nearest_number_that_the_rules_allow():
    fellowship = {"companions": ["gimli", "legolas"]}
    t = table(phase="allocation", hunt_box={"free": 1}, fellowship=fellowship)
    assert [*order_answers(t.match).values()] == ["hunt:1"] * 2 + ["hunt:2"] * 3


def skipped(**fellowship):
    return set(order_answers(table(phase="fellowship", fellowship=fellowship).match))


def test_a_fellowship_phase_is_skipped_only_with_nothing_to_gain():
    assert skipped() == {"empty-fellowship-phase", "quiet-fellowship-phase"}
    assert skipped(progress=2) == {"quiet-fellowship-phase"}
    assert not skipped(corruption=1)
    assert not skipped(region="pelargir")
    assert not skipped(region="north-ithilien", progress=1)
    assert not skipped(region="morannon", hidden=False)
    t = table(phase="fellowship", fellowship={"progress": 1}).choose("declare:trollshaws")
    assert (t.asked[1], order_answers(t.match)) == ("fellowship", {})


def test_a_player_passes_only_with_fewer_dice():
    assert not order_answers(table(free_dice=["event"], shadow_dice=["army"]).match)
    t = table(free_dice=["event"], shadow_dice=["army", "army"])
    assert order_answers(t.match) == {"pass": "pass"}
