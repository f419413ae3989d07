"""Every kind of decision can be answered on the board, without the list of options.

The decisions are found by seeded play in this process, and handed to the page as its props.
"""

import random
from itertools import chain

import pytest

import ringtable
from ringtable.games.wotr.cards.catalogue import base_content
from tests.support.wotr_page import BASE_KINDS, check_controls

MOST_GAMES, MOST_CHOICES = 20_000, 70
FRUITFUL_SEEDS = (2409, 1343, 688, 158, 144, 105, 96)
"""They meet the rarest kinds. When a rule changes that, the search only takes longer."""
FRONT = {
    "at_war": ["gondor", "rohan", "elves", "sauron", "isengard", "southrons"],
    "rings": {"free": 2, "shadow": 1},
    "hunt_box": {"shadow": 4, "free": 1},
    "dice": {
        "free": ["will-of-the-west", "event", "character"],
        "shadow": ["character", "muster-army", "event"],
    },
    "armies": {
        "north-ithilien": "sauron 2r 2e, southrons 2r 1e, nazgul 2, witch-king",
        "osgiliath": "gondor 5r 2e 1l, boromir, gimli",
        "fords-of-isen": "rohan 3r 1e 1l, gondor 1r, strider, meriadoc",
        "helms-deep": "rohan 2r 1l, isengard 2r 2e, nazgul 1",
        "orthanc": "isengard 4r 1e, saruman",
        "erech": "southrons 5r",
        "hollin": "sauron 1r, nazgul 1",
        "barad-dur": "sauron 1r",
        "morannon": "",
        "minas-morgul": "sauron 5r",
        "eastemnet": "sauron 2r, nazgul 2",
    },
    "fellowship": {"region": "hollin", "progress": 3, "corruption": 2},
    "table": ["balrog-of-moria", "flocks-of-crebain", "worn-with-sorrow-and-toil"],
}
POSITIONS = [
    FRONT,
    FRONT
    | {
        "armies": FRONT["armies"]
        | {"osgiliath": "gondor 5r 2e 1l, gandalf-the-white", "lorien": "elves 1r 2e 1l, legolas"},
        "table": ["the-palantir-of-orthanc", "mithril-coat-and-sting", "a-power-too-great"],
    },
    FRONT
    | {
        "armies": FRONT["armies"] | {"fords-of-isen": "rohan 3r 1e 1l"},
        "at_war": ["sauron", "isengard"],
        "table": ["wizards-staff"],
    },
    FRONT
    | {
        "fellowship": {"region": "hollin", "progress": 2, "companions": []},
        "dice": {"free": ["event"], "shadow": ["event"]},
    },
]

KINDS = BASE_KINDS
"""The others are in test_wotr_warriors_decisions.py."""


@pytest.fixture(scope="module")
def examples():
    """For each kind of decision, a match that is waiting on one."""
    found, cards = {}, base_content().cards.values()
    for seed in chain(FRUITFUL_SEEDS, range(MOST_GAMES)):
        chance, position = random.Random(seed), POSITIONS[seed % len(POSITIONS)]
        spare = [card for card in cards if card.id not in position["table"]]
        hands = {
            side: chance.sample([card.id for card in spare if card.side == side], 6)
            for side in ("free", "shadow")
        }
        match = ringtable.new_match("wotr", seed=seed, position=position | {"hands": hands})
        for _ in range(MOST_CHOICES):
            if match.over:
                break
            if match.decision.kind not in found:
                found[match.decision.kind] = match.clone()
            keys = match.decision.keys
            eager = [key for key in keys if key.startswith(("card:", "attack:"))]
            match.choose(chance.choice(eager if eager and chance.random() < 0.7 else keys))
        if found.keys() == KINDS:
            break
    assert KINDS - found.keys() == set()
    return found


def test_every_option_of_every_kind_of_decision_has_a_control(server, pages, examples):
    check_controls(server, pages, examples)
