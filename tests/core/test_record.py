"""Records: loading, damage, corrected rules, and the files of earlier versions."""

import json
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import ringtable
from ringtable import BadRecord, load, new_match
from ringtable.core.describe import describe_events
from ringtable.core.language import language
from ringtable.core.record_format import fold
from ringtable.core.records.files import read_record_file
from tests import toy_game
from tests.support.damage import as_file
from tests.support.matches import as_seen, play, play_at_random, reloaded, resealed

pytestmark = pytest.mark.usefixtures("toy")
examples = settings(deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])

RECORDS = Path(__file__).parents[1] / "fixtures" / "records"
HANDS = {"hands": {"hare": ["acorn", "damson"]}}


@examples
@given(seed=st.integers(0, 2**32), decisions=st.integers(0, 150))
def test_a_record_loads_to_the_same_match_with_the_same_future(seed, decisions):
    match = play_at_random(new_match("toy", seed, goal=80), seed, decisions)
    twin = reloaded(match)
    assert as_seen(twin) == as_seen(match)
    assert play_at_random(twin, 1).record() == play_at_random(match, 1).record()


@examples
@given(st.lists(st.sampled_from(["undo", "load", 0, 1, -1]), max_size=80))
def test_the_deltas_of_any_choices_and_undos_fold_to_the_record(moves):
    match = new_match("toy", 1, goal=10**4)
    deltas = [match.delta(0)]
    for move in moves:
        since = match.step
        if move == "load":
            match = reloaded(match)
        elif move == "undo":
            for seat in filter(match.can_undo, match.seats):
                match.undo(seat)
        else:
            match.choose(match.decision.keys[move % len(match.decision.keys)])
        deltas.append(match.delta(min(since, match.step)))
    assert fold("toy", match.options, deltas) == match.record()


def test_a_record_without_the_future_rolls_dice_of_its_own():
    match = play(new_match("toy", 1, goal=200), "draw")
    told = match.record(future=False)
    assert told["chance"] is None
    assert as_seen(load(told)) == as_seen(match)
    assert as_seen(play_at_random(load(told), 1)) != as_seen(play_at_random(load(told), 1))


@pytest.mark.parametrize("data", [None, [], "record", 7, {}, {"format": "other"}])
def test_other_data_is_not_a_record(data):
    with pytest.raises(BadRecord, match="not a Ringtable record"):
        load(data)


def test_an_edit_is_told_by_the_checksum():
    written = play(new_match("toy"), "roll").record()
    written["steps"][-1]["state"]["paces"]["hare"] = 19
    with pytest.raises(BadRecord, match="damaged: its checksum does not match"):
        load(written)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 2}, "format version 2.*upgrade"),
        ({"game": "chess"}, "unknown game 'chess'"),
        ({"options": {"colour": 1}}, "colour: no such field"),
        ({"steps": []}, "damaged"),
        ({"steps": [{}]}, "damaged"),
        ({"chance": {"key": "zz", "draws": 0, "script": {}}}, "damaged"),
        ({"chance": {"key": "00", "draws": -1, "script": {}}}, "damaged"),
        ({"chance": {"key": "00" * 999, "draws": 0, "script": {}}}, "chance.key"),
        ({"chance": {"key": "00", "draws": 0, "script": {"die": [[1]]}}}, "chance.script.die.0"),
        ({"veiled": 3}, "damaged"),
        ({"veiled": {"fox": 1}}, "veiled: cannot be 'fox'"),
        ({"report": {"seat": None, "note": "\ud800"}}, "report.note: has a character"),
    ],
)
def test_a_wrong_field_is_refused_whatever_the_checksum(change, message):
    with pytest.raises(BadRecord, match=message):
        load(resealed(new_match("toy").record() | change))


@pytest.mark.parametrize(
    "entry",
    [
        [],
        ["dance"],
        ["choice", "hare"],
        ["choice", "fox", "roll"],
        ["choice", "hare", "\udc00"],
        ["chance", "die", 1.0],
        ["chance", "die", True],
        ["resample", "hare", "1"],
        ["concede", "hare", "resigned", ["tortoise"]],
    ],
)
@pytest.mark.parametrize("step", [0, 1])
def test_a_wrong_entry_is_refused_in_any_step(entry, step):
    written = play(new_match("toy"), "rest").record()
    written["steps"][step]["entries"].append(entry)
    with pytest.raises(BadRecord, match=rf"damaged: steps\.{step}\.entries"):
        load(resealed(written))


RESTED = {"kind": "rested", "data": {"seat": "hare"}}


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (("steps", 0, "entries"), [["shown"]] * 501, "over 500 entries in a step"),
        (("steps", 0, "entries"), [["resample", "hare", 1]] * 251, "deals over 250 times"),
        (("steps", 1, "entries"), [["resample", "hare", 1]] * 251, "deals over 250 times"),
        (("steps", 0, "events"), [RESTED] * 40_001, "over 40000 events"),
        (("steps", 0, "events"), [{**RESTED, "kind": "x" * 2**22}], "bytes of events"),
        (("steps", 0, "events", 0, "data", "count"), 10**9, "count: must be a whole number"),
        (("chance", "script"), {"die": [1] * 2001}, "over 2000 scripted outcomes"),
        (("steps",), [{"entries": [], "events": []}] * 10_001, "over 10000 steps"),
        (("steps", 0, "entries"), [["concede", "hare", "x"]], "goes on after a concession"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_asks_for_too_much_is_refused(path, value, message):
    written = play(new_match("toy"), "rest").record()
    with pytest.raises(BadRecord, match=message):
        read_record_file(as_file(written, path, value))


def test_an_impossible_state_is_refused():
    written = new_match("toy").record()
    written["steps"][0]["state"]["hands"] = {"hare": ["acorn", "acorn"]}
    with pytest.raises(BadRecord, match="not conserved"):
        load(resealed(written))


def test_a_state_from_a_later_version_of_the_game_is_refused():
    written = new_match("toy").record()
    written["steps"][0]["state_version"] = toy_game.GAME.state_version + 1
    with pytest.raises(BadRecord, match="later version of toy"):
        load(resealed(written))


def test_after_a_rule_change_the_past_stands_as_it_was_played(monkeypatch):
    written = play(new_match("toy", position=HANDS), "play", "card:damson", "rest").record()
    monkeypatch.setitem(toy_game.CARDS, "damson", 9)
    match = load(written)
    assert match.view()["paces"]["hare"] == match.events()[1]["data"]["paces"] == 4
    assert match.record() == written


def test_a_step_that_corrected_rules_no_longer_fit_starts_again(monkeypatch):
    written = play(new_match("toy", position=HANDS), "roll", "rest", "play").record()
    actions = toy_game.actions
    monkeypatch.setattr(toy_game, "actions", lambda *at: [k for k in actions(*at) if k != "play"])
    match = load(written)
    assert (match.turn, match.decision.keys) == (2, ("roll", "rest", "draw"))
    told = describe_events(match, None, language("en"))
    assert [event["kind"] for event in told] == ["moved", "rested", "rewound"]
    assert told[-1]["text"] == "The rules have been corrected, so the last action starts again."
    assert as_seen(reloaded(play_at_random(match, 1))) == as_seen(match)


def test_a_record_of_format_1_holds_what_it_held():
    match = load(json.loads((RECORDS / "toy-1.json").read_bytes()))
    assert (match.turn, match.decision.keys) == (3, ("card:elder",))
    assert match.view("hare")["paces"] == {"hare": 4, "tortoise": 2}
    assert [event["data"].get("card") for event in match.events("hare")[:3]] == [
        None,
        None,
        "elder",
    ]


@pytest.mark.parametrize("file", sorted(RECORDS.glob("*.json")), ids=lambda file: file.stem)
def test_every_stored_record_opens_tells_its_log_and_plays_to_the_end(file):
    match = ringtable.load(json.loads(file.read_bytes()))
    assert any(event["text"] for event in describe_events(match, None, language("en")))
    play_at_random(match, 1).check()
    assert match.over
