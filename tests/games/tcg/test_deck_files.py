"""Decks in the forms that players keep them in."""

import json
import re
import unicodedata
from pathlib import Path

import pytest

from ringtable.core.decks import UnreadableDeck
from ringtable.core.language import language
from ringtable.games.tcg import GAME
from ringtable.games.tcg.decks.deck import STARTERS

FOLDER = Path(__file__).parents[2] / "fixtures/decks"
EXPECTED = json.loads((FOLDER / "expected.json").read_text("utf-8"))
FORUM = (FOLDER / "forum-list.txt").read_text("utf-8-sig")
DECK = ("ring_bearer", "ring", "sites", "draw_deck")


def read(content, format=None):
    content = content.encode() if isinstance(content, str) else content
    return GAME.deck_rules().read(content, format, language("en"))


def part(report, *fields):
    return {field: report[field] for field in fields}


@pytest.mark.parametrize("name", EXPECTED)
def test_each_form_reads_as_expected(name):
    report, wanted = read((FOLDER / name).read_bytes()), EXPECTED[name]
    fields = (*DECK, "name", "format", "marked_starting", "legal_in")
    assert part(report, *fields) == part(wanted, *fields)
    pairs = zip(report["problems"], wanted["problems"], strict=True)
    assert [part(found, *one) for found, one in pairs] == wanted["problems"]


def test_mistakes_get_their_line_and_candidates_and_every_fault_is_named():
    report = read((FOLDER / "with-mistakes.txt").read_bytes())
    assert report["problems"][1]["text"] == (
        "Line 21: there is no card “Intimidat”. Is it Intimidate [1C76]?"
    )
    assert [fault["text"] for fault in report["faults"]] == [
        "There is no site 8.",
        "There is no site 9.",
        "The draw deck needs 60 cards, and has 46.",
        "The sides must be equal: Free Peoples 19, Shadow 27.",
        "Goblin Runner: 5 copies, and 4 may be used.",
    ]


def without_accents(text):
    return unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()


SAVINGS = {
    "upper case": lambda text: text.upper().encode(),
    "lower case": lambda text: text.lower().encode(),
    "no accents": lambda text: without_accents(text).encode(),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "blank lines": lambda text: text.replace("\n", "\n\n  \n").encode(),
    "a title": lambda text: f"My best deck\n\n{text}".encode(),
    "BOM": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-be"),
    "Windows-1250": lambda text: text.encode("cp1250", "replace"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "count last": lambda text: re.sub(r"(?m)^(\d)x (.+)$", r"\2 x\1", text).encode(),
}


@pytest.mark.parametrize("name", ["forum-list.txt", "gemp-page.txt"])
@pytest.mark.parametrize("saving", SAVINGS)
def test_how_a_list_is_typed_or_saved_changes_nothing(name, saving):
    report = read(SAVINGS[saving]((FOLDER / name).read_text("utf-8-sig")))
    fields = (*DECK, "problems", "legal_in")
    assert part(report, *fields) == part(EXPECTED[name], *fields)


@pytest.mark.parametrize("name", STARTERS)
def test_an_exported_list_and_a_report_read_back_as_the_same_deck(name):
    deck = STARTERS[name].to_json() | {"name": "Žluťoučký: deck"}
    deck["starting"].sort()
    report = GAME.deck_rules().check(deck, None, language("en"))
    for text in (report["list"], json.dumps(report)):
        assert part(read(text), *deck) == deck


def test_a_deck_with_an_unread_line_is_legal_nowhere():
    report = read(FORUM + "\n1x Tom Bombadil's Boots\n")
    assert (report["legal"], report["legal_in"], report["faults"]) == (False, [], [])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"a" * (2**20 + 1), "larger than 1 MB"),
        (b"a\n" * 5001, "over 5000 lines"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x01\x02", "not text"),
        (b"", "names no card"),
        (b'{"sites": 3}', "no deck in JSON"),
        (b'{"a":' * 100_000, "no deck in JSON"),
    ],
    ids=range(6),
)
def test_what_is_no_deck_is_refused_with_the_cause(content, cause):
    with pytest.raises(UnreadableDeck, match=cause):
        read(content)
