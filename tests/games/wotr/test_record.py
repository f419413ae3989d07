"""Stored states of each version hold what they held."""

import json
from pathlib import Path

import ringtable
from tests.support.matches import play

RECORDS = Path(__file__).parents[2] / "fixtures" / "records"


def stored(name):
    return json.loads((RECORDS / f"{name}.json").read_bytes())


def test_version_2_keeps_the_state_of_both_expansions():
    record = stored("wotr-teams-warriors-2")
    assert {step["state_version"] for step in record["steps"]} == {2}
    match = ringtable.load(record)
    assert match.game.dump_state(match.true_state) == record["steps"][-1]["state"]
    view = match.view("rohan")
    assert view["warriors"]["factions"]["eagles"]["figures"] == {"lorien": 3}
    assert view["warriors"]["deck_top"] == ["the-dark-door"]
    assert view["team"]["commanders"]["free"]["osgiliath"] is None
    play(match, "die:event", "skip", "die:event", "draw:faction")
    assert "the-dark-door" in match.view("rohan")["team"]["seats"]["rohan"]["hand"]


def test_version_2_remembers_a_card_that_was_taken_back_face_up():
    match = ringtable.load(stored("wotr-teams-warriors-2"))
    for seed in range(5):
        dealt = match.resample("gondor", seed).view("saruman")
        assert dealt["team"]["seats"]["saruman"]["hand"] == ["a-great-fleet"]


def test_version_1_has_no_card_that_was_taken_back():
    record = stored("wotr-teams-warriors-1")
    match, state = ringtable.load(record), record["steps"][-1]["state"]
    loaded = match.game.dump_state(match.game.load_state(match.options, state, 1))
    assert loaded["warriors"] == {**state["warriors"], "taken_back": []}
