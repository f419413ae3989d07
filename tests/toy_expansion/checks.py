"""`tests/games/wotr/test_expansions.py` runs these in a process that has the toy installed."""

import json
from pathlib import Path

import pytest

import ringtable
from ringtable.core.describe import describe_decision, describe_events
from ringtable.core.language import language
from ringtable.core.records import history
from ringtable.core.records.files import read_record_file
from ringtable.games.wotr import GAME
from tests.support.matches import as_seen, play, play_at_random, resealed
from tests.support.set_ups import FACTIONS_AFIELD

ALL = {"players": 4, "warriors": True, "lanterns": True}
EN = language("en")


def acting(wick=4, **position):
    position |= {"dice": {"free": ["event"]}, "chance": {"wick": [wick]}}
    return ringtable.new_match("wotr", 1, position=position, **ALL)


def opened(record):
    return read_record_file(json.dumps(record).encode())


def test_its_option_is_offered_and_checked():
    assert GAME.choices["lanterns"] == (False, True)
    assert GAME.wording(EN).choice("lanterns")["label"] == "Lanterns"
    with pytest.raises(ringtable.BadOption, match="lanterns must be one of false, true"):
        ringtable.new_match("wotr", lanterns=3)


def test_its_question_is_worded_and_put_to_the_leading_partner():
    match = acting()
    assert match.decision.seat == "rohan"
    assert describe_decision(match, EN)["options"][-1]["label"] == "Light the lantern"
    play(match, "light")
    assert match.decision.seat == "gondor"
    assert describe_decision(match, EN)["prompt"] == "Where does the lantern of Bree go?"
    play(match, "to:weather-hills")
    assert [event["text"] for event in describe_events(match, None, EN)[-2:]] == [
        "A lantern burns in Weather Hills.",
        "The Lamplighter enters play in Weather Hills.",
    ]


def test_the_heuristic_scores_it():
    match, bot = acting(), ringtable.bot("heuristic", 1)
    assert bot.choose(match) == "light"
    assert bot.choose(play(match, "light")) == "to:north-downs"
    assert "light" in GAME.judgement().encoding().actions


def test_its_state_survives_a_record_and_is_held_to_its_shape():
    record = play(acting(), "light", "to:bree").record()
    assert opened(record).view("rohan")["lanterns"] == {"region": "bree", "wick": 4}
    record["steps"][-1]["state"]["lanterns"]["wick"] = 7
    with pytest.raises(ringtable.BadRecord, match=r"lanterns\.wick"):
        opened(resealed(record))


def test_a_clone_has_a_state_of_its_own():
    match = acting()
    play(match.clone(), "light", "to:bree")
    assert match.view()["lanterns"]["region"] is None


def test_its_secret_is_in_no_view_deal_or_report_of_the_other_side():
    def told(wick):
        match = play(acting(wick), "light", "to:bree")
        report = history.without_secrets(match, "saruman", 1).record(False)
        return match.view("saruman"), match.resample("saruman", 1).view("rohan"), report

    assert told(2) == told(5)


def test_it_has_a_field_in_a_position():
    assert acting(lanterns={"region": "bree"}).view()["lanterns"]["region"] == "bree"
    with pytest.raises(ringtable.BadOption, match="position: lanterns: region"):
        acting(lanterns={"region": "moria"})
    with pytest.raises(ringtable.BadOption, match="lanterns: only with the option lanterns"):
        ringtable.new_match("wotr", position={"lanterns": {"region": "bree"}})
    with pytest.raises(ringtable.BadOption, match="lamplighter belongs to an expansion"):
        ringtable.new_match("wotr", position={"armies": {"bree": "lamplighter"}})


def test_it_has_a_section_in_a_pack():
    match = ringtable.new_match("wotr", pack={"lanterns": {"old": 3}}, **ALL)
    assert match.true_state.content.records["lanterns"]["old"]["oil"] == 3


@pytest.mark.parametrize("options", [ALL, {"lanterns": True}, {"lanterns": True, "players": 3}])
def test_it_plays_alone_and_with_the_others(options):
    position = FACTIONS_AFIELD if "warriors" in options else None
    match = ringtable.new_match("wotr", 1, position=position, **options)
    for seed in range(30):
        play_at_random(match, seed, 15).check()
        if match.decision:
            describe_decision(match, EN)
            play(match, ringtable.bot("heuristic", seed).choose(match))
    assert "lantern-lit" in [event["kind"] for event in match.events()]
    assert as_seen(opened(match.record())) == as_seen(match)


def test_a_game_without_it_is_as_if_it_were_not_installed():
    file = Path(__file__).parents[1] / "fixtures" / "records" / "wotr-teams-warriors-2.json"
    record = json.loads(file.read_bytes())
    match = opened(record)
    assert match.record() == record
    play_at_random(match, 1, 1500).check()
    shown = [match.record(), match.view(), GAME.wording(EN).reference(match.options)]
    assert not [name for name in ("lanterns", "lamplighter") if name in json.dumps(shown)]
