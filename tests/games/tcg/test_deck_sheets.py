"""Decks kept in a spreadsheet."""

import csv
import io

import pytest

from ringtable.core.decks import UnreadableDeck
from ringtable.games.tcg import GAME
from tests.support.tcg import card
from tests.support.tcg_decks import DECK, EXPECTED, part, read, told

WANTED = part(EXPECTED["forum-list.txt"], *DECK) | {"problems": [], "notices": []}
FRAME = [WANTED["ring_bearer"], WANTED["ring"], *WANTED["sites"]]
CARDS = [*[(code, 1) for code in FRAME], *WANTED["draw_deck"].items()]
LAYOUTS = [
    *("Count Name", "Name Count", "Count Name Code", "Code Name Count", "Name Code Count"),
    *("Count Code", "Id Qty", "# Name Count", "Count Title Subtitle", "Title Subtitle Count"),
    *("Type Culture Name Count Notes", "Počet Název"),
]


def rows(layout):
    for number, (code, count) in enumerate(CARDS, 1):
        one = card(code)
        cells = dict.fromkeys(("Count", "Qty", "Počet"), count)
        cells |= dict.fromkeys(("Name", "Název"), one.name)
        cells |= {"Code": code, "Id": f"{code[0]}_{code[2:]}", "#": number, "Cost": one.twilight}
        cells |= {"Title": one.title, "Subtitle": one.subtitle, "Type": one.kind, "": ""}
        cells |= {"Culture": one.culture.title(), "Notes": "cheap;\nor not" * (number % 9 == 0)}
        yield [cells[column] for column in layout]


def saved(table, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(table)
    return text.getvalue()


@pytest.mark.parametrize("header", [True, False])
@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_sheet_reads_as_the_list_does(layout, delimiter, header):
    text = saved([layout.split()] * header + [*rows(layout.split())], delimiter=delimiter)
    assert part(read(text), *WANTED, "name") == WANTED | {"name": None}


@pytest.mark.parametrize("header", [True, False])
@pytest.mark.parametrize("gap", [",", ", ", " ; ", " | "])
@pytest.mark.parametrize("layout", LAYOUTS[:5])
def test_a_typed_sheet_needs_no_quotes_around_a_comma(layout, gap, header):
    table = [layout.split()] * header + [*rows(layout.split())]
    assert part(read("\n".join(gap.join(map(str, row)) for row in table)), *WANTED) == WANTED


def test_a_title_facts_headings_and_totals_are_no_cards():
    layout = ["", "Name", "Cost", "Count"]
    body = [*rows(layout)]
    top = [["My Ents"], ["Saved on Monday"], ["Format", "towers_open"]]
    table = [*top, [], layout, *body[:20], ["", "Shadow", "", ""], layout, *body[20:]]
    text = saved([*table, ["", "Total", "", 71], ["", "", "", 171]], quoting=csv.QUOTE_ALL)
    wanted = WANTED | {"name": "My Ents", "format": "towers_open"}
    assert part(read(f"sep=,\n{text}".encode("utf-16")), *wanted) == wanted


@pytest.mark.parametrize("header", [[], [["Count", "Name", "", "Count", "Name"]]])
def test_lists_side_by_side_are_all_read(header):
    body = [*rows(["Count", "Name"])]
    right = body[20:] + [["", ""]] * 20
    table = [[*one, "", *other] for one, other in zip(body[:20], right, strict=False)]
    assert part(read(saved(header + table)), *WANTED) == WANTED


def test_columns_mark_the_ring_bearer_the_starting_companions_and_the_sideboard():
    report = read(
        "Section;Name;Count;Starting\n"
        "Deck;Frodo, Son of Drogo;1;\n"
        "Ring-bearer;Frodo, Tired Traveller;;\n"
        "Deck;Aragorn, Wingfoot;2,0;yes\n"
        "Deck;Sam, Son of Hamfast;1;no\n"
        "Sideboard;Athelas;2;\n"
    )
    assert (report["ring_bearer"], report["starting"]) == ("4C302", ["4P364"])
    assert report["draw_deck"] == {"1C290": 1, "1C311": 1, "4P364": 2}
    assert told(report, "notices") == [(6, "set_aside", "Athelas")]


def test_each_row_that_is_not_read_is_reported_with_its_line():
    report = read(
        'Hobit Sword,4,\n"Athelas,2,\nArmor,2-3,\nSecond Hall,1,7C53\nBounder,3,\nAragorn,2,\n'
    )
    assert told(report) == [
        (1, "unknown_card", "Hobit Sword"),
        (3, "unclear_count", "2-3 Armor"),
        (4, "unknown_card", "Second Hall [7C53]"),
        (6, "ambiguous", "Aragorn"),
    ]
    assert (report["problems"][0]["copies"], report["draw_deck"]) == (4, {"1U94": 2, "1C286": 3})


@pytest.mark.parametrize(
    ("text", "cards", "unread"),
    [
        ("Set,Number,Name\n1,365,Aragorn\n7,53,Armor", {"1P365": 1}, ["Armor [7_53]"]),
        ("Deck,Second Hall,2\nDeck,Athelas,2", {"1U94": 2}, ["Second Hall"]),
        ("Ring,1C2\nSite 1,Westfarthing\n2,Athelas", {"1U94": 2}, []),
        ("1U94,Athelas, possession ,2\n1C92,Armor,possession,3", {"1U94": 2, "1C92": 3}, []),
        ("1,Sting, Later Blade\n2,Athelas", {"1U94": 2}, ["Sting, Later Blade"]),
    ],
)
def test_no_cell_is_taken_for_what_it_is_not(text, cards, unread):
    report = read(text)
    assert (report["draw_deck"], [name for _, _, name in told(report)]) == (cards, unread)


@pytest.mark.parametrize("row", ["{},1", "{}, 1", "1,{}"])
def test_every_cards_name_is_read_from_a_sheet_without_quotes(row):
    cards = {one.code: one for one in GAME.content(None).cards.values()}
    report = read("\n".join(row.format(one.name) for one in cards.values()))
    listed = [report["ring_bearer"], report["ring"], *report["sites"], *report["draw_deck"]]
    assert (sorted(listed), report["problems"]) == (sorted(cards), [])


def test_a_card_outside_the_lists_columns_is_noticed():
    report = read("Count,Name,Notes\n2,Athelas,Armor\n")
    assert told(report, "notices") == [(2, "set_aside", "Armor")]


@pytest.mark.parametrize(
    "text",
    [
        "| Count | Name |\n|---|---|\n| 2 | Athelas |",
        "<table><tr><th>Cost<th>Name<th>Qty<tr><td>1<td>Athelas<td>2</table>",
    ],
)
def test_a_table_from_a_page_is_a_sheet(text):
    assert part(read(text), "draw_deck", "problems") == {"draw_deck": {"1U94": 2}, "problems": []}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (saved(rows(["Cost", "Name", "Count"])), "columns 1 and 3 may each be the copies"),
        ("1," * 61, "over 60 columns"),
    ],
    ids=range(2),
)
def test_a_sheet_that_cannot_be_read_is_refused_with_the_cause(text, cause):
    with pytest.raises(UnreadableDeck, match=cause):
        read(text)
