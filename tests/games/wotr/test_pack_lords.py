"""A content pack in a game with Lords of Middle-earth."""

import re

import pytest

import ringtable
from ringtable.core.errors import BadOption
from ringtable.core.language import language
from ringtable.core.packs.files import parse
from ringtable.core.packs.words import Word
from ringtable.games.wotr import GAME
from ringtable.games.wotr.expansions.lords.packs import LordsPack
from ringtable.games.wotr.packs.vocabulary import KINDS, VOCABULARY
from tests.support.matches import as_seen, play, play_at_random, reloaded

PACK = parse(
    b"""
lords_cards:
  three-rings-for-the-elven-kings: {event: {does: [regain-rings: {dice: 4, needs: 6}]}}
  safe-paths-in-the-dark:
    name_cs: Stezky
    event: {does: [heal: 2, dispel: [we-shall-get-it, we-wont-go-back]]}
lords_combat:
  servant-of-the-shadow: {initiative: 1}
"""
)


def cards(pack, code="en", **more):
    options = GAME.read_options({"pack": pack, "lords": True, **more})
    return {card["id"]: card for card in GAME.wording(language(code), options).cards(options)}


@pytest.mark.parametrize("warriors", [False, True])
def test_a_pack_corrects_the_expansions_cards(warriors):
    listed = cards(PACK, warriors=warriors)
    marked = {name for name, card in listed.items() if card["origin"] == "pack"}
    assert marked == {*PACK["lords_cards"], "captain-of-despair"}
    assert "Roll 4 dice" in listed["three-rings-for-the-elven-kings"]["text"]
    assert cards(PACK, "cs")["safe-paths-in-the-dark"]["name"] == "Stezky"


def test_a_corrected_card_is_played_and_recorded():
    position = {
        "hands": {"free": ["safe-paths-in-the-dark"]},
        "dice": {"free": ["event"], "shadow": ["event"]},
        "fellowship": {"corruption": 3},
    }
    match = ringtable.new_match("wotr", 1, position, lords=True, pack=PACK)
    state = reloaded(play(match, "die:event", "card:safe-paths-in-the-dark")).known_state(None)
    assert state.fellowship.corruption == 1
    assert state.content.cards["captain-of-despair"].initiative == (1,)


def test_every_card_passes_the_checks_for_a_changed_one_and_plays_as_printed():
    exported = GAME.pack_rules().export()
    renamed = {
        section: {name: one | {"name": "X"} for name, one in exported[section].items()}
        for section in ("lords_cards", "lords_combat")
    }
    packed, plain = [ringtable.new_match("wotr", 5, lords=True, pack=p) for p in (renamed, None)]
    assert {*map(tuple, packed.options["pack"]["lords_cards"].values())} == {("name",)}
    assert as_seen(play_at_random(packed, 5, 300)) == as_seen(play_at_random(plain, 5, 300))


def card(name, text):
    return f"lords_cards: {{{name}: {{{text}}}}}"


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (card("wind-from-the-wets", "icon: army"), "is it wind-from-the-west"),
        (card("wind-from-the-west", "icon: army"), "wind-from-the-west.icon: the Character deck"),
        (card("wind-from-the-west", "combat: black-breath"), "wind-from-the-west.combat: black"),
        (card("wind-from-the-west", "combat: servant-of-the-shadow"), "of the side shadow"),
        (card("wind-from-the-west", "event: {does: use-balrog}"), "on this card are blow-away"),
        (card("every-little-is-a-gain", "event: {does: blow-away}"), "on this card are none"),
        (card("wind-from-the-west", "event: {lasting: nenya}"), "unknown lasting rule 'nenya'"),
        (card("we-shall-get-it", "event: {does: reveal}"), "only its numbers can be changed"),
        (card("we-shall-get-it", "combat: black-breath"), "a special card has no Combat effect"),
        ("lords_combat: {servant-of-the-shadow: {effect: {does: shield}}}", "only its numbers"),
        ("cards: {athelas: {event: {does: blow-away}}}", "unknown effect 'blow-away'"),
    ],
)
def test_a_correction_that_makes_no_sense_is_refused_with_record_and_field(text, problem):
    with pytest.raises(BadOption, match=re.escape(problem)):
        GAME.read_options({"pack": parse(text.encode())})


def test_a_combat_effect_may_change_sides_only_without_the_cards_that_bear_it():
    exported = GAME.pack_rules().export()
    bearers = [name for name, one in exported["cards"].items() if one["combat"] == "it-is-a-gift"]
    pack = {
        "cards": {name: {"combat": "shield-wall"} for name in bearers},
        "combat": {"it-is-a-gift": {"effect": {"does": "terrify"}}},
    }
    assert GAME.read_options({"pack": pack})["pack"]["combat"]
    with pytest.raises(BadOption, match=r"side shadow \(it is on safe-paths-in-the-dark\)"):
        GAME.read_options({"pack": pack, "lords": True})


def test_no_word_of_the_expansion_hides_one_of_the_base_game():
    for kind in KINDS:
        base, joined = Word(VOCABULARY, kind).words, Word(LordsPack.vocabulary, kind).words
        assert [name for name in base if joined[name].made is not base[name].made] == []
