"""Every kind of decision that Warriors or a team adds can be answered on the board."""

import random
from collections import Counter
from itertools import count

import pytest

from tests.support.wotr_page import WARRIORS_KINDS, check_controls
from tests.support.wotr_positions import EXPANDED, expanded_match

NEW_VERBS = {"summon", "reinforce", "release", "patrol-move", "unite", "leave-the-dead"}
"""Those that are offered in the base game's kinds of decision."""
EAGER = ("card:", "attack:", "summon:", "dispel:", "army:orthanc", "army:west-harondor")
MOST_GAMES, MOST_CHOICES = 3000, 45


def novelties(decision):
    if decision.kind in WARRIORS_KINDS:
        return [decision.kind]
    return [verb + ":" for key in decision.keys if (verb := key.split(":")[0]) in NEW_VERBS]


@pytest.fixture(scope="module")
def examples():
    """For each new kind of decision or key, a match that is waiting on one."""
    found, wanted = {}, WARRIORS_KINDS | {verb + ":" for verb in NEW_VERBS}
    tried = Counter()
    for seed in count():
        missing = wanted - found.keys()
        if not missing:
            return found
        assert seed < MOST_GAMES, missing
        chance = random.Random(seed)
        match = expanded_match(seed, chance)
        for _ in range(MOST_CHOICES):
            if match.over:
                break
            for name in missing.intersection(novelties(match.decision)) - found.keys():
                found[name] = match.clone()
            keys = [key for key in match.decision.keys if key != "leave-the-dead"]
            eager = [key for key in keys if key.startswith(EAGER)]
            keys = eager if eager and chance.random() < 0.8 else keys
            key = min(keys, key=lambda key: (tried[key], chance.random()))
            tried[key] += 1
            match.choose(key)


def test_every_option_of_every_new_kind_of_decision_has_a_control(server, pages, examples):
    check_controls(server, pages, examples, **EXPANDED)
