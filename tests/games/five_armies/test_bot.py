"""The heuristic bot does what a sensible beginner would."""

import pytest

import ringtable
from ringtable.bots.arena import Contest, play_games, summarise
from tests.support.five_armies import use


def choice(t):
    return ringtable.bot("heuristic", 1).choose(t.match)


def test_it_brings_in_beorn():
    assert choice(use("free", "character", fate=11)) == "enter:beorn"


def test_it_takes_an_empty_fortification():
    assert choice(use("shadow", "army", {"eb4": "3 orcs"}).choose("army:eb4")) == "to:front-gate"


@pytest.mark.slow
def test_it_beats_the_random_bot_from_either_side():
    contest = Contest("five-armies", ("heuristic", "random"), seed=1, options={})
    assert summarise(contest, list(play_games(contest, 2)), 0)["wins"] == [2, 0]


def test_it_brings_in_bolg_rather_than_flip_two_tokens():
    tokens = {"bl1": ["shadow"], "bl5": ["shadow"]}
    assert choice(use("shadow", "muster", {"v9": "3 orcs"}, tokens=tokens)) == "enter:bolg"


def test_it_storms_with_two_armies_what_one_could_not_take():
    armies = {"eb7": "5 orcs, leader", "eb3": "5 orcs, leader", "eastern-spur": "5 lake-men, bard"}
    assert choice(use("shadow", "army", armies).choose("army:eb7")) == "attack:eastern-spur"


def test_bolg_leaves_an_army_that_cannot_guard_him():
    t = use("shadow", "character", {"v6": "orcs, bolg", "v7": "4 lake-men"})
    assert choice(t) == "character:bolg"
