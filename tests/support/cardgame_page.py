"""The Card Game's table as a player's hand finds it."""

import json
import random
from typing import Any

from playwright.sync_api import Locator, Page

from ringtable.core.describe import describe_decision, describe_events
from ringtable.core.language import language
from ringtable.core.match import Match

CROWDED: dict[str, Any] = {
    "round": 5,
    "start": "frodo",
    "path": "path-egladil",
    "scored": {"free": ["path-weathertop", "helms-deep"], "shadow": ["moria", "path-caradhras"]},
    "corruption": 3,
    "hands": [
        *("gandalf-the-grey", "sting", "riders-of-rohan", "eowyn", "there-is-another-way"),
        *("glamdring", "boromir", "anduril", "elrond", "olog-hai", "gollum"),
    ],
    "reserve": ["theoden", "sam-gamgee", "galadriel", "saruman", "the-witch-king", "the-reaver"],
    "fresh": ["theoden"],
    "on_path": ["gimli", "legolas", "the-commander", "the-destroyer"],
    "items": {"bow-of-the-galadhrim": "legolas", "black-riders-mount": "the-destroyer"},
    "battlegrounds": {
        "minas-tirith": ["soldiers-of-gondor", "denethor", "haradrim-mumakil", "mordor-orcs"],
        "orthanc": ["village-militia", "fighting-uruk-hai"],
    },
}
"""A Trilogy with Frodo to act. The path has the rulebook's example of a combat."""

# The middle of one of the things that may be clicked, once the page is asking.
_NEXT = """(luck) => {
  const line = document.querySelector(".status-line[data-busy=false]");
  if (line?.dataset.state !== "asked") return line?.dataset.state === "over" && "over";
  const all = (selector) => [...document.querySelectorAll(selector)];
  const wanted = [
    "[data-action=confirm], [data-action=no-catch-up], .browse [data-action=close]",
    ".play-area :is(.target, .piece[data-lit])",
    ".tray [data-keys=pass]",
    ".piece[data-keys]",
    ".tray:has(header) [data-keys]",
    "[data-offer=play], [data-offer=move]",
    "[data-offer], .tray [data-keys]",
  ].map(all).find((found) => found.length);
  const control = wanted[Math.floor(luck * wanted.length)];
  control.scrollIntoView({block: "nearest", inline: "nearest"});
  const {x, y, width, height} = control.getBoundingClientRect();
  const middle = [x + width / 2, y + height / 2];
  return control.contains(document.elementFromPoint(...middle)) && middle;
}"""
_SHOW = """async (text) => {
  const {table, events, options} = JSON.parse(text);
  const {html, render} = await import("/static/shell/preact.js");
  const Page = (await import("/static/cardgame/table.js")).default;
  const {readReference} = await import("/static/shell/api.js");
  const reference = (window[options.scenario] ??= await readReference("cardgame", options));
  const chosen = new Set();
  const choose = async (keys) => void chosen.add(keys[0]);
  const props = {table, events, fresh: [], reference, choose, game: {pages: []}, online: true};
  const app = document.getElementById("app");
  render(null, app);
  render(html`<${Page} ...${props} />`, app);

  const all = (selector) => [...document.querySelectorAll(selector)];
  async function click(control) {
    control.scrollIntoView({block: "nearest", inline: "nearest"});
    const {x, y, width, height} = control.getBoundingClientRect();
    if (control.contains(document.elementFromPoint(x + width / 2, y + height / 2))) control.click();
    await Promise.resolve();
    document.querySelector("[data-action=confirm]")?.click();
    await Promise.resolve();
  }
  for (const control of all("[data-keys]")) await click(control);
  for (const card of all("[data-offer]:not([data-keys])")) {
    for (let nth = 0, more = true; more; nth += 1) {
      await click(card);
      const buttons = all(".tray [data-keys]");
      await click(buttons[nth]);
      more = nth + 1 < buttons.length;
    }
  }
  return [...chosen];
}"""


def card(page: Page, name: str) -> Locator:
    return page.locator(f'[data-card="{name}"]')


def location(page: Page, place: str) -> Locator:
    return page.locator(f'[data-place="{place}"]')


def click_something(page: Page, luck: random.Random) -> bool:
    """Plays cards until it may pass. False once the game is over."""
    found = page.wait_for_function(_NEXT, arg=luck.random(), polling=20).json_value()
    if found != "over":
        page.mouse.click(*found)
    return bool(found != "over")


def keys_in_reach(page: Page, frame: dict[str, Any], match: Match) -> set[str]:
    """Draws the match, in Czech, in place of the page's table and clicks all that it offers."""
    assert match.decision
    seat, t = match.decision.seat, language("cs")
    events = describe_events(match, seat, t)
    now = {"seat": seat, "view": match.view(seat), "decision": describe_decision(match, t)}
    shown = {"table": frame | now | {"event_count": len(events)}, "events": events}
    # As text, since Playwright is slow to hand over a large object.
    return set(page.evaluate(_SHOW, json.dumps(shown | {"options": match.options})))
