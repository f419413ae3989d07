"""No pack that is accepted can break a game: the vocabulary is recombined at random and played.

`PACK_SEEDS=500 pytest tests/games/cardgame/test_pack_recombined.py` searches further.
"""

import os
import random
from functools import cache

import pytest

import ringtable
from ringtable.core.packs.scalars import Name
from ringtable.games.cardgame import GAME, terms
from ringtable.games.cardgame.cards.catalogue import PLACES
from ringtable.games.cardgame.data import TABLES
from ringtable.games.cardgame.packs import rules, validation
from ringtable.games.cardgame.packs.rules import RULES
from ringtable.games.cardgame.packs.sections import SECTIONS
from ringtable.games.cardgame.packs.vocabulary import ABILITIES, EFFECTS, VOCABULARY, Selector
from ringtable.games.cardgame.scenarios import SCENARIOS
from tests.support.packs import Scrambler, assert_plays_to_its_end

pytestmark = pytest.mark.slow

SET_UPS = [(scenario, players) for scenario, own in SCENARIOS.items() for players in own]
PRINTED = RULES.records({})
FACTIONS = {s: [f for f, own in terms.SIDE_OF_FACTION.items() if own == s] for s in terms.SIDES}


def zones_and_cards(form, rng):
    if isinstance(form, Name) and form.what == "zone":
        return rng.choice([terms.PATH, terms.PATH, terms.RESERVE, *terms.ZONES])
    if not isinstance(form, Selector):
        return None
    wide = {"kinds": rng.sample(terms.KINDS, 2), "factions": rng.choice([*FACTIONS.values()])}
    named = rng.sample(sorted(TABLES["cards"]), 3)
    return rng.choice([{}, wide, {"kinds": wide["kinds"]}, {"keyword": terms.NAZGUL}, named])


def accepted(form, kind, scramble, may_link):
    """A text that passes the checks. Each word has many tries, so fussy ones get in."""
    text, words, rng = [], form.item.words, scramble.rng
    names = [name for name, one in words.items() if kind in (one.made.only_on or [kind])]
    busy = [name for name in names if name in ("event", "when-played", "action")]
    wanted = rng.randint(1, 3)
    while len(text) < wanted:
        word = rng.choice(busy if busy and rng.random() < 0.5 else names)
        for _ in range(8):
            try:
                more = [*text, {word: scramble(words[word], 1)}]
                pieces = form.read(more)
            except (ValueError, RecursionError):
                continue
            linking = not may_link and validation.sets_off_more(pieces)
            if not linking and not any(rules.text_faults(pieces, kind, PRINTED)):
                text = more
                break
    return text


def card(kind, faction, scramble, may_link):
    rng, side = scramble.rng, terms.SIDE_OF_FACTION[faction]
    record = {"faction": faction, "abilities": accepted(ABILITIES, kind, scramble, may_link)}
    if kind != terms.EVENT:
        record |= {"attack": rng.randint(0, 3), "defense": rng.randint(0, 3)}
    if kind == terms.CHARACTER:
        record |= {"paths": rng.sample(range(1, 10), 6), "path_icons": rng.randint(0, 2)}
        record |= {"lead_attack": 0, "lead_defense": 0} if rng.random() < 0.7 else {}
    if kind == terms.ITEM:
        record["wielders"] = {"kinds": terms.CHARACTER, "factions": FACTIONS[side]}
    return record


def location(table, scramble, may_link):
    rng, side = scramble.rng, scramble.rng.choice(terms.SIDES)
    does = accepted(EFFECTS, SECTIONS[table].what, scramble, may_link)
    record = {"points": rng.randint(0, 2), "defense": rng.randint(0, 3), "does": does}
    if table == "paths":
        return record
    ours, theirs = [rng.sample(FACTIONS[s], 3) for s in (side, terms.ENEMY[side])]
    return record | {"side": side, "defenders": ours, "attackers": theirs}


@cache
def recombined(seed):
    rng = random.Random(seed)
    scramble, pack = Scrambler(rng, zones_and_cards), {table: {} for table in SECTIONS}
    linking = rng.sample([name for table in SECTIONS for name in TABLES[table]], 42)
    for name, row in TABLES["cards"].items():
        pack["cards"][name] = card(row["kind"], row["faction"], scramble, name in linking)
    for kind in terms.KINDS:
        record = card(kind, rng.choice(sorted(terms.SIDE_OF_FACTION)), scramble, False)
        pack["cards"][f"new-{kind}"] = record | {"name": "{0} {card}", "kind": kind, "copies": 2}
    for table in PLACES:
        for name in TABLES[table]:
            pack[table][name] = location(table, scramble, name in linking)
        pack[table][f"new-{table}"] = location(table, scramble, True) | {"name": "{location}"}
    pack["paths"]["new-paths"]["number"] = rng.randint(1, terms.LAST_PATH)
    return RULES.normalise(pack)


def new_match(seed):
    scenario, players = SET_UPS[(2 * seed + seed // 3 + 1) % len(SET_UPS)]
    pack = recombined(seed)
    return ringtable.new_match("cardgame", seed, scenario=scenario, players=players, pack=pack)


@pytest.mark.parametrize("seed", range(int(os.environ.get("PACK_SEEDS", "2"))))
def test_a_game_with_a_recombined_pack_is_played_to_its_end(seed):
    assert_plays_to_its_end(new_match(seed), seed, ("play:", "use:", "move:", "accept"))


@pytest.mark.parametrize("seed", range(int(os.environ.get("PACK_SEEDS", "2"))))
def test_players_who_do_all_that_they_can_still_come_to_the_end(seed):
    match, rng = new_match(seed), random.Random(seed)
    for _ in range(10_000):
        if not match.over:
            keys = match.decision.keys
            eager = [key for key in keys if key.startswith(("play:", "use:", "accept"))]
            match.choose(rng.choice(eager or [key for key in keys if key != "pass"] or keys))
    assert match.over
    assert match.resample(match.seats[0], seed).view(match.seats[0]) == match.view(match.seats[0])


def test_the_recombined_packs_use_every_word():
    texts = []
    for content in [GAME.content({"pack": recombined(seed)}) for seed in range(2)]:
        texts += [one.abilities for one in content.cards.values()]
        texts += [one.does for one in content.locations.values()]
    assert {type(word) for word in VOCABULARY.within(texts)} == set(VOCABULARY.words)
