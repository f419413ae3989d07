"""Games with a content pack, and the packs that are refused."""

import json
import pickle
import re
from pathlib import Path

import pytest

import ringtable
from ringtable.core.describe import describe_decision, describe_events
from ringtable.core.errors import BadOption
from ringtable.core.language import language
from ringtable.core.packs.files import as_yaml, parse
from ringtable.core.registry import read_pack
from ringtable.games.cardgame import GAME
from ringtable.games.cardgame.packs import rules
from tests.support.matches import as_seen, play, play_at_random, reloaded

FIXTURE = Path(__file__).parents[2] / "fixtures/packs/cardgame-1.yaml"
PACK = parse(FIXTURE.read_bytes())


def cards(pack, code="en", **options):
    options = GAME.read_options({"pack": pack, **options})
    return {card["id"]: card for card in GAME.wording(language(code), options).cards(options)}


def test_a_pack_of_version_1_says_what_it_changes():
    assert GAME.pack_rules().summary(read_pack(PACK), language("en")) == [
        "Beregond of the Guard: newly added",
        "Gimli: attack 1 → 3",
        "Bag End: points 1 → 3",
        "Woody End: newly added",
        "Cair Andros: newly added",
    ]


def test_an_added_card_is_played_to_an_added_battleground():
    position = {"hands": ["beregond", "boromir"], "battlegrounds": {"cair-andros": []}}
    match = ringtable.new_match("cardgame", 1, position | {"to_act": "aragorn"}, pack=PACK)
    labels = [option["label"] for option in describe_decision(match, language("en"))["options"]]
    assert "Play Beregond of the Guard" in labels
    view = play(match, "play:beregond", "to:cair-andros").view("free")
    assert view["battlegrounds"][0]["defense"] == 1 + 1 + 2
    assert view["players"]["aragorn"]["counts"]["hand"] == 2
    assert any("ze Stráže" in e["text"] for e in describe_events(match, None, language("cs")))


def test_a_packs_records_are_marked_and_worded_in_both_languages():
    options = GAME.read_options({"pack": PACK})
    reference = GAME.wording(language("en"), options).reference(options)
    assert reference["cards"]["beregond"]["paragraphs"] == [
        "+2 defense if it is at Cair Andros.",
        "On being played: draw 2 cards.",
    ]
    assert reference["locations"]["path-woody-end"]["origin"] == "pack"
    english, czech = cards(PACK), cards(PACK, "cs")
    marked = {name for name, card in english.items() if card["origin"] == "pack"}
    assert marked == {"gimli", "beregond", "path-bag-end", "path-woody-end", "cair-andros"}
    assert [czech[name]["name"] for name in ("path-woody-end", "cair-andros")] == [
        *("Zálesí", "Cair Andros"),
    ]
    assert czech["path-woody-end"]["text"] == czech["path-henneth-annun"]["text"].replace(
        "Dúnadanů", "Elfů"
    )


def test_the_fellowship_scenario_takes_corrections_and_no_additions():
    listed = cards(PACK, scenario="fellowship")
    assert listed["gimli"]["attack"] == 3
    assert listed.keys() == cards(None, scenario="fellowship").keys()


def test_records_clones_and_other_processes_carry_the_pack():
    match = play_at_random(ringtable.new_match("cardgame", 3, pack=PACK), 3, 60)
    twins = [reloaded(match), match.clone(), pickle.loads(pickle.dumps(match))]
    assert "cair-andros" in json.dumps(match.record()["options"]["pack"])
    later = as_seen(play_at_random(match, 4, 60))
    assert all(as_seen(play_at_random(twin, 4, 60)) == later for twin in twins)


def test_an_unchanged_export_gives_the_same_game():
    pack = parse(as_yaml(GAME.pack_rules().export()).encode())
    packed, plain = [ringtable.new_match("cardgame", 5, pack=one) for one in (pack, None)]
    assert set(packed.options["pack"]) == {"format", "version", "game", "name"}
    assert "pack" not in plain.options
    assert as_seen(play_at_random(packed, 5)) == as_seen(play_at_random(plain, 5))


def test_every_printed_record_made_afresh_from_its_export_reads_and_plays_the_same():
    whole = GAME.pack_rules().export()
    pack = {
        section: {name: record | {"name_cs": "X"} for name, record in whole[section].items()}
        for section in GAME.pack_rules().sections
    }
    assert cards(pack) == {name: card | {"origin": "pack"} for name, card in cards(None).items()}
    packed, plain = [ringtable.new_match("cardgame", 6, pack=one) for one in (pack, None)]
    assert as_seen(play_at_random(packed, 6)) == as_seen(play_at_random(plain, 6))


def test_letter_case_and_the_order_of_keys_do_not_matter():
    shouted = re.sub(r"(?m)^(?!.*name).*", lambda line: line[0].upper(), FIXTURE.read_text("utf-8"))
    reordered = json.loads(json.dumps(PACK, sort_keys=True))
    assert len({json.dumps(read_pack(p)) for p in (PACK, parse(shouted.encode()), reordered)}) == 1


def chain(length):
    """Battlegrounds that each activate the next, from as deep in their text as is allowed."""
    battlegrounds = {}
    for nth in range(length):
        does = {"activate": f"link-{(nth + 1) % length}"}
        for _ in range(3):
            does = {"each": {"side": "free", "does": [does]}}
        battlegrounds[f"link-{nth}"] = PACK["battlegrounds"]["cair-andros"] | {"does": [does]}
    return {"battlegrounds": battlegrounds}


def test_a_long_chain_of_activations_is_played_and_a_longer_one_refused():
    position = {"phase": "locations", "chance": {"battleground": ["link-0"]}}
    match = ringtable.new_match("cardgame", 1, position, pack=chain(30))
    assert len(match.view(None)["battlegrounds"]) == 30
    with pytest.raises(BadOption, match=f"{rules.MOST_LINKS} cards and locations may play"):
        ringtable.new_match("cardgame", pack=chain(35))


def ability(text, card="gimli"):
    return f"cards: {{{card}: {{abilities: [{text}]}}}}"


def played(text, card="gimli"):
    return ability(f"when-played: [{text}]", card)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("cards: {gimly: {attack: 2}}", "a new card needs name, faction, kind; is it gimli?"),
        ("cards: {gimli: {attack: 10}}", "cards.gimli.attack: must be a whole number from 0 to 9"),
        ("cards: {gimli: {keywords: weapon}}", "gimli.keywords: only an item can be a weapon"),
        ("cards: {mordor-orcs: {paths: 8}}", "mordor-orcs.paths: a card of the kind army has none"),
        ("cards: {sting: {wielders: null}}", "cards.sting.wielders: an item needs them"),
        ("cards: {sting: {wielders: frodo-bagins}}", "is it frodo-baggins?"),
        ("cards: {sting: {wielders: {factions: hobbit}}}", "is not a character of the side free"),
        ("cards: {sting: {wielders: {keyword: ent, factions: elf}}}", "wielders: no card fits"),
        ("cards: {sting: {wielders: {named: gimli, kinds: army}}}", "named goes with no other"),
        ("cards: {moria: {name: X, faction: elf, kind: army}}", "the id moria belongs to"),
        ("cards: {reserve: {name: X, faction: elf, kind: army}}", "the id reserve belongs to"),
        ("cards: {high-elves-2: {name: X, faction: elf, kind: army}}", "high-elves-2 belongs to"),
        ("cards: {strider: {copies: 2}}", "cards.aragorn.abilities: remove: strider has copies"),
        (played("drew: 1"), "unknown effect 'drew'; is it draw?"),
        (played("remove: gimly"), "cards.gimli.abilities: remove: unknown card 'gimly'"),
        (played("activate: path-morgai"), "unknown battleground 'path-morgai'"),
        (played("ride: path"), "ride: is only for a card of the kind item"),
        (played("empower: 1"), "empower needs the zone path"),
        (played("may: {cost: scry, does: scry}"), "may: cost must be one of"),
        (played("muster: {count: 3, cards: {}, to: here}"), "only for a battleground"),
        (played("cycle-this", "high-elves"), "only for a card of the kind character or item"),
        (played(", ".join(["scry"] * 20) + "], when-played: [" + "scry, " * 20), "40 words"),
        (played("either: [scry, " * 4 + "scry" + "]" * 4), "nested 4 deep at most"),
        (ability("survives: always", "high-elves"), "could be played again and again"),
        (ability("action: {zone: reserve, does: {corrupt: 1}}"), "could be taken for ever"),
        (ability("action: {zone: path, does: scry, cost: {cycle: 1}}"), "could be taken for ever"),
        (ability("carryover: this-round"), "an event, and no other card, has the zone"),
        (ability("extra-draw: {then: change-path}"), "in the Draw step"),
        (ability("foresight, foresight"), "a card may have only one"),
        (ability("", "the-red-arrow"), "an event needs one"),
        ("paths: {path-morgai: {does: eliminate-this}}", "paths.path-morgai.does: eliminate-this"),
        ("paths: {path-amon-hen: {number: 8}}", "none has the number 6 in the scenario fellowship"),
        ("battlegrounds: {moria: {side: free}}", "moria.defenders: monstrous is not of the side"),
    ],
)
def test_a_pack_that_makes_no_sense_is_refused_with_record_and_field(text, problem):
    with pytest.raises(BadOption, match=re.escape(problem)):
        ringtable.new_match("cardgame", pack=parse(text.encode()))
