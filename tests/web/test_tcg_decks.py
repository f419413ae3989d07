"""The deck builder in a real browser."""

import json
import random
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.support.browser import serious_violations
from tests.support.tcg_page import click_something
from tests.support.wotr_page import part, press, unpainted

FOLDER = Path(__file__).parents[1] / "fixtures/decks"


TO_MEND = """Ring-bearer: Frodo, Son of Drgo
Frodo, Old Bilbo's Heir
2x Legolas (starting)
3x Goblin Runner
4x Qqqq Zzzz
"""


def paste(page, text):
    press(page, "import")
    page.locator('[name="list"]').fill(text)
    press(page, "read")
    expect(page.locator("dialog")).to_have_count(0)


def stored(page):
    return page.evaluate("JSON.parse(localStorage['ringtable.tcg.decks']).decks")


def row(page, code):
    return part(page, "deck").locator(f'[data-card="{code}"]')


def test_a_deck_is_imported_edited_and_played_to_the_end(server, page):
    unpainted(page).goto(f"{server.url}/games/tcg/decks")
    press(page, "import")
    page.locator('input[type="file"]').set_input_files(FOLDER / "gemp-page.txt")
    expect(part(page, "legality")).to_have_text("Legal: Fellowship Block")
    row(page, "1C296").locator('[data-action="less"]').click()
    expect(part(page, "legality")).to_contain_text("Free Peoples 29, Shadow 30")
    page.get_by_role("searchbox").fill("gimli erebor")
    part(page, "catalogue").locator("[data-card]").click()
    expect(part(page, "legality")).to_have_text("Legal: Fellowship Block")
    press(page, "play")

    expect(page.locator('[data-deck="own"] option:checked')).to_have_text("★ Aragorn starter")
    press(page, "start")
    luck = random.Random(1)
    while click_something(page, luck):
        pass
    record = server.http.get(f"/api/tables/{page.url.rpartition('/')[2]}/record").json()
    counts = record["options"]["decks"][0]["draw_deck"]
    assert (counts["1C296"], counts["1U12"]) == (1, 1)

    page.goto(f"{page.url}/replay")
    page.get_by_role("slider").press("End")
    expect(page.locator('.path [data-laid="true"]').nth(1)).to_be_attached()


def test_a_pasted_list_keeps_what_was_read_and_asks_about_the_rest(server, page):
    page.goto(f"{server.url}/games/tcg/decks")
    press(page, "import")
    page.locator('[name="list"]').fill((FOLDER / "with-mistakes.txt").read_text("utf-8"))
    press(page, "read")
    expect(page.locator("[data-line]")).to_have_count(3)
    page.locator('[data-line="13"]').get_by_text("Prince of Mirkwood").click()
    expect(row(page, "1U51")).to_contain_text("2×")
    expect(row(page, "1U178")).to_have_attribute("data-faulty", "true")
    assert serious_violations(page) == []


def test_a_stored_deck_opens_and_is_shared_and_exported(server, pages):
    page, friend = pages(), pages()
    page.goto(f"{server.url}/static/shell/icon.svg")
    shelf = (FOLDER / "shelf-1.json").read_text("utf-8")
    page.evaluate("text => localStorage.setItem('ringtable.tcg.decks', text)", shelf)
    page.goto(f"{server.url}/games/tcg/decks")
    press(page, "hand")
    expect(page.locator("dialog .card")).to_have_count(8)
    press(page, "close")
    press(page, "share")
    with page.expect_download() as download:
        press(page, "download")
    assert "Name: Rohan <b>rides</b>" in Path(download.value.path()).read_text("utf-8")

    friend.goto(page.locator('[name="link"]').input_value())
    expect(friend.locator('[name="name"]')).to_have_value("Rohan <b>rides</b>")
    expect(part(friend, "legality")).to_have_text("Legal: Towers Block")
    assert part(friend, "deck").inner_text() == part(page, "deck").inner_text()


def test_a_sheet_becomes_a_starter_games_deck_and_its_export_comes_back_equal(server, page):
    page.goto(f"{server.url}/games/tcg/decks")
    press(page, "import")
    page.locator('input[type="file"]').set_input_files(FOLDER / "sheet.csv")
    expect(part(page, "legality")).to_have_text("Legal: Towers Block")
    page.locator('[name="format"]').select_option("starter")
    expect(part(page, "legality")).to_contain_text("No companion is marked")
    for code in ("4C310", "4C314", "6R35"):
        row(page, code).locator('[data-action="start"]').click()
    expect(part(page, "legality")).to_contain_text("cost 7 twilight, and may cost 4")
    page.evaluate("localStorage.setItem('ringtable.game', JSON.stringify('tcg'))")
    page.goto(f"{server.url}/?format=starter")
    expect(part(page, "unfit")).to_contain_text("“sheet” is not offered. The starting companions")

    page.goto(f"{server.url}/games/tcg/decks")
    for code in ("6R35", "6C33"):
        row(page, code).locator('[data-action="start"]').click()
    expect(part(page, "legality")).to_have_text("Legal: Starter game, seven sites")
    press(page, "share")
    expect(page.locator("dialog textarea")).to_have_value(re.compile(r"6C33\] \(starting"))
    with page.expect_download() as download:
        press(page, "download")
    press(page, "close")
    press(page, "import")
    page.locator('input[type="file"]').set_input_files(download.value.path())
    expect(page.locator('[name="deck"] option')).to_have_count(2)
    back, first = page.evaluate("JSON.parse(localStorage['ringtable.tcg.decks']).decks")
    first["deck"]["starting"].sort()
    assert back == first | {"id": back["id"]}


def test_a_deck_is_not_called_legal_until_its_unread_lines_are_answered(server, page):
    page.goto(f"{server.url}/games/tcg/decks")
    press(page, "import")
    ids = (FOLDER / "gemp-ids.txt").read_text("utf-8").strip()
    page.locator('[name="list"]').fill(f"{ids},7_53\nSideboard:\n2x Athelas")
    press(page, "read")
    expect(page.locator('[data-line="1"]')).to_contain_text("“7_53” is not in sets 1 to 6")
    expect(page.locator('[data-line="3"]')).to_contain_text("“2x Athelas” is left out")
    expect(part(page, "legality")).to_contain_text("Not legal")
    expect(page.locator('[data-action="play"]')).to_be_disabled()
    page.get_by_text("Leave it out").click()
    expect(part(page, "legality")).to_have_text("Legal: Towers Block")


def test_a_sealed_deck_is_built_from_its_pool_alone(server, page):
    page.goto(f"{server.url}/games/tcg/decks")
    press(page, "sealed")
    press(page, "deal")
    expect(page.locator("dialog .card")).to_have_count(3 + 3 * 11)
    press(page, "build")
    # The starter's two Aragorns are in no booster.
    expect(row(page, "1P365").locator('[data-action="more"]')).to_be_disabled()
    page.get_by_role("searchbox").fill("Théoden")
    expect(part(page, "catalogue").locator("[data-card]")).to_have_count(0)


def test_open_lines_outlast_a_reload_and_a_change_of_language_and_keep_their_marks(server, page):
    unpainted(page).goto(f"{server.url}/games/tcg/decks")
    press(page, "import")
    page.locator('[name="list"]').fill(TO_MEND)
    page.get_by_role("button", name="Close").click()
    page.get_by_role("button", name="čeština").click()
    expect(page.locator("h1")).not_to_have_text("Deck builder")
    press(page, "import")
    press(page, "read")
    expect(page.locator("[data-line]")).to_have_count(3)
    page.get_by_role("button", name="English").click()
    expect(page.locator('[data-line="5"]')).to_contain_text("there is no card “Qqqq Zzzz”")

    page.locator('[data-line="1"]').get_by_text("Son of Drogo").click()
    page.locator('[data-line="3"]').get_by_text("Greenleaf").click()
    (saved,) = stored(page)
    assert (saved["deck"]["ring_bearer"], saved["deck"]["starting"]) == ("1C290", ["1R50"])
    assert saved["deck"]["draw_deck"] == {"1R289": 1, "1R50": 2, "1U178": 3}
    assert [line["line"] for line in saved["lines"]] == [5]


def test_pasted_decks_get_names_and_every_fault_shows_after_a_failed_check(server, pages):
    page = pages()
    pages.allow("status of 500")
    unpainted(page).goto(f"{server.url}/games/tcg/decks")
    page.route("**/decks/check?*", lambda route: route.fulfill(status=500, json={"detail": "Down"}))
    for _ in range(2):
        paste(page, "5x 1C296\n6x Goblin Runner\n1x 4C270")
    names = page.locator('[name="deck"] option')
    expect(names).to_have_text(["Shire / Moria 2", "Shire / Moria"])
    expect(part(page, "legality")).to_contain_text("Down")
    page.unroute("**/decks/check?*")
    expect(part(page, "legality")).to_contain_text("faults", timeout=15_000)
    assert part(page, "legality").locator("p").count() >= 5
    assert part(page, "legality").evaluate("box => box.scrollHeight <= box.clientHeight")


def test_two_tabs_keep_each_others_work_and_a_deck_leads_back_to_the_open_seat(server, page):
    seats, options = {"p1": "human", "p2": "open"}, {"format": "towers_block"}
    body = {"game": "tcg", "seats": seats, "options": options}
    table = server.http.post("/api/tables", json=body).json()
    page.goto(f"{server.url}/static/shell/icon.svg")
    shelf = (FOLDER / "shelf-1.json").read_text("utf-8")
    page.evaluate("text => localStorage.setItem('ringtable.tcg.decks', text)", shelf)
    unpainted(page).goto(f"{server.url}/tables/{table['id']}#invite={table['invitation']}")
    expect(page.locator("dialog")).to_contain_text("Format: Towers Block")
    page.get_by_label("Your name").fill("Éomer")
    page.get_by_role("link", name="Build or import a deck").click()
    expect(page.get_by_label("The table’s format")).to_have_value("towers_block")

    other = unpainted(page.context.new_page())
    other.goto(f"{server.url}/games/tcg/decks")
    row(other, "4C270").locator('[data-action="more"]').click()
    expect(row(page, "4C270")).to_contain_text("2×")
    row(page, "4C151").locator('[data-action="more"]').click()
    expect(row(other, "4C151")).to_contain_text("3×")
    paste(other, "1x Athelas")
    other.close()
    page.locator('[name="name"]').fill("Riders")
    riders, _ = stored(page)
    first = json.loads(shelf)["decks"][0]
    first["deck"]["draw_deck"] |= {"4C270": 2, "4C151": 3}
    assert riders == first | {"name": "Riders"}

    press(page, "play")
    expect(page.locator('[data-deck="own"] option:checked')).to_have_text("★ Riders")
    expect(page.get_by_label("Your name")).to_have_value("Éomer")
    press(page, "sit")
    expect(page.locator('[data-action="sit"]')).to_have_count(0)
