"""People at one table of the toy game: links, chat, clocks, take-backs and a bad connection."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import serious_violations, sit_at
from tests.support.online import Traffic, duel, from_menu, link_in, say, sit_down
from tests.support.wotr_page import PHONE, part, play, press

MARKUP = "<img src=x onerror=alert(1)>"
WAITING = {"hare": "human", "tortoise": "open"}
UNWATCHED = """
document.hasFocus = () => false;
window.notified = [];
window.Notification = {permission: "granted", requestPermission: async () => "granted"};
ServiceWorkerRegistration.prototype.showNotification = async (title) => void notified.push(title);
PushManager.prototype.subscribe = () => Promise.reject(new Error("no service"));
"""


def log_lines(page):
    return page.locator(".log p")


def chat_lines(page):
    return page.locator(".chat-lines p > span")


def test_a_friend_is_invited_from_the_start_page_and_markup_stays_text(toy_server, pages):
    host, guest = pages(), pages(**PHONE)
    # As on plain http.
    host.add_init_script("delete Navigator.prototype.clipboard")
    host.goto(toy_server.url)
    host.locator('[data-game="toy"]').click()
    host.get_by_label("A friend online").check()
    host.get_by_label("Your name").fill(MARKUP)
    host.get_by_label("Table", exact=True).select_option("private")
    host.get_by_label("Clock").select_option("live")
    host.get_by_label("Minutes for each player").fill("30")
    assert serious_violations(host) == []
    press(host, "start")
    link = link_in(host, "invitation")
    expect(part(host, "unreachable")).to_contain_text("ringtable serve --host 0.0.0.0")
    press(host, "copy")
    expect(part(host, "invitation")).to_contain_text("Copied.")
    assert serious_violations(host) == []

    guest.goto(link)
    expect(guest.get_by_role("dialog")).to_contain_text(
        f"{MARKUP} (guest)TortoiseOpen seat30 min each"
    )
    assert guest.url == link.partition("#")[0]
    expect(guest.get_by_role("dialog").locator("input, select")).to_have_count(1)
    assert serious_violations(guest) == []
    sit_down(guest, "<b>Bob</b>")
    expect(host.get_by_role("dialog")).to_have_count(0)
    expect(host.locator(".player bdi")).to_have_text([MARKUP, "<b>Bob</b>"])
    expect(guest.get_by_role("timer")).to_have_text([re.compile(r"^\s*2\d:\d\d"), "30:00"])

    press(host, "chat")
    expect(host.get_by_label("Message", exact=True)).to_be_focused()
    host.keyboard.press("Control+v")
    expect(host.get_by_label("Message", exact=True)).to_have_value(link)
    say(host, MARKUP)
    guest.get_by_role("button", name="Chat, 1 unread message").click()
    expect(chat_lines(guest)).to_have_text([MARKUP])
    assert serious_violations(guest) == []
    guest.reload()
    expect(guest.get_by_role("button", name="Chat", exact=True)).to_be_visible()
    guest.goto(toy_server.url)
    expect(host.locator('[data-seat="tortoise"]').get_by_role("img", name="away")).to_be_visible()
    expect(part(guest, "my-games")).to_contain_text(f"Playing with: {MARKUP} (guest)")
    assert host.locator("img").count() == guest.locator("img").count() == 0


def test_the_invitation_names_the_servers_public_address(start_server, page):
    table = start_server("--public-url", "https://table.example").table("toy", WAITING)
    sit_at(page, table)
    press(page, "invite")
    assert link_in(page, "invitation").startswith(
        f"https://table.example/tables/{table.id}#invite="
    )
    expect(part(page, "unreachable")).to_have_count(0)


def test_a_link_carries_a_seat_to_another_device_and_a_broken_one_costs_nothing(toy_server, pages):
    pages.allow("403")
    laptop, phone = pages(), pages(**PHONE)
    table = toy_server.table("toy", WAITING, position={"hands": {"hare": ["acorn"]}})
    sit_at(laptop, table)
    press(laptop, "players")
    press(laptop, "seat-link")
    link = link_in(laptop, "seat-link")
    assert serious_violations(laptop) == []
    traffic = Traffic(phone)
    phone.goto(link)
    expect(phone.locator("main")).to_contain_text("acorn")
    phone.goto(link[:-5])
    expect(phone.locator("#toast")).to_contain_text("That link does not work")
    play(phone, "rest")
    expect(log_lines(laptop)).to_have_text(["Hare rests."])
    sent = [
        *traffic.addresses,
        phone.url,
        *(r.headers.get("referer", "") for r in traffic.requests),
    ]
    assert link[:-5].partition("#seat=")[2] not in "\n".join(sent)


def test_the_record_is_offered_to_one_of_two_players_only_when_the_game_is_over(toy_server, page):
    table = toy_server.table("toy", WAITING, name="Ann")
    table.sit(name="Bob")
    sit_at(page, table, "hare")
    press(page, "menu")
    expect(page.locator('[data-action="report"]')).to_be_visible()
    expect(page.locator('[data-action="download"]')).to_have_count(0)
    table.call("POST", "resign", ["tortoise"])
    expect(page.locator('[data-action="download"]')).to_be_visible()


def test_a_late_guest_is_told_and_watches(toy_server, page):
    table = toy_server.table("toy", WAITING, visibility="private")
    table.sit(name="Bob")
    page.goto(f"{toy_server.url}/tables/{table.id}#invite={table.invitation}")
    expect(page.locator("#toast")).to_have_text("Every seat is taken, so you are watching.")
    expect(page.get_by_role("status")).to_have_text("Hare is thinking.")


def test_a_take_back_is_refused_and_then_agreed_to(toy_server, pages):
    ann, bob = pages(), pages()
    duel(toy_server, ann, bob, position={"chance": {"die": [4]}})
    play(ann, "roll")
    for answer in ("refuse", "agree"):
        expect(log_lines(bob)).to_have_text(["Hare moves 4."])
        from_menu(ann, "take-back")
        assert serious_violations(ann) == []
        press(ann, "confirm")
        expect(part(ann, "take-back")).to_contain_text("Yet to answer: Bob (guest)")
        expect(part(bob, "take-back")).to_contain_text("Ann (guest) asks to take back")
        expect(bob).to_have_title(re.compile("A take-back is asked"))
        assert serious_violations(bob) == []
        press(bob, answer)
        expect(part(ann, "take-back")).to_have_count(0)
        if answer == "refuse":
            expect(ann.locator("#toast")).to_have_text("The take-back was refused.")
    expect(ann.get_by_role("status")).to_contain_text("Hare: What now?")
    expect(log_lines(bob)).to_have_text([re.compile("back")])


def test_the_title_and_a_notification_tell_of_ones_move(toy_server, pages):
    ann, bob = pages(), pages(service_workers="allow")
    bob.add_init_script(UNWATCHED)
    duel(toy_server, ann, bob)
    from_menu(bob, "settings")
    bob.get_by_label("Notify me").check()
    press(bob, "save")
    expect(ann).to_have_title("● Your move · Footrace · Ringtable")
    expect(bob).to_have_title("Footrace · Ringtable")
    play(ann, "rest")
    expect(ann).to_have_title("Footrace · Ringtable")
    expect(bob).to_have_title("● Your move · Footrace · Ringtable")
    press(ann, "chat")
    say(ann, "Well?")
    expect(bob).to_have_title("(1) ● Your move · Footrace · Ringtable")
    assert bob.evaluate("notified") == ["Ringtable", "Your move"]


def test_a_restart_loses_and_doubles_no_move_and_no_message(own_server, pages):
    pages.allow("WebSocket|ERR_CONNECTION")
    ann, bob = pages(), pages()
    table = duel(own_server, ann, bob)
    for page in (ann, bob):
        press(page, "chat")
    say(ann, "one")
    play(ann, "rest")
    expect(chat_lines(bob)).to_have_text(["one"])
    # Bob's sockets lead nowhere for a while, so that things happen which he does not hear of.
    bob.evaluate("""() => {
        window.Real = WebSocket;
        window.WebSocket = function (url) { return new Real(new URL("/no-socket", url)); };
    }""")
    own_server.kill()
    expect(bob.get_by_text("Reconnecting…")).to_be_visible()
    say(ann, "two")
    expect(part(ann, "chat").get_by_role("alert")).to_contain_text("may not have arrived")
    own_server.start()
    press(ann, "say")
    table.choose("rest", seats=["tortoise"])
    expect(chat_lines(ann)).to_have_text(["one", "two"])
    expect(chat_lines(bob)).to_have_text(["one"])
    bob.evaluate("window.WebSocket = Real; dispatchEvent(new Event('online'))")
    expect(bob.get_by_text("Reconnecting…")).to_be_hidden()
    say(bob, "three")
    for page in (ann, bob):
        expect(chat_lines(page)).to_have_text(["one", "two", "three"])
        expect(log_lines(page)).to_have_text(["Hare rests.", "Tortoise rests."])


@pytest.mark.parametrize("mishap", ["refused", "stored-but-503", "answer-lost"])
def test_a_choice_whose_fate_is_unknown_is_made_exactly_once(toy_server, pages, mishap):
    pages.allow("503|409|ERR_FAILED")
    page, table = pages(), toy_server.table("toy", {"hare": "human", "tortoise": "resting"})

    def spoil(route):
        if mishap != "refused":
            table.choose("rest")
        if mishap == "answer-lost":
            route.abort()
        else:
            route.fulfill(status=503, json={"detail": "The database is away."})

    page.route(re.compile("/choices"), spoil, times=1)
    sit_at(page, table)
    play(page, "rest")
    expect(log_lines(page)).to_have_text(["Hare rests.", "Tortoise rests."])
    expect(page.locator("#toast")).to_be_hidden()
    assert table.after_bots()["event_count"] == 2


def test_a_guest_sits_down_moves_and_chats_by_keyboard_alone(toy_server, page):
    def tab_to(selector):
        expect(page.locator(selector)).to_be_visible()
        for _ in range(30):
            page.keyboard.press("Tab")
            if page.locator(f"{selector}:focus").count():
                return page.keyboard.press("Enter")
        raise AssertionError(f"Tab never reaches {selector}")

    table = toy_server.table("toy", {"hare": "open", "tortoise": "human"}, name="Ann")
    page.goto(f"{toy_server.url}/tables/{table.id}#invite={table.invitation}")
    expect(page.get_by_label("Your name")).to_be_focused()
    page.keyboard.type("Bob\n")
    tab_to('[data-key="rest"]')
    expect(log_lines(page)).to_have_text(["Hare rests."])
    tab_to('[data-action="chat"]')
    expect(page.get_by_label("Message", exact=True)).to_be_focused()
    page.keyboard.type("Your go\n")
    expect(chat_lines(page)).to_have_text(["Your go"])
    page.keyboard.press("Escape")
    expect(page.locator('[data-action="chat"]')).to_be_focused()
