"""Every game's log is sentences that say who and where."""

import re

import pytest

import ringtable
from ringtable.core.describe import describe_events
from ringtable.core.language import LANGUAGES, language
from ringtable.server.tables.names import naming
from tests.support.matches import play_at_random
from tests.support.set_ups import FACTIONS_AFIELD

GAMES = {
    "wotr": {"players": 4, "warriors": True, "position": FACTIONS_AFIELD},
    "cardgame": {},
    "five-armies": {},
    "tcg": {},
}
SHORTHAND = re.compile(r"[→<>{}|\[\]]|[+−-]\d+[.,]|^\w+( \w+)?: |the side |None")


def lines(match, code="en", names=None):
    t = naming(language(code), names or {})
    return [event["text"] for event in describe_events(match, match.seats[0], t)]


@pytest.mark.parametrize("game", GAMES)
def test_each_line_is_a_sentence_with_no_shorthand(game):
    match = play_at_random(ringtable.new_match(game, seed=2, **GAMES[game]), 2, 700)
    for code in LANGUAGES:
        for event in describe_events(match, match.seats[0], language(code)):
            text = event["text"]
            # A card's own words may have a sign, and a tile is named after a colon.
            assert event["kind"] in ("change", "tile") or not SHORTHAND.search(text), text
            assert event["kind"] == "turn" or (text[0].isupper() and text[-1] in ".!"), text


def test_verbs_agree_with_the_side():
    match = play_at_random(ringtable.new_match("five-armies", seed=1), 1, 30)
    for code, starts in {
        "en": ("The Free Peoples roll the Action dice", "The Shadow rolls the Action dice"),
        "cs": ("Svobodné národy házejí akčními", "Stín hází akčními"),
    }.items():
        for start in starts:
            assert any(line.startswith(start) for line in lines(match, code))


def test_a_trading_card_is_named_with_its_owner_and_a_name_stays_text():
    match, bot = ringtable.new_match("tcg", seed=3), ringtable.bot("heuristic", 1)
    while match.turn < 3:
        match.choose(bot.choose(match))
    told = lines(match, names={"p1": "{card} <a|b>", "p2": None})
    assert not [line for line in told if "Player" in line]
    assert {"{card} <a|b>’s Frodo enters play.", "Bot’s Frodo enters play."} <= {*told}
    wounds = [line for line in told if line.endswith("takes a wound.")]
    assert wounds
    assert all(re.match(r"(Bot|\{card} <a\|b>)’s ", line) for line in wounds)


def test_the_end_of_a_log_reads_as_it_does_in_the_whole():
    match, t = play_at_random(ringtable.new_match("tcg", seed=2), 2, 300), language("en")
    assert describe_events(match, None, t, 100) == describe_events(match, None, t)[100:]


def test_players_of_one_name_are_told_apart():
    names = naming(language("en"), {"p1": None, "p2": "Ann", "p3": None, "p4": ""}).names
    assert names == {"p1": "Bot 1", "p2": "Ann", "p3": "Bot 2", "p4": "Player"}
