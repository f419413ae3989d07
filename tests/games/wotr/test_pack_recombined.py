"""No pack that is accepted can break a game: the vocabulary is recombined at random and played.

`PACK_SEEDS=500 pytest tests/games/wotr/test_pack_recombined.py` searches further.
"""

import json
import os
import random
from functools import cache

import pytest

import ringtable
from ringtable.core.packs.scalars import Name
from ringtable.core.packs.words import Word
from ringtable.games.wotr.board import NATIONS, REGIONS, SIDE_OF, STRONGHOLDS
from ringtable.games.wotr.cards.battle_conditions import BattleCondition
from ringtable.games.wotr.cards.catalogue import base_content
from ringtable.games.wotr.expansions.lords.packs import LordsPack
from ringtable.games.wotr.expansions.warriors.packs import WarriorsPack
from ringtable.games.wotr.figures import COMPANIONS, MINIONS
from ringtable.games.wotr.packs import validation
from ringtable.games.wotr.packs.sections import RULES
from ringtable.games.wotr.packs.vocabulary import (
    COMBAT,
    EVENT,
    GROUPS,
    VOCABULARY,
    People,
)
from ringtable.games.wotr.set_up import content_for
from tests.support.packs import Scrambler, assert_plays_to_its_end

pytestmark = pytest.mark.slow

SEEDS = 14
"""Enough to use every word."""
PEOPLE = [*COMPANIONS, *MINIONS, "gollum"]
WAR = {
    "at_war": list(SIDE_OF),
    "fellowship": {"region": "lorien", "companions": ["meriadoc"], "progress": 2},
    "empty_board": True,
    "armies": {
        "minas-tirith": "gondor 3r 1e 1l, boromir, sauron 6r 1e, nazgul 2, witch-king",
        "helms-deep": "rohan 2r 1l, gimli, isengard 4r 2e",
        "moria": "sauron 2r, nazgul 1, elves 2r 3e 1l, legolas",
        "edoras": "rohan 3r 1e 1l, aragorn, gandalf-the-white",
        "folde": "southrons 5r 1e, nazgul 2, mouth-of-sauron",
        "pelargir": "gondor 4r 1l, peregrin",
        "orthanc": "isengard 2r, saruman",
        "umbar": "southrons 6r 2e",
    },
}
MORDOR = {**WAR, "fellowship": {"region": "morannon", "mordor": 0, "companions": []}}
FACTIONS = {
    "armies": WAR["armies"]
    | {
        "umbar": "southrons 6r 2e, corsairs 3",
        "folde": "southrons 5r 1e, nazgul 2, mouth-of-sauron, dunlendings 2, spiders 2",
        "fangorn": "gandalf-the-white",
        "edoras": "rohan 3r 1e 1l",
        "erech": "aragorn",
    },
    "warriors": {
        "figures": {"eagles": {"edoras": 3}, "ents": {"fangorn": 3}, "dead-men": {"erech": 4}}
    },
}


def regions_and_people(form, rng):
    match form:
        case Name(what="region") if rng.random() < 0.6:
            return rng.choice([*WAR["armies"], *STRONGHOLDS[:4]])
        case People():
            return rng.choice([rng.choice(sorted(GROUPS)), rng.sample(PEOPLE, rng.randint(1, 2))])
    return None


def anything(form, rng):
    return Scrambler(rng, regions_and_people)(form)


def accepted(form, side, rng):
    """A card's half that passes the checks. Each part is tried alone, so fussy words get in."""
    lasting = form is EVENT and rng.random() < 0.3
    half = {"does": [], **({"lasting": []} if lasting else {})}

    def passes(data):
        return not list(validation.faults(form.read(data), side))

    for field in [*["does"] * rng.randint(1, 3), *["lasting"] * 2 * lasting]:
        while not (more := with_word(form, half, field, passes, rng)) and not half["does"]:
            pass
        half = more or half
    for field in ("needs", "lasts", "ends_on")[: 3 if lasting else 1]:
        try:
            of_battle = form is COMBAT and rng.random() < 0.3
            kind = Word(VOCABULARY, BattleCondition) if of_battle else form.forms[field]
            more = {field: anything(kind, rng), **half}
            half = more if rng.random() < 0.35 and passes(more) else half
        except (ValueError, RecursionError):
            pass
    return half


def with_word(form, half, field, passes, rng):
    words = form.forms[field].item.words
    word = rng.choice(sorted(words))
    presumed, needs = words[word].made.presumes, form.forms["needs"]
    for _ in range(25):
        try:
            more = {**half, field: [*half[field], {word: anything(words[word], rng)}]}
            if presumed:
                # Named, as the checks demand, but it need not hold.
                named = anything(Word(VOCABULARY, presumed), rng)
                more["needs"] = {
                    "any-of": [named, {"corruption-at-most": 11}, anything(needs, rng)]
                }
            if passes(more):
                return more
        except (ValueError, RecursionError):
            pass
    return None


@cache
def recombined(seed):
    rng = random.Random(seed)
    pack = {"cards": {}, "combat": {}, "tiles": {}, "set_up": {}, "nations": {}}
    special = [tile.id for tile in base_content().tiles.values() if not tile.standard]
    for name in [*base_content().cards, "new-a", "new-b"]:
        side, icon = rng.choice(sorted(NATIONS)), rng.choice(["character"] * 2 + ["army", "muster"])
        event = json.dumps(accepted(EVENT, side, rng))
        for tile in base_content().tiles.keys() - special:
            event = event.replace(f'"{tile}"', f'"{special[seed % len(special)]}"')
        effect = accepted(COMBAT, side, rng)
        pack["combat"][f"of-{name}"] = {
            "name": f"{{of}} {name}",
            "initiative": [rng.randint(0, 9) for _ in effect["does"]],
            "effect": effect,
        }
        pack["cards"][name] = {
            "name": f"{{0}} {name}",
            "side": side,
            "deck": "character" if icon == "character" else "strategy",
            "icon": icon,
            "combat": f"of-{name}",
            "event": json.loads(event),
        }
    for name in [*rng.sample(sorted(base_content().tiles), 8), "new-tile"]:
        value = rng.choice([*range(-2, 4), "eye", "die"])
        pack["tiles"][name] = {"value": value, "reveal": rng.random() < 0.4}
    for nation in rng.sample(sorted(SIDE_OF), 5):
        steps = rng.randint(0, 3)
        pack["nations"][nation] = {"steps_to_war": steps, "active": not steps or rng.random() < 0.5}
    pack["set_up"] = dict.fromkeys(rng.sample(sorted(REGIONS), 20), "none")
    wild = [region.id for region in REGIONS.values() if not region.settlement]
    armies = ["sauron 3r, isengard 1e", "nazgul 2", "gondor 1e, north 2r 1l"]
    pack["set_up"].update(zip(rng.sample(wild, 3), armies, strict=True))
    return pack


@pytest.mark.parametrize("seed", range(int(os.environ.get("PACK_SEEDS", SEEDS))))
def test_a_game_with_a_recombined_pack_is_played_to_its_end(seed):
    match = ringtable.new_match("wotr", seed, [None, WAR, MORDOR][seed % 3], pack=recombined(seed))
    assert_plays_to_its_end(match, seed, ("card:", "attack:", "draw:"))


def renumbered(data, rng):
    if isinstance(data, dict):
        return {key: renumbered(value, rng) for key, value in data.items()}
    if isinstance(data, list):
        return [renumbered(item, rng) for item in data]
    return rng.randint(1, 6) if type(data) is int else data


def expansion_record(part, name, printed, rng):
    """With other numbers, with base words among the expansion's, or with base words alone."""
    side = part.printed[part.cards][name]["side"]
    fresh, event = accepted(EVENT, side, rng), renumbered(printed["event"], rng)
    lists = {f: [*event.get(f, []), *fresh.get(f, [])] for f in ("does", "lasting")}
    before = {"does": [*fresh["does"], *event.get("does", [])]}
    return {
        "name": f"{{0}} {name}",
        **{field: rng.choice([1, 1, 3]) for field in part.card_fields},
        "combat": printed["combat"] and rng.choice([printed["combat"], "orderly-withdrawal"]),
        "event": rng.choice([event, fresh, fresh | event | lists, event | before]),
    }


def with_expansion_recombined(part, seed):
    rng, pack = random.Random(seed), dict(recombined(seed))
    cards, halves = [RULES.export()[name] for name in (part.cards, part.halves)]
    pack[part.cards], pack[part.halves] = {}, {}
    wrong = [(part.cards, n) for n in cards] + [(part.halves, n) for n in halves]
    for _ in range(4):
        for section, name in wrong:
            pack[section][name] = (
                expansion_record(part, name, cards[name], rng)
                if section == part.cards
                else renumbered({"initiative": 0, "effect": halves[name]["effect"]}, rng)
            )
        wrong = [(section, name) for section, name in wrong if refused(part, pack, section, name)]
    for section, name in wrong:
        del pack[section][name]
    return pack


def refused(part, pack, section, name):
    try:
        return any(part.problems(RULES.records({section: {name: pack[section][name]}})))
    except ValueError:
        return True


@pytest.mark.parametrize("seed", range(int(os.environ.get("PACK_SEEDS", "1"))))
def test_a_warriors_game_with_a_recombined_pack_is_played_to_its_end(seed):
    position = [WAR | FACTIONS, None, MORDOR | FACTIONS][seed % 3]
    pack, players = with_expansion_recombined(WarriorsPack(), seed), [2, 4, 2, 3][seed % 4]
    match = ringtable.new_match("wotr", seed, position, warriors=True, players=players, pack=pack)
    assert len(match.options["pack"]["warriors_cards"]) > 25
    assert_plays_to_its_end(match, seed, ("card:", "attack:", "draw:"))


@pytest.mark.parametrize("seed", range(int(os.environ.get("PACK_SEEDS", "1"))))
def test_a_lords_game_with_a_recombined_pack_is_played_to_its_end(seed):
    pack = with_expansion_recombined(LordsPack(), seed)
    match = ringtable.new_match("wotr", seed, [WAR, None, MORDOR][seed % 3], lords=True, pack=pack)
    assert len(match.options["pack"]["lords_cards"]) > 8
    assert_plays_to_its_end(match, seed, ("card:", "attack:", "draw:"))


def test_the_recombined_packs_use_every_word():
    used = set()
    for seed in range(SEEDS):
        for card in content_for({"pack": RULES.normalise(recombined(seed))}).cards.values():
            used |= {
                type(word)
                for word in validation.words_of(card.event) + validation.words_of(card.combat)
            }
    assert used == set(VOCABULARY.words)
