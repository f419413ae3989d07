"""Warriors of Middle-earth on the table."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import sit_at, without_pauses
from tests.support.wotr_page import PHONE, clipped_text, control, part, play, scrolls, unpainted
from tests.web.test_guide_lesson import follow

HOT_SEAT = {"free": "human", "shadow": "human"}
FULL_HAND = [
    "grimbeorn-the-old-son-of-beorn",
    "the-spirit-of-mordor",
    "dain-ironfoots-guard",
    "i-will-go-alone",
    "through-a-day-and-a-night",
    "take-someone-you-can-trust",
    "by-chance-or-by-foresight",
    "lifted-up-and-borne-far-away",
    "the-union-of-all-our-strength",
    "march-of-the-ents",
]
WAR = {
    "at_war": ["rohan", "isengard", "southrons"],
    "dice": {"free": ["event", "muster", "faction-recruit-play"], "shadow": ["army", "event"]},
    "armies": {
        "fangorn": "meriadoc",
        "orthanc": "isengard 4r, saruman, dunlendings 2",
        "lamedon": "strider, gimli",
    },
    "hands": {"free": FULL_HAND},
    "fellowship": {"region": "hollin"},
    "warriors": {
        "figures": {
            "ents": {"fangorn": 3, "fords-of-isen": 1, "gap-of-rohan": 1},
            "dead-men": {"lamedon": 3},
        },
        "extra": {"eagles": 1},
        "lost": {"ents": 1},
    },
}


@pytest.fixture
def page(pages):
    return unpainted(pages())


@pytest.fixture
def sit(server):
    def sit(page, seat="free", **changes):
        table = server.table("wotr", HOT_SEAT, options={"warriors": True}, position=WAR | changes)
        sit_at(page, table, seat)
        part(page, "map").wait_for()
        return table

    return sit


def chip(page, faction):
    return page.locator(f'[data-part="factions"] [data-faction="{faction}"]')


def figures(page, faction, region):
    return page.locator(f'.token[data-region="{region}"] [data-faction="{faction}"]')


def test_the_factions_and_the_western_way_are_on_the_map(sit, page):
    at_port = {"region": "grey-havens", "progress": 1}
    turn = {"phase": "fellowship", "dice": {}, "chance": {"free-dice": ["muster"]}}
    table = sit(page, table=["the-western-way"], fellowship=at_port, **turn)
    assert (clipped_text(page), scrolls(page)) == ([], False)
    expect(figures(page, "ents", "fangorn")).to_have_text("3")
    expect(figures(page, "dunlendings", "orthanc")).to_have_text("2")
    expect(part(page, "ent-chain").locator("[data-link]")).to_have_count(2)
    dead = page.locator('.token[data-region="lamedon"]:has([data-faction="dead-men"])')
    expect(dead.locator(".is-character")).to_have_count(2)

    play(page, "declare:the-western-way")
    expect(part(page, "ring-bearers")).to_have_attribute("data-region", "the-western-way")
    expect(part(page, "fellowship")).to_contain_text(re.compile("The Western Way.*At sea"))

    table.choose("hunt:0")
    chip(page, "eagles").and_(page.locator("[data-offer]")).click()
    expect(part(page, "chooser")).to_contain_text(re.compile("✓ met.*1added to the set-up"))
    part(page, "chooser").locator('[data-die="muster"]').first.click()
    expect(figures(page, "eagles", "eagles-eyrie")).to_have_text("3")
    chip(page, "spiders").click()
    expect(part(page, "all-factions").locator(".of-ents").first).to_contain_text("2in stock1lost")


def test_on_a_phone_ten_cards_fit_others_are_laid_out_and_a_call_is_disguised(sit, pages):
    page = unpainted(pages(locale="cs", **PHONE))
    table = sit(page)
    expect(part(page, "hand").locator("[data-card]")).to_have_count(10)
    assert (clipped_text(page), scrolls(page)) == ([], False)

    page.locator('[data-card="by-chance-or-by-foresight"]').tap()
    part(page, "chooser").locator('[data-die="event"]').tap()
    expect(part(page, "spread").locator(".event-card")).to_have_count(3)
    for verb in ("keep", "top"):
        play(
            page, page.locator(f'[data-key^="{verb}:"]').first.get_attribute("data-key"), touch=True
        )
    page.locator('[data-action="details"]').tap()
    expect(page.locator('[data-deck="faction"]')).to_contain_text("▲2")

    table.choose("decline")
    table.choose("die:army", "army:orthanc", "attack:fords-of-isen", "card:old-hatred")
    laid = part(page, "battle").locator('[data-kind="commit-card"] .card-back')
    expect(laid).to_have_class("card-back is-shadow is-character")
    expect(part(page, "battle")).not_to_contain_text("Stará nenávist")
    expect(control(page, "card:with-doom-we-come")).to_contain_text("Volání do bitvy")


def test_the_lesson_on_factions_ends_with_the_fall_of_saruman(server, page):
    without_pauses(page).goto(f"{server.url}/games/wotr/lesson?name=factions")
    follow(page, until="end")
    expect(figures(page, "ents", "fangorn")).to_have_text("2")
    expect(page.locator('.token[data-region="orthanc"]')).to_have_count(0)
