"""A seeded slice of `benchmarks/soak.py`."""

import pytest

from benchmarks import soak
from ringtable import Match

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(("bot", "games"), [("random", 6), ("heuristic", 3)])
def test_games_end_with_no_fault_and_play_both_halves_of_many_cards(bot, games):
    total = soak.Report()
    for seed in range(games):
        total.add(soak.play("wotr", {}, bot, seed))
    assert not total.failures, total.failures[0]
    assert total.reasons.total() == games
    halves = soak.playable("wotr", {})
    assert len(halves) == 192
    assert set(total.played) <= halves
    assert len(total.played) > 192 / 3


def test_a_failing_game_is_reported_with_the_command_that_repeats_it(monkeypatch):
    monkeypatch.setattr(Match, "check", lambda match: 1 / 0)
    [failure] = soak.play("wotr", {}, "random", 7).failures
    assert "ZeroDivisionError" in failure
    assert failure.endswith("python -m benchmarks.soak wotr --seed=7 --random=1 --heuristic=0")
