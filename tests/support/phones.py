"""The sweep of phones: each kind of decision is drawn at each size, and looked over."""

import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from playwright.sync_api import Page

from ringtable.core.describe import describe_decision, describe_events
from ringtable.core.language import language
from ringtable.core.match import Match
from tests.support.browser import sit_at
from tests.support.server import Server

Size = tuple[int, int]
SIZES: tuple[Size, ...] = ((360, 640), (640, 360), (390, 720), (720, 390))
SMALL_PHONE: dict[str, Any] = {"viewport": {"width": 360, "height": 640}, "has_touch": True}

_FAULTS = (Path(__file__).parent / "phone_faults.js").read_text("utf-8")
_KEEP = """async (text) => {
  const {html, render} = await import("/static/shell/preact.js");
  const {readReference} = await import("/static/shell/api.js");
  const {game, shown} = JSON.parse(text);
  const Page = (await import(`/static/${game}/table.js`)).default;
  const references = {};
  const app = document.getElementById("app");
  let last = null;
  window.show = async (n) => {
    const {table, events, options} = shown[n];
    const id = JSON.stringify(options);
    const reference = (references[id] ??= await readReference(game, options));
    // As after a take-back, the page forgets what it has shown and has no news to tell.
    const fresh = [{kind: "rewound", n: events.length}];
    const props = {table, events, fresh, reference, game: {pages: []}, hints: true, online: true};
    if (id !== last) render(null, app);
    last = id;
    render(html`<${Page} ...${props} />`, app);
    return window.faults({decision: table.decision});
  };
}"""


def resize(page: Page, size: Size) -> None:
    page.set_viewport_size({"width": size[0], "height": size[1]})


def faults(
    page: Page, decision: Mapping[str, Any] | None = None, scrolling: bool = False
) -> list[str]:
    """Of the page or its open dialog; given the decision, also of how that is shown.

    A page that is no table may be `scrolling` down.
    """
    found: list[str] = page.evaluate(_FAULTS, {"decision": decision, "scrolling": scrolling})
    return found


def sweep(
    server: Server,
    page: Page,
    examples: Mapping[str, Match],
    sizes: Sequence[Size] = SIZES,
    code: str = "cs",
    step: int = 1,
) -> Iterator[tuple[str, Size, list[str]]]:
    """Each kind and size with its faults, while the page shows it. `code` is its language.

    After the first size, only every `step`th kind is shown.
    """
    game, t = next(iter(examples.values())).game.id, language(code)
    tables, shown = {}, []
    for n, match in enumerate(examples.values()):
        assert match.decision
        seat = match.decision.seat
        options = {k: match.options[k] for k in match.game.choices if k in match.options}
        options.pop("format", None)
        if str(options) not in tables:
            table = server.table(game, dict.fromkeys(match.seats, "human"), options=options)
            sit_at(page, table, seat)
            tables[str(options)] = table.get(lang=code)
        events = describe_events(match, seat, t)
        now = {
            **{"seat": seat, "waiting_for": seat, "held": [seat], "arranged": True},
            **{"view": match.view(seat), "decision": describe_decision(match, t)},
            **{"version": n, "event_count": len(events)},
        }
        shown.append({"table": tables[str(options)] | now, "events": events, "options": options})
    page.locator(".status-line").wait_for()
    page.evaluate(f"() => {{ window.faults = {_FAULTS} }}")
    # As text, since Playwright is slow to hand over a large object.
    page.evaluate(_KEEP, json.dumps({"game": game, "shown": shown}))
    for size in sizes:
        resize(page, size)
        for n, kind in list(enumerate(examples))[:: 1 if size == sizes[0] else step]:
            yield kind, size, page.evaluate("n => window.show(n)", n)
