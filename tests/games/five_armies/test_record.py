"""A record of state version 1 still opens."""

import json
from pathlib import Path

import ringtable
from tests.support.five_armies import Table

FIXTURE = Path(__file__).parents[2] / "fixtures" / "records" / "five-armies-1.json"


def test_a_record_made_in_a_combat_keeps_its_secret_and_goes_on():
    t = Table(ringtable.load(json.loads(FIXTURE.read_bytes())))
    assert (t.asked, t.army("v8")) == (("free", "maneuver"), "great-orcs, 3 orcs")
    assert t.forces[0]["chosen"] is None
    assert t.choose("maneuver:regroup").events("maneuver")[0]["card"] == "great-orcs"
