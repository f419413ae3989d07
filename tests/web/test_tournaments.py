"""Tournaments and challenges in the browser."""

import json

from playwright.sync_api import expect

from tests.support.browser import serious_violations
from tests.support.online import from_menu, link_in, log_in
from tests.support.wotr_page import PHONE, part, press

NAME = "The <img src=x onerror=alert(1)> Cup"


def logged_in(server, page, name):
    login = json.dumps({"token": server.account(name), "name": name})
    page.goto(f"{server.url}/static/shell/icon.svg")
    page.evaluate("login => localStorage.setItem('ringtable.login', login)", login)
    return page


def resign(page):
    press(page, "play")
    from_menu(page, "resign")
    press(page, "confirm")
    page.locator('[data-action="standings"]').first.click()


def test_four_players_go_from_the_link_to_the_winner(own_server, pages, tmp_path):
    players = {name: logged_in(own_server, pages(), name) for name in ("Ann T", "Bob T", "Cat T")}
    ann, dan = players["Ann T"], pages(locale="cs", **PHONE)
    ann.goto(own_server.url)
    ann.locator('[data-game="toy"]').click()
    press(ann, "new-tournament")
    ann.get_by_label("Its name").fill(NAME)
    ann.get_by_label("System").select_option("knockout")
    ann.screenshot(path=tmp_path / "new.png")
    press(ann, "open-tournament")
    link = link_in(ann, "invitation")
    expect(ann.get_by_role("heading", level=1)).to_have_text(NAME)

    dan.goto(link)
    press(dan, "account")
    press(dan, "other-way")
    dan.locator("[name=name]").fill("Dan T")
    dan.locator("[name=password]").fill("mellon mellon")
    press(dan, "log-in")
    players["Dan T"] = dan
    for page in players.values():
        if page not in (ann, dan):
            page.goto(link)
        press(page, "join")
        expect(part(page, "entered")).to_be_visible()
    expect(part(ann, "standings").locator("tbody tr")).to_have_count(4)
    ann.screenshot(path=tmp_path / "open.png")
    press(ann, "begin")

    def rivals(number):
        rows = ann.locator(f'[data-round="{number}"] tbody tr')
        expect(rows).to_have_count(3 - number)
        return [row.locator("bdi").all_text_contents() for row in rows.all()]

    for _, loser in rivals(1):
        resign(players[loser])
    [[winner, loser]] = rivals(2)
    # Until their page has heard of the final, its button leads to their first game.
    expect(players[loser].locator('[data-round="2"]')).to_be_visible()
    resign(players[loser])
    expect(part(ann, "status")).to_have_text(f"{winner} wins!")

    ann.locator('[data-round="2"] [data-action="correct"]').click()
    ann.get_by_label("Reason").fill("Resigned <b>by mistake</b>.")
    press(ann, "confirm")
    stranger = pages(host=False)
    stranger.goto(link.partition("#")[0])
    expect(part(stranger, "status")).to_have_text(f"{loser} wins!")
    expect(part(stranger, "corrections")).to_contain_text(
        "0–1 instead of 1–0. Resigned <b>by mistake</b>."
    )
    expect(stranger.locator('[data-action="correct"]')).to_have_count(0)
    expect(stranger.get_by_role("link", name="View")).to_have_count(3)
    expect(part(dan, "corrections")).to_be_visible()
    assert dan.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert serious_violations(stranger) == []
    dan.screenshot(path=tmp_path / "over.png", full_page=True)


def test_a_challenge_and_then_a_rematch_show_in_my_games(own_server, pages):
    ann, bob = logged_in(own_server, pages(), "Ann C"), pages(host=False)
    own_server.account("Bob C")
    ann.goto(own_server.url)
    ann.locator('[data-game="toy"]').click()
    ann.get_by_text("A friend online").click()
    ann.get_by_label("Challenge by name").fill("bob c")
    press(ann, "start")
    expect(ann.get_by_text("Bob C is challenged").first).to_be_attached()

    bob.goto(own_server.url)
    log_in(bob, "Bob C")
    row = part(bob, "my-games").locator("li")
    expect(row).to_contain_text("Ann C")
    expect(row.locator("mark")).to_have_text("Challenge")
    press(bob, "resume")
    press(bob, "sit")
    from_menu(bob, "resign")
    press(bob, "confirm")
    bob.locator('[data-action="rematch"]').first.click()
    bob.wait_for_url(lambda url: url != ann.url.partition("#")[0])
    ann.goto(own_server.url)
    expect(part(ann, "my-games").locator("mark").first).to_have_text("Rematch offered")
