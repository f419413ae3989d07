"""The form "Correct from my box"."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import serious_violations

BLAST = "characters.gandalf.abilities.1.general.does.1.either.ways.1.magic-blast.dice"

AS_RELEASED = """() => {
    const { language, ...kept } = JSON.parse(localStorage["ringtable.pack.five-armies"]);
    kept.summary[0] = "characters.bard: changes movement";
    localStorage["ringtable.pack.five-armies"] = JSON.stringify(kept);
}"""
TO_THE_LAST_STEP = """() => {
    const name = Object.keys(localStorage).find((name) => name.includes("lesson"));
    const stored = JSON.parse(localStorage[name]);
    stored.beats[0] = stored.script.split(",").length - 1;
    localStorage[name] = JSON.stringify(stored);
}"""


@pytest.fixture
def address(server, pages):
    pages.allow("status of 422")
    return f"{server.url}/games/five-armies/correct"


def field(page, path):
    return page.locator(f'[name="{path}"]')


def press(page, action):
    page.locator(f'[data-action="{action}"]').click()


def test_corrections_are_saved_and_a_new_game_is_played_with_them(server, page):
    page.goto(server.url)
    page.locator('[data-game="five-armies"]').click()
    page.get_by_role("link", name="Correct from my box").click()
    field(page, "characters.bard.movement").fill("3")
    field(page, BLAST).fill("4")
    field(page, "characters.bilbo.confirmed").check()
    field(page, "dice.free.faces.2").select_option("army")
    page.locator('.correct-sketch [data-side="free"][data-number="8"]').click()
    page.locator('[data-part="set-up"] [data-place="v8"]').click()
    expect(field(page, "set_up.free-8.at")).to_have_value("v8")
    field(page, "name").fill("<b>Mine</b>")
    press(page, "save")
    expect(page.locator(".correct-bar")).to_contain_text("Saved, with 5 entries")
    expect(page.locator('[data-character="gandalf"]')).to_contain_text("4 dice hitting on 4+")

    press(page, "play")
    expect(page.locator('[data-part="pack"]')).to_contain_text("Content pack: <b>Mine</b>")
    press(page, "drop-pack")
    page.reload()
    press(page, "kept-pack")
    page.get_by_role("button", name="Begin the game").click()
    page.wait_for_url("**/tables/*")
    table = page.url.rpartition("/")[2]
    shown = page.request.get(f"{server.url}/api/tables/{table}/reference").json()
    assert shown["characters"]["bard"]["movement"] == 3
    assert shown["set_up"]["free-8"]["at"] == "v8"
    origins = [shown["characters"][name]["origin"] for name in ("bard", "bilbo", "dain")]
    assert origins == ["pack", "pack", "designed"]


def test_on_a_phone_in_czech_a_broken_count_is_refused_and_what_was_typed_stays(address, pages):
    page = pages(locale="cs", viewport={"width": 360, "height": 740}, has_touch=True)
    page.goto(address)
    tiles = field(page, "tiles.two.copies")
    tiles.fill("1")
    expect(page.locator('[data-total="tiles"]')).to_have_text("Celkem 11 / 12 · chybí 1")
    field(page, "set_up.free-6.at").select_option("bl1")
    press(page, "save")
    expect(tiles).to_have_accessible_description("V krabici je 12 běžných žetonů osudu, ne 11.")
    expect(tiles).to_be_focused()
    expect(page.locator('[id="fault-set_up.free-6.at"]')).to_contain_text("obě strany")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert serious_violations(page) == []

    page.reload()
    expect(tiles).to_have_value("1")
    field(page, "tiles.one.copies").fill("tři")
    field(page, "set_up.free-6.at").select_option("v1")
    press(page, "save")
    expect(page.locator('[id="fault-tiles.one.copies"]')).to_contain_text("celé číslo")
    field(page, "tiles.one.copies").fill("2")
    press(page, "save")
    expect(page.locator(".correct-bar")).to_contain_text("Uloženo, 3 položky")


def test_a_pack_is_opened_downloaded_with_all_its_records_and_discarded(address, page, tmp_path):
    page.goto(address)
    file = tmp_path / "mine.yaml"
    file.write_text("game: five-armies\ntiles: {three: {copies: 2}}")
    page.locator("input[type=file]").set_input_files(file)
    expect(page.locator(".correct-bar [role=alert]")).to_contain_text("not 11")
    file.write_text(
        "game: five-armies\ncharacters: {dain: {movement: 4}}\nunits: {orcs: {figures: 40}}"
    )
    page.locator("input[type=file]").set_input_files(file)
    expect(field(page, "characters.dain.movement")).to_have_value("4")
    field(page, "characters.dain.leadership").fill("3")
    with page.expect_download() as download:
        press(page, "download")
    pack = json.loads(download.value.path().read_text())
    assert pack["characters"] == {"dain": {"movement": 4, "leadership": 3}}
    assert pack["units"] == {"orcs": {"figures": 40}}

    press(page, "forget")
    press(page, "confirm-forget")
    expect(field(page, "characters.dain.movement")).to_have_value("2")
    assert page.evaluate("localStorage.getItem('ringtable.pack.five-armies')") == "null"


def test_two_tabs_correct_together_and_the_rules_and_the_next_game_follow(server, address, page):
    page.goto(address)
    field(page, "characters.bard.movement").fill("4")
    other = page.context.new_page()
    other.goto(address)
    field(other, "tiles.three.copies").fill("2")
    field(other, "tiles.three-fate.copies").fill("1")
    expect(field(page, "tiles.three-fate.copies")).to_have_value("1")
    press(other, "save")
    expect(page.locator(".correct-bar")).to_contain_text("Saved, with 3 entries")
    other.close()
    field(page, BLAST).fill("4")
    page.get_by_label("Shooting from").select_option("camp")
    page.locator('.correct-reach [value="eb1"]').uncheck()
    press(page, "save")
    expect(page.locator(".correct-bar")).to_contain_text("Saved, with 5 entries")
    press(page, "play")
    expect(page.locator('[data-part="pack"] small')).to_have_text(
        [
            "Bard: movement 2 → 4",
            "Gandalf: Magic Blast dice 2 → 4",
            "Plain tiles of 3: copies 3 → 2",
            "Tiles of 3 with a Fate card: copies 0 → 1",
            "In range of Camp: − Eastern Bank 1",
        ]
    )
    page.evaluate(AS_RELEASED)
    page.reload()
    expect(page.locator('[data-part="pack"] small').first).to_have_text("Bard: movement 2 → 4")
    bard = page.locator('[data-entry="character:bard"]')
    page.get_by_role("link", name="Rules and cards").click()
    expect(bard).to_contain_text("Movement 4")

    # The lesson, at its last step.
    page.goto(f"{server.url}/games/five-armies/lesson")
    expect(page.locator(".coach")).to_be_visible()
    page.evaluate(TO_THE_LAST_STEP)
    page.reload()
    press(page, "play-free")
    page.wait_for_url("**/tables/*")
    page.evaluate("localStorage.removeItem('ringtable.pack.five-armies')")
    press(page, "menu")
    page.goto(server.url + page.get_by_role("link", name="Rules and cards").get_attribute("href"))
    page.get_by_role("searchbox").fill("bard")
    page.reload()
    expect(bard).to_contain_text("Movement 4")
