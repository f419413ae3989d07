"""The `heuristic` bot's judgement, in positions with one good answer."""

import ringtable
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
