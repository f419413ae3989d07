"""A whole game of War of the Ring, followed in the browser."""

from collections import Counter
from collections.abc import Collection, Mapping

from playwright.sync_api import Page, expect

from ringtable.core.bots import Bot
from ringtable.core.match import Match
from tests.support.browser import sit_at
from tests.support.server import RemoteTable, Server
from tests.support.wotr_page import await_change, part, press

MOST_KEYS_AT_ONCE = 40


def play_to_the_end(
    server: Server,
    page: Page,
    match: Match,
    bots: Mapping[str, Bot],
    seat: str,
    times: int = 1,
    only: Collection[str] | None = None,
) -> Counter[tuple[str, str]]:
    """The bots choose, and the seat's first `times` choices of each kind and verb are clicked.

    After an auction, `bots` and `seat` go by the seats in which the players began.
    `only` has the kinds and verbs to click. Returns how often the seat met each of those.
    """
    table = RemoteTable(server, **server.http.post("/api/records", json=match.record()).json())
    sit_at(page, table, seat)
    met: Counter[tuple[str, str]] = Counter()
    unsent: list[str] = []
    while decision := match.decision:
        player = match.players[decision.seat]
        key = bots[player].choose(match)
        match.choose(key)
        kind = (decision.kind, key.partition(":")[0])
        wanted = player == seat and (only is None or any(one in only for one in kind))
        met.update([kind] * wanted)
        if wanted and met[kind] <= times:
            now = table.choose(*unsent) if unsent else table.get()
            unsent = []
            shown = f'.status-line[data-busy="false"][data-version="{now["version"]}"]'
            page.locator(shown).wait_for()
            click_on_the_board(page, key)
            if any(one["warning"] for one in now["decision"]["options"] if one["key"] == key):
                press(page, "confirm")
            await_change(page, now["version"])
        else:
            unsent.append(key)
            if len(unsent) == MOST_KEYS_AT_ONCE or match.over:
                table.choose(*unsent)
                unsent = []
    now = table.get([seat])
    assert now["view"] == match.view(match.seat_of(seat))
    expect(part(page, "ending")).to_have_text(now["result"]["text"])
    return met


def click_on_the_board(page: Page, key: str) -> None:
    """With the mouse, on a part of the control that nothing covers."""
    find = """(key) => {
      for (const control of document.querySelectorAll(`[data-key="${key}"]`)) {
        control.scrollIntoView({block: "nearest"});
        const {x, y, width, height} = control.getBoundingClientRect();
        for (const across of [0.5, 0.2, 0.8]) for (const down of [0.5, 0.2, 0.8]) {
          const point = [x + width * across, y + height * down];
          if (control.contains(document.elementFromPoint(...point))) return point;
        }
      }
    }"""
    # The news changes its size by itself, so it could come between the look and the click.
    # The map offers nothing while it follows the news.
    if page.locator(f'.wotr:has(.news-box) :is(.board-behind, .board [data-key="{key}"])').count():
        press(page, "skip-news")
    result = page.locator('[data-action="close-battle"]:visible')
    while not (point := page.evaluate(find, key)):
        if page.locator(".gesture-shield").count() or page.evaluate(find, key):
            continue
        assert result.count(), f"nothing to click for {key}"
        result.click()
    page.mouse.click(*point)
