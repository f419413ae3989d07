"""A turn of each game, from the start page, in Firefox and WebKit: `./check --browsers`."""

import json
from random import Random

import pytest

from tests.support.other_browsers import firefox, webkit
from tests.support.server import HOST_KEY, eventually

_WATCH = """(() => {
  const faults = (window.faults = []);
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
  console.error = (...words) => faults.push(words.join(" "));
})()"""
# A point at which one of the first selector's matches lies on top.
_SPOT = """((selectors, luck) => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const found = selectors.map(all).find((some) => some.length) ?? [];
  const control = found[Math.floor(luck * found.length)];
  if (!control || document.querySelector("[data-busy=true]")) return null;
  control.scrollIntoView({block: "nearest", inline: "nearest"});
  const {x, y, width, height} = (control.querySelector(".chip") ?? control).getBoundingClientRect();
  const middle = [x + width / 2, y + height / 2];
  return control.contains(document.elementFromPoint(...middle)) ? middle : null;
})(%s, %s)"""
_ICONS_ARE_DRAWN = """[...document.querySelectorAll("svg.icon use")]
  .every((use) => !use.parentNode.getBoundingClientRect().width || use.getBBox().width)"""
_CONTROLS = (
    "[data-action=confirm], [data-action=no-catch-up], [data-action=skip]",
    "dialog[open] :is([data-key], [data-action=close])",
    ".tray :is([data-key=pass], [data-keys=pass])",
    "[data-key], [data-keys], [data-offer], [data-lit]:not([data-lit=faint])",
)


@pytest.fixture(scope="module", params=[firefox, webkit])
def other(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as browser:
        yield browser


def click(browser, selectors, luck):
    browser.click(*eventually(lambda: browser.evaluate(_SPOT % (json.dumps(selectors), luck()))))


@pytest.mark.parametrize("game", ["wotr", "cardgame", "five-armies", "tcg"])
def test_a_turn_is_played_by_clicks(other, server, game, tmp_path):
    luck = Random(1).random
    other.goto(f"{server.url}/#{HOST_KEY}")
    click(other, [f'[data-game="{game}"]'], luck)
    click(other, ["form button.primary"], luck)
    eventually(lambda: other.evaluate("document.querySelector('.status-line')?.dataset.version"))
    other.evaluate(_WATCH)
    path = "/api" + other.evaluate("location.pathname")
    first, clicks = server.http.get(path).json(), 0
    assert first["game"] == game
    try:
        while server.http.get(path).json()["view"]["turn"] <= max(first["view"]["turn"], 1):
            click(other, _CONTROLS, luck)
            clicks += 1
            assert clicks < 1000
        eventually(lambda: other.evaluate(_ICONS_ARE_DRAWN))
    finally:
        (tmp_path / "screen.png").write_bytes(other.screenshot())
    assert other.evaluate("window.faults") == []
    assert other.evaluate("document.documentElement.scrollWidth <= innerWidth")
