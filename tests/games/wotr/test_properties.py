"""What must hold at any decision of any game: records, clones and secrecy."""

import json
import os
import subprocess
import sys
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ringtable
from ringtable.core import history
from ringtable.core.describe import describe_decision, describe_events, describe_status
from ringtable.core.language import language
from tests.support.matches import as_seen, play_at_random, reloaded

pytestmark = pytest.mark.slow
quick = settings(max_examples=30, deadline=None, derandomize=True, database=None)


@cache
def moments():
    """Clones from real games, by the kind of decision, so that rare kinds are drawn as often."""
    by_kind = {}
    for seed, name, most in [(1, "heuristic", 900), (2, "heuristic", 900), (3, "random", 2500)]:
        match, bot = ringtable.new_match("wotr", seed=seed), ringtable.bot(name, seed)
        for _ in range(most):
            if match.over:
                break
            by_kind.setdefault(match.decision.kind, []).append(match.clone())
            match.choose(bot.choose(match))
    return by_kind


@st.composite
def matches(draw):
    kind = draw(st.sampled_from(sorted(moments())))
    return moments()[kind][draw(st.integers(0, len(moments()[kind]) - 1))].clone()


def told(match, seat):
    """All that a seat is told, in data and in words."""
    t = language("en")
    asked = match.decision.seat == seat
    return (
        match.view(seat),
        describe_events(match, seat, t),
        describe_status(match, t),
        describe_decision(match, t) if asked else None,
    )


@quick
@given(matches(), st.integers(0, 999))
def test_a_record_and_a_clone_are_the_same_game_now_and_later(match, seed):
    twins = [reloaded(match), match.clone()]
    assert all(as_seen(twin) == as_seen(match) for twin in twins)
    later = as_seen(play_at_random(match, seed, 40))
    assert all(as_seen(play_at_random(twin, seed, 40)) == later for twin in twins)


@quick
@given(matches(), st.sampled_from(["free", "shadow", None]), st.integers(0, 999))
def test_a_seat_is_told_the_same_when_its_unknowns_are_dealt_afresh(match, seat, seed):
    twin = match.resample(seat, seed)
    assert told(twin, seat) == told(match, seat)
    twin.check()
    assert as_seen(reloaded(play_at_random(twin, seed, 20))) == as_seen(twin)


@quick
@given(matches(), st.integers(0, 999))
def test_a_fresh_deal_depends_only_on_what_the_seat_knows(match, seed):
    seat = match.decision.seat
    one, other = match.resample(seat, seed), match.resample(seat, seed + 1).resample(seat, seed)
    assert [one.view(s) for s in one.seats] == [other.view(s) for s in other.seats]


@pytest.mark.parametrize("name", ["random", "heuristic"])
@quick
@given(match=matches(), seed=st.integers(0, 999))
def test_a_bot_chooses_the_same_when_its_unknowns_are_dealt_afresh(name, match, seed):
    twin = match.resample(match.decision.seat, seed)
    assert ringtable.bot(name, seed).choose(twin) == ringtable.bot(name, seed).choose(match)


def test_a_fresh_deal_really_changes_the_hand_the_discards_and_a_face_down_combat_card():
    def shadow_secrets(match):
        view = match.view("shadow")
        own = view["sides"]["shadow"]
        return own["hand"], own["discards"], view["battle"]["sides"]["shadow"]["card"]

    match = next(
        m for m in moments()["combat-card"] if m.decision.seat == "free" and all(shadow_secrets(m))
    )
    deals = [shadow_secrets(match.resample("free", seed)) for seed in range(12)]
    assert all(len({str(secret) for secret in secrets}) > 1 for secrets in zip(*deals, strict=True))


@quick
@given(matches())
def test_no_card_that_a_seat_has_not_seen_is_named_to_it(match):
    for seat, other in (("free", "shadow"), ("shadow", "free")):
        own = match.view(other)["sides"][other]
        words = json.dumps(told(match, seat))
        assert not [card for card in own["hand"] + own["discards"] if f'{card}"' in words]


ELSEWHERE = """
import json, sys, ringtable
for record in json.load(sys.stdin):
    match, bot = ringtable.load(record), ringtable.bot("heuristic", 5)
    for _ in range(30):
        if not match.over:
            seat = match.decision.seat
            twin = match.resample(seat, 1)
            print(json.dumps([match.view(seat), match.decision.keys, twin.view("shadow")]))
            match.choose(bot.choose(match))
    print(match.record()["checksum"])
"""


def test_a_record_plays_on_the_same_under_any_hash_seed():
    records = json.dumps([found[len(found) // 2].record() for found in moments().values()][:16])
    outputs = {
        subprocess.run(
            [sys.executable, "-c", ELSEWHERE],
            input=records,
            env={**os.environ, "PYTHONHASHSEED": hash_seed},
            capture_output=True,
            text=True,
            check=True,
        ).stdout
        for hash_seed in ("0", "1", "4242")
    }
    assert len(outputs) == 1
    assert outputs.pop().count("\n") > 16 * 20


@quick
@given(matches(), st.sampled_from(["free", "shadow", None]))
def test_a_report_shows_the_seat_the_same_position(match, seat):
    report = reloaded(history.without_secrets(match, seat))
    assert told(report, seat) == told(match, seat)
    report.check()
