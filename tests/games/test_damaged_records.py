"""A record with a wrong value and a right checksum is refused on opening, or else it works."""

import json
import os
import random

import pytest

import ringtable
from ringtable import BadRecord
from ringtable.core.records.files import read_record_file
from tests.support.damage import as_file, last_steps, near_miss, places, use
from tests.support.matches import play_at_random, resealed
from tests.support.set_ups import SET_UPS, moments

pytestmark = pytest.mark.slow
SEED = int(os.environ.get("PROPERTY_SEED", "0"))
NAMES = ("wotr-4-warriors", "cardgame-trilogy-4", "five-armies-2", "tcg-towers_block-3")
MAY_BE_NULL = ("mordor", "path", "fierce", "bid")


def wrong_values(path, old):
    """Of another type, or out of every range."""
    wrong = [1.0, [[]], {"nonsense": []}, "nonsense", "\ud800", -(10**6), 10**30]
    wrong += [1] if isinstance(old, bool) else [True]
    return wrong if old is None or path[-1] in MAY_BE_NULL else [*wrong, None]


@pytest.mark.parametrize("name", NAMES)
def test_a_value_of_a_wrong_type_or_range_in_any_state_is_refused(name):
    dice, by_field = random.Random(SEED), {}
    # Much of a state is empty at any one moment.
    for record in map(last_steps, moments(name)["action"][:0:-3]):
        for step in range(2):
            for path, old in places(record["steps"][step]["state"], ("steps", step, "state")):
                by_field.setdefault((path[3], len(path), type(old)), []).append((record, path, old))
    assert len(by_field) > 40
    for record, path, old in map(dice.choice, by_field.values()):
        for new in wrong_values(path, old):
            with pytest.raises(BadRecord, match=rf"damaged: steps\.{path[1]}\.state\.{path[3]}"):
                ringtable.load(json.loads(as_file(record, path, new)))


@pytest.mark.parametrize("name", NAMES)
def test_a_likely_but_wrong_value_is_refused_or_does_no_harm(name):
    dice, opened = random.Random(SEED), 0
    records = [last_steps(match) for match in dice.sample(moments(name)["action"][1:], 4)]
    for record in records * 25:
        path, new = near_miss(record, dice)
        print(path, new)
        try:
            match = read_record_file(as_file(record, path, new))
        except BadRecord:
            continue
        use(match, 6)
        opened += 1
    assert 0 < opened < 100


@pytest.mark.parametrize("name", SET_UPS)
def test_what_real_play_leads_to_is_not_refused(name):
    game, options = SET_UPS[name]
    ended = play_at_random(ringtable.new_match(game, SEED, **options), SEED, 400)
    for match in (ended, *[found[-1] for found in moments(name).values()][::4]):
        opened = read_record_file(json.dumps(last_steps(match, 40)).encode())
        assert opened.view() == match.view()


def test_twenty_thousand_fresh_deals_are_refused_before_most_are_dealt(monkeypatch):
    match = play_at_random(ringtable.new_match("tcg", 1), 1, 20)
    record, dealt = match.record(), []
    record["steps"][-1]["entries"] += [["resample", "p1", 1]] * 20_000
    monkeypatch.setattr(type(match.game), "redeal", lambda *arguments: dealt.append(arguments))
    with pytest.raises(BadRecord, match="too much work: it has over 500 entries"):
        read_record_file(json.dumps(resealed(record)).encode())
    assert not dealt
    with pytest.raises(BadRecord, match="too much work: it deals over 250 times"):
        ringtable.load(resealed(record))
    assert len(dealt) == 250
