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
from ringtable.core.packs.files import as_json, as_yaml, parse
from ringtable.games.wotr import GAME
from ringtable.games.wotr.cards.catalogue import base_content
from ringtable.games.wotr.set_up import content_for
from tests.support.matches import as_seen, play, play_at_random, reloaded
from tests.support.wotr import Table

FIXTURE = Path(__file__).parents[2] / "fixtures/packs/wotr-1.yaml"
PACK = parse(FIXTURE.read_bytes())
BEACONS = {"dice": {"free": ["muster"], "shadow": ["event"]}, "hands": {"free": ["the-beacons"]}}


def cards(pack, code="en"):
    listed = GAME.wording(language(code)).cards(GAME.read_options({"pack": pack}))
    return {card["id"]: card for card in listed}


def test_a_pack_of_version_1_sets_up_its_game():
    match = ringtable.new_match("wotr", 1, pack=PACK)
    t, state = Table(match), match.known_state(None)
    assert (t.at("osgiliath"), t.at("bree")) == ("gondor 3r 1l", "")
    assert ("gondor" in state.passive, state.steps_to_war["gondor"]) == (False, 2)
    tile = match.game.wording(language("en")).reference(match.options)["tiles"]["3-c"]
    assert (tile["name"], tile["origin"]) == ("2, reveal", "pack")
    assert match.options["pack"]["cards"]["the-red-arrow"] == {"icon": "army"}
    match.check()


def test_an_added_card_is_played_and_worded_in_both_languages():
    match = play(ringtable.new_match("wotr", 1, BEACONS, pack=PACK), "die:muster")
    labels = [option["label"] for option in describe_decision(match, language("en"))["options"]]
    assert "Play The Beacons" in labels
    play(match, "card:the-beacons", "muster:lossarnach")
    assert Table(match).at("lossarnach") == "gondor 2r"
    assert any("Strážné ohně" in e["text"] for e in describe_events(match, None, language("cs")))
    assert cards(PACK)["the-beacons"]["text"] == (
        "Only if the Gondor nation is active. Move the Rohan nation a step toward war. "
        "Recruit 2 Gondor Regulars in Lossarnach or Pelargir. "
        "— Hold the Line: The enemy's Combat roll has at most 4 dice."
    )
    assert cards(PACK, "cs")["the-beacons"]["combat"]["name"] == "Držte řady"


def test_whatever_a_pack_changes_on_a_card_marks_it_and_no_other():
    pack = {
        "cards": {"athelas": {"number": 77}, "stormcrow": {"name": "Stormcrow"}},
        "combat": {"durins-bane": {"initiative": 9}},
        "tiles": {"elven-rope": {"value": 1}},
    }
    marked = {name for name, card in cards(pack).items() if card["origin"] == "pack"}
    assert marked == {"athelas", "balrog-of-moria", "elven-rope"}
    assert {card["origin"] for card in cards(None).values()} == {"public"}


def test_records_clones_and_other_processes_carry_the_pack():
    match = play_at_random(ringtable.new_match("wotr", 3, pack=PACK), 3, 300)
    twins = [reloaded(match), match.clone(), pickle.loads(pickle.dumps(match))]
    assert match.resample("free", 1).known_state(None).content is content_for(match.options)
    later = as_seen(play_at_random(match, 4, 300))
    assert all(as_seen(play_at_random(twin, 4, 300)) == later for twin in twins)


def test_a_game_without_a_pack_has_no_such_option():
    assert GAME.read_options({}) == GAME.read_options({"pack": None})
    assert "pack" not in GAME.read_options({})


@pytest.mark.parametrize("write", [as_yaml, as_json])
def test_an_unchanged_export_gives_the_same_game(write):
    pack = parse(write(GAME.pack_rules().export()).encode())
    packed, plain = ringtable.new_match("wotr", 5, pack=pack), ringtable.new_match("wotr", 5)
    assert set(packed.options["pack"]) == {"format", "version", "game", "name"}
    assert as_seen(play_at_random(packed, 5)) == as_seen(play_at_random(plain, 5))


@pytest.mark.parametrize("code", ["en", "cs"])
def test_every_printed_card_can_be_written_afresh_and_reads_the_same(code):
    whole = GAME.pack_rules().export()
    pack = {
        "cards": {f"{k}-2": c | {"combat": f"{c['combat']}-2"} for k, c in whole["cards"].items()},
        "combat": {f"{name}-2": record for name, record in whole["combat"].items()},
    }
    both = cards(pack, code)
    assert all(both[f"{name}-2"]["text"] == both[name]["text"] for name in base_content().cards)


def test_letter_case_and_the_order_of_keys_do_not_matter():
    text = FIXTURE.read_text("utf-8")
    shouted = re.sub(r"(?m)^(?!.*name).*", lambda line: line[0].upper(), text)
    reordered = json.loads(json.dumps(PACK, sort_keys=True))
    packs = [GAME.read_options({"pack": p}) for p in (PACK, parse(shouted.encode()), reordered)]
    assert len({json.dumps(pack) for pack in packs}) == 1


def event(text, card="athelas"):
    return f"cards: {{{card}: {{event: {{{text}}}}}}}"


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (
            event("does: {advance: rohun}"),
            "event.does.advance: unknown nation 'rohun'; is it rohan",
        ),
        (event("does: hael"), "unknown effect 'hael'; is it heal"),
        (event("does: heal"), "event.does: lacks points"),
        (event("does: {heal: 99}"), "from 1 to 12, not '99'"),
        (event("does: {hide: 1}"), "takes no value"),
        (event("does: {strike: {at: edora, dice: 1, needs: 4}}"), "place 'edora'; is it edoras"),
        (event("does: {summon: {who: frodo, to: bree}}"), "unknown character 'frodo'"),
        (event("does: {summon: {who: saruman, to: bree}}"), "summon: who must be of the side free"),
        (event("does: {recruit: {nation: rohan, at: bree, nazgul: 1}}"), "free has no nazgul"),
        (event("does: move-nazgul"), "move-nazgul: is only for cards of the side shadow"),
        (event("does: sow-mistrust", "stormcrow"), "needs must include unwelcome-guests"),
        (event("does: {add-tile: 1-a}"), "1-a is a standard tile"),
        (event("does: {add-tile: rope}"), "unknown tile 'rope'"),
        (event("needs: siege-battle, does: hide"), "only for a Combat effect"),
        (event("needs: {in-play: a-nazgul}, does: hide"), "who must be characters"),
        (event("lasting: [absorb, absorb]"), "each rule once"),
        (event(""), "would do nothing"),
        ("cards: {athelas: {icon: army}}", "cards.athelas.icon: the Character deck has"),
        ("cards: {athelas: {combat: scout}}", "unknown Combat effect 'scout'; is it scouts"),
        ("cards: {athelas: {combat: black-breath}}", "athelas.combat: black-breath: slay-captain"),
        ("combat: {scouts: {initiative: [1, 2]}}", "one for each item of does"),
        ("tiles: {elven-rope: {kind: standard}}", "elven-rope is a standard tile"),
        (
            "tiles: {1-a: &s {stop: yes}, 1-b: *s, 2-a: *s, 2-b: *s, 3-a: *s, 3-b: *s, 3-c: *s}",
            "tiles: 6 standard tiles must be neither an Eye nor a stop, and only 5 are",
        ),
        ("set_up: {erebor: dwarves 5r}", "it takes 7 of dwarves-regular; the game has 5"),
        ("set_up: {erebor: sauron 1r}", "set_up.erebor: its Settlement belongs to the side free"),
        ("set_up: {nurn: sauron 11r}", "10 units at most"),
        ("set_up: {bree: north 1l}", "a Leader needs a unit"),
        ("set_up: {bree: gimli}", "gimli is a character"),
        ("set_up: {fangorn: 'rohan 1r, nazgul 1'}", "both sides"),
        ("nations: {rohan: {steps_to_war: 0}}", "nations.rohan: a nation at war must be active"),
    ],
)
def test_a_pack_that_makes_no_sense_is_refused_with_record_and_field(text, problem):
    with pytest.raises(BadOption, match=re.escape(problem)):
        ringtable.new_match("wotr", pack=parse(text.encode()))


def test_a_table_card_lapses_on_a_condition_that_no_printed_card_uses():
    pack = {"cards": {"athelas": {"event": {"needs": "revealed", "lasting": "absorb"}}}}
    position = {
        "table": ["athelas"],
        "fellowship": {"hidden": False},
        "dice": {"free": ["character"], "shadow": ["event"]},
    }
    match = ringtable.new_match("wotr", 1, position, pack=pack)
    assert play(match, "die:character", "fellowship:hide").known_state(None).table == ()


def test_a_special_tile_comes_in_once_however_often_it_is_added():
    pack = {
        "tiles": {"mist": {"kind": "free", "value": -1}},
        "cards": {"athelas": {"event": {"does": [{"add-tile": "Mist"}] * 2}}},
    }
    position = {"hands": {"free": ["athelas"]}, "dice": {"free": ["event"], "shadow": ["event"]}}
    match = play(ringtable.new_match("wotr", 1, position, pack=pack), "die:event", "card:athelas")
    assert match.known_state(None).waiting_tiles == ("mist",)
