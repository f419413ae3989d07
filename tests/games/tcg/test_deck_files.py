"""Decks in the forms that players keep them in."""

import json
import re
import unicodedata

import pytest

from ringtable.core.decks import UnreadableDeck
from ringtable.games.tcg.deck import FORMATS, STARTERS
from tests.support.tcg_decks import DECK, EXPECTED, FOLDER, check, part, read, told

FORUM = (FOLDER / "forum-list.txt").read_text("utf-8-sig")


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


@pytest.mark.parametrize("format", [None, *FORMATS])
@pytest.mark.parametrize("name", STARTERS)
def test_an_exported_list_and_a_report_read_back_as_the_same_report(name, format):
    deck = STARTERS[name].to_json() | {"name": "Žluťoučký: deck (x4), 1_2; Count"}
    deck["starting"].sort()
    report = check(deck, format)
    assert part(report, *deck, "format") == deck | {"format": format}
    assert read(report["list"]) == read(json.dumps(report)) == check(report) == report


def test_an_unfinished_deck_reads_back_with_its_frodo_in_the_draw_deck():
    report = check({"sites": [], "draw_deck": {"1C290": 2}})
    assert read(report["list"]) == read(json.dumps(report)) == report


@pytest.mark.parametrize("written", ["starter", "Starter game", "Úvodní hra na sedm míst"])
def test_a_format_is_known_by_its_id_and_its_names(written):
    assert read(f"Format: {written}\n{FORUM}")["checked_for"] == "starter"


def test_a_name_that_fits_both_code_pages_is_noticed():
    report = read("Name: Nazgûl\n1_2\n".encode("cp1252"))
    [(_, kind, other)] = told(report, "notices")
    assert (kind, {report["name"], other}) == ("encoding", {"Nazgûl", "Nazgűl"})


def test_an_unknown_format_is_noticed():
    report = read(f"Format: Movie Block\n{FORUM}")
    assert told(report, "notices") == [(1, "unknown_format", "Movie Block")]


def test_gemps_cards_of_later_sets_are_each_reported():
    report = read("4_301|4_1|7_330|1_50,7_53,7_53,10_23")
    assert [name for _, _, name in told(report)] == ["7_330", "7_53", "7_53", "10_23"]
    assert report["problems"][0]["text"] == "Line 1: “7_330” is not in sets 1 to 6."
    assert part(report, "draw_deck", "legal") == {"draw_deck": {"1R50": 1}, "legal": False}


@pytest.mark.parametrize("code", ["7_53", "10_23*", "0_12", "101_3", "V1_12", "7C53", "9R+33"])
@pytest.mark.parametrize("form", ["{}", "2x {}", "[{}]", "{},1_50", "Hobbit Sword [{}]", "{} x2"])
def test_a_code_of_another_set_is_reported_wherever_it_stands(code, form):
    line = form.format(code)
    for text in (f"{line}\n{FORUM}", f"{FORUM}{line}", line):
        (problem,) = read(text)["problems"]
        assert (code.rstrip("*") in problem["name"], problem["kind"]) == (True, "unknown_card")


def test_lackeys_card_of_a_later_set_is_not_taken_for_its_namesake():
    card = '<card><name id="LOTR11166">Hobbit Sword</name></card>'
    (problem,) = read(f'<deck><superzone name="Deck">{card}</superzone></deck>')["problems"]
    assert (problem["name"], problem["candidates"]) == ("Hobbit Sword [LOTR11166]", ["1C299"])


@pytest.mark.parametrize(
    "line",
    [
        *("Uruk Scout x4 (until the errata)", "4x Uruk Scout [or 3]", "4 Uruk Scout (a (b) c)"),
        *("Uruk Scout (cheap) x4", "Uruk Scout (x4) (cheap)", "Uruk Scout (4 copies)"),
        *("Uruk Scout x4 - until the errata", "4 Uruk Scout // cheap", "4 Uruk Scout # cheap"),
        *("Uruk Scout x4 (unclosed", "Uruk Scout x4 (swap for Hobbit Sword x2)", "Uruk Scout (4)"),
        *("Uruk Scout: 4", "Uruk Scout, 4", "Uruk Scout - 4", "4 - Uruk Scout", "4;Uruk Scout"),
        *("4 ks Uruk Scout", "Uruk Scout 4x", "Uruk Scout ×4", "4* Uruk Scout", "4xUruk Scout"),
        *("[b]Uruk Scout[/b] x4", "**Uruk Scout x4**", "[4x Uruk Scout]", "[*]4 Uruk Scout"),
        *("12. Uruk Scout x4", "3) 4x Uruk Scout", "• 4x Uruk Scout", '"4x Uruk Scout"'),
        *("4x 2C47 Uruk Scout", "Uruk Scout 2C47 x4", "2C47 x4 (cheap)", "4 2 C 47", "2_47,4"),
        *("Uruk Scout x4:", "Minions: 4x Uruk Scout", "4x Uruk Scout (2C47, foil)"),
        *("Uruk Scout x4 until the errata", "Isengard: 4x Uruk Scout", "Deck: 4x Uruk Scout"),
    ],
)
def test_remarks_and_styles_hide_no_card(line):
    for text in (f"{line}\nRing: 1C2\nSites:", f"Ring: 1C2\nSites:\n{line}"):
        wanted = {"name": None, "draw_deck": {"2C47": 4}, "problems": [], "notices": []}
        assert part(read(text), *wanted) == wanted


@pytest.mark.parametrize(
    "line",
    [
        *("1. The Riddermark (Pull Aragorn)", "Site 1: The Riddermark (pull Aragorn!)"),
        *("#1 The Riddermark", "1 - Riddermark", "(1) The Riddermark", "Site 1 - The Riddermark"),
    ],
)
def test_a_site_may_have_its_number_and_a_remark(line):
    assert part(read(line), "sites", "problems") == {"sites": ["4U328"], "problems": []}


@pytest.mark.parametrize(
    "line",
    [
        *("2x Aragorn (King in Exile)", "Aragorn (King in Exile) x2 (my best)"),
        *("2 Aragorn - King in Exile - my best", "2x Aragorn (1P365) (my best)"),
    ],
)
def test_a_bracket_or_a_dash_may_hold_the_subtitle(line):
    assert read(line)["draw_deck"] == {"1P365": 2}


@pytest.mark.parametrize(
    "line",
    [
        *("Hobit Sword x4", "4 Hobit Sword", "Hobit Sword", "Hobit Sword (x4) (cheap)"),
        *("Hobit Sword 4", "Second Hall x2", "Frodo, Hope of Free Peoples", "**Hobit Sword x4**"),
        *("Hobbit Sword x2 - Athelas x2", "Hobbit Sword x2, Athelas x2", "Hobbit Sword x100"),
        "Hobbit Sword x2 - Second Hall x2",
    ],
)
def test_an_unread_card_is_neither_the_decks_name_nor_a_heading(line):
    for text, number in ((f"{line}\n{FORUM}", 1), (f"Ring: 1C2\n{line}", 2)):
        report = read(text)
        assert (report["name"], [one["line"] for one in report["problems"]]) == (None, [number])


@pytest.mark.parametrize("title", ["Hobbit swarm", "Ents 2", "Ents (2004)", "# Ents", "== Ents =="])
def test_a_title_is_still_the_decks_name(title):
    report = read(f"{title}\n{FORUM}")
    assert (report["name"], report["legal"]) == (title.strip("#= "), True)


def test_a_remark_that_may_be_a_later_sets_subtitle_is_noticed():
    (notice,) = read("Quickbeam (Hastiest of All Ents)")["notices"]
    assert notice["text"].endswith("is taken for Quickbeam, Bregalad.")


def test_a_deck_named_after_a_card_says_so():
    report = read(f"Ent Moot\n{FORUM}")
    assert (report["name"], told(report, "notices")) == ("Ent Moot", [(1, "title", "Ent Moot")])


@pytest.mark.parametrize(
    "above", ["Sideboard:\n", "Sideboard: ", "Notes:\nBid low.\n", "// ", "Notes\nOr else:\n"]
)
def test_a_card_that_is_set_aside_is_noticed_and_the_deck_stays_legal(above):
    report = read(f"{FORUM}{above}2x Athelas")
    assert (report["legal"], [one["kind"] for one in report["notices"]]) == (True, ["set_aside"])


@pytest.mark.parametrize("before", ["Ring-bearer:", "Shadow (30):"])
def test_notes_do_not_end_the_list(before):
    report = read(FORUM.replace(before, f"Notes: bid low\n{before}"))
    assert part(report, *DECK) == part(EXPECTED["forum-list.txt"], *DECK)


@pytest.mark.parametrize(
    "heading", ["Moria (12)", "Gandalf:", "## Shadow", "[b]Sites[/b] (Towers block)", "Total: 60"]
)
def test_a_heading_is_no_problem(heading):
    assert part(read(FORUM + heading), "legal", "notices") == {"legal": True, "notices": []}


def test_a_list_in_a_pages_preformatted_block_keeps_its_lines():
    assert read(f"<html><pre>{FORUM}</pre></html>") == read(FORUM)


def test_a_deck_with_an_unread_line_is_legal_nowhere():
    report = read(FORUM + "\n1x Tom Bombadil's Boots\n")
    assert (report["legal"], report["legal_in"], report["faults"]) == (False, [], [])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"a" * (2**20 + 1), "larger than 1 MB"),
        (b"a\n" * 5001, "over 5000 lines"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x01\x02", "not text"),
        (b"PK\3\4\x14\0", "save it as CSV"),
        (b"1_2\n" + b"7_1\n" * 501, "over 500 of its lines name no card"),
        (b"", "names no card"),
        (b'{"sites": 3}', "no deck in JSON"),
        (b'{"a":' * 100_000, "no deck in JSON"),
    ],
    ids=range(8),
)
def test_what_is_no_deck_is_refused_with_the_cause(content, cause):
    with pytest.raises(UnreadableDeck, match=cause):
        read(content)
