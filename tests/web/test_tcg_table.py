"""The Trading Card Game's table in a real browser."""

import re

from playwright.sync_api import expect

from tests.support.browser import serious_violations, sit_at
from tests.support.tcg_page import FIGHT, thing
from tests.support.wotr_page import PHONE, control, part, play, press, scrolls
from tests.web.test_cardgame_guide import NO_PAUSES
from tests.web.test_cardgame_table import drag

AGAINST_A_BOT = {"p1": "human", "p2": "heuristic"}


def test_minions_are_assigned_by_dragging_and_a_number_gives_its_reasons(server, page):
    sit_at(page, server.table("tcg", AGAINST_A_BOT, position=FIGHT))
    # The table has passed for the player, who could do nothing before assigning.
    expect(page.locator(".tcg")).to_have_attribute("data-decision", "defend")
    drag(page, thing(page, "Uruk Rager"), thing(page, "Aragorn"))
    expect(page.locator(".odds")).to_have_text("8 : 11 loses")
    thing(page, "Boromir").click()
    thing(page, "Uruk Savage").click()
    expect(page.locator(".odds")).to_have_text(["8 : 11 loses", "7 : 5 wins"])
    press(page, "undo")
    expect(page.locator(".odds")).to_have_count(1)

    page.locator('[data-part="fellowship"] [data-thing]').first.hover()
    expect(page.locator("#tooltip")).to_contain_text(
        "Strength 6: 3 printed, +1 The One Ring, +2 Hobbit Sword"
    )
    expect(page.locator("#tooltip")).to_contain_text("Vitality 3: 4 printed, −1 wound")
    assert not scrolls(page)


def test_a_mulligan_is_offered_with_the_hand_in_sight(server, page):
    sit_at(page, server.table("tcg", AGAINST_A_BOT, options={"format": "fellowship_block"}))
    for key in ("bid:3", "chair:1", "done"):
        play(page, key)
    expect(control(page, "decline")).to_have_text("Keep this hand")
    expect(page.locator(".hand .card")).to_have_count(8)
    play(page, "accept")
    expect(page.locator(".hand .card")).to_have_count(6)
    expect(page.locator(".tcg")).to_have_attribute("data-decision", "action")


def test_a_stop_that_is_cleared_passes_in_that_phase(server, page):
    table = server.table("tcg", AGAINST_A_BOT, position=FIGHT | {"phase": "maneuver"})
    sit_at(page, table)
    expect(page.locator('[name="nothing-to-do"]')).to_be_checked()
    expect(page.locator(".hand [data-lit]")).to_have_attribute("data-card", "1C104")
    page.locator('[data-card="1C101"]').hover()
    expect(page.locator("#tooltip")).to_contain_text("Not now: nothing in play can bear it.")
    assert serious_violations(page) == []
    page.locator('[name="pass-maneuver"]').click()
    expect(page.locator(".tcg")).to_have_attribute("data-decision", "arrow")


def test_on_a_phone_a_card_is_read_before_it_is_played(server, pages):
    page = pages(locale="cs", **PHONE)
    position = {"seats": {"p1": {"hand": ["1U97"]}}}
    sit_at(page, server.table("tcg", AGAINST_A_BOT, position=position))
    press(page, "details")
    expect(page.locator('[name="nothing-to-do"]')).to_be_checked()
    press(page, "details")
    page.locator('[data-card="1U97"]').tap()
    play(page, "play:1U97", touch=True)
    expect(part(page, "twilight").locator("b")).to_have_text("3")
    expect(control(page, "pass")).to_be_in_viewport()
    assert not scrolls(page)


def test_a_friend_picks_a_deck_of_the_same_path_when_sitting_down(server, pages):
    host, friend = pages(), pages()
    options = {"format": "starter", "decks": {"p1": "ttt-theoden"}}
    table = server.table("tcg", {"p1": "human", "p2": "open"}, options=options, name="Ann")
    sit_at(host, table)
    expect(host.locator(".status-text")).to_contain_text("when everyone has sat down")
    friend.goto(f"{server.url}/tables/{table.id}#invite={table.invitation}")
    decks = friend.locator('[data-deck="own"]')
    expect(decks.locator("option")).to_have_count(6)
    decks.select_option("eof-faramir")
    friend.locator('[name="name"]').fill("Bob")
    press(friend, "sit")
    for page in (host, friend):
        expect(thing(page, "Faramir")).to_be_attached()
        expect(page.locator(".hand .card")).to_have_count(8)


# The middle of the ring once it is around the next thing to click, as a newcomer would see it.
NEXT = """() => {
    const { step, due } = document.querySelector(".coach")?.dataset ?? {};
    if (step === "end") return "end";
    const shown = due ? ".lesson-pointer:popover-open" : "[data-action=read-on]";
    const ring = document.querySelector(shown);
    if (!ring || document.querySelector("[data-busy=true]")) return null;
    const { x, y, width, height } = ring.getBoundingClientRect();
    const minion = `[data-pairs~="${due}"][aria-pressed=false]`;
    const wanted = `[data-key="${due}"], ${minion}, [data-action=read-on]`;
    const middle = [x + width / 2, y + height / 2];
    return document.elementFromPoint(...middle)?.closest(wanted) && middle;
}"""
NAMED_AND_SHOWN = """() => {
    const named = document.querySelector(".coach-task small");
    const { due } = document.querySelector(".coach").dataset;
    const button = document.querySelector(`.tray [data-key="${due}"]`);
    return named && button && !due.includes(":") && [named.textContent, button.textContent.trim()];
}"""


def test_the_lesson_goes_as_the_coach_says_and_ends_in_a_real_game(server, page):
    page.add_init_script(NO_PAUSES)
    page.goto(f"{server.url}/games/tcg/lesson")
    buttons = set()
    while (found := page.wait_for_function(NEXT, polling=50).json_value()) != "end":
        named = page.evaluate(NAMED_AND_SHOWN)
        assert not named or named[0] == f"Now choose: {named[1]}"
        buttons.add(named and named[1])
        page.mouse.click(*found)
    assert {"Let it happen", "Keep my cards", "Pass"} <= buttons
    expect(part(page, "twilight").locator("b")).to_have_text("1")
    expect(part(page, "minions")).to_contain_text("Uruk Rager")
    press(page, "play-free")
    page.wait_for_url(re.compile("/tables/"))
    expect(page.locator(".path li")).to_have_count(7)


def test_the_reference_finds_rules_and_cards_in_czech(server, pages):
    page = pages(locale="cs")
    page.goto(f"{server.url}/games/tcg/reference?q=uruk+rager")
    expect(page.locator("[data-entry]")).to_have_attribute("data-entry", "card:1C150")
    page.get_by_role("searchbox").fill("pravidlo deviti")
    expect(page.locator("[data-entry]").first).to_have_attribute("data-entry", "rule:fellowship")


def test_shown_cards_are_put_back_in_the_order_that_they_are_clicked(server, page):
    seats = {"p1": {"table": ["1U12"], "hand": ["1C18"], "top": ["1C3", "1C5", "1C9"]}}
    sit_at(page, server.table("tcg", AGAINST_A_BOT, position={"seats": seats}))
    expect(page.locator('[name="nothing-to-do"]')).to_be_checked()
    play(page, "play:1C18", "seat:p1", "playing:1C9", "playing:1C3")
    expect(page.locator(".tcg")).to_have_attribute("data-decision", "action")


def test_cultures_are_named_by_their_buttons(server, page):
    seats = {"p1": {"table": ["1U12", "1U51", "1P364", "1P365"]}, "p2": {"table": ["6R101"]}}
    position = {"phase": "maneuver", "site": 6, "seats": seats}
    sit_at(page, server.table("tcg", AGAINST_A_BOT, position=position))
    expect(control(page, "culture:gondor")).to_have_text("Gondor")
    play(page, "culture:gondor", "culture:shire", "culture:elven")
    expect(page.locator(".tcg")).not_to_have_attribute("data-decision", "culture")
