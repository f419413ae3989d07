"""The guided first game of Five Armies, and its reference."""

from playwright.sync_api import expect

from tests.support.browser import serious_violations, without_pauses
from tests.support.wotr_page import part, play, press, unpainted


def test_the_lesson_goes_as_the_coach_says(server, page):
    without_pauses(unpainted(page))
    page.goto(f"{server.url}/games/five-armies/lesson")
    ready = page.locator('.coach:is([data-step="end"], [data-due], :has([data-action="read-on"]))')
    while (step := ready.evaluate("coach => ({...coach.dataset})"))["step"] != "end":
        if step["step"] == "losses":
            expect(page.locator('.battle-side[data-side="free"]')).to_contain_text(
                "damage taken: 1"
            )
            expect(page.get_by_role("img", name="2 × Orcs")).to_be_visible()
        if step.get("due"):
            play(page, step["due"])
        else:
            expect(page.locator(".lesson-pointer")).to_be_visible()
            press(page, "read-on")
    expect(part(page, "place-ruins-of-dale").locator(".of-bilbo")).to_be_visible()


def test_the_reference_has_every_card_and_is_searched_in_czech(server, pages):
    page = pages(locale="cs")
    page.goto(f"{server.url}/games/five-armies/reference")
    expect(page.locator('[data-entry^="card"]')).to_have_count(30 + 20 + 20 + 9)
    for query, first in {"medded": "character:beorn", "BROD": "rule:obstacles"}.items():
        page.get_by_role("searchbox").fill(query)
        expect(page.locator(f'[data-entry="{first}"]')).to_be_visible()
    assert serious_violations(page) == []
