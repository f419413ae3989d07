"""Cards, questions, options and the log, in English and Czech."""

import json
import re
from functools import cache
from pathlib import Path
from typing import get_args

import pytest

import ringtable
from ringtable.core.language import LANGUAGES, language
from ringtable.games.tcg import stat
from ringtable.games.tcg.cards import abilities, mods, players, triggers
from ringtable.games.tcg.cards import amounts as n
from ringtable.games.tcg.cards import conditions as when
from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.data import TABLES
from ringtable.games.tcg.grammar import CASES, Form, czech_adjective
from ringtable.games.tcg.words import Words

LEFT_OVER = re.compile(r"[{}\[\]<>|]|\bNone\b|  | [,.]")
ENGLISH = re.compile(r"\b(the|and|or|if|you|your|each|card|from|with)\b")
GAMES = [
    {"decks": ["fotr-aragorn", "fotr-gandalf"]},
    {"decks": ["mom-gimli", "rotel-boromir", "rotel-legolas"], "players": 3},
    {"decks": ["ttt-aragorn", "ttt-theoden"], "format": "towers_block"},
    {"decks": ["bohd-eowyn", "eof-witch-king"], "format": "towers_block"},
    {"decks": ["bohd-legolas", "eof-faramir"], "format": "towers_block"},
]
TEXTS = json.loads((Path(__file__).parents[2] / "fixtures/tcg-card-texts.json").read_text("utf-8"))
in_each_language = pytest.mark.parametrize("code", LANGUAGES)


@cache
def wording(code):
    match = ringtable.new_match("tcg", seed=0)
    return match.game.wording(language(code), match.options)


@cache
def cards(code):
    return {card["id"]: card for card in wording(code).cards({})}


def words(code):
    return Words(language(code), {})


def assert_worded(text, code):
    assert text
    assert not LEFT_OVER.search(text), text
    if code == "cs" and ENGLISH.search(text):
        names = {card[field] for card in cards(code).values() for field in ("name", "title")}
        for name in sorted(names, key=len, reverse=True):
            text = text.replace(name, "")
        assert not ENGLISH.search(text), text


@in_each_language
def test_every_card_has_a_text(code):
    for card in cards(code).values():
        assert_worded(card["text"], code)
        assert card["text"][0].isupper(), card["id"]
        assert card["text"].endswith("."), card["id"]


@pytest.mark.parametrize("card", TEXTS)
def test_a_card_says_what_it_does(card):
    assert {code: cards(code)[card]["text"] for code in LANGUAGES} == TEXTS[card]


@pytest.mark.parametrize(
    ("count", "english", "czech"),
    [
        (1, "draw 1 card", "lízněte si 1 kartu"),
        (3, "draw 3 cards", "lízněte si 3 karty"),
        (5, "draw 5 cards", "lízněte si 5 karet"),
        (n.X, "draw X cards", "lízněte si X karet"),
        (n.BURDENS, "draw 1 card for each burden", "lízněte si 1 kartu za každé břemeno"),
        (
            n.Total("strength", a.FRODO),
            "draw N cards (N is the strength of Frodo)",
            "lízněte si N karet (N je síla Froda)",
        ),
    ],
)
def test_a_noun_agrees_with_its_number(count, english, czech):
    assert [do.Draw(count).text(words(code)) for code in ("en", "cs")] == [english, czech]


def test_an_english_article_suits_the_next_sound():
    named = [a.ELF, a.UNIQUE & a.ELF, a.UNBOUND & a.HOBBIT, a.ORC & ~a.THIS]
    assert [one.text(words("en")) for one in named] == [
        "an Elf",
        "a unique Elf",
        "an unbound Hobbit",
        "another Orc",
    ]


def test_a_czech_phrase_declines_as_a_whole():
    phrase = (a.GONDOR & a.CHARACTER & a.RING_BOUND).text(words("cs"))
    assert [format(phrase, case) for case in CASES] == [
        "gondorská postava spjatá s Prstenem",
        "gondorské postavy spjaté s Prstenem",
        "gondorské postavě spjaté s Prstenem",
        "gondorskou postavu spjatou s Prstenem",
        "gondorské postavě spjaté s Prstenem",
    ]


@pytest.mark.parametrize(
    ("word", "form", "declined"),
    [
        ("rohanský", Form("nom", True, "m"), "rohanští"),
        ("elfí", Form("acc", False, "m"), "elfího"),
        ("svůj", Form("acc", False, "i"), "svůj"),
        ("svůj", Form("acc", False, "f"), "svou"),
        ("váš", Form("dat", False, "n"), "vašemu"),
        ("ten", Form("acc", False, "f"), "tu"),
    ],
)
def test_czech_adjectives_decline(word, form, declined):
    assert czech_adjective(word, form) == declined


def test_every_czech_noun_has_all_its_cases():
    for word, row in (TABLES["words"] | TABLES["wording"]).items():
        assert len(row.get("forms_cs", ())) == len(CASES) * len(row.get("forms", ())), word


@in_each_language
def test_the_words_that_no_card_uses_yet_are_worded_too(code):
    orc = a.MORIA & a.ORC
    traits = [word.split(":") for word in TABLES["words"]]
    families = {"kind": a.Kind, "race": a.Race, "class": a.Class, "keyword": a.Keyword}
    families |= {"culture": a.Culture, "signet": a.Signet, "timing": a.Timing, "state": a.Status}
    filters = [families[family](name) for family, name in traits if family in families]
    filters += [a.AssignedTo(orc), a.Has("strength", 2, 5), a.Has(stat.VITALITY, most=n.BURDENS)]
    pickers = [a.UpTo(0, orc), a.UpTo(n.HAND, orc), a.Top(2, bottom=True), a.Some(5, a.FRODO)]
    amounts = [n.Total("tokens", a.THIS), n.Total("strength", orc), n.Sum([1, n.TWILIGHT])]
    said = [
        *[triggers.On(kind, orc, source=a.EVENT) for kind in triggers.MOMENTS],
        *[abilities.Ban(what, orc, a.ELF, when.WEARING) for what in abilities.BANS],
        *[do.Give(orc, [mods.Mod(name)]) for name in [*mods.FLAGS, *mods.NUMBERS]],
        *[do.As(who, [do.Draw()]) for who in get_args(players.Who)],
        *[do.Discard(a.Some(2, a.CARD & one)) for one in filters],
        *[when.No(when.Is(a.THIS, one)) for one in filters],
        *[do.Give(picker, [mods.strength(one)]) for picker in pickers for one in amounts],
    ]
    for word in said:
        assert_worded(word.text(words(code)), code)


@pytest.mark.parametrize("seed", range(len(GAMES)))
def test_every_question_option_and_event_of_a_game_is_worded(seed):
    match, bot = ringtable.new_match("tcg", seed=seed, **GAMES[seed]), ringtable.bot("random", seed)
    said = {code: set() for code in LANGUAGES}
    while not match.over:
        decision = match.decision
        state = match.known_state(decision.seat)
        for code in LANGUAGES:
            asked = wording(code).decision(state, decision)
            said[code] |= {asked["prompt"], *[option["label"] for option in asked["options"]]}
            said[code].add(wording(code).waiting(decision.seat, decision.kind))
        match.choose(bot.choose(match))
    for code in LANGUAGES:
        said[code].add(wording(code).result(match.result))
        for seat in (*match.seats, None):
            said[code] |= {wording(code).event(event) for event in match.events(seat)}
        for text in said[code]:
            assert_worded(text, code)


@pytest.mark.parametrize(
    ("card", "english", "czech"),
    [
        ("1P364", "Red draws Gandalf.", "Červený si dobírá Gandalfa."),
        ("1C3", "Red draws Axe Strike.", "Červený si dobírá kartu Axe Strike."),
        (None, "Red draws a card.", "Červený si dobírá kartu."),
    ],
)
def test_a_line_of_the_log(card, english, czech):
    event = {"kind": "draw", "data": {"seat": "p2", "card": card}}
    assert [wording(code).event(event) for code in ("en", "cs")] == [english, czech]


@in_each_language
def test_a_log_names_no_card_that_only_the_opponent_has_seen(code):
    """Gimli puts Goblin Sneak under the draw deck, and two Goblin Runners are drawn."""
    secret = {"hand": ["1U181"], "top": ["1U178", "1U178"], "table": ["1U12"]}
    position = {"seats": {"p1": secret, "p2": {"hand": []}}}
    match = ringtable.new_match("tcg", seed=1, position=position)
    match.choose(next(key for key in match.decision.keys if ".1U12." in key))
    while match.turn == 1:
        keys = match.decision.keys
        match.choose(next((key for key in keys if key in ("pass", "done", "stay")), keys[0]))

    def named(seat):
        log = " ".join([wording(code).event(event) for event in match.events(seat)])
        return [title for title in ("Goblin Sneak", "Goblin Runner") if title in log]

    assert named("p1") == ["Goblin Sneak", "Goblin Runner"]
    assert named("p2") == named(None) == []
