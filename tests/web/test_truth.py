"""What the screen says is so: the picker, the battle, invitations, reviews, lessons and logs."""

import json
import re
import secrets

from playwright.sync_api import expect

from tests.support.browser import serious_violations, sit_at
from tests.support.online import duel, from_menu
from tests.support.phones import SMALL_PHONE, faults
from tests.support.server import bearer
from tests.support.wotr_page import control, part, play, press, unpainted

HUMANS = {"free": "human", "shadow": "human"}


def test_saruman_is_not_going_and_is_not_left_alone_unasked(server, page):
    position = {
        "dice": {"shadow": ["army", "army"]},
        "at_war": ["isengard"],
        "armies": {"orthanc": "isengard 2r, saruman"},
    }
    table = server.table("wotr", HUMANS, position=position)
    table.choose("die:army", "army:orthanc")
    sit_at(unpainted(page), table, "shadow")
    rows = part(page, "picker").get_by_role("group")
    expect(rows).to_have_count(3)
    expect(rows.first.get_by_role("button")).to_have_count(2)
    expect(rows.nth(1)).to_contain_text("Cannot march")
    expect(rows.nth(1).get_by_role("button")).to_have_accessible_name("Saruman")
    control(page, "to:gap-of-rohan").dispatch_event("click")
    expect(page.get_by_role("dialog")).to_contain_text("Saruman cannot leave Orthanc")
    guarded = table.choose("leave:isengard-regular")["decision"]["options"]
    assert not any(option["warning"] for option in guarded)


def test_between_rounds_the_battle_shows_the_next_ones_numbers(server, page):
    position = {
        "dice": {"shadow": ["army", "army"]},
        "at_war": ["sauron"],
        "hands": {"free": ["through-a-day-and-a-night"], "shadow": []},
        "armies": {"north-ithilien": "sauron 5r", "osgiliath": "gondor 3r"},
        "chance": {"shadow-roll": [1, 2, 2, 2, 5], "free-roll": [2, 2, 2]},
    }
    table = server.table("wotr", HUMANS, position=position)
    table.choose("die:army", "army:north-ithilien", "attack:osgiliath")
    table.choose("card:through-a-day-and-a-night")
    sit_at(unpainted(page), table, "shadow")
    battle = part(page, "battle")
    expect(battle).to_contain_text("Before round 2")
    numbers = battle.locator('[data-side="shadow"] .battle-side-numbers b')
    expect(numbers).to_have_text(["4", "0", "5+"])
    why = "The Shadow rolls a 1 on 1 die, and Confusion makes each a hit for the enemy."
    expect(battle).to_contain_text(why)
    asked = table.choose("continue")
    assert asked["decision"]["kind"] == "retreat"
    assert asked["view"]["battle"]["sides"]["shadow"]["needs"] == 5


def test_mordor_gives_its_reason_and_the_log_and_unseen_cards_can_be_read(server, page):
    position = {
        "dice": {"free": ["character"], "shadow": ["character", "army"]},
        "fellowship": {"mordor": 1},
        "hands": {"free": ["athelas"], "shadow": ["dreadful-spells"]},
        "armies": {"north-ithilien": "sauron 1r 1n", "osgiliath": "gondor 3r"},
        "chance": {"shadow-roll": [1]},
    }
    table = server.table("wotr", HUMANS, position=position)
    table.choose("pass")
    table.choose("die:character", "card:dreadful-spells")
    if table.get()["decision"]["seat"] == "shadow":
        table.choose("attack:osgiliath")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    sit_at(unpainted(page), table, "free")
    page.locator("[data-order=separate]").hover()
    expect(page.get_by_role("tooltip")).to_contain_text("In Mordor, no die")

    press(page, "log")
    press(page, "copy-log")
    expect(page.get_by_role("dialog")).to_contain_text("Copied.")
    copied = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert copied == [event["text"] for event in table.get(["free"], since=0)["events"]]
    assert "The Shadow strikes at the enemy in Osgiliath." in copied
    page.keyboard.press("Escape")

    press(page, "menu")
    press(page, "unseen")
    theirs = part(page, "unseen").locator("> details", has_text="Shadow: Character deck")
    expect(theirs).to_contain_text("unseen: 23, in the deck: 23")
    theirs.locator("summary").first.click()
    expect(theirs.get_by_text("Shelob's Lair", exact=True)).to_be_visible()
    expect(part(page, "unseen").locator("summary", has_text="Dreadful Spells")).to_have_count(0)
    assert serious_violations(page) == []
    for_another = server.http.get(
        f"{table.path}/unseen?seat=shadow", headers=table.headers(["free"])
    )
    assert for_another.status_code == 403


def test_a_trading_card_table_waits_for_all_and_then_uses_their_names(server, page):
    table = server.table("tcg", {"p1": "human", "p2": "open"}, name="Ann")
    sit_at(page, table)
    page.get_by_role("button", name="Invite").click()
    invitation = page.get_by_role("dialog")
    expect(invitation).to_contain_text("The game begins when every seat is taken.")
    assert table.sit(name="Bob").status_code == 201
    while table.get()["view"]["phase"] == "bidding":
        table.choose(table.get()["decision"]["options"][0]["key"])
    page.reload()
    press(page, "log")
    expect(page.get_by_role("log")).to_contain_text("Bob has bid 0.")
    expect(page.locator("body")).not_to_contain_text(re.compile(r"Player \d"))


def test_a_rout_is_called_a_rout(server, page):
    position = {
        "dice": {"shadow": ["army"]},
        "armies": {"v5": "3 orcs", "v4": "3 lake-men"},
        "chance": {"shadow-roll": [1] * 5, "free-roll": [1] * 5},
    }
    table = server.table("five-armies", HUMANS, position=position)
    wanted = ("die:army", "army:v5", "attack:v4", "continue")
    while (decision := table.get()["decision"])["kind"] != "retreat":
        keys = [option["key"] for option in decision["options"]]
        table.choose(next((key for key in keys if key in wanted), keys[0]))
    sit_at(unpainted(page), table, "free")
    expect(part(page, "tray")).to_contain_text("stand, or rout?")
    expect(part(page, "tray")).to_contain_text("Choose a green region to rout to it.")
    expect(page.get_by_role("button", name="Rout to Valley 3")).to_be_visible()


def test_a_take_back_that_is_ignored_says_so_until_it_is_read(toy_server, pages):
    ann, bob = pages(), pages()
    duel(toy_server, ann, bob)
    play(ann, "rest")
    from_menu(ann, "take-back")
    press(ann, "confirm")
    expect(part(bob, "take-back")).to_be_visible()
    play(bob, "rest")
    note = part(ann, "take-back-lapsed")
    expect(note).to_contain_text("so it has lapsed")
    expect(part(bob, "take-back-lapsed")).to_have_count(0)
    note.get_by_role("button").click()
    ann.reload()
    expect(ann.get_by_role("status")).to_contain_text("What now?")
    expect(note).to_have_count(0)


def test_a_review_can_be_asked_again_and_its_turning_points_turn(toy_server, pages):
    table, page = toy_server.table("toy", {"hare": "human", "tortoise": "human"}), pages()
    table.choose("rest")
    table.call("POST", "resign", ["hare"])
    point = {"turn": 1, "side": "hare", "lines": [], "better": None}
    review = {
        "sides": [{"id": "hare", "name": "Hare", "chances": [0.23, 0.23, 0.6]}],
        "turning_points": [{**point, "moment": n, "turned": bool(n)} for n in (0, 1)],
        "luck": [],
    }
    pages.allow("ERR_FAILED")
    page.route("**/review?*", lambda route: route.fulfill(json=review))
    page.route("**/review?*", lambda route: route.abort(), times=1)
    page.goto(f"{toy_server.url}/tables/{table.id}/replay#review")
    press(page, "retry")
    expect(part(page, "turning-points").locator("b")).to_have_text(
        ["Turn 1. Hare: from 23% to 60%"]
    )
    expect(part(page, "missed-chances").locator("b")).to_have_text(["Turn 1"])


def test_the_reference_finds_words_as_they_are_typed(server, page):
    page.goto(f"{server.url}/games/tcg/reference?q=sealed")
    first = page.locator("[data-entry]").first
    expect(first).to_have_attribute("data-entry", "rule:sealed")
    page.get_by_role("searchbox").fill("signets")
    expect(first).to_have_attribute("data-entry", "rule:signets")
    page.get_by_role("searchbox").fill("Helms Deep")
    expect(first).to_contain_text(re.compile("Helm.s Deep"))


def test_the_first_lesson_names_every_win_and_stays_out_of_my_games(server, pages):
    page, name = unpainted(pages(host=False)), f"Ann {secrets.token_hex(3)}"
    login = {"name": name, "token": server.account(name)}
    page.add_init_script(f"localStorage['ringtable.login'] = '{json.dumps(login)}'")
    page.goto(f"{server.url}/games/wotr/lesson")
    expect(page.locator(".coach")).to_contain_text("take Shadow Settlements worth 4 points")
    assert server.visitor.get("/api/tables", headers=bearer(login["token"])).json() == []
    page.get_by_text("Leave the lesson").click()
    expect(part(page, "my-games")).to_contain_text("None yet.")


def test_people_at_one_screen_go_by_the_names_given_or_by_their_colours(server, pages):
    page = unpainted(pages(**SMALL_PHONE))
    page.goto(server.url)
    page.get_by_role("button", name="Trading Card Game").click()
    page.locator('[name="players"][value="6"]').check()
    assert faults(page, scrolling=True) == []
    page.locator('[name="players"][value="2"]').check()
    page.get_by_label("A friend at this screen").check()
    page.get_by_label("Red: name").fill("<b>Bob")
    press(page, "start")
    expect(page.locator(".seat-button b bdi")).to_have_text(["<b>Bob", "Blue"])
    record = server.table("wotr", HUMANS).call("GET", "record").content
    page.goto(server.url)
    file = {"name": "game.json", "mimeType": "application/json", "buffer": record}
    page.locator(".saved-openers input").set_input_files(file)
    expect(page.get_by_role("button", name="Play on")).to_be_in_viewport(ratio=1)
    for body in ({"names": {"p1": "Ann"}}, {"lesson": True}, {"names": {"p3": "Ann"}}):
        seats = {"p1": "human", "p2": "random" if "p3" in str(body) else "open"}
        asked = server.http.post("/api/tables", json={"game": "tcg", "seats": seats, **body})
        assert asked.status_code == 422, body
