"""War of the Ring's first guess at a position: the campaigns, and the Ring's odds."""

import pytest

import ringtable
from ringtable.bots.evaluation.inputs import encoding_of
from ringtable.games.wotr.bot import hosts, plan_inputs, raids, ring_odds, war_inputs
from ringtable.games.wotr.bot.campaign import Campaign
from ringtable.games.wotr.bot.ring_odds import GATES, Turn
from tests.support.ideas import NINE_POINTS, SHADOW_AT_WAR, TAKEN, TEN_POINTS, in_mordor, late


def match_at(armies, free=(), shadow=("army",), to_act="shadow", keys=(), **more):
    position = late(list(free), list(shadow), armies, to_act, **{"at_war": SHADOW_AT_WAR} | more)
    match = ringtable.new_match("wotr", 1, position)
    for key in keys:
        match.choose(key)
    return match


def campaign(armies, **more):
    match = match_at(armies, **more)
    seen = hosts.situation(match.true_state, match.decision)
    return Campaign(hosts.Field(seen), seen, 1)


def inputs(match):
    return encoding_of(match.game).public(match.true_state, match.decision)


def test_a_campaign_ends_at_ten_points():
    assert (campaign(TEN_POINTS).cost, campaign(TEN_POINTS).attacks) == (0, [])
    assert len(campaign(NINE_POINTS).attacks) == 1
    points = [hosts.POINTS[attack.prize] for attack in campaign({}).attacks]
    assert sum(points[:-1]) < 10 <= sum(points)


def test_each_step_of_a_march_and_a_siege_lowers_the_cost():
    host, way = "sauron 7r 2e 2n", ["narrows-of-the-forest", "old-forest-road", "woodland-realm"]
    prize = hosts.NUMBER["woodland-realm"]
    costs = [campaign({region: host}).costs[prize] for region in way[:2]]
    costs.append(campaign({way[2]: f"{host}, elves 1r 1e 1l"}).costs[prize])
    assert costs[0] > costs[1] + 0.4 > costs[2] + 1


def test_a_garrison_and_a_peace_raise_the_cost():
    prize = hosts.NUMBER["helms-deep"]
    usual = campaign({}).costs[prize]
    assert campaign({"helms-deep": "rohan 2r 2e"}).costs[prize] > usual + 1
    assert campaign({}, at_war=[]).costs[prize] > usual + 0.5


def test_an_army_fights_in_one_place_at_a_time():
    regions = [region for attack in campaign({}).attacks for region in attack.regions]
    assert len(regions) == len(set(regions)) > 2


def test_an_attack_under_way_counts_as_made():
    armies = {"old-forest-road": "sauron 7r 2e 2n"}
    keys = ["die:army", "army:old-forest-road", "attack:woodland-realm"]
    costs = [
        campaign(armies, shadow=["army"] * 2, keys=some).cost
        for some in ([], keys, [*keys, "withdraw"], [*keys, "withdraw", "to:woodland-realm"])
    ]
    assert costs[0] - 0.5 > costs[1] == pytest.approx(costs[2]) == pytest.approx(costs[3], abs=0.3)


@pytest.mark.parametrize(
    ("endurance", "stops", "chance"), [(9, 0, 1), (9, 0.15, 0.85), (2, 0, 9 / 16), (0, 0, 2 / 16)]
)
def test_the_last_step_with_the_last_die(endurance, stops, chance):
    """An Eye does 3 damage here."""
    turn = Turn(moves=1, moved=1, stirred=True, eyes=2, rerolls=0, stops=stops)
    assert ring_odds.chances(turn, 1, True, endurance)[0] == pytest.approx(chance)
    assert ring_odds.chances(turn, 1, False, endurance)[0] == 0, "the die is needed to hide"


def test_mordor_is_entered_only_in_the_next_turn():
    chances = ring_odds.chances(Turn(4, 0, False, 1, 0, 0.0), GATES, True, 20)
    assert chances[0] == chances[1] == 0 < chances[2]
    assert chances == sorted(chances)


def test_a_step_counts_while_its_damage_is_being_borne():
    position = {"fellowship": in_mordor(2, 3, companions=["legolas", "gimli"]), "to_act": "free"}
    position |= {"chance": {"tile": ["1-a"]}, "free": ["character"]}
    keys = ["die:character", "fellowship:move"]
    during, after = [match_at({}, keys=some, **position) for some in (keys, [*keys, "ring"])]
    assert during.decision.kind == "hunt-damage"
    assert inputs(during)["odds usual"] == pytest.approx(inputs(after)["odds usual"])


def test_time_runs_out_when_the_shadow_has_its_points():
    quest = {"fellowship": in_mordor(1, 2), "free": ["muster"], "to_act": "free"}
    assert inputs(match_at(TEN_POINTS, **quest))["odds usual"] < -3
    assert inputs(match_at({}, **quest))["odds usual"] > 2


def test_a_siege_without_leaders_calls_for_the_nazgul():
    def first_steps(host):
        armies = {"lorien": f"{host}, elves 1r 2e 1l"}
        match = match_at(dict.fromkeys(TAKEN[:4], "sauron 1r") | armies)
        steps = war_inputs.read_war(match.true_state, match.decision).steps[1]
        return "fly" in steps, "army:lorien" in steps

    assert first_steps("sauron 4r 2e, southrons 4r") == (True, False)
    assert first_steps("sauron 4r 2e 3n, southrons 4r") == (False, True)


@pytest.mark.parametrize("armies", [{}, NINE_POINTS, TEN_POINTS])
def test_each_number_of_a_plan_has_a_name(armies):
    plan = campaign(armies)
    found = dict(zip(plan_inputs.NAMES, plan_inputs.plan_inputs(plan, 1, (0,) * 8), strict=True))
    sorts = ("cities", "strongholds", "sieges")
    assert sum(found[f"plan for {sort}: attacks"] for sort in sorts) == len(plan.attacks)
    assert sum(found[f"plan for {sort}: cost"] for sort in sorts) == pytest.approx(plan.cost)


def test_a_city_that_is_left_empty_is_about_to_be_lost_again():
    def at_stake(garrison, **more):
        armies = {"pelargir": garrison, "osgiliath": "gondor 2r", "lamedon": "southrons 6r"}
        match = match_at(armies, captured=["pelargir"], **more)
        seen = hosts.situation(match.true_state, match.decision)
        found = raids.raids(hosts.Field(seen), seen, 0)
        [raid] = [one for one in found if one.prize == hosts.NUMBER["pelargir"]]
        return raid.points

    war = {"at_war": [*SHADOW_AT_WAR, "gondor"]}
    assert at_stake("") == at_stake("", **war) == 1
    assert 0.5 > at_stake("southrons 1r", **war) > at_stake("southrons 3r", **war)
    assert at_stake("southrons 1r") < at_stake("southrons 1r", **war) / 2


def test_strider_is_worth_more_than_his_level_when_time_is_short():
    def odds(corruption, *companions):
        fellowship = {"corruption": corruption, "companions": [*companions, "legolas", "gimli"]}
        armies = dict.fromkeys(TAKEN[:2], "sauron 1r")
        return inputs(match_at(armies, fellowship=fellowship | {"region": "hollin"}))["odds usual"]

    assert odds(3, "strider", "boromir") > odds(0, "boromir") + 0.1
