"""The reference of rules and cards, and its search."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import serious_violations

CARDS = 96 + 49 + 14
"""The base game's, the different ones of Warriors, and those of Lords."""


def open_reference(server, page, address=""):
    page.goto(f"{server.url}/games/wotr/reference{address}")
    return page.get_by_role("searchbox")


def entries(page, kind=""):
    return page.locator(f'[data-entry^="{kind}"]' if kind else "[data-entry]")


def test_it_has_every_piece_of_the_game_and_begins_with_how_to_win(server, page):
    open_reference(server, page)
    # Lords adds five characters and nine versions, and changes two cards.
    counts = {"card": CARDS, "character": 14 + 16, "tile": 24, "die": 7 + 6 + 7, "faction": 6}
    for kind, count in counts.items():
        expect(entries(page, kind)).to_have_count(count)
    expect(entries(page).first).to_contain_text("How to win")
    expect(page.locator(".reference-note")).to_contain_text("model-written")
    assert serious_violations(page) == []


FIRST_FOUND = {
    "en-GB": {
        "SORTIE": "rule:sortie",
        "nazgul": "rule:figures",
        "eomer": "card:eomer-son-of-eomund",
        "wizard’s staff": "card:wizards-staff",
        "mumakil": "card:shadows-gather",
    },
    "cs": {
        "ČERVIVEC": "card:wormtongue",
        "vypad": "rule:sortie",
        "wormtongue": "card:wormtongue",
        "bily gandalf": "character:gandalf-the-white",
    },
}
"""No two in a row find the same, so each search is seen to change the page."""


@pytest.mark.parametrize("locale", FIRST_FOUND)
def test_a_search_ignores_case_and_accents_and_puts_titles_first(server, pages, locale):
    page = pages(locale=locale)
    search = open_reference(server, page)
    for query, first in FIRST_FOUND[locale].items():
        search.fill(query)
        expect(entries(page).first).to_have_attribute("data-entry", first)


def test_a_match_is_marked_as_it_is_spelt_and_only_at_the_start_of_a_word(server, page):
    open_reference(server, page).fill("nazgul fly")
    marks = page.locator('[data-entry="rule:moving-characters"] mark')
    expect(marks.first).to_have_text("Nazgûl")
    page.get_by_role("searchbox").fill("azgul")
    expect(page.get_by_role("status")).to_contain_text("Nothing found")
    expect(entries(page)).to_have_count(0)


def test_a_search_is_kept_in_the_address_and_may_hold_anything(server, page):
    open_reference(server, page).fill("athelas")
    page.reload()
    expect(page.get_by_role("status")).to_have_text("1 entry found")
    page.get_by_role("searchbox").fill("<b>[*\\ & #💍")
    expect(page.get_by_role("status")).to_contain_text("Nothing found")
    page.get_by_role("searchbox").fill("")
    expect(entries(page, "card")).to_have_count(CARDS)


def test_on_a_phone_a_link_opens_its_section_and_nothing_sticks_out(server, pages):
    page = pages(locale="cs", viewport={"width": 360, "height": 740}, has_touch=True)
    search = open_reference(server, page, "#sieges")
    expect(page.get_by_role("heading", name="Obléhání", exact=True)).to_be_in_viewport()
    expect(search).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
