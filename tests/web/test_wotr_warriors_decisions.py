"""Every kind of decision that Warriors or a team adds can be answered on the board."""

import random
from collections import Counter
from itertools import count

import pytest

import ringtable
from ringtable.games.wotr.set_up import content_for
from tests.support.wotr_page import EXPANSION_KINDS, check_controls

OPTIONS = {"players": 4, "warriors": True}
KINDS = EXPANSION_KINDS
NEW_VERBS = {"summon", "reinforce", "release", "patrol-move", "unite", "leave-the-dead"}
"""Those that are offered in the base game's kinds of decision."""
EAGER = ("card:", "attack:", "summon:", "dispel:", "army:orthanc", "army:west-harondor")
MOST_GAMES, MOST_CHOICES = 3000, 45
WAR = {
    "turn": 3,
    "at_war": ["gondor", "rohan", "elves", "sauron", "isengard", "southrons"],
    "hunt_box": {"shadow": 4},
    "dice": {
        "free": ["event", "character", "faction-recruit-play"],
        "shadow": ["event", "army", "faction-wild"],
    },
    "armies": {
        "fangorn": "gandalf-the-grey",
        "orthanc": "isengard 3r, saruman, dunlendings 2",
        "fords-of-isen": "rohan 3r 1l, gondor 1r, gimli, spiders 1",
        "pelargir": "gondor 3r 1l, boromir",
        "lamedon": "gondor 1r, strider",
        "west-harondor": "southrons 3r, corsairs 2",
        "erech": "southrons 4r, nazgul 1",
        "anfalas": "southrons 1r",
        "hollin": "sauron 1r, spiders 2, nazgul 1",
        "folde": "gondor 1r",
    },
    "fellowship": {"region": "hollin", "progress": 1},
    "table": ["majesty-and-glory", "take-someone-you-can-trust", "black-sails"],
    "played": ["the-dark-door", "evil-things"],
    "team": {"apart": ["fords-of-isen"]},
}
ENTS = {"ents": {"fangorn": 3, "old-forest": 1}, "eagles": {"eastemnet": 2, "hollin": 1}}
POSITIONS = [
    WAR
    | {
        "table": [*WAR["table"], "in-long-swift-lines", "saruman-is-a-neighbour"],
        "warriors": {
            "figures": ENTS | {"dead-men": {"lamedon": 4}},
            "second_entwood": True,
            "on_card": {"eagles": 2, "ents": 1},
        },
    },
    WAR
    | {
        "dice": {"free": ["event", "muster"], "shadow": ["muster", "character"]},
        "armies": WAR["armies"]
        | {
            "lamedon": "gondor 1r, strider, legolas",
            "orthanc": "isengard 3r, saruman",
            "helms-deep": "rohan 1r",
            "westemnet": "rohan 2r 1l, spiders 1",
        },
        "warriors": {"extra": {"dunlendings": 1}},
    },
]


def deal(chance, position):
    cards = content_for(OPTIONS).cards.values()
    taken = {*content_for({}).cards, *position["table"], *position["played"]}
    hands = {}
    for side, seats in {"free": ("gondor", "rohan"), "shadow": ("witch-king", "saruman")}.items():
        own = [c for c in cards if c.side == side and c.id not in taken and c.deck != "call"]
        dealt = [card.id for card in chance.sample(own, 6)]
        hands |= {seats[0]: dealt[:3], seats[1]: dealt[3:]}
    return hands


def novelties(decision):
    if decision.kind in KINDS:
        return [decision.kind]
    return [verb + ":" for key in decision.keys if (verb := key.split(":")[0]) in NEW_VERBS]


@pytest.fixture(scope="module")
def examples():
    """For each new kind of decision or key, a match that is waiting on one."""
    found, wanted = {}, KINDS | {verb + ":" for verb in NEW_VERBS}
    tried = Counter()
    for seed in count():
        missing = wanted - found.keys()
        if not missing:
            return found
        assert seed < MOST_GAMES, missing
        chance, position = random.Random(seed), POSITIONS[seed % len(POSITIONS)]
        position = position | {"hands": deal(chance, position)}
        match = ringtable.new_match("wotr", seed=seed, position=position, **OPTIONS)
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
    check_controls(server, pages, examples, **OPTIONS)
