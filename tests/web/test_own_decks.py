"""Decks and packs that follow an account, and sealed games, in a real browser."""

import json
import secrets

from playwright.sync_api import expect

from tests.support.browser import serious_violations
from tests.support.phones import faults
from tests.support.server import bearer, eventually
from tests.support.tournaments import Club
from tests.support.wotr_page import part, press, unpainted

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True}
EMPTY = {"ring_bearer": None, "ring": None, "sites": [], "draw_deck": {}, "starting": []}
RELEASED_SHELF = {
    "version": 1,
    "decks": [
        {"id": "1-2", "name": "Old", "format": "starter", "deck": EMPTY, "pool": {"1C290": 1}}
    ],
}
RELEASED_PACK = {
    "game": "five-armies",
    "name": "My box",
    "summary": ["Bard: movement 2 → 4"],
    "pack": {"game": "five-armies", "name": "My box", "characters": {"bard": {"movement": 4}}},
    "language": "en",
    "wanted": True,
}


def opened(page, server, path, **stored):
    page.goto(f"{server.url}/static/shell/icon.svg")
    for name, value in stored.items():
        keep = "([name, text]) => localStorage.setItem(`ringtable.${name}`, text)"
        page.evaluate(keep, [name.replace("__", "."), json.dumps(value)])
    page.goto(server.url + path)
    return page


def test_decks_and_packs_are_carried_over_on_asking_and_no_device_overwrites_another(server, pages):
    name = f"Ann {secrets.token_hex(3)}"
    login = {"name": name, "token": server.account(name)}

    def kept(kind):
        listed = server.http.get(f"/api/account/{kind}", headers=bearer(login["token"])).json()
        return sorted(one["content"]["name"] for one in listed)

    old = {"tcg__decks": RELEASED_SHELF, "pack__five-armies": RELEASED_PACK}
    desk = opened(pages(), server, "/games/tcg/decks", login=login, game="five-armies", **old)
    expect(part(desk, "in-browser")).to_contain_text("“Old” is kept in this browser only.")
    assert kept("decks") == []
    press(desk, "carry-over")
    expect(desk.get_by_text("Moved to your account")).to_be_visible()
    eventually(lambda: kept("decks") == ["Old"])
    phone = opened(pages(**PHONE), server, "/games/tcg/decks", login=login, game="five-armies")
    expect(phone.locator('[name="name"]')).to_have_value("Old")
    expect(phone.locator(".found .card")).to_be_attached()
    assert faults(phone, scrolling=True) == []

    pages.allow("ERR_FAILED|409")
    phone.route("**/api/account/decks/*", lambda route: route.abort())
    phone.locator('[name="name"]').fill("From the phone")
    expect(phone.get_by_role("alert")).to_contain_text("not yet in your account")
    desk.locator('[name="name"]').fill("")
    desk.locator('[name="name"]').press_sequentially("From the desk")
    eventually(lambda: kept("decks") == ["From the desk"])
    phone.unroute("**/api/account/decks/*")
    phone.reload()
    both = ["From the desk", "From the phone (other version)"]
    expect(phone.locator('[name="deck"] option')).to_have_count(2)
    eventually(lambda: kept("decks") == both)

    desk.goto(server.url)
    press(desk, "carry-over")
    file = {"name": "p.yaml", "mimeType": "text/plain", "buffer": b"game: five-armies\nname: Club"}
    press(desk, "drop-pack")
    part(desk, "pack").locator("input").set_input_files(file)
    expect(part(desk, "pack")).to_contain_text("Content pack: Club")
    eventually(lambda: kept("packs") == ["Club", "My box"])
    phone.goto(server.url)
    expect(part(phone, "own-pack")).to_contain_text("Club")
    press(phone, "kept-pack")
    expect(part(phone, "pack")).to_contain_text("Bard: movement 2 → 4")
    press(phone, "account")
    press(phone, "log-out")
    phone.wait_for_function("() => !/My box|From the/.test(JSON.stringify(localStorage))")


def build_and_hand_in(page):
    press(page, "build")
    expect(page.locator("dialog .card")).to_have_count(3 + 3 * 11)
    press(page, "build")
    expect(part(page, "legality")).to_have_attribute("data-legal", "true")
    press(page, "play")


def test_a_sealed_game_and_a_sealed_tournament_from_the_form_to_the_table(server, pages):
    club = Club(server, 2, "match", game="tcg", sealed={"set": 1})
    ann, bob = [{"name": name, "token": club.sessions[name]} for name in club.names]
    page = opened(unpainted(pages(**PHONE)), server, "/", login=ann, game="tcg")
    page.locator('[name="is-sealed"]').check()
    press(page, "start")
    expect(part(page, "building")).to_contain_text("Still building")
    table = page.url
    build_and_hand_in(page)
    page.wait_for_url(table)
    shown = server.http.get(table.replace("/tables", "/api/tables")).json()
    assert (shown["sealed"]["building"], shown["awaits_players"]) == ([], False)

    page.goto(server.url + club.path.removeprefix("/api"))
    press(page, "begin")
    expect(part(page, "building")).to_contain_text(ann["name"])
    assert serious_violations(page) == []
    build_and_hand_in(page)
    expect(part(page, "building")).to_contain_text(f"Still building: {bob['name']}")
    press(page, "begin")
    expect(page.get_by_role("link", name="Play your game")).to_be_visible()

    page.goto(server.url)
    press(page, "new-tournament")
    page.locator('dialog [name="title"]').fill("Sealed night")
    page.locator('dialog [name="is-sealed"]').check()
    page.locator('dialog [name="set"]').select_option("2")
    press(page, "open-tournament")
    expect(part(page, "entries")).to_contain_text("a starter and 3 boosters of Mines of Moria")
