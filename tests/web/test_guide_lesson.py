"""The guided first game, played as a newcomer would: by clicking wherever the ring is."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import serious_violations, without_pauses
from tests.support.wotr_page import unpainted

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}

# The middle of the ring, once a click there would reach what the coach asks for.
RING = """() => {
    const ring = document.querySelector(".lesson-pointer:popover-open")?.getBoundingClientRect();
    if (!ring) return null;
    const [x, y] = [ring.x + ring.width / 2, ring.y + ring.height / 2];
    const due = document.querySelector(".coach").dataset.due;
    const token = `.token[data-region="${due.split(":")[1]}"]`;
    const wanted = `[data-key="${due}"], [data-keys~="${due}"], ${token}`;
    return document.elementFromPoint(x, y)?.closest(wanted) && [x, y];
}"""
STANDING = """() => {
    const { step, due } = document.querySelector(".coach").dataset;
    return `${step} ${due} ${document.querySelectorAll("dialog[open]").length}`;
}"""
PLAYERS_TURN = '.coach:is([data-due], :has([data-action="read-on"]), [data-step="end"])'


def open_lesson(server, page):
    unpainted(page).goto(f"{server.url}/games/wotr/lesson")
    return page.locator(".coach")


def follow_once(page, touch=False):
    before = page.evaluate(STANDING)
    if page.locator(".coach").get_attribute("data-due"):
        x, y = page.wait_for_function(RING, polling=100).json_value()
        (page.touchscreen.tap if touch else page.mouse.click)(x, y)
    else:
        page.locator('[data-action="read-on"]').click()
    moved_on = f"before => ({STANDING})() !== before && !document.querySelector('[data-busy=true]')"
    page.wait_for_function(moved_on, arg=before, polling=50)


def follow(page, until, touch=False):
    while page.locator(PLAYERS_TURN).get_attribute("data-step") != until:
        follow_once(page, touch)


def lesson_table(server, page):
    table = page.evaluate("JSON.parse(localStorage['ringtable.wotr-lesson']).id")
    return server.http.get(f"/api/tables/{table}", params={"since": 0}).json()


@pytest.mark.parametrize(
    ("context", "last_words"),
    [
        ({"locale": "en-GB", "reduced_motion": "no-preference"}, "Helm’s Deep stands"),
        ({"locale": "cs", **PHONE}, "Helmův žleb vydržel"),
    ],
    ids=["english", "czech-phone"],
)
def test_the_lesson_goes_as_the_coach_says_and_ends_in_a_real_game(
    server, pages, context, last_words
):
    page = without_pauses(pages(**context))
    unpainted(page).goto(server.url)
    page.locator('a[href="/games/wotr/lesson"]').click()
    coach = page.locator(".coach")
    follow(page, until="end", touch="has_touch" in context)
    expect(coach).to_contain_text(last_words)
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")

    table = lesson_table(server, page)
    view, events = table["view"], table["events"]
    assert (view["fellowship"]["region"], view["fellowship"]["corruption"]) == ("hollin", 2)
    assert (view["sieges"], list(view["forces"]["helms-deep"])) == ({}, ["free"])
    assert [e["data"]["dice"] for e in events if e["kind"] == "hunt-roll"] == [[2, 5, 1], [3, 5, 2]]
    # The attacker's hits, then the defender's: at the Fords, in the assault and in the relief.
    assert [e["data"]["hits"] for e in events if e["kind"] == "hits"] == [1, 2, 1, 2, 3, 0]

    page.locator('[data-action="play-free"]').click()
    page.wait_for_url(re.compile("/tables/"))
    game = server.http.get(f"/api/tables/{page.url.rpartition('/')[2]}").json()
    assert [seat["player"] for seat in game["seats"].values()] == ["human", "heuristic"]
    assert not game["arranged"]
    assert server.http.get(f"/api/tables/{table['id']}").status_code == 404


def test_a_wrong_choice_is_explained_and_changes_nothing(server, page):
    page.goto(f"{server.url}/games/wotr/lesson")
    coach = page.locator(".coach")
    follow(page, until="first-step")
    version = lesson_table(server, page)["version"]
    page.locator('[data-key="die:event"]').click()
    expect(coach.get_by_role("alert")).to_contain_text("“Event die” is a legal choice, but")
    assert lesson_table(server, page)["version"] == version
    assert [fault for fault in serious_violations(page) if "coach" in fault] == []

    follow(page, until="second-step")
    expect(coach.get_by_role("alert")).to_have_count(0)


def test_the_lesson_keeps_its_place_across_a_reload(server, page):
    coach = open_lesson(server, page)
    follow(page, until="hunt-box")
    page.reload()
    expect(coach).to_have_attribute("data-step", "hunt-box")

    follow(page, until="first-step")
    follow_once(page)
    page.reload()
    expect(coach).to_have_attribute("data-due", "fellowship:move")

    # The Shadow has yet to answer this move.
    follow_once(page)
    page.reload()
    expect(coach).to_have_attribute("data-step", "second-step")


def test_a_lesson_whose_table_was_deleted_begins_again(server, pages):
    pages.allow("404")
    page = pages()
    coach = open_lesson(server, page)
    follow(page, until="dice")
    server.http.delete(f"/api/tables/{lesson_table(server, page)['id']}").raise_for_status()
    page.reload()
    expect(coach).to_have_attribute("data-step", "welcome")


def test_starting_again_leaves_no_old_table_behind(server, page):
    coach = open_lesson(server, page)
    follow(page, until="dice")
    old = lesson_table(server, page)["id"]
    page.locator('[data-action="restart"]').click()
    expect(coach).to_have_attribute("data-step", "welcome")
    assert server.http.get(f"/api/tables/{old}").status_code == 404
