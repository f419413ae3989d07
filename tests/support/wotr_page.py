"""The War of the Ring table as a player's hand finds it."""

import json
from collections.abc import Mapping
from importlib import import_module
from pkgutil import walk_packages
from typing import Any

from playwright.sync_api import Locator, Page, expect

from ringtable.core.describe import describe_decision, describe_events
from ringtable.core.language import language
from ringtable.core.match import Match
from ringtable.kit.questions import Question
from tests.support.browser import Pages, sit_at
from tests.support.server import Server

FOUR_SEATS = ("gondor", "rohan", "witch-king", "saruman")


def kinds_in(*packages: str) -> set[str]:
    found = [
        import_module(module.name)
        for package in packages
        for module in walk_packages(import_module(package).__path__, f"{package}.")
    ]
    named = [one for module in found for one in vars(module).values()]
    in_tables = [one for table in named if type(table) is dict for one in table.values()]
    return {one.kind for one in named + in_tables if type(one) is Question}


GAME_PACKAGE = "ringtable.games.wotr"
_FOR_WARRIORS = {"spare-reveal", "give-ground"}
"""The base asks these, but only for the cards of an expansion."""
BASE_KINDS = kinds_in(f"{GAME_PACKAGE}.rules", f"{GAME_PACKAGE}.cards") - _FOR_WARRIORS


def _kinds_of(*expansions: str) -> set[str]:
    return kinds_in(*[f"{GAME_PACKAGE}.expansions.{name}" for name in expansions]) - BASE_KINDS


WARRIORS_KINDS = _kinds_of("warriors", "teams") | _FOR_WARRIORS
LORDS_KINDS = _kinds_of("lords", "tokens")
BIDDING_KINDS = _kinds_of("bidding", "dwarven_rings")
PHONE: dict[str, Any] = {
    "viewport": {"width": 390, "height": 844},
    "has_touch": True,
    "is_mobile": True,
}
TABLET: dict[str, Any] = {"viewport": {"width": 1024, "height": 768}, "has_touch": True}

_CLIPPED = """() => [...document.querySelectorAll(
    '.wotr :is(button, .panel, .panel header, .tray, .battle-side, .small-card b, .track > *)')]
  .filter((e) => !e.closest('.visually-hidden, .company') && e.clientWidth && e.textContent.trim())
  .filter((e) => e.scrollWidth > e.clientWidth + 2
    || (e.matches('button') && e.scrollHeight > e.clientHeight + 2))
  .map((e) => e.textContent.trim())"""

_SHOW = """async (text) => {
  const {table, events} = JSON.parse(text);
  const {html, render} = await import("/static/shell/preact.js");
  const Page = (await import("/static/wotr/table.js")).default;
  window.reference ??= await (await fetch(`/api/tables/${table.id}/reference`)).json();
  window.chosen = [];
  const choose = async (keys) => void window.chosen.push(keys);
  // As after a take-back, the page forgets what it has shown and has no news to tell.
  const fresh = [{kind: "rewound", n: events.length}];
  const props = {table, events, fresh, reference, choose, game: {pages: []}, online: true};
  const app = document.getElementById("app");
  if (!table.version) render(null, app);
  render(html`<${Page} ...${props} />`, app);
}"""
_UNPAINTED = """const sheet = new CSSStyleSheet();
sheet.replaceSync("html { opacity: 0 }");
document.adoptedStyleSheets = [sheet];"""
_UNCOVERED = """() => [...document.querySelectorAll("[data-key]")].filter((control) => {
  control.scrollIntoView({block: "nearest"});
  const {x, y, width, height} = control.getBoundingClientRect();
  return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).map((control) => control.dataset.key)"""


def unpainted(page: Page) -> Page:
    """Painting the map is much of a test's time. What is transparent is still laid out and hit."""
    page.add_init_script(_UNPAINTED)
    return page


def part(page: Page, name: str) -> Locator:
    return page.locator(f'[data-part="{name}"]')


def control(page: Page, key: str) -> Locator:
    return page.locator(f'[data-key="{key}"]').first


def press(page: Page, action: str) -> None:
    page.locator(f'[data-action="{action}"]').click()


def version(page: Page) -> str:
    """The version shown, once no choice is on its way."""
    return page.locator('.status-line[data-busy="false"]').get_attribute("data-version") or ""


def play(page: Page, *keys: str, touch: bool = False) -> None:
    """One click for each key, and the server's answer."""
    for key in keys:
        expect(control(page, key)).to_be_visible()
        before = version(page)
        (control(page, key).tap if touch else control(page, key).click)()
        await_change(page, before)


def let_the_key_rest(page: Page) -> None:
    """Sooner than this, the same key again is taken for a doubled press."""
    page.wait_for_timeout(450)


def await_change(page: Page, before: str) -> None:
    page.locator(f'.status-line[data-busy="false"]:not([data-version="{before}"])').wait_for()


def clipped_text(page: Page) -> list[str]:
    """The text that does not fit its box."""
    page.evaluate("document.fonts.ready")
    found: list[str] = page.evaluate(_CLIPPED)
    return found


def scrolls(page: Page) -> bool:
    return bool(
        page.evaluate(
            "document.documentElement.scrollHeight > innerHeight"
            " || document.documentElement.scrollWidth > innerWidth"
        )
    )


def check_controls(
    server: Server, pages: Pages, examples: Mapping[str, Match], **options: Any
) -> None:
    """Each match's options can all be clicked. In Czech, whose words are the longer."""
    page, t = unpainted(pages(locale="cs")), language("cs")
    seats = next(iter(examples.values())).seats
    table = server.table("wotr", dict.fromkeys(seats, "human"), options=options)
    sit_at(page, table, seats[0])
    part(page, "map").wait_for()
    frame = table.get()
    for n, (kind, match) in enumerate(examples.items()):
        seat, decision = match.decision.seat, describe_decision(match, t)
        now = {"seat": seat, "waiting_for": seat, "view": match.view(seat), "decision": decision}
        events = describe_events(match, seat, t)
        # As text, since Playwright is slow to hand over a large object.
        shown = {
            "table": frame | now | {"version": n, "event_count": len(events)},
            "events": events,
        }
        page.evaluate(_SHOW, json.dumps(shown))
        assert clipped_text(page) == [], kind
        assert set(page.evaluate(_UNCOVERED)) == set(match.decision.keys), kind
        option = decision["options"][0]
        control(page, option["key"]).dispatch_event("click")
        if option["warning"]:
            page.locator('[data-action="confirm"]').dispatch_event("click")
        assert page.evaluate("window.chosen") == [[option["key"]]], kind
