"""A profile, mailed links, leave, push messages and deleting an account, in the browser."""

import json
from zipfile import ZipFile

from playwright.sync_api import expect

from tests.support.browser import serious_violations
from tests.support.mail import open_inbox
from tests.support.online import NO_LOCAL_CALLERS, PASSWORD, duel, from_menu, log_in
from tests.support.push import push_service
from tests.support.server import eventually
from tests.support.wotr_page import PHONE, part, play, press

ONE_OPEN = {"hare": "human", "tortoise": "open"}
NOTING = """() => {
  registration.showNotification = async (title, {data}) => void (self.shown = [title, data.path]);
}"""
SUBSCRIBING = """
window.Notification = {permission: "granted", requestPermission: async () => "granted"};
ServiceWorkerRegistration.prototype.showNotification = async () => {};
PushManager.prototype.getSubscription = async () => null;
PushManager.prototype.subscribe = async () => (%s);
"""


def test_an_account_from_a_forgotten_password_to_its_deletion(start_server, pages, tmp_path):
    pages.allow("401|403|410")
    page, name = pages(**PHONE), "<i>Ann</i> & co/.."
    with open_inbox() as inbox:
        server = start_server(*inbox.arguments, *NO_LOCAL_CALLERS)
        ann, bob = server.account(name, email="ann@example.org"), server.account("Böb")
        for loser in ("hare", "tortoise", "tortoise"):
            table = server.table("toy", ONE_OPEN, ann, rated=True)
            table.sit(bob)
            table.call("POST", "resign", [loser])
        page.goto(f"{server.url}/confirm#{inbox.token('confirm', 'ann@example.org')}")
        press(page, "confirm")
        expect(page.get_by_role("heading")).to_have_text("Your address is confirmed.")
        page.get_by_role("link", name="Start page").click()
        press(page, "account")
        press(page, "forgotten")
        page.get_by_label("Your name or e-mail").fill("Ann@example.org")
        press(page, "ask-reset")
        link = f"{server.url}/reset#{inbox.token('reset', 'ann@example.org')}"
    for outcome in ("The password is changed", "That link has been used already"):
        page.goto(link)
        page.get_by_label("New password").fill(PASSWORD)
        press(page, "reset")
        expect(page.locator("main")).to_contain_text(outcome)
        page.get_by_role("link", name="Start page").click()

    games = part(page, "my-games").locator("li")
    games.first.get_by_role("button", name="Hide").click()
    expect(games).to_have_count(2)
    press(page, "show-hidden")
    expect(games).to_have_count(3)
    part(page, "my-games").screenshot(path=tmp_path / "games.png")
    page.get_by_role("link", name="Search my finished games").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(name)
    expect(page.locator(".rating-chart circle")).to_have_count(4)
    expect(page.locator('[data-outcome="won"] tr').first).to_have_text("Wins2")
    page.get_by_label("Opponent, game").fill("bob tortoise")
    expect(part(page, "finished").locator("tr")).to_have_count(1)
    assert serious_violations(page) == []
    page.screenshot(path=tmp_path / "profile.png", full_page=True)

    page.goto(server.url)
    press(page, "account")
    page.get_by_text("Export or delete the account").click()
    with page.expect_download() as download:
        press(page, "export")
    assert len(ZipFile(download.value.path()).namelist()) == 7
    assert serious_violations(page) == []
    page.screenshot(path=tmp_path / "account.png")
    part(page, "own-data").get_by_label("Current password").fill(PASSWORD)
    press(page, "delete-account")
    expect(page.locator("#toast")).to_have_text("Your account is deleted.")
    expect(games).to_have_count(0)
    log_in(page, "Böb")
    expect(games).to_have_count(3)


def test_leave_shows_at_the_table_and_a_push_comes_with_the_page_closed(
    start_server, pages, tmp_path
):
    with push_service() as service:
        server, browser = start_server(*service.arguments), service.browser()
        ann, bob = pages(), pages(service_workers="allow", **PHONE)
        bob.add_init_script(SUBSCRIBING % json.dumps(browser.subscription))
        table = duel(server, ann, bob, clock={"kind": "days", "days": 2, "leave": 7})
        from_menu(bob, "leave")
        bob.get_by_label("Days from now").fill("5")
        bob.screenshot(path=tmp_path / "leave.png")
        press(bob, "take-leave")
        expect(ann.locator("[data-away]")).to_have_text("leave 5 d")
        ann.screenshot(path=tmp_path / "away.png")
        bob.screenshot(path=tmp_path / "away-phone.png")
        from_menu(bob, "settings")
        with bob.expect_response(lambda answer: answer.status == 204 and "/push" in answer.url):
            bob.get_by_label("Notify me").check()
        bob.goto(f"{server.url}/offline")
        play(ann, "rest")
        [message] = eventually(lambda: browser.messages)
    tools, workers = bob.context.new_cdp_session(bob), []
    tools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda told: workers.extend(told["registrations"]),
    )
    tools.send("ServiceWorker.enable")
    worker = eventually(lambda: bob.title() and workers)[0]["registrationId"]
    bob.context.service_workers[-1].evaluate(NOTING)
    push = {"origin": server.url, "registrationId": worker, "data": json.dumps(message)}
    tools.send("ServiceWorker.deliverPushMessage", push)
    shown = eventually(lambda: bob.context.service_workers[-1].evaluate("self.shown"))
    assert shown == ["Your move: Footrace", f"/tables/{table.id}"]
