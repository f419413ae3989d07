"""The `heuristic` bot's judgement, and its corrections, in positions with one good answer."""

import pytest

import ringtable
from ringtable.bots.policy import PolicyBot
from tests.support.tcg import card, skirmish, table


def test_the_bot_buys_a_small_bonus_several_times_to_win_a_skirmish():
    t = skirmish("smeagol", "goblin-runner", hand="p1:ferocity " * 5)
    match, bot = t.match, ringtable.bot("heuristic", 1)
    while not t.events("outcome"):
        match.choose(bot.choose(match))
    assert t.events("outcome")[0]["winner"] == "free"


def test_the_bot_keeps_an_event_that_is_made_for_one_of_its_companions():
    hand = "mysterious-wizard " * 2 + "axe-strike " + "p1:uruk-savage " * 4
    t = table("gandalf", "regroup", hand=hand).until("move").choose("stay")
    assert ringtable.bot("heuristic", 1).choose(t.match) == f"hand:{card('axe-strike').code}"


def test_a_companion_meets_a_minion_that_one_event_would_let_overwhelm_the_ring_bearer():
    match = table("sam*** uruk-savage", "assignment", site=5).until("defend").match
    chosen = [bot.choose(match) for bot in (ringtable.bot("heuristic", 1), PolicyBot(1))]
    defenders = [match.true_state.things[int(key.partition(".")[2])] for key in chosen]
    assert [one.card.title for one in defenders] == ["Frodo", "Sam"]


def test_a_fellowship_that_has_stopped_keeps_its_minions_for_the_other():
    t = table("gimli", "regroup", hand="axe-strike p1:uruk-savage").until("move").choose("stay")
    assert PolicyBot(1).choose(t.match) == f"hand:{card('axe-strike').code}"


def test_two_burdens_are_bid_to_go_first():
    assert PolicyBot(1).choose(ringtable.new_match("tcg", 1)) == "bid:2"


@pytest.mark.parametrize(
    ("cards", "key"),
    [("aragorn boromir gimli legolas", "move"), ("sam* " + "uruk-savage " * 3, "stay")],
)
def test_a_fellowship_runs_for_the_last_site_unless_it_is_outmatched(cards, key):
    t = table(cards, "regroup", site=8, twilight=12).until("move")
    assert PolicyBot(1).choose(t.match) == key
