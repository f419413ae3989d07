"""No pack that is accepted can break a game: the vocabulary is recombined at random and played.

`PACK_SEEDS=500 pytest tests/games/wotr/test_pack_recombined.py` searches further.
"""

import json
import os
import random

import pytest

import ringtable
from ringtable.core.describe import describe_decision, describe_events
from ringtable.core.language import language
from ringtable.core.pack_values import BadPack, Value
from ringtable.core.pack_words import REQUIRED, Fields, Flag, Many, Name, Number, Word
from ringtable.games.wotr.board import NATIONS, REGIONS, SIDE_OF, STRONGHOLDS
from ringtable.games.wotr.cards.catalogue import base_content, content_for
from ringtable.games.wotr.figures import COMPANIONS, MINIONS
from ringtable.games.wotr.packs import sense
from ringtable.games.wotr.packs.sections import RULES
from ringtable.games.wotr.packs.vocabulary import COMBAT, EVENT, GROUPS, VOCABULARY, People
from tests.support.matches import as_seen, reloaded

pytestmark = pytest.mark.slow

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


def anything(form, rng, depth=0):
    """Data of the right shape, with no regard for sense."""
    match form:
        case Flag():
            return rng.random() < 0.5
        case Number():
            return rng.choice([*range(form.least, form.most + 1), *form.names])
        case Name(what="region") if rng.random() < 0.6:
            return rng.choice([*WAR["armies"], *STRONGHOLDS[:4]])
        case Name():
            return rng.choice(sorted(form.names))
        case People():
            return rng.choice([rng.choice(sorted(GROUPS)), rng.sample(PEOPLE, rng.randint(1, 2))])
        case Many():
            return [anything(form.item, rng, depth) for _ in range(rng.choice([1, 1, 2, 3]))]
        case Word():
            word = rng.choice(sorted(form.words))
            return {word: anything(form.words[word], rng, depth + 1)}
    assert isinstance(form, Fields)
    if depth > 4:
        raise RecursionError
    return {
        name: anything(one.form, rng, depth)
        for name, one in form.parameters.items()
        if one.default is REQUIRED or rng.random() < 0.4
    }


def accepted(form, side, rng):
    """A card's half that passes the checks. Each part is tried alone, so fussy words get in."""
    lasting = form is EVENT and rng.random() < 0.3
    half = {"does": [], **({"lasting": []} if lasting else {})}

    def passes(data):
        return not list(sense.faults(form.read(Value(data)), side))

    for field in [*["does"] * rng.randint(1, 3), *["lasting"] * 2 * lasting]:
        while not (more := with_word(form, half, field, passes, rng)) and not half["does"]:
            pass
        half = more or half
    for field in ("needs", "lasts", "ends_on")[: 3 if lasting else 1]:
        try:
            more = {field: anything(form.parameters[field].form, rng), **half}
            half = more if rng.random() < 0.35 and passes(more) else half
        except (BadPack, RecursionError):
            pass
    return half


def with_word(form, half, field, passes, rng):
    words = form.parameters[field].form.item.words
    word = rng.choice(sorted(words))
    presumed, needs = sense.PRESUMES.get(words[word].made), form.parameters["needs"].form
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
        except (BadPack, RecursionError):
            pass
    return None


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


@pytest.mark.parametrize("seed", range(int(os.environ.get("PACK_SEEDS", "9"))))
def test_a_game_with_a_recombined_pack_is_played_to_its_end(seed):
    rng, t = random.Random(seed), language(["en", "cs"][seed % 2])
    position = [None, WAR, MORDOR][seed % 3]
    match = ringtable.new_match("wotr", seed, position, pack=recombined(seed))
    assert RULES.normalise(json.loads(json.dumps(match.options["pack"]))) == match.options["pack"]
    assert all(card["text"] for card in match.game.wording(t).cards(match.options))
    bot = ringtable.bot("heuristic", seed)
    for _ in range(20_000):
        if match.over:
            break
        keys = match.decision.keys
        assert 0 < len(keys) == len(set(keys)), match.decision
        assert describe_decision(match, t)["prompt"]
        eager = [key for key in keys if key.startswith(("card:", "attack:", "draw:"))]
        advised = bot.choose(match)
        match.choose(rng.choice([advised, rng.choice(keys), *[rng.choice(eager or keys)] * 2]))
        match.check()
    assert match.over
    assert all(event["text"] for event in describe_events(match, "free", t))
    assert as_seen(reloaded(match)) == as_seen(match)


def test_the_recombined_packs_use_every_word():
    used = set()
    for seed in range(9):
        for card in content_for({"pack": RULES.normalise(recombined(seed))}).cards.values():
            used |= {
                type(word) for word in sense.words_of(card.event) + sense.words_of(card.combat)
            }
    assert used == set(VOCABULARY.words)
