"""What must hold at any decision of any game: records, clones and secrecy."""

import json
import os
import random
import subprocess
import sys

import pytest

import ringtable
from ringtable.core.describe import describe_decision, describe_events, describe_status
from ringtable.core.language import language
from ringtable.core.records import history
from tests.support.matches import as_seen, play_at_random, reloaded
from tests.support.set_ups import SET_UPS, moments

pytestmark = pytest.mark.slow
SEED = int(os.environ.get("PROPERTY_SEED", "0"))
"""Another number tries other moments."""


def told(match, seat, since=0):
    """All that a seat is told, in data and in words."""
    t = language("en")
    asked = match.decision.seat == seat
    return (
        match.view(seat),
        describe_events(match, seat, t, since),
        describe_status(match, t),
        describe_decision(match, t) if asked else None,
    )


def a_record_and_a_clone_are_the_same_game_now_and_later(match, seed):
    twins = [reloaded(match), match.clone(), match.clone()]
    assert all(as_seen(twin) == as_seen(match) for twin in twins[:2])
    later = as_seen(play_at_random(twins.pop(), seed, 15))
    assert all(as_seen(play_at_random(twin, seed, 15)) == later for twin in twins)


def a_seat_is_told_the_same_when_its_unknowns_are_dealt_afresh(match, seed):
    lately = match.event_count - 30
    for seat in (*match.seats, None):
        twin = match.resample(seat, seed)
        assert told(twin, seat, lately) == told(match, seat, lately), seat
        play_at_random(twin, seed, 6).check()


def a_fresh_deal_depends_only_on_what_the_seat_knows(match, seed):
    seat = match.decision.seat
    one, other = match.resample(seat, seed), match.resample(seat, seed + 1).resample(seat, seed)
    assert [one.view(s) for s in one.seats] == [other.view(s) for s in other.seats]


def a_bot_chooses_the_same_when_its_unknowns_are_dealt_afresh(match, seed):
    twin = match.resample(match.decision.seat, seed)
    for name in ("random", "heuristic"):
        assert ringtable.bot(name, seed).choose(twin) == ringtable.bot(name, seed).choose(match)


def a_fresh_deal_survives_a_record_and_a_report_shows_the_same(match, seed):
    seat = random.Random(seed).choice([*match.seats, None])
    twin = play_at_random(match.resample(seat, seed), seed, 6)
    assert as_seen(reloaded(twin)) == as_seen(twin)
    report = reloaded(history.without_secrets(match, seat))
    report.check()
    assert told(report, seat) == told(match, seat)


@pytest.mark.parametrize("name", SET_UPS)
def test_records_and_secrets_hold_at_every_kind_of_decision(name):
    dice = random.Random(SEED)
    chosen = [dice.choice(found) for _, found in sorted(moments(name).items())]
    assert len(chosen) >= 9
    for match in chosen:
        seed = dice.randrange(1000)
        a_seat_is_told_the_same_when_its_unknowns_are_dealt_afresh(match, seed)
        a_fresh_deal_depends_only_on_what_the_seat_knows(match, seed)
        a_bot_chooses_the_same_when_its_unknowns_are_dealt_afresh(match, seed)
    # These two write and read the whole game.
    for match in dice.sample(chosen, 3):
        a_record_and_a_clone_are_the_same_game_now_and_later(match, dice.randrange(1000))
        a_fresh_deal_survives_a_record_and_a_report_shows_the_same(match, dice.randrange(1000))
    # None of this could fail if a fresh deal changed nothing. Partners are among the others.
    match = moments(name)["action"][2]
    for seat in match.seats:
        deals = [match.resample(seat, seed) for seed in range(4)]
        for other in {*match.seats} - {seat}:
            assert len({json.dumps(deal.view(other)) for deal in deals}) > 1, (seat, other)


@pytest.mark.parametrize("name", ["wotr-2", "wotr-3", "wotr-4", "five-armies-2"])
def test_no_card_that_an_opponent_holds_or_discarded_is_named_to_a_seat(name):
    match = moments(name)["action"][-1]
    sides = match.game.sides(match.options)
    for side, other in (("free", "shadow"), ("shadow", "free")):
        theirs = [match.view(seat)["sides"][other] for seat in sides[other]]
        cards = [card for own in theirs for card in own["hand"] + own["discards"]]
        words = json.dumps([told(match, seat) for seat in sides[side]])
        assert cards
        assert not [card for card in cards if f'{card}"' in words]


def test_a_fresh_deal_changes_a_face_down_combat_card():
    position = {
        "dice": {"shadow": ["army"]},
        "at_war": ["isengard"],
        "hands": {"shadow": ["the-shadow-is-moving"], "free": ["athelas"]},
    }
    match = ringtable.new_match("wotr", position=position)
    for key in ("die:army", "army:orthanc", "attack:fords-of-isen"):
        match.choose(key)
    match.choose("card:the-shadow-is-moving")
    deals = [match.resample("free", seed).view("shadow") for seed in range(12)]
    assert len({view["battle"]["sides"]["shadow"]["card"] for view in deals}) > 1


ELSEWHERE = """
import json, sys, ringtable
for record in json.load(sys.stdin):
    match, bot = ringtable.load(record), ringtable.bot("heuristic", 5)
    for _ in range(25):
        if not match.over:
            seat = match.decision.seat
            twin = match.resample(seat, 1)
            print(json.dumps([match.view(seat), match.decision.keys, twin.view(match.seats[-1])]))
            match.choose(bot.choose(match))
    print(match.record()["checksum"])
"""


def test_a_record_plays_on_the_same_under_any_hash_seed():
    names = ("wotr-2", "wotr-4-warriors", "cardgame-trilogy-4", "cardgame-duel-3", "five-armies-2")
    names += ("tcg-towers_block-3",)
    records = [found.record() for name in names for found in moments(name)["action"][2:9:4]]
    outputs = {
        subprocess.run(
            [sys.executable, "-c", ELSEWHERE],
            input=json.dumps(records),
            env={**os.environ, "PYTHONHASHSEED": hash_seed},
            capture_output=True,
            text=True,
            check=True,
        ).stdout
        for hash_seed in ("1", "4242")
    }
    assert len(outputs) == 1
    assert outputs.pop().count("\n") > 8 * 20
