"""The replay viewer, forks and reports, in a real browser."""

import json
import re

import pytest
from playwright.sync_api import expect

import ringtable
from ringtable.core.records import history
from tests.support.browser import serious_violations, sit_at
from tests.support.matches import play_at_random
from tests.support.server import RemoteTable
from tests.support.wotr_page import PHONE, part, press, scrolls
from tests.web.test_wotr_table import ATTACK, HOT_SEAT, WAR

SHADOWS_SECRET = re.compile("shelob", re.IGNORECASE)


@pytest.fixture(scope="module")
def match():
    played = play_at_random(ringtable.new_match("wotr", seed=4), seed=4, decisions=150)
    played.concede("shadow")
    return played


@pytest.fixture(scope="module")
def finished(server, match):
    return RemoteTable(server, **server.http.post("/api/records", json=match.record()).json())


def watch(page, table, *seats, at=""):
    sit_at(page, table, *seats)
    page.goto(f"{table.server.url}/tables/{table.id}/replay{at}")


def expect_moment(page, moment):
    expect(part(page, "time-line")).to_have_attribute("data-moment", str(moment))


def look_as(page, seat):
    page.get_by_label("Whose view").select_option(seat)
    expect(part(page, "time-line")).to_have_attribute("data-seat", seat)


def cards_shown(page):
    cards = part(page, "hand").locator("[data-card]")
    return sorted(cards.evaluate_all("cards => cards.map((card) => card.dataset.card)"))


def saved_by(page, action):
    with page.expect_download() as saving:
        press(page, action)
    return json.loads(saving.value.path().read_text(encoding="utf-8"))


def test_a_finished_game_is_shown_from_each_view_and_with_both_hands(finished, match, page):
    moment = history.turn_starts(match)[2] + 2
    hands = {side: history.view_at(match, moment, side)["sides"][side]["hand"] for side in HOT_SEAT}
    assert all(hands.values())
    watch(page, finished, at=f"#moment={moment}")
    expect_moment(page, moment)
    assert cards_shown(page) == sorted(hands["free"] + hands["shadow"])
    for seat, hand in (hands | {"public": []}).items():
        look_as(page, seat)
        assert cards_shown(page) == sorted(hand)
    expect(page.locator("[data-key], [data-offer]")).to_have_count(0)
    press(page, "menu")
    assert ringtable.load(saved_by(page, "download")).view("free") == match.view("free")


def test_keys_marks_and_the_play_button_move_along_the_time_line(finished, match, page):
    turns, last = history.turn_starts(match), history.moments(match) - 1
    watch(page, finished)
    expect_moment(page, 0)
    page.keyboard.press("ArrowRight")
    expect_moment(page, 1)
    page.keyboard.press("ArrowLeft")
    expect_moment(page, 0)
    page.locator('[data-turn="3"]').click()
    expect_moment(page, turns[3])
    page.keyboard.press("PageUp")
    expect_moment(page, turns[2])
    expect(part(page, "time-line")).to_contain_text("Turn 2")

    page.wait_for_url(f"**#seat=all&moment={turns[2]}")
    page.reload()
    expect_moment(page, turns[2])
    page.get_by_role("slider").fill(str(last - 1))
    press(page, "replay-play")
    expect(part(page, "time-line")).to_contain_text("Won by resignation: Free Peoples.")
    expect(page.locator('[data-action="replay-play"]')).to_be_visible()
    expect(page.locator('[data-action="fork"]')).to_be_disabled()


def test_the_replay_of_a_running_game_has_no_secret_of_another_seat(server, page):
    table = server.table("wotr", HOT_SEAT, position=WAR)
    table.choose(*ATTACK, "none")
    sit_at(page, table, "free")
    press(page, "menu")
    page.get_by_role("link", name="Watch the replay").wait_for()
    answers = []
    page.on("response", lambda answer: "/history" in answer.url and answers.append(answer))
    page.goto(f"{server.url}/tables/{table.id}/replay#seat=all&moment=999")
    expect(part(page, "battle")).to_contain_text("North Ithilien")
    expect(page.get_by_role("option")).to_have_text(["View: Free Peoples", "A spectator’s view"])
    expect(page.locator('[data-action="fork"]')).to_have_count(0)
    assert cards_shown(page) == ["athelas", "cirdans-ships"]
    assert not SHADOWS_SECRET.search(page.content())
    look_as(page, "public")
    assert cards_shown(page) == []
    assert len(answers) == 4
    assert not any(SHADOWS_SECRET.search(answer.text()) for answer in answers)


def test_a_finished_game_is_played_on_from_a_moment(server, finished, match, page):
    moment = history.turn_starts(match)[2] + 2
    watch(page, finished, at=f"#moment={moment}")
    press(page, "fork")
    page.get_by_label("A friend at this screen").check()
    press(page, "start")
    expect(page.locator(".status-line")).to_contain_text("Turn 2")
    fork_id = page.url.rsplit("/", 1)[1]
    assert fork_id != finished.id
    fork = RemoteTable(server, fork_id, {})
    start = server.http.get(f"{fork.path}/history/{moment}").json()
    assert start["view"] == history.view_at(match, moment, None)
    press(page, "lift-curtain")
    expect(page.locator("[data-key]").first).to_be_attached()


def test_a_report_opens_at_the_same_position_without_the_opponents_cards(server, page):
    table = server.table("wotr", HOT_SEAT, position=WAR)
    table.choose(*ATTACK)
    sit_at(page, table, "free")
    press(page, "menu")
    press(page, "report")
    expect(page.get_by_text("It holds no secret of the other seats")).to_be_visible()
    page.get_by_label("What happened").fill("Boromir & #2: příliš silný?")
    report = saved_by(page, "save-report")
    expect(page.get_by_text("Saved as wotr-")).to_be_visible()
    assert serious_violations(page) == []
    assert report["report"] == {"seat": "free", "note": "Boromir & #2: příliš silný?"}

    opened = RemoteTable(server, **server.http.post("/api/records", json=report).json())
    original, copy = table.get(["free"]), opened.get(["free"])
    assert (copy["view"], copy["decision"]) == (original["view"], original["decision"])
    sit_at(page, opened, "free")
    expect(part(page, "battle")).to_contain_text("Play a Combat card")


def test_another_game_gets_the_replay_with_no_work_of_its_own(toy_server, page):
    table = toy_server.table("toy", {"hare": "human", "tortoise": "random"})
    while not table.after_bots()["result"]:
        table.choose("roll")
    events = table.get(since=0)["events"]
    watch(page, table)
    expect_moment(page, 0)
    expect(page.get_by_role("log")).to_have_text("")
    page.keyboard.press("End")
    # The replay shows everything, so it names a card that the hare saw only being drawn.
    lines = [event["text"].removesuffix(" a card.") for event in events]
    expect(page.get_by_role("log").locator("p")).to_contain_text(lines)


@pytest.mark.parametrize("device", [{}, PHONE | {"locale": "cs"}], ids=["desk", "phone"])
def test_the_viewer_fits_the_screen_and_axe_finds_nothing_serious(finished, pages, device):
    page = pages(reduced_motion="reduce", **device)
    watch(page, finished, at="#moment=20")
    expect_moment(page, 20)
    for control in part(page, "time-line").locator(":is(button, select, input):visible").all():
        expect(control).to_be_in_viewport(ratio=1)
    assert (serious_violations(page), scrolls(page)) == ([], False)
