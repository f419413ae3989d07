"""The odds, the hint and the review at a War of the Ring table."""

from playwright.sync_api import expect

from tests.support.browser import serious_violations, sit_at

HUMANS = {"free": "human", "shadow": "human"}


def test_the_odds_and_a_hint_lead_to_a_move_and_the_end_to_a_review(server, page):
    table = server.table("wotr", HUMANS)
    while (decision := table.get()["decision"])["kind"] != "allocate":
        table.choose(decision["options"][0]["key"])
    sit_at(page, table, "shadow")
    expect(page.locator("[data-part=odds]")).to_contain_text("a tile 31%")
    page.click("[data-action=hint]")
    expect(page.locator("[data-part=hint]")).to_contain_text("The Wizard would choose")
    assert serious_violations(page) == []
    page.click("[data-action=follow-hint]")
    expect(page.locator("[data-part=hint]")).to_have_count(0)
    expect(page.locator("[data-action=plan]")).to_be_visible()
    expect(page.locator("[data-action=hint]")).to_have_count(0)
    assert table.get()["decision"]["kind"] != "allocate"

    table.call("POST", "resign", ["free"])
    page.locator("[data-action=review]").last.wait_for()
    page.keyboard.press("Escape")
    page.locator("[data-action=review]").last.click()
    expect(page.locator("[data-part=luck]")).to_contain_text("Dice that can attack")
    assert serious_violations(page) == []
