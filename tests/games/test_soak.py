"""A seeded slice of `benchmarks/soak.py`."""

import pytest

from benchmarks import abilities, soak
from ringtable import Match, new_match
from tests.support.set_ups import SET_UPS

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("name", SET_UPS)
def test_games_end_with_no_fault_and_play_many_cards(name):
    game, options = SET_UPS[name]
    total = soak.Report()
    bots = ["random"] * (1 if game == "wotr" else 12) + ["heuristic"] * name.endswith(
        ("-2", "4-warriors")
    )
    for seed, bot in enumerate(bots):
        total.add(soak.play(game, options, bot, seed))
    assert not total.failures, total.failures[0]
    assert total.reasons.total() == len(bots)
    wanted = soak.playable(game, options)
    assert set(total.played) <= wanted
    assert len(total.played) > min(len(wanted) / 8, 100)


def test_the_soak_asks_for_both_halves_of_every_card():
    halves = [one for one in soak.playable("wotr", {}) if one.startswith(("event ", "combat "))]
    assert len(halves) == 2 * 96


def test_an_ability_counts_when_it_has_acted_and_not_when_it_could():
    position = {"dice": {"free": [], "shadow": ["muster"]}, "at_war": ["isengard"]}
    match, entry = new_match("wotr", 1, position | {"to_act": "shadow"}), "saruman: Entering play"
    assert entry in soak.playable("wotr", {})
    abilities.used(match.true_state)
    match.choose("die:muster")
    assert entry not in abilities.used(match.true_state)
    match.choose("enter:saruman")
    assert entry in abilities.used(match.true_state)


def test_a_failing_game_is_reported_with_the_command_that_repeats_it(monkeypatch):
    monkeypatch.setattr(Match, "check", lambda match: 1 / 0)
    [failure] = soak.play("wotr", {}, "random", 7).failures
    assert "ZeroDivisionError" in failure
    assert failure.endswith("benchmarks.soak wotr --seed=7 --random=1 --heuristic=0 --late=0")


def test_a_late_game_reaches_a_card_that_needs_aragorn_abroad():
    assert any(
        "event the-last-battle" in soak.play("wotr", {}, "late", n).played for n in range(30)
    )
