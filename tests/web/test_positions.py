"""A position travels from the start page to a table and back."""

from playwright.sync_api import expect

from tests.games.wotr.test_notation import SIEGE, dice_sorted
from tests.support.browser import serious_violations
from tests.support.wotr_page import part, press


def test_a_line_is_read_the_wizard_is_asked_and_the_line_comes_back(server, pages):
    pages.allow("422")
    page = pages(locale="cs")
    page.goto(server.url)
    press(page, "set-up-position")
    page.locator("textarea").fill(SIEGE.replace("erech", "erach"))
    press(page, "read-position")
    expect(page.get_by_role("alert")).to_have_text("Pole „b=“: „erach“ tu nic neznamená.")
    page.locator("textarea").fill(SIEGE.replace("r=0/0", "r=3/1"))
    press(page, "read-position")
    expect(page.get_by_role("alert")).to_have_text("Pole „r=“: elfí prsteny jsou jen tři.")
    page.locator("textarea").fill(SIEGE)
    press(page, "read-position")
    expect(page.locator('dialog [name="side"]:checked')).to_have_value("shadow")
    assert serious_violations(page) == []
    press(page, "ask-wizard")
    expect(part(page, "hint")).to_be_visible()
    press(page, "menu")
    press(page, "notation")
    expect(page.locator('[data-action="copy"]')).to_be_enabled()
    assert dice_sorted(page.locator("textarea").input_value()) == dice_sorted(SIEGE)


def test_only_those_who_may_have_the_record_get_the_line(server):
    table = server.table("wotr", {"free": "human", "shadow": "human"}, position=SIEGE)
    for seats in ([], ["free"], ["shadow"]):
        assert table.call("GET", "notation", seats).status_code == 403
    line = table.call("GET", "notation").json()["notation"]
    table.choose("die:muster", "skip")
    assert table.call("POST", "resign", ["free"]).status_code == 200
    assert table.call("GET", "notation?moment=0", []).json()["notation"] == line
    assert table.call("GET", "notation", []).json()["notation"] != line
    assert table.call("GET", "notation?moment=9", []).status_code == 404
    other = server.table("wotr", {"free": "human", "shadow": "human"}, options={"warriors": True})
    assert "only the base game" in other.call("GET", "notation").json()["detail"]
    assert (table.get()["notation"], other.get()["notation"]) == (True, False)
