"""Crowded positions of War of the Ring, from which seeded play soon meets every question."""

import random
from typing import Any

import ringtable
from ringtable.core.match import Match
from ringtable.games.wotr.cards.catalogue import base_content
from ringtable.games.wotr.set_up import content_for

EXPANDED: dict[str, Any] = {"players": 4, "warriors": True}
FRONT: dict[str, Any] = {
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
BASE_POSITIONS: list[dict[str, Any]] = [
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
WAR: dict[str, Any] = {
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
EXPANDED_POSITIONS: list[dict[str, Any]] = [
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
LORDS: dict[str, Any] = {"players": 4, "warriors": True, "lords": True, "council": True}
KEEPERS: dict[str, Any] = {
    "turn": 3,
    "at_war": ["gondor", "elves", "sauron"],
    "hunt_box": {"shadow": 5},
    "dice": {"free": ["character", "event"], "shadow": ["army", "muster"]},
    "armies": {
        "rivendell": "elves 2e 1l, elrond",
        "lorien": "elves 1r 2e 1l, galadriel",
        "osgiliath": "gondor 1r, meriadoc",
        "north-ithilien": "sauron 5r, nazgul 1, gothmog, mouth-of-sauron",
        "morannon": "sauron 1r, witch-king",
    },
    "fellowship": {"region": "hollin", "progress": 1},
    "hands": {
        "gondor": ["wind-from-the-west", "three-rings-for-the-elven-kings"],
        "witch-king": ["captain-of-despair", "the-gates-are-closed", "madness-and-horror"],
        "saruman": ["a-balrog-is-come", "shadow-of-dol-guldur", "wormtongue"],
    },
    "lords": {
        "versions": ["gandalf-the-grey-narya", "meriadoc-hobbit-of-the-shire", "witch-king-chief"],
        "hidden": ["boromir", "gimli", "legolas", "peregrin", "strider"],
    },
}
LORDS_POSITIONS: list[dict[str, Any]] = [
    {},
    KEEPERS | {"lords": KEEPERS["lords"] | {"rings": {"narya": "shadow", "nenya": "shadow"}}},
    KEEPERS
    | {
        "dice": {"free": ["character"], "shadow": []},
        "table": ["the-lore-of-the-elven-rings", "we-wont-go-back"],
        "lords": KEEPERS["lords"] | {"smeagol": "guide"},
        "chance": {"tile": ["smeagol-a"], "nenya-die": ["eye-remove"]},
    },
    KEEPERS
    | {
        "fellowship": {"region": "hollin", "companions": []},
        "table": ["we-shall-get-it"],
        "lords": {"versions": []},
        "tokens": {"held": ["free-draw", "free-advance", "shadow-advance"]},
    },
]


def base_match(seed: int, chance: random.Random) -> Match:
    position = BASE_POSITIONS[seed % len(BASE_POSITIONS)]
    spare = [card for card in base_content().cards.values() if card.id not in position["table"]]
    hands = {
        side: chance.sample([card.id for card in spare if card.side == side], 6)
        for side in ("free", "shadow")
    }
    return ringtable.new_match("wotr", seed=seed, position=position | {"hands": hands})


def expanded_match(seed: int, chance: random.Random) -> Match:
    position = EXPANDED_POSITIONS[seed % len(EXPANDED_POSITIONS)]
    cards = content_for(EXPANDED).cards.values()
    taken = {*content_for({}).cards, *position["table"], *position["played"]}
    hands = {}
    for side, seats in {"free": ("gondor", "rohan"), "shadow": ("witch-king", "saruman")}.items():
        own = [c for c in cards if c.side == side and c.id not in taken and c.deck != "call"]
        dealt = [card.id for card in chance.sample(own, 6)]
        hands |= {seats[0]: dealt[:3], seats[1]: dealt[3:]}
    return ringtable.new_match("wotr", seed=seed, position=position | {"hands": hands}, **EXPANDED)


def lords_match(seed: int, chance: random.Random) -> Match:
    position = LORDS_POSITIONS[seed % len(LORDS_POSITIONS)]
    return ringtable.new_match("wotr", seed=seed, position=position, **LORDS)
