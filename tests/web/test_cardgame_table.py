"""The Card Game's table in a real browser."""

import random
import re

import pytest
from playwright.sync_api import expect

import ringtable
from ringtable.games.cardgame import GAME
from tests.support.browser import serious_violations, sit_at
from tests.support.cardgame_page import CROWDED, card, click_something, keys_in_reach, location
from tests.support.wotr_page import PHONE, await_change, part, press, scrolls, unpainted, version

PEOPLE = {"free": "human", "shadow": "human"}
FOUR = ("frodo", "witch-king", "aragorn", "saruman")


@pytest.fixture
def table(server):
    return server.table("cardgame", PEOPLE, position=CROWDED)


def totals(page, place):
    return location(page, place).locator("[data-total]")


def drag(page, source, target):
    source.hover()
    page.mouse.down()
    box = target.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=3)
    page.mouse.up()


def test_a_duel_is_played_from_the_start_page_to_its_end_and_replayed(server, page):
    unpainted(page).goto(server.url)
    page.locator('[data-game="cardgame"]').click()
    page.locator('[name="players"][value="4"]').check()
    page.locator('[name="scenario"][value="duel"]').check()
    expect(page.locator('[name="players"][value="2"]')).to_be_checked()
    expect(page.locator('[name="players"][value="4"]')).to_be_disabled()
    press(page, "start")

    luck = random.Random(1)
    while click_something(page, luck):
        pass
    events = server.http.get(f"/api/tables/{page.url.rpartition('/')[2]}?since=0").json()["events"]
    final = [str(events[-1]["data"][side]) for side in ("free", "shadow")]
    expect(page.locator(".ending [data-total]")).to_have_text(final)
    assert not scrolls(page)

    page.goto(f"{page.url}/replay")
    page.get_by_role("slider").press("End")
    expect(page.locator(".score-side b")).to_have_text(final)
    page.get_by_role("slider").press("Home")
    expect(page.locator(".score-side b")).to_have_text(["0", "0"])
    expect(page.locator("[data-offer]")).to_have_count(0)


def test_four_browsers_play_a_round_and_each_sees_one_hand(server, pages):
    table = server.table("cardgame", dict.fromkeys(FOUR, "human"), options={"players": 4})
    seated = {seat: unpainted(pages()) for seat in FOUR}
    for seat, page in seated.items():
        sit_at(page, table, seat)
    luck = random.Random(2)
    while (now := table.get([]))["turn"] == 1:
        page = seated[now["waiting_for"]]
        page.locator(f'.status-line[data-version="{now["version"]}"]').wait_for()
        while version(page) == str(now["version"]):
            click_something(page, luck)
    for seat, page in seated.items():
        expect(page.locator(".status-turn")).to_have_text("Round 2")
        expect(page.locator("[data-hand]")).to_have_attribute("data-hand", seat)


def test_a_picked_card_lights_its_places_and_the_totals_follow_the_play(table, page):
    sit_at(page, table, "free")
    expect(totals(page, "orthanc")).to_have_text(["1", "4"])
    card(page, "riders-of-rohan").click()
    lit = page.locator(".target").evaluate_all("all => all.map((one) => one.dataset.keys)")
    assert lit == ["play:riders-of-rohan to:orthanc", "play:riders-of-rohan to:reserve"]
    assert serious_violations(page) == []
    assert not scrolls(page)

    location(page, "orthanc").locator(".target").click()
    expect(totals(page, "orthanc")).to_have_text(["3", "4"])
    expect(part(page, "tray")).to_contain_text("Cycle a card to pay")
    card(page, "glamdring").click()
    page.locator('[data-player="frodo"] [data-pile="cycle"]', has_text="1").click()
    expect(page.get_by_role("dialog")).to_contain_text("Glamdring")


def test_a_card_is_dragged_to_a_location_or_a_wielder_and_nowhere_else(table, page):
    sit_at(unpainted(page), table, "free")
    drag(page, card(page, "riders-of-rohan"), location(page, "path"))
    assert table.get()["version"] == 0

    drag(page, card(page, "sam-gamgee"), location(page, "path"))
    expect(totals(page, "path")).to_have_text(["3", "5"])
    press(page, "undo")
    expect(totals(page, "path")).to_have_text(["3", "4"])
    drag(page, card(page, "sting"), card(page, "sam-gamgee"))
    expect(page.locator('.reserve [data-card="sting"]')).to_be_visible()
    expect(page.locator(".ghost")).to_have_count(0)


def test_what_cannot_be_done_says_why_and_a_doubtful_move_asks_first(table, page):
    sit_at(unpainted(page), table, "free")
    card(page, "theoden").hover()
    expect(page.get_by_role("tooltip")).to_contain_text("cannot move until the next")
    card(page, "glamdring").click()
    expect(part(page, "tray")).to_contain_text("It needs its wielder in play")
    page.keyboard.press("Escape")
    page.locator('[data-action="pass"]').click(force=True)
    expect(page.locator("#toast")).to_contain_text("To pass, hold at most 2 cards")
    press(page, "ring")
    expect(page.get_by_role("dialog")).to_contain_text("worth 1 point at the end")
    assert table.get()["version"] == 0


def test_on_a_phone_the_first_tap_shows_a_card_and_the_curtain_hides_the_hands(table, pages):
    page = unpainted(pages(locale="cs", **PHONE))
    sit_at(page, table)
    press(page, "lift-curtain")
    card(page, "riders-of-rohan").tap()
    before = version(page)
    page.locator('.tray [data-keys$="to:reserve"]').tap()
    await_change(page, before)
    card(page, "glamdring").tap()
    expect(page.get_by_role("tooltip")).to_contain_text("Glamdring")
    assert table.get()["decision"]["kind"] == "pay"
    assert not scrolls(page)
    card(page, "glamdring").tap()
    expect(page.locator(".curtain")).to_be_visible()
    expect(page.locator("[data-hand]")).to_have_count(0)


def test_a_combat_is_shown_on_the_cards_and_can_be_skipped(server, pages):
    position = CROWDED | {
        "hands": [],
        "phase": "combat",
        "battlegrounds": {},
        "reserve": [],
        "fresh": [],
    }
    table = server.table("cardgame", PEOPLE, position=position)
    page = unpainted(pages(reduced_motion="no-preference"))
    page.clock.install()
    sit_at(page, table, "free")
    card(page, "legolas").wait_for()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))
    card(page, "legolas").click()
    expect(part(page, "report")).to_contain_text(re.compile("Egladil.*Free Peoples.*1 point"))
    expect(card(page, "legolas")).to_have_attribute("data-fate", "eliminated")
    expect(card(page, "gimli")).to_have_attribute("data-fate", "cycle")
    press(page, "skip")
    expect(card(page, "gimli")).to_have_count(0)
    expect(page.locator(".status-turn")).to_have_text("Round 6")


def over_the_limit():
    position = {
        "path": "path-egladil",
        "hands": ["gimli", "sting", "lembas", "olog-hai", "grishnakh", "the-hunter", "gollum"],
        "reserve": ["saruman", "the-lidless-eye"],
        "items": {"sarumans-staff": "saruman"},
    }
    match = ringtable.new_match("cardgame", scenario="duel", position=position)
    match.choose("pass")
    match.choose("pass")
    return match


def examples():
    """For each kind of decision, the one with the most options in some random games."""
    found, luck = {"carryover": over_the_limit()}, random.Random(0)
    for seed in range(100):
        match = ringtable.new_match("cardgame", seed=seed, players=4)
        while not match.over:
            kind, keys = match.decision.kind, match.decision.keys
            if kind not in found or len(keys) > len(found[kind].decision.keys):
                found[kind] = match.clone()
            plays = [key for key in keys if key.startswith(("play", "move", "use", "pass"))]
            match.choose(luck.choice(plays or keys))
        if len(found) == len(GAME.questions.by_kind):
            break
    return found


def test_every_option_of_every_kind_of_decision_is_in_reach_on_a_phone(server, pages):
    matches = examples()
    assert matches.keys() == GAME.questions.by_kind.keys()
    table, page = server.table("cardgame", PEOPLE), unpainted(pages(locale="cs", **PHONE))
    sit_at(page, table, "free")
    part(page, "field").wait_for()
    frame = table.get()
    for kind, match in matches.items():
        assert keys_in_reach(page, frame, match) == set(match.decision.keys), kind
