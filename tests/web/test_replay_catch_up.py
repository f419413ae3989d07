"""The opponent's moves on the board: as they are told, and again on coming back."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import serious_violations, sit_at
from tests.support.wotr_page import part, play, press
from tests.web.test_wotr_table import HOT_SEAT, WAR, token

POSITION = WAR | {"dice": {"free": ["character"], "shadow": ["army", "army", "army"]}}
OWN_MOVE = ("die:character", "army:osgiliath", "to:druadan-forest")


@pytest.fixture
def table(server):
    return server.table("wotr", HOT_SEAT, position=POSITION)


def march_twice(table):
    """In one change, as a bot's moves come."""
    first = ("die:army", "army:north-ithilien", "to:dagorlad", "done")
    second = ("die:army", "army:dagorlad", "to:noman-lands", "done")
    table.choose(*first, *second, seats=["shadow"])


def orcs(page, region):
    return token(page, region, "shadow")


def test_coming_back_offers_the_opponents_moves_position_by_position(table, page):
    table.choose(*OWN_MOVE)
    march_twice(table)
    sit_at(page, table, "free")
    expect(orcs(page, "noman-lands")).to_be_visible()
    press(page, "catch-up")
    expect(part(page, "time-line")).to_be_visible()
    page.keyboard.press("Home")
    expect(orcs(page, "north-ithilien")).to_be_visible()
    expect(token(page, "druadan-forest")).to_be_visible()
    press(page, "replay-next")
    expect(part(page, "herald")).to_contain_text("from North Ithilien to Dagorlad")
    expect(orcs(page, "dagorlad")).to_be_visible()
    expect(orcs(page, "noman-lands")).to_have_count(0)

    press(page, "replay-play")
    expect(page.locator(".status-line")).to_be_visible()
    expect(orcs(page, "noman-lands")).to_be_visible()
    expect(part(page, "catch-up")).to_have_count(0)


def test_catching_up_is_in_the_menu_and_can_be_skipped(table, pages):
    page = pages(reduced_motion="reduce")
    table.choose(*OWN_MOVE)
    march_twice(table)
    sit_at(page, table, "free")
    expect(part(page, "catch-up")).to_be_visible()
    assert serious_violations(page) == []
    press(page, "no-catch-up")
    press(page, "menu")
    press(page, "since-last-turn")
    expect(part(page, "time-line")).to_be_visible()
    page.keyboard.press("Home")
    expect(orcs(page, "north-ithilien")).to_be_visible()
    press(page, "end-catch-up")
    expect(orcs(page, "noman-lands")).to_be_visible()


def test_nothing_is_offered_when_nothing_was_missed(table, page):
    table.choose(*OWN_MOVE)
    sit_at(page, table, "free")
    press(page, "menu")
    expect(page.locator('[data-action="since-last-turn"]')).to_be_disabled()
    march_twice(table)
    expect(page.locator('[data-action="since-last-turn"]')).to_be_enabled()
    expect(part(page, "catch-up")).to_have_count(0)


def test_the_map_shows_the_position_of_the_move_being_told(table, pages):
    page = pages(reduced_motion="no-preference")
    sit_at(page, table, "free")
    play(page, *OWN_MOVE)
    march_twice(table)
    expect(part(page, "herald")).to_contain_text("2 / 2")
    expect(orcs(page, "noman-lands")).to_be_visible()
    part(page, "herald").get_by_label("Earlier").click()
    expect(part(page, "herald")).to_contain_text("from North Ithilien to Dagorlad")
    expect(orcs(page, "dagorlad")).to_be_visible()
    expect(orcs(page, "noman-lands")).to_have_count(0)
    press(page, "skip-news")
    expect(orcs(page, "noman-lands")).to_be_visible()
