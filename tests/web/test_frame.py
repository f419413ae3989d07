"""A game and an expansion that the shell and the base pages have never heard of."""

import subprocess
import zipfile

import pytest
from playwright.sync_api import expect

from tests.support.browser import serious_violations, sit_at
from tests.support.server import Server
from tests.support.wotr_page import PHONE, await_change, part, play, scrolls, unpainted, version
from tools.environment import ROOT, find_uv


@pytest.fixture(scope="module")
def footrace(tmp_path_factory):
    """A server that finds the game only in its unpacked wheel."""
    folder = tmp_path_factory.mktemp("footrace")
    build = [find_uv(), "build", "--quiet", "--wheel", "--out-dir", folder]
    subprocess.run([*build, ROOT / "tests" / "toy_package"], check=True)
    (wheel,) = folder.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder / "site")
    with Server(folder, [folder / "site"]) as server:
        yield server


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["laptop", "phone"])
def test_a_game_in_a_package_of_its_own_is_played_on_the_frame_alone(footrace, pages, screen):
    page, seats = pages(**screen), {"hare": "human", "tortoise": "heuristic"}
    position = {"hands": {"hare": ["fennel"]}, "chance": {"die": [1, 6]}}
    sit_at(page, footrace.table("footrace", seats, options={"goal": 12}, position=position))
    before = version(page)
    page.get_by_role("button", name="Fennel").click()
    await_change(page, before)
    expect(page.get_by_label("Hare")).to_have_attribute("value", "6")
    expect(part(page, "herald")).to_contain_text("Tortoise moves 1.")
    expect(part(page, "tray")).to_contain_text("What now?")
    assert (scrolls(page), serious_violations(page)) == (False, [])

    play(page, "roll")
    expect(page.get_by_role("dialog", name="Victory")).to_contain_text("Hare wins.")
    page.get_by_role("button", name="Look at the table").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.get_by_role("button", name="Result").click()
    expect(part(page, "ending")).to_be_visible()


def test_a_further_expansion_joins_the_others_from_its_folder(server, page):
    games = server.http.get("/api/games").json()
    listed = next(game for game in games if game["id"] == "wotr")["pages"]
    assert {"expansions/teams/table.js", "expansions/warriors/table.css"} <= set(listed)
    listed.append("expansions/toy/table.js")
    page.route("**/api/games*", lambda route: route.fulfill(json=games))
    for file in (ROOT / "tests" / "toy_expansion").iterdir():
        page.route(f"**/expansions/toy/{file.name}", lambda route, _, f=file: route.fulfill(path=f))

    seats = dict.fromkeys(("free", "witch-king", "saruman"), "human")
    table = server.table("wotr", seats, options={"players": 3, "warriors": True})
    sit_at(unpainted(page), table, "free")
    expect(part(page, "song")).to_have_text("SongSings.")
    expect(part(page, "song").locator('use[href$="toy/icons.svg#die-song"]')).to_be_visible()
    page.locator('.token[data-region="old-forest"] .is-character').hover()
    expect(page.get_by_role("tooltip")).to_contain_text("He enters when he pleases.")
    expect(part(page, "factions")).to_have_count(2)
    expect(part(page, "seats")).to_have_count(1)
