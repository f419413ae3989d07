"""A record of state version 1 still opens."""

import json
from pathlib import Path

import ringtable
from tests.support.tcg import Table

FIXTURE = Path(__file__).parents[2] / "fixtures" / "records" / "tcg-1.json"


def test_a_record_made_in_a_skirmish_keeps_its_bonus_and_goes_on():
    """Gimli has played Axe Strike, and Uruk Brood has paid to spot the two other Uruk-hai."""
    match = ringtable.load(json.loads(FIXTURE.read_bytes()))
    assert (match.decision.seat, match.decision.kind) == ("p2", "count")
    match.choose("count:1")
    t = Table(match)
    assert (t.strength("gimli", "uruk-brood"), t.wounds("gimli"), t.twilight) == ((11, 10), 1, 1)
    assert not t.end_actions().in_play("uruk-brood")
