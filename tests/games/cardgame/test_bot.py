"""The heuristic bot does what a sensible beginner would."""

import pytest

import ringtable
from ringtable.bots.arena import Contest, play_games, summarise
from tests.support.cardgame import fight, table


def choice(t):
    return ringtable.bot("heuristic", 1).choose(t.match)


def test_it_takes_a_battleground_that_one_army_wins():
    t = table(to_act="saruman", reserve="devilry-of-saruman", battlegrounds={"helms-deep": []})
    assert choice(t) == "move:devilry-of-saruman"


def test_it_does_not_throw_an_army_at_walls_that_would_hold():
    t = table(to_act="saruman", reserve="white-hand-orcs", battlegrounds={"helms-deep": []})
    assert choice(t) == "pass"


def test_it_defends_a_path_that_would_be_lost():
    t = table(reserve="frodo-baggins", path="path-weathertop", on_path="the-hunter")
    assert choice(t) == "move:frodo-baggins"


def test_it_loses_the_defender_who_comes_back():
    t = fight(path="path-weathertop", on_path="the-hunter pippin-took gandalf-the-grey")
    assert choice(t) == "lose:pippin-took"


@pytest.mark.slow
@pytest.mark.parametrize(("scenario", "players"), [("trilogy", 4), ("duel", 3), ("fellowship", 2)])
def test_it_beats_the_random_bot_from_either_side(scenario, players):
    options = {"scenario": scenario, "players": players}
    contest = Contest("cardgame", ("heuristic", "random"), seed=1, options=options)
    assert summarise(contest, list(play_games(contest, 2)), 0)["wins"] == [2, 0]
