"""The Card Game's guided first game and its reference."""

import re

from playwright.sync_api import expect

from tests.support.browser import serious_violations
from tests.support.wotr_page import press, scrolls

NO_PAUSES = """const wait = setTimeout;
window.setTimeout = (then, ms) => wait(then, ms < 1000 ? 0 : ms);"""
# The middle of the ring once it is around the next thing to click, as a newcomer would see it.
NEXT = """() => {
    const { step, due } = document.querySelector(".coach")?.dataset ?? {};
    if (step === "end") return "end";
    const ring = due && document.querySelector(".lesson-pointer:popover-open");
    const shown = ring || document.querySelector("[data-action=read-on]");
    if (!shown || document.querySelector("[data-busy=true]")) return null;
    const box = shown.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const card = `[data-card="${due?.split(":")[1]}"]:not([aria-pressed=true])`;
    const wanted = `[data-keys^="${due}"], ${card}, [data-action=read-on]`;
    return document.elementFromPoint(x, y)?.closest(wanted) && [x, y];
}"""
# The scores on the table at the moment when the coach first speaks of them.
WATCH_THE_END = """() => {
    const look = () => {
        window.wasBehind ||= Boolean(document.querySelector("[data-action=skip]"));
        const scores = [...document.querySelectorAll(".score-side b")].map((b) => b.textContent);
        if (document.querySelector(".coach[data-step=end]")) window.scoresAtEnd ??= scores;
        else requestAnimationFrame(look);
    };
    look();
}"""


def test_the_lesson_goes_as_the_coach_says_and_ends_in_a_real_game(server, page):
    page.add_init_script(NO_PAUSES)
    page.goto(f"{server.url}/games/cardgame/lesson")
    while (found := page.wait_for_function(NEXT, polling=50).json_value()) != "end":
        if page.locator('.coach[data-step="order"][data-due]').count():
            page.emulate_media(reduced_motion="no-preference")
            page.evaluate(WATCH_THE_END)
        page.mouse.click(*found)
    expect(page.locator(".coach")).to_contain_text("You lead, 5 to 2")
    assert page.evaluate("[wasBehind, scoresAtEnd]") == [True, ["5", "2"]]
    expect(page.locator(".score-side b")).to_have_text(["5", "2"])
    assert not scrolls(page)
    assert serious_violations(page) == []

    press(page, "play-free")
    page.wait_for_url(re.compile("/tables/"))
    game = server.http.get(f"/api/tables/{page.url.rpartition('/')[2]}").json()
    assert (game["options"]["scenario"], game["arranged"]) == ("fellowship", False)


def test_the_reference_has_every_card_and_finds_them_in_czech(server, pages):
    page = pages(locale="cs")
    page.goto(f"{server.url}/games/cardgame/reference")
    expect(page.locator('[data-entry^="location"]')).to_have_count(27 + 14)
    copies = page.locator('[data-entry^="card"] > small').all_inner_texts()
    assert sum(int(re.search(r"\d+", text)[0]) for text in copies) == 120

    for query, first in {"eomer": "card:eomer", "OBETOVAT": "rule:eliminate"}.items():
        page.get_by_role("searchbox").fill(query)
        expect(page.locator("[data-entry]").first).to_have_attribute("data-entry", first)
    assert serious_violations(page) == []
