"""War of the Ring between two browsers, with a third looking on."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import serious_violations, sit_at
from tests.support.online import Traffic, duel, from_menu, link_in, say, sit_down
from tests.support.wotr_page import PHONE, await_change, part, play, press, scrolls, version

HANDS = {"free": ["athelas", "cirdans-ships"], "shadow": ["shelobs-lair", "balrog-of-moria"]}
WAR = {
    "dice": {"free": ["character", "muster-army"], "shadow": ["event", "muster"]},
    "at_war": ["gondor", "sauron"],
    "hunt_box": {"shadow": 2},
    "hands": HANDS,
    "armies": {"north-ithilien": "sauron 2r", "osgiliath": "gondor 3r 1e 1l, boromir"},
    "chance": {
        "free-roll": [6, 6, 1, 2, 1, 1, 1],
        "shadow-roll": [1, 1],
        "hunt": [6, 2],
        "tile": ["3-a"],
    },
}


def test_two_players_and_a_spectator_get_no_secret_through_a_battle_and_a_hunt(server, pages):
    table = server.table("wotr", {"free": "human", "shadow": "open"}, name="Ann", position=WAR)
    free, watcher = pages(reduced_motion="reduce"), pages(reduced_motion="reduce")
    shadow = pages(reduced_motion="reduce", **PHONE)
    sit_at(free, table)
    traffic = {page: Traffic(page) for page in (shadow, watcher)}
    free.goto("about:blank")
    traffic[free] = Traffic(free)
    free.goto(f"{server.url}/tables/{table.id}")
    press(free, "invite")
    link = link_in(free, "invitation")
    shadow.goto(link)
    sit_down(shadow, "Bob")
    watcher.goto(f"{server.url}/tables/{table.id}")
    expect(free.get_by_role("img", name="1 spectator")).to_be_visible()
    cards = server.http.get("/api/games/wotr/reference").json()["cards"]

    def received(page):
        """The reference names every card, so it is held against a stranger's instead."""
        texts = list(traffic[page].frames)
        for answer in traffic[page].answers():
            if "/reference" in answer.url:
                assert answer.json()["cards"] == cards
            else:
                texts.append(answer.text())
        return "\n".join(texts)

    def known_to(page, hand):
        text = received(page)
        return [card for card in hand if f'{card}"' in text or cards[card]["name"] in text]

    def all_catch_up():
        now = table.get()["version"]
        for page in traffic:
            expect(page.locator(".status-line")).to_have_attribute("data-version", str(now))

    play(free, "die:muster-army", "army:osgiliath", "attack:north-ithilien", "card:cirdans-ships")
    all_catch_up()
    expect(part(watcher, "battle")).to_contain_text("A card, face down")
    assert known_to(shadow, HANDS["free"]) == known_to(watcher, HANDS["free"]) == []
    play(shadow, "none", touch=True)
    all_catch_up()
    expect(part(watcher, "battle-result")).to_contain_text("the defenders are destroyed")
    play(free, "to:north-ithilien")
    all_catch_up()
    play(shadow, "die:event", "draw:strategy", touch=True)
    all_catch_up()
    before = version(free)
    free.locator('[data-order="move"]').click()
    await_change(free, before)
    play(free, "ring")
    all_catch_up()
    for page in traffic:
        expect(part(page, "corruption").locator("b")).to_have_text("3")
    press(free, "chat")
    say(free, "for players only")
    expect(shadow.locator(".unread")).to_have_text("1")
    table.call("PUT", "settings", ["free"], name="Anna", email="ann@example.org")
    for page in traffic:
        expect(page.locator(".players")).to_contain_text("Anna")

    [token] = json.loads(shadow.evaluate("localStorage['ringtable.tokens']"))[table.id]
    table.tokens["shadow"] = token
    hand = table.get(["shadow"])["view"]["sides"]["shadow"]["hand"]
    assert len(hand) == 3
    assert known_to(shadow, hand) == hand
    assert known_to(free, hand) == known_to(watcher, hand) == []
    assert known_to(free, HANDS["free"]) == HANDS["free"]
    assert known_to(shadow, HANDS["free"]) == known_to(watcher, HANDS["free"]) == ["cirdans-ships"]
    invitation = link.partition("#invite=")[2]
    unknown = {
        free: [token],
        shadow: [table.tokens["free"], "ann@example.org"],
        watcher: [*table.tokens.values(), invitation, "ann@example.org", "for players only"],
    }
    for page, secrets in unknown.items():
        text = received(page)
        assert [secret for secret in secrets if secret in text] == []
        sent = [*traffic[page].addresses, page.url]
        sent += [request.headers.get("referer", "") for request in traffic[page].requests]
        assert not re.search("|".join([*table.tokens.values(), invitation]), "\n".join(sent))


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["laptop", "phone"])
def test_the_top_bar_holds_long_names_and_clocks_without_growing(server, pages, screen):
    page = pages(locale="cs", reduced_motion="reduce", **screen)
    sit_at(page, server.table("wotr", {"free": "human", "shadow": "random"}, position=WAR))
    alone = page.locator(".status-line").bounding_box()["height"]
    clock = {"kind": "live", "minutes": 90, "increment": 10}
    seats = {"free": "human", "shadow": "open"}
    table = server.table("wotr", seats, name="W" * 40, position=WAR, clock=clock)
    table.sit(name="M" * 40)
    table.call("POST", "chat", ["shadow"], text="x" * 500)
    with table.live([]):
        sit_at(page, table, "free")
        expect(page.locator(".watchers")).to_have_text("1")
        expect(page.locator(".unread")).to_have_text("1")
        assert page.locator(".status-line").bounding_box()["height"] <= alone + 1
        press(page, "chat")
        for piece in page.locator(".status-line > button, .players .clock, .chat").all():
            expect(piece).to_be_in_viewport(ratio=1)
        assert not scrolls(page)
        assert serious_violations(page) == []


def test_standing_orders_are_set_and_a_resignation_leads_to_a_rematch(server, pages):
    ann, bob = pages(reduced_motion="reduce"), pages(reduced_motion="reduce", **PHONE)
    table = duel(server, ann, bob, "wotr", position=WAR)
    [game] = [one for one in server.http.get("/api/games").json() if one["id"] == "wotr"]
    from_menu(bob, "settings")
    given = {}
    for name, order in game["orders"].items():
        given[order["group"] or name] = name
        if order["group"]:
            bob.get_by_label(order["group"], exact=True).select_option(label=order["label"])
            expect(bob.locator(".field", has_text=order["label"])).to_contain_text(
                order["gives_away"]
            )
        else:
            bob.locator(".check", has_text=order["gives_away"]).get_by_label(order["label"]).check()
    assert serious_violations(bob) == []
    press(bob, "save")
    expect(bob.get_by_role("dialog")).to_have_count(0)
    assert table.get(["shadow"])["settings"]["shadow"]["orders"] == list(given.values())

    from_menu(bob, "resign")
    press(bob, "cancel")
    assert table.get()["result"] is None
    from_menu(bob, "resign")
    assert serious_violations(bob) == []
    press(bob, "confirm")
    expect(ann.get_by_role("heading", name="Victory")).to_be_visible()
    part(bob, "rematch").get_by_role("button", name="Rematch").click()
    expect(part(ann, "rematch")).to_contain_text("Bob (guest) wants a rematch.")
    assert serious_violations(ann) == []
    part(ann, "rematch").get_by_role("button").click()
    for page in (ann, bob):
        expect(page).to_have_url(f"{server.url}/tables/{table.get()['rematch']}")
        expect(page.locator(".player bdi")).to_have_text(["Bob", "Ann"])
