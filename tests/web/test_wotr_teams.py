"""Three and four players on the table."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import serious_violations, sit_at, without_pauses
from tests.support.wotr_page import (
    FOUR_SEATS,
    PHONE,
    await_change,
    part,
    play,
    press,
    unpainted,
    version,
)
from tests.web.test_guide_lesson import follow

CLOSING_NEWS = '.battle:not(:has(.tray)) [data-action="close-battle"], [data-action="skip-news"]'
LAST_TURN = {
    "turn": 9,
    "fellowship": {"region": "minas-morgul", "mordor": 3},
    "armies": {"fangorn": "meriadoc", "orthanc": "isengard 4r, saruman", "dale": "sauron 2r"},
    "warriors": {"figures": {"ents": {"fangorn": 3}}},
    "chance": {"free-dice": ["character"] * 4, "tile": ["1-a", "1-b"]},
}


@pytest.fixture
def page(pages):
    return unpainted(pages())


def seat(page, name):
    return page.locator(f'[data-part="seats"] [data-seat="{name}"]')


def test_the_form_starts_a_warriors_game_for_three(server, page):
    page.goto(server.url)
    for title, name in {"Lesson: factions": "factions", "Lesson: team play": "teams"}.items():
        link = page.get_by_role("link", name=title)
        expect(link).to_have_attribute("href", f"/games/wotr/lesson?name={name}")
    page.get_by_role("radio", name="3").check()
    page.get_by_role("checkbox", name="Warriors of Middle-earth").check()
    page.get_by_role("radio", name="Saruman").check()
    press(page, "start")
    expect(seat(page, "saruman")).to_have_attribute("data-mine", "true")
    table = server.http.get(f"/api/tables/{page.url.rpartition('/')[2]}").json()
    assert table["options"] == {"players": 3, "warriors": True}
    assert list(table["seats"]) == ["free", "witch-king", "saruman"]


def test_at_one_screen_partners_take_turns_and_do_not_see_each_others_cards(server, pages):
    page = pages()
    position = {
        "dice": {"free": ["muster", "muster"]},
        "hands": {"gondor": ["athelas"], "rohan": ["guards-of-the-citadel"]},
        "armies": {"osgiliath": "gondor 1r, rohan 2r", "folde": "gondor 1r, rohan 1r"},
        "team": {"apart": ["folde"]},
    }
    seats = dict.fromkeys(FOUR_SEATS, "human")
    options = {"players": 4, "warriors": True}
    sit_at(page, server.table("wotr", seats, options=options, position=position))
    press(page, "lift-curtain")
    cards = part(page, "hand").locator("[data-card]")
    expect(cards).to_have_attribute("data-card", "guards-of-the-citadel")
    expect(seat(page, "gondor")).to_have_attribute("data-leads", "true")
    expect(seat(page, "rohan")).to_have_attribute("data-next", "true")
    for region, flag in {"osgiliath": "rohan", "folde": "apart"}.items():
        expect(page.locator(f'[data-region="{region}"] [data-flag="{flag}"]')).to_be_visible()
    cards.hover()
    expect(page.get_by_role("tooltip")).to_contain_text("Gondor. The mark is reconstructed")
    assert serious_violations(page) == []

    play(page, "die:muster", "advance:rohan")
    expect(cards).to_have_count(0)
    press(page, "lift-curtain")
    expect(cards).to_have_attribute("data-card", "athelas")
    expect(seat(page, "gondor")).to_have_attribute("data-next", "true")


def test_the_lone_player_of_three_sees_what_rests(server, page):
    seats = dict.fromkeys(("free", "witch-king", "saruman"), "human")
    position = {"dice": {"free": ["muster", "muster"]}}
    sit_at(page, server.table("wotr", seats, options={"players": 3}, position=position), "free")
    play(page, "die:muster", "advance:rohan")
    expect(part(page, "resting")).to_have_text("Resting: Rohan")
    expect(page.locator('[data-region="edoras"] [data-flag="resting"]')).to_be_visible()


def test_the_lesson_on_team_play_ends_with_a_mixed_army_on_a_phone(server, pages):
    page = without_pauses(unpainted(pages(locale="cs", **PHONE)))
    page.goto(f"{server.url}/games/wotr/lesson?name=teams")
    follow(page, until="end", touch=True)
    expect(page.locator('[data-region="druadan-forest"] [data-flag="gondor"]')).to_have_count(1)
    expect(part(page, "hand").locator('[data-card="guards-of-the-citadel"]')).to_have_count(1)


def test_a_warriors_game_for_four_is_played_to_its_end(server, page):
    """One person and three bots, two steps from the Crack of Doom."""
    seats = dict.fromkeys(FOUR_SEATS, "heuristic") | {"gondor": "human"}
    options = {"players": 4, "warriors": True}
    table = server.table("wotr", seats, options=options, position=LAST_TURN)
    sit_at(page, table)
    asked, ending = page.locator('.status-line[data-state="asked"]'), part(page, "ending")
    liked = ("die:character", "fellowship:move", "fellowship:hide", "decline", "done")
    while asked.or_(ending).first.wait_for() or not ending.count():
        before = version(page)
        keys = page.locator("[data-key]").evaluate_all("all => all.map((one) => one.dataset.key)")
        # Nothing need be offered while the others' battles and moves are being told.
        if (news := page.locator(CLOSING_NEWS)).count() or not keys:
            news.evaluate_all("all => all.forEach((one) => one.click())")
            continue
        page.locator(f'[data-key="{next((k for k in liked if k in keys), keys[0])}"]').first.click()
        if page.locator('[data-action="confirm"]').count():
            press(page, "confirm")
        await_change(page, before)
    expect(ending).to_contain_text("the Ring is destroyed")
    expect(page.get_by_role("heading", name="Victory")).to_be_visible()
    best = part(page, "champions").locator('[data-seat]:has-text("Individual winner")')
    shown = best.evaluate_all("all => all.map((one) => one.dataset.seat)")
    assert shown == table.get()["view"]["team"]["champions"] != []
