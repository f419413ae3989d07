"""The start page among other people: accounts, the lobby, ratings, files and mail."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import serious_violations, sit_at
from tests.support.mail import open_inbox
from tests.support.online import NO_LOCAL_CALLERS, PASSWORD, from_menu, log_in
from tests.support.server import eventually
from tests.support.wotr_page import PHONE, part, play, press

WAITING = {"hare": "human", "tortoise": "open"}


@pytest.fixture
def inbox():
    with open_inbox() as opened:
        yield opened


def rows(page, name="my-games"):
    return part(page, name).locator("li")


def file(name, text):
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode()}


def test_an_account_carries_games_to_another_device_until_it_is_logged_out(start_server, pages):
    pages.allow("401|403")
    server = start_server(*NO_LOCAL_CALLERS)
    laptop, phone = pages(), pages(**PHONE)
    table = server.table("toy", WAITING, name="Guest", position={"hands": {"hare": ["acorn"]}})
    table.sit(name="Bob")
    sit_at(laptop, table, "hare")
    laptop.goto(server.url)
    log_in(laptop, "Ann", new=True)
    laptop.get_by_role("dialog").get_by_role("checkbox").check()
    press(laptop, "claim")
    expect(laptop.get_by_role("dialog")).to_have_count(0)
    expect(laptop.locator('[data-action="account"]')).to_have_text("Ann")

    phone.goto(server.url)
    log_in(phone, "Ann", "not the password")
    expect(phone.get_by_role("dialog").get_by_role("alert")).to_contain_text("is wrong")
    assert serious_violations(phone) == []
    phone.get_by_label("Password").fill(PASSWORD)
    press(phone, "log-in")
    expect(rows(phone)).to_contain_text(["Playing with: Bob"])
    press(phone, "resume")
    expect(phone.locator("main")).to_contain_text("acorn")

    press(laptop, "account")
    laptop.get_by_text("Set a new password").click()
    part(laptop, "password").get_by_label("Current password").fill(PASSWORD)
    laptop.get_by_label("New password").fill("speak friend")
    assert serious_violations(laptop) == []
    press(laptop, "save-password")
    expect(laptop.locator("#toast")).to_contain_text("The password is changed")
    expect(phone.locator("#toast")).to_contain_text("You have been logged out")
    expect(phone.get_by_role("status")).to_have_text("Hare is thinking.")
    assert "acorn" not in phone.content()

    press(laptop, "log-out")
    expect(laptop.locator('[data-action="account"]')).to_have_text("Log in")
    expect(part(laptop, "my-games")).to_contain_text("None yet.")


def test_a_rated_game_is_found_in_the_lobby_and_counts(start_server, pages):
    server = start_server(*NO_LOCAL_CALLERS)
    ann, bob = pages(), pages(**PHONE)
    server.account("<i>Ann</i>")
    server.table("toy", WAITING, name="Unlisted")
    ann.goto(server.url)
    ann.locator('[data-game="toy"]').click()
    ann.get_by_label("A friend online").check()
    expect(ann.get_by_label("Rated game")).to_be_disabled()
    press(ann, "account")
    ann.get_by_role("dialog").get_by_label("Your name").fill("<i>Ann</i>")
    ann.get_by_label("Password").fill(PASSWORD)
    press(ann, "log-in")
    ann.get_by_label("Rated game").check()
    ann.get_by_label("Table", exact=True).select_option("listed")
    ann.get_by_label("Clock").select_option("days")
    press(ann, "start")
    expect(ann.get_by_role("dialog")).to_contain_text("in the lobby")

    bob.goto(server.url)
    expect(rows(bob, "lobby")).to_contain_text(["<i>Ann</i>"])
    expect(rows(bob, "lobby")).to_contain_text(
        ["3 days for each move · 14 days of leave · Rated game"]
    )
    assert serious_violations(bob) == []
    press(bob, "join")
    bob.get_by_role("dialog").get_by_role("button", name="Log in").click()
    press(bob, "other-way")
    bob.get_by_label("Your name").fill("Bob")
    bob.get_by_label("Password").fill(PASSWORD)
    press(bob, "log-in")
    bob.get_by_role("button", name="Sit down as Bob").click()
    expect(bob.get_by_role("timer")).to_have_text(re.compile("2 d 23 h|3 d 0 h"))
    from_menu(bob, "resign")
    press(bob, "confirm")
    expect(part(ann, "rematch-note")).to_be_visible()
    bob.goto(server.url)
    bob.locator('[data-game="toy"]').click()
    press(bob, "ratings")
    expect(bob.locator(".ratings bdi")).to_have_text(["<i>Ann</i>", "Bob"])
    assert serious_violations(bob) == []


def test_my_games_begin_with_those_in_which_someone_waits_for_me(start_server, pages):
    server, page = start_server(*NO_LOCAL_CALLERS), pages(**PHONE)
    session = server.account("Ann")
    clock = {"kind": "days", "days": 2}
    for name in ("Bob", "Cat"):
        table = server.table("toy", WAITING, session, clock=clock)
        table.sit(name=name)
    table.choose("rest", seats=["hare"])
    server.table("toy", {"hare": "human", "tortoise": "resting"}, session)
    page.goto(server.url)
    log_in(page, "Ann")
    expect(rows(page).locator("b")).to_have_text(
        ["Playing with: Bob (guest)", "Hare against a bot", "Playing with: Cat (guest)"]
    )
    expect(rows(page).first).to_contain_text(re.compile(r"Your move.*\d d \d+ h", re.DOTALL))
    expect(rows(page).first).to_be_in_viewport()
    expect(page).to_have_title("● Your move (1) · Ringtable")
    expect(rows(page).get_by_label("Delete")).to_have_count(1)
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert serious_violations(page) == []


def test_the_start_page_offers_war_of_the_ring_until_another_game_is_chosen(toy_server, page):
    page.goto(toy_server.url)
    page.get_by_label("A friend online").check()
    expect(page.locator(".game-title")).to_have_text("War of the Ring")
    expect(page.locator('[data-action="start"]')).to_be_in_viewport(ratio=1)
    page.locator('[data-game="toy"]').click()
    page.reload()
    expect(page.locator('[data-game="toy"]')).to_have_attribute("aria-pressed", "true")


def test_the_form_seats_a_game_of_four_one_by_one(server, page):
    def four_seats(route):
        [game] = [one for one in server.http.get("/api/games").json() if one["id"] == "wotr"]
        names = ("Gondor", "Rohan", "Sauron", "Saruman")
        route.fulfill(json=[game | {"seats": {name.lower(): {"name": name} for name in names}}])

    page.route(re.compile(r"/api/games\?"), four_seats)
    page.route(re.compile(r"/api/my-tables\?"), lambda route: route.fulfill(json=[]))
    page.goto(server.url)
    page.get_by_role("radio", name="Rohan").check()
    page.get_by_role("combobox", name="Gondor").select_option("open")
    page.get_by_role("combobox", name="Saruman").select_option("random")
    page.get_by_label("Your name").fill("Ann")
    assert serious_violations(page) == []
    # Held back, since the game itself has no such seats.
    page.route(re.compile(r"/api/tables\?"), lambda route: None)
    with page.expect_request(lambda request: "/api/tables?" in request.url) as sent:
        press(page, "start")
    seats = {"gondor": "open", "rohan": "human", "sauron": "heuristic", "saruman": "random"}
    assert sent.value.post_data_json["seats"] == seats


def test_a_game_is_begun_with_a_pack_and_shows_its_cards(server, pages):
    pages.allow("422")
    page = pages(reduced_motion="reduce")
    page.goto(server.url)
    picker = part(page, "pack").locator("input")
    picker.set_input_files(file("bad.yaml", "game: wotr\nname: Bad\ncards: 7"))
    expect(page.locator(".fault")).to_contain_text("The pack cannot be used")
    pack = "game: wotr\nname: House rules\ncards:\n  athelas:\n    name: Kingsfoil"
    picker.set_input_files(file("house.yaml", pack))
    expect(part(page, "pack")).to_contain_text("House rules · 1 change")
    with page.expect_response(re.compile(r"/tables/\w+/reference")) as reference:
        press(page, "start")
    assert reference.value.json()["cards"]["athelas"]["name"] == "Kingsfoil"
    from_menu(page, "players")
    expect(page.get_by_role("dialog")).to_contain_text("Content pack: House rules")


def test_an_uploaded_record_is_played_on(toy_server, pages):
    pages.allow("422")
    page, table = pages(), toy_server.table("toy", {"hare": "human", "tortoise": "human"})
    table.choose("rest")
    page.goto(toy_server.url)
    picker = part(page, "my-games").locator("input")
    picker.set_input_files(file("bad.json", "{}"))
    expect(page.locator("#toast")).to_contain_text("The record cannot be opened")
    picker.set_input_files(file("game.json", json.dumps(table.record().json())))
    page.get_by_role("dialog").get_by_label("A friend at this screen").check()
    page.get_by_role("button", name="Play on").click()
    press(page, "lift-curtain")
    play(page, "rest")
    expect(page.locator(".log p")).to_have_text(["Hare rests.", "Tortoise rests."])

    page.goto(toy_server.url)
    picker.set_input_files(file("game.json", json.dumps(table.record().json())))
    page.get_by_role("button", name="Play on").click()
    play(page, "rest")
    expect(page.locator(".log p").nth(2)).to_contain_text("Hare")
    expect(page.locator(".status-text b")).to_have_text("Tortoise:")


def test_an_address_is_given_at_the_table_and_forgotten_by_the_mails_link(
    inbox, start_server, page
):
    mailing = start_server(*inbox.arguments, *NO_LOCAL_CALLERS)
    table = mailing.table("toy", WAITING, name="Ann")
    table.sit(name="Bob")
    sit_at(page, table, "tortoise")
    from_menu(page, "settings")
    page.get_by_label("E-mail").fill("bob@example.org")
    press(page, "save")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert table.get(["tortoise"])["settings"]["tortoise"]["email"] == "bob@example.org"
    page.goto(mailing.url)
    log_in(page, "Bob", new=True)
    page.get_by_role("dialog").get_by_role("checkbox").check()
    press(page, "claim")
    expect(page.get_by_role("dialog")).to_have_count(0)
    press(page, "account")
    page.get_by_text("Your address", exact=True).click()
    page.get_by_label("E-mail").fill("robert@example.org")
    part(page, "address").get_by_label("Current password").fill(PASSWORD)
    press(page, "save-email")
    expect(page.locator("#toast")).to_contain_text("open the link mailed to robert@example.org")
    inbox.confirm(mailing, "robert@example.org")
    table.choose("rest", seats=["hare"])
    [mail] = eventually(lambda: inbox.to("robert@example.org"))
    link = re.search(r"/unsubscribe#\S+", mail.get_content())[0]
    page.goto(mailing.url + link)
    expect(page).to_have_url(f"{mailing.url}/unsubscribe")
    expect(page.get_by_role("heading")).to_contain_text("Stop all mail")
    assert serious_violations(page) == []
    press(page, "unsubscribe")
    expect(page.get_by_role("heading")).to_contain_text("Your address is forgotten")
    assert table.get(["tortoise"])["settings"]["tortoise"]["email"] is None
