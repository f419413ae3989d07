"""A content pack in a game with Warriors of Middle-earth."""

import re
from pathlib import Path

import pytest

import ringtable
from ringtable.core.errors import BadOption
from ringtable.core.language import language
from ringtable.core.packs.files import parse
from ringtable.games.wotr import GAME
from ringtable.games.wotr.expansions.warriors import catalogue as warriors
from tests.support.matches import as_seen, play, play_at_random, reloaded
from tests.support.wotr import Table

FIXTURES = Path(__file__).parents[2] / "fixtures/packs"
PACK = parse((FIXTURES / "wotr-warriors-1.yaml").read_bytes())


def cards(pack, code="en"):
    options = GAME.read_options({"pack": pack, "warriors": True})
    return {card["id"]: card for card in GAME.wording(language(code), options).cards(options)}


def marked(pack):
    return {name for name, card in cards(pack).items() if card["origin"] == "pack"}


def test_corrections_to_the_base_game_hold():
    pack = parse((FIXTURES / "wotr-1.yaml").read_bytes())
    match = ringtable.new_match("wotr", 1, warriors=True, pack=pack)
    assert Table(match).at("osgiliath") == "gondor 3r 1l"
    assert {"the-red-arrow", "the-beacons"} <= marked(pack)


def test_a_corrected_combat_effect_or_tile_marks_the_expansions_cards_that_tell_it():
    pack = {
        "cards": {"the-ents-awake-huorns": {"number": 1}},
        "combat": {"huorn-dark": {"effect": {"does": {"limit-dice": 4}}}},
        "tiles": {"shelobs-lair": {"value": 2}},
    }
    assert {"majesty-and-glory", "the-craft-of-shelob"} <= marked(pack)
    assert "at most 4 dice" in cards(pack)["majesty-and-glory"]["text"]
    assert "the-ents-awake-huorns" not in cards(pack)


def test_a_pack_corrects_the_expansions_cards():
    listed = cards(PACK)
    assert marked(PACK) == {"premonition-of-danger", "fathers-of-trees", "old-hatred"}
    assert "Look at 4 Hunt tiles" in listed["premonition-of-danger"]["text"]
    assert listed["fathers-of-trees"]["copies"] == 2
    assert cards(PACK, "cs")["old-hatred"]["name"] == "Dávná zášť"
    content = ringtable.new_match("wotr", 1, warriors=True, pack=PACK).known_state(None).content
    assert content.cards["old-hatred"].initiative == (5,)


def test_an_added_copy_of_a_rewritten_faction_card_is_played_and_recorded():
    position = {
        "hands": {"free": ["fathers-of-trees-2"]},
        "dice": {"free": ["event"], "shadow": ["event"]},
        "fellowship": {"corruption": 3},
    }
    match = ringtable.new_match("wotr", 1, position, warriors=True, pack=PACK)
    play(match, "die:event", "card:fathers-of-trees-2")
    assert reloaded(match).known_state(None).fellowship.corruption == 1


def test_an_unchanged_export_gives_the_same_game():
    packs = (GAME.pack_rules().export(), None)
    packed, plain = [ringtable.new_match("wotr", 5, warriors=True, pack=pack) for pack in packs]
    assert as_seen(play_at_random(packed, 5, 300)) == as_seen(play_at_random(plain, 5, 300))


def test_every_card_of_the_expansion_passes_the_checks_for_a_changed_one():
    exported = GAME.pack_rules().export()[warriors.CARDS]
    pack = {warriors.CARDS: {name: card | {"name": "X"} for name, card in exported.items()}}
    assert GAME.pack_rules().normalise(pack)[warriors.CARDS] == {
        name: {"name": "X"} for name in exported
    }


@pytest.mark.parametrize(
    "does",
    [
        "summon: {who: aragorn, to: bree}",
        "paths-of-the-dead: {who: aragorn, to: bree, recruits: gondor-regular, most: 1}",
    ],
)
def test_a_packs_card_does_not_take_their_leader_from_the_dead(does):
    event = f"needs: {{stands: {{who: aragorn, where: erech}}}}\ndoes: {{{does}}}"
    pack = {"cards": {"athelas": {"event": parse(event.encode())}}}
    position = {
        "armies": {"erech": "aragorn"},
        "warriors": {"figures": {"dead-men": {"erech": 2}}},
        "hands": {"free": ["athelas"]},
        "dice": {"free": ["event"], "shadow": ["event"]},
    }
    match = play(ringtable.new_match("wotr", 1, position, warriors=True, pack=pack), "die:event")
    assert ringtable.bot("heuristic", 1).choose(match) in match.decision.keys
    state = play(match, "card:athelas").known_state(None)
    assert (state.places["aragorn"], state.played) == ("erech", ("athelas",))


def card(name, text):
    return f"warriors_cards: {{{name}: {{{text}}}}}"


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (card("long-batle", "icon: army"), "is it long-battle"),
        (card("long-battle", "icon: army"), "warriors_cards.long-battle.icon: the Character deck"),
        (card("long-battle", "combat: null"), "long-battle.combat: unknown Combat effect"),
        (card("long-battle", "combat: black-breath"), "warriors_cards.long-battle.combat: black"),
        (card("strongly-guarded", "combat: orderly-withdrawal"), "captain-fights: is only for"),
        (card("long-battle", "event: {does: march-ents}"), "on this card are purge, draw-any"),
        (card("long-battle", "event: {does: move-nazgul}"), "only for cards of the side shadow"),
        (card("the-western-way", "event: {does: hide}"), "only its numbers can be changed"),
        (card("the-dark-door", "copies: 2"), "copies: a card with lasting rules has one"),
        (card("evil-things", "combat: deadly-strife"), "a faction card has no Combat effect"),
        (card("evil-things", "event: {lasting: also-combat-card}"), "has no Combat effect"),
        ("warriors_combat: {old-hatred: {effect: {does: shield}}}", "only its numbers"),
        ("cards: {athelas: {event: {does: march-ents}}}", "unknown effect 'march-ents'"),
    ],
)
def test_a_correction_that_makes_no_sense_is_refused_with_record_and_field(text, problem):
    with pytest.raises(BadOption, match=re.escape(problem)):
        ringtable.new_match("wotr", warriors=True, pack=parse(text.encode()))


def test_a_new_card_may_have_an_id_of_the_expansion_only_without_it():
    pack = {"cards": {"long-battle": GAME.pack_rules().export()["cards"]["athelas"]}}
    assert "long-battle" in GAME.read_options({"pack": pack})["pack"]["cards"]
    with pytest.raises(BadOption, match=r"cards\.long-battle: .* correct it under warriors_cards"):
        GAME.read_options({"pack": pack, "warriors": True})
