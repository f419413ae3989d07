"""A finger on a phone. It taps only what is in view, and never scrolls."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from playwright.sync_api import Page

from tests.support.phones import Size, faults, resize
from tests.support.server import RemoteTable

MOST_IDLE_TAPS = 200
"""In a row, none of which brings the game on. Past that, the page offers no way forward."""
_SPOT = """(luck) => {
  // Not by the ending's dialog: a tap that was meant for the news may have closed it.
  if (document.querySelector(".status-line[data-state=over]")) return "end";
  if (document.querySelector("[data-busy=true], .gesture-shield:popover-open")) return null;
  const within = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const spots = (selector) => [...within.querySelectorAll(selector)].flatMap((one) => {
    const {x, y, width, height} = (one.querySelector(".chip") ?? one).getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2];
    return one.contains(document.elementFromPoint(...middle)) ? [middle] : [];
  });
  const lit = "[data-key], [data-keys], [data-offer=now], [data-pairs][data-lit], .beyond";
  const found = [
    "[data-action=confirm], [data-action=skip], [data-action=skip-to-now]",
    "[data-action=close-battle], [data-action=no-catch-up]",
    ".uses [data-key], [data-part=uses] [data-key], .tray:has(.full-card) [data-key]",
    luck < 0.8 ? ".has-picked :is(.target, .piece[data-lit]), [data-pairs][data-key]" : "none",
    luck < 0.6 ? "[data-key^=attack], [data-offer=play], .tcg .hand [data-lit=act]" : "none",
    `${lit}, :is(.five-armies, .card-table) [data-offer]`,
    "[data-action=close], [data-action=put-down], [data-action=skip-news]",
  ].map(spots).find((some) => some.length);
  return found?.[Math.floor(luck * 9973) % found.length];
}"""
_SETTLED = '.status-line[data-busy="false"][data-state="asked"]'
_IN_THE_WAY = "dialog[open], [data-action=skip-to-now], [data-queued]"
"""The question comes once these are dealt with."""
_BEAT = '.coach:is([data-due], :has([data-action="read-on"]), [data-step="end"])'
_RING = """() => {
  if (document.querySelector("[data-busy=true], .gesture-shield:popover-open")) return null;
  const wanted = ["[data-action=confirm]", ".lesson-pointer:popover-open"];
  const ring = wanted.map((one) => document.querySelector(one)).find(Boolean);
  const {x, y, width, height} = ring?.getBoundingClientRect() ?? {};
  const [now, before] = [String([x, y]), window.ringWas];
  window.ringWas = now;
  return ring && now === before && [x + width / 2, y + height / 2];
}"""
_STANDING = """() => {
  const {step, due} = document.querySelector(".coach").dataset;
  return [step, due, document.querySelector(".status-line").dataset.version].join();
}"""


def play_game(page: Page, table: RemoteTable, luck: Random) -> Iterator[tuple[str, list[str]]]:
    """Taps at random until the end. Yields each question's kind, with the page's faults."""
    judged, taps = None, Counter[int]()
    while (spot := page.wait_for_function(_SPOT, arg=luck.random()).json_value()) != "end":
        now = table.get(lang=page.evaluate("document.documentElement.lang"))
        shown = page.locator(f'{_SETTLED}[data-version="{now["version"]}"]').count()
        if shown and judged != now["version"] and not page.locator(_IN_THE_WAY).count():
            judged = now["version"]
            if page.locator(".news-box").count():
                yield "news", faults(page)
                page.locator(".asking").dispatch_event("click")
            yield now["decision"]["kind"], faults(page, now["decision"])
        else:
            taps[now["version"]] += 1
            assert taps[now["version"]] <= MOST_IDLE_TAPS, f"stuck at: {now['status']}"
            page.touchscreen.tap(*spot)
            if page.locator("dialog[open]").count():
                yield "dialog", faults(page)


def follow_lesson(page: Page, sizes: Sequence[Size]) -> Iterator[tuple[str, list[str]]]:
    """Does as the coach says, turning the phone at each step. Yields the steps, with faults."""
    steps: list[str] = []
    taps = Counter[str]()
    while "end" not in steps:
        beat = page.locator(_BEAT).evaluate("coach => ({...coach.dataset})")
        if beat["step"] not in steps:
            resize(page, sizes[len(steps) % len(sizes)])
            steps.append(beat["step"])
            yield beat["step"], faults(page)
        if "due" in beat:
            before = page.evaluate(_STANDING)
            taps[before] += 1
            assert taps[before] <= MOST_IDLE_TAPS, f"stuck at: {before}"
            spot = page.wait_for_function(_RING, polling=60).json_value()
            if page.evaluate(_STANDING) == before:
                page.touchscreen.tap(*spot)
                page.wait_for_timeout(100)
        elif beat["step"] != "end":
            page.locator('[data-action="read-on"]').click()
