"""Contests between bots."""

import pytest

from ringtable.bots import arena
from ringtable.bots.arena import Contest, play_game, play_games, summarise
from tests import toy_game

pytestmark = pytest.mark.usefixtures("toy")


def test_bots_change_sides_each_game():
    contest = Contest("toy", ("resting", "heuristic"))
    summary = summarise(contest, list(play_games(contest, 5)), 0)
    assert summary["wins"] == [0, 5]
    assert summary["wins_by_side"] == {"hare": 2, "tortoise": 3}
    assert summary["reasons"] == {"goal": 5}


def test_the_number_of_processes_changes_no_outcome():
    contest = Contest("toy", ("random", "heuristic"), seed=3)
    assert list(play_games(contest, 20, jobs=2)) == list(play_games(contest, 20))


def test_thinking_time_goes_to_the_bots_that_take_it():
    assert play_game(Contest("toy", ("resting", "resting"), think=1), 0).reason == "goal"
    assert play_game(Contest("toy", ("resting", "random"), think=1), 0).reason == "goal"


def test_a_game_that_never_ends_is_an_error(monkeypatch):
    monkeypatch.setattr(arena, "MOST_DECISIONS", 50)
    assert "not ended after 50" in play_game(Contest("toy", ("resting", "resting")), 0).error


def test_checking_finds_a_broken_invariant(monkeypatch):
    monkeypatch.setattr(toy_game.State, "deck", lambda state: [])
    assert play_game(Contest("toy", ("random", "random")), 0).error is None
    assert "not conserved" in play_game(Contest("toy", ("random", "random"), check=True), 0).error
