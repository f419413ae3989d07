"""Planning on the game's own board, and orders for one battle."""

import pytest
from playwright.sync_api import expect

from tests.support import phones
from tests.support.browser import serious_violations, sit_at
from tests.support.online import from_menu
from tests.support.plans import CARD, FAR_MOVE, MARCH, MUSTER, QUIET
from tests.support.tcg_page import FIGHT
from tests.support.wotr_page import await_change, part, press, unpainted, version


def waiting(server, page, game, seats, **body):
    """The page has the first seat, and someone who is not there the second."""
    own, other = seats
    table = server.table(game, {own: "human", other: "human"}, **body)
    sit_at(unpainted(page), table, own)
    return table


def take(page, *keys):
    for key in keys:
        before = version(page)
        page.locator(f'[data-key="{key}"], [data-keys~="{key}"]').first.dispatch_event("click")
        if part(page, "chooser").count():
            part(page, "chooser").locator(f'[data-key="{key}"]').dispatch_event("click")
        if page.locator('[data-action="confirm"]').count():
            press(page, "confirm")
        await_change(page, before)


def test_a_plan_is_made_on_a_phone_followed_and_lapses_with_its_cause(server, pages):
    page = pages(**phones.SMALL_PHONE)
    table = waiting(server, page, "wotr", ("free", "shadow"), position=QUIET)
    expect(page.locator('[data-action="plan"]')).to_be_visible()
    press(page, "plan")
    expect(page.locator(".status-turn")).to_have_text("Planning")
    expect(page.get_by_text("For now they are only a plan.")).to_be_visible()
    take(page, *MUSTER, "die:character")
    press(page, "undo")
    take(page, *MARCH)
    assert (table.get()["version"], phones.faults(page)) == (0, [])

    press(page, "review-plan")
    page.locator(".plan summary").last.click()
    page.locator(".plan li").last.get_by_label("An attack or a capture").check()
    assert (phones.faults(page), serious_violations(page)) == ([], [])
    press(page, "save-plan")
    expect(page.locator('[data-action="plan"]')).to_have_text("Plan (2)")
    saved = table.get(["free"])["plans"]["free"]["actions"]
    assert [(one["keys"], one["allows"]) for one in saved] == [(MUSTER, []), (MARCH, ["attack"])]

    assert table.choose(*FAR_MOVE)["waiting_for"] == "shadow"
    expect(page.locator('[data-action="plan"]')).to_have_text("Plan (1)")
    press(page, "plan")
    expect(page.locator(".plan")).to_contain_text("Also after: An attack or a capture")
    press(page, "change-plan")
    expect(page.locator('[data-action="review-plan"]')).to_have_text("Finish the plan (1)")
    table.choose(*CARD)
    expect(part(page, "plan-lapsed")).to_contain_text("Worn with Sorrow and Toil")
    expect(page.locator(".status-turn")).to_have_text("Turn 1")
    from_menu(page, "settings")
    expect(page.locator('[data-action="save"]')).to_be_in_viewport(ratio=1)
    assert phones.faults(page) == []


def test_in_a_battle_the_plan_leads_to_orders_for_it(server, page):
    position = QUIET | {"armies": {"fangorn": "isengard 3r", "westemnet": "rohan 2r"}}
    position |= {"hands": {}, "chance": {"free-roll": [1] * 9, "shadow-roll": [1] * 9}}
    table = waiting(server, page, "wotr", ("free", "shadow"), position=position)
    table.choose("die:army", "army:fangorn", "attack:westemnet")
    expect(page.locator('.status-line[data-version="1"]')).to_be_visible()
    press(page, "plan")
    press(page, "give-orders")
    page.get_by_label("When an attack on me goes on").select_option(label="Always stand")
    press(page, "save")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert table.choose("continue")["decision"]["kind"] == "press-on"
    from_menu(page, "battle-orders")
    expect(page.get_by_label("When an attack on me goes on")).to_have_value("stand")


@pytest.mark.parametrize(
    ("game", "seats", "position"),
    [
        ("cardgame", ("shadow", "free"), {"phase": "actions"}),
        (
            "five-armies",
            ("shadow", "free"),
            {"dice": {"free": ["muster"] * 2, "shadow": ["event"]}},
        ),
        ("tcg", ("p2", "p1"), FIGHT),
    ],
)
def test_each_other_games_page_composes_a_plan(server, page, game, seats, position):
    table = waiting(server, page, game, seats, position=position)
    keys = {"five-armies": ["die:event", "draw"]}.get(game, ["pass"])
    press(page, "plan")
    expect(page.locator(".status-turn")).to_have_text("Planning")
    take(page, *keys)
    if not page.get_by_role("dialog").count():
        press(page, "review-plan")
    press(page, "save-plan")
    expect(page.locator('[data-action="plan"]')).to_have_text("Plan (1)")
    assert table.get([seats[0]])["plans"][seats[0]]["actions"][0]["keys"] == keys
