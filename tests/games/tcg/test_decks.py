"""Legality, the decks at a table, and sealed play."""

from collections import Counter

import pytest

import ringtable
from ringtable.core.errors import BadOption
from ringtable.core.language import language
from ringtable.games.tcg import GAME
from ringtable.games.tcg.deck import SAMPLES, STARTERS
from ringtable.games.tcg.options import deck_of
from ringtable.games.tcg.set_up import initial_state
from tests.support.tcg import Table, card

ARAGORN = STARTERS["fotr-aragorn"].to_json()
THEODEN = STARTERS["ttt-theoden"].to_json()


def swapped(deck, **copies):
    """`c1U94=0` sets the copies of 1U94."""
    counts = deck["draw_deck"] | {name[1:]: count for name, count in copies.items()}
    return deck | {"draw_deck": {code: count for code, count in counts.items() if count}}


def faults(deck, format):
    report = GAME.deck_rules().check(deck, format, language("en"))
    return [(fault["kind"], fault["card"]) for fault in report["faults"]]


@pytest.mark.parametrize(
    ("deck", "found"),
    [
        (ARAGORN, []),
        (ARAGORN | {"ring_bearer": "1P365"}, [("no_ring_bearer", None)]),
        (ARAGORN | {"ring": None}, [("no_ring", None)]),
        (ARAGORN | {"sites": ARAGORN["sites"][1:]}, [("missing_site", None)]),
        (ARAGORN | {"sites": [*ARAGORN["sites"], "1C326"]}, [("extra_site", None)]),
        (swapped(ARAGORN, c1U94=1, c1C133=1), [("too_few_cards", None)]),
        (swapped(ARAGORN, c1U94=1, c1C133=3), [("unequal_sides", None)]),
        # Four of a title, whatever their subtitles.
        (swapped(ARAGORN, c1U94=0, c1P365=4), []),
        (swapped(ARAGORN, c1U94=0, c1U51=0, c1P365=4, c1R89=1), [("too_many_copies", "1P365")]),
        # The Ring-bearer is one of the four Frodos.
        (swapped(ARAGORN, c1C116=0, c1C290=3), []),
        (swapped(ARAGORN, c1C116=0, c1U51=0, c1C290=4), [("too_many_copies", "1C290")]),
        (swapped(ARAGORN, c1C145=0, c1C248=1), []),
        (swapped(ARAGORN, c1C133=0, c1C248=2), [("too_many_copies", "1C248")]),
        (swapped(ARAGORN, c1U51=0, c4C266=1), [("not_in_format", "4C266")]),
        (swapped(ARAGORN, c1C326=1), [("not_for_draw_deck", "1C326")]),
    ],
)
def test_the_rules_of_deck_building(deck, found):
    assert faults(deck, "fellowship_block") == found


def test_a_format_has_its_own_bans_and_adventure_path():
    assert faults(THEODEN, "towers_standard") == [("banned", "4C192")]
    assert faults(THEODEN, "towers_open") == []
    assert {kind for kind, _ in faults(ARAGORN, "towers_open")} == {"wrong_block"}


def unchecked_set_up(options, position):
    return initial_state(GAME.setting(options), [*map(deck_of, options["decks"])])


def starting_with(*codes):
    return THEODEN | {"draw_deck": THEODEN["draw_deck"] | Counter(codes), "starting": list(codes)}


@pytest.mark.parametrize(
    ("codes", "found"),
    [
        ((), []),
        (("4P364", "4C90", "4C266"), [("starting_cost", None)]),
        # Éomer costs 2 in place of 3 beside a Man of Rohan, who must come first.
        (("4C266", "4C270"), []),
        (("4C266", "4C49"), [("starting_cost", None)]),
        (("1C11", "4C49"), []),
        (("1C11", "4C270"), [("cannot_start", "1C11")]),
        (("4C270", "4C270"), [("starts_twice", "4C270")]),
        (("4C302",), [("starts_twice", "4C302")]),
        (("4C265", "4C265"), []),
        (("1C299",), [("not_starting", "1C299")]),
    ],
)
def test_the_starter_games_fellowship_keeps_to_the_rules_of_a_chosen_one(codes, found):
    assert faults(starting_with(*codes), "starter") == found
    assert not [kind for kind, _ in faults(starting_with(*codes), "towers_open") if "start" in kind]


def test_a_deck_with_no_starting_companion_is_told_so_and_picks_them_at_the_table():
    report = GAME.deck_rules().check(starting_with(), "starter", language("en"))
    assert [notice["kind"] for notice in report["notices"]] == ["no_starting"]
    assert "deck:4C270" in ringtable.new_match("tcg", decks=report).decision.keys


@pytest.mark.parametrize("codes", [("1C11", "4C49"), ("4C266", "4C270")])
def test_starting_companions_all_come_into_play_in_whatever_order_they_are_listed(codes):
    t = Table(ringtable.new_match("tcg", decks=starting_with(*codes), format="starter"))
    assert [t.in_play(code) for code in codes] == [2, 2]


def test_a_fellowship_of_more_than_nine_is_a_fault():
    assert ("too_many_starting", None) in faults(starting_with(*["4C265"] * 9), "starter")


@pytest.mark.parametrize("name", STARTERS)
def test_every_starter_is_legal_in_the_starter_game(name):
    assert faults(STARTERS[name].to_json(), "starter") == []


@pytest.mark.parametrize(
    ("codes", "cause"),
    [
        (("1C11",), "Farin, Dwarven Emissary cannot be played"),
        (("4P364", "4C90", "4C266"), "cost 11 twilight"),
    ],
)
def test_a_new_table_refuses_such_a_fellowship_and_a_stored_one_opens(codes, cause, monkeypatch):
    options = {"players": 2, "format": "starter", "decks": [starting_with(*codes)] * 2}
    with pytest.raises(BadOption, match=cause):
        ringtable.new_match("tcg", **options)
    with monkeypatch.context() as unchecked:
        unchecked.setattr(GAME, "set_up", unchecked_set_up)
        record = ringtable.new_match("tcg", **options).record()
    assert ringtable.load(record).options == options


def test_a_report_brings_its_format_to_the_table():
    report = GAME.deck_rules().check(swapped(ARAGORN, c1U94=0), "starter", language("en"))
    assert ringtable.new_match("tcg", decks=report).options["format"] == "starter"


def test_a_reprint_counts_for_the_set_that_it_was_printed_in():
    assert "1C158" in THEODEN["draw_deck"]
    assert faults(THEODEN, "towers_block") == []


@pytest.mark.parametrize("name", STARTERS)
def test_every_starter_can_be_taken_to_a_table(name):
    assert ringtable.new_match("tcg", decks=name).options["decks"] == [name, name]


def test_a_built_deck_plays_against_a_starter():
    options = ringtable.new_match("tcg", decks=[THEODEN, "bohd-eowyn"]).options
    assert (options["format"], options["decks"][0]) == ("towers_block", THEODEN)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": 7}, "2 to 6 players"),
        ({"format": "modern"}, "modern"),
        ({"decks": "gollum"}, "gollum"),
        ({"decks": ["fotr-aragorn"] * 3}, "2 players need 2 decks, not 3"),
        ({"decks": ["fotr-aragorn", "ttt-theoden"], "format": "starter"}, "other adventure path"),
        ({"decks": swapped(ARAGORN, c9X1=1)}, "unknown card '9X1'"),
        ({"decks": swapped(ARAGORN, c1U94=0)}, "needs 60 cards, and has 58"),
    ],
)
def test_a_table_refuses_what_cannot_be_played_and_says_why(options, cause):
    with pytest.raises(BadOption, match=cause):
        ringtable.new_match("tcg", **options)


def test_a_table_refuses_a_card_with_no_declaration(monkeypatch):
    monkeypatch.setattr(card("1R50"), "playable", False)
    with pytest.raises(BadOption, match="Greenleaf cannot be played here yet"):
        ringtable.new_match("tcg", decks=swapped(ARAGORN, c1U51=0, c1R50=1))


def test_a_sealed_pool_is_a_starter_three_rares_and_boosters_of_its_set():
    dealt = GAME.deck_rules().sealed("mom-gimli", 3, seed=1)
    assert [code[:2] for code in dealt["rares"]] == ["2R"] * 3
    for booster in dealt["boosters"]:
        assert Counter(code[:2] for code in booster) == {"2R": 1, "2U": 3, "2C": 7}
    assert sum(dealt["pool"].values()) == 2 + 9 + 60 + 3 + 3 * 11
    assert dealt == GAME.deck_rules().sealed("mom-gimli", 3, seed=1)
    assert dealt != GAME.deck_rules().sealed("mom-gimli", 3, seed=2)


def test_the_last_two_sets_have_no_random_rares_in_a_starter():
    assert GAME.deck_rules().sealed("eof-faramir", 1, seed=1)["rares"] == []


def test_each_block_has_six_samples_that_are_played_by_name():
    matches = [ringtable.new_match("tcg", decks=[name, name]) for name in SAMPLES]
    formats = Counter([match.options["format"] for match in matches])
    assert formats == {"fellowship_block": 6, "towers_block": 6}
