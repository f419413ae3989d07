"""The calculated odds of a round, against the engine's own combats."""

from collections import Counter

import pytest

from ringtable.games.five_armies import chances
from tests.support.five_armies import attack
from tests.support.matches import about

TRIALS = 800


@pytest.mark.parametrize(
    ("attacker", "defender"), [("2 great-orcs", "lake-men"), ("3 lake-men", "orcs")]
)
def test_a_round_destroys_armies_as_often_as_calculated(attacker, defender):
    match = attack(attacker, defender).match
    state = match.known_state(match.decision.seat)
    calculated = chances.ahead(state, state.combat.attacker.side, "v6", "v7")
    ends = Counter()
    for seed in range(TRIALS):
        twin = match.resample(match.decision.seat, seed)
        while twin.step == match.step and twin.decision.kind not in ("press", "retreat", "advance"):
            keys = twin.decision.keys
            twin.choose("maneuver:regroup" if "maneuver:regroup" in keys else keys[-1])
        ends["v7" not in twin.now.play.state.armies] += 1
    assert 0.05 < calculated.attacker_wins < 0.95
    assert ends[True] == about(calculated.attacker_wins + calculated.both_destroyed, TRIALS)
