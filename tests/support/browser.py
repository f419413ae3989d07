"""The system's Chromium under Playwright."""

import json
import re
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, ConsoleMessage, Page

from tests.support.server import HOST_KEY, RemoteTable

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
FLAGS = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--no-proxy-server",
    # The tests talk to loopback only, so nothing else needs a name.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
)
_KEEP_HOST_KEY = f"""
    try {{ localStorage.setItem("ringtable.host-key", '"{HOST_KEY}"') }} catch {{}}
"""
_SILENT = """try { localStorage["ringtable.sounds"] ??= "false" } catch {}"""
_NO_PAUSES = "const wait = setTimeout; setTimeout = (then, ms) => wait(then, ms === 900 ? 0 : ms);"


class Pages:
    """Opens pages, each with storage of its own, and gathers their console errors."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._pages: list[Page] = []
        self._errors: list[str] = []
        self._allowed: list[str] = []

    def __call__(self, host: bool = True, sounds: bool = False, **context: Any) -> Page:
        """Keywords are Playwright's for a context: `locale`, `viewport`, `has_touch`.

        It has the host key, as after `./play`, unless `host` is false.
        Nothing is animated, unless a test gives `reduced_motion="no-preference"`, nothing is
        heard without `sounds`, and no service worker runs without `service_workers="allow"`.
        """
        defaults = {
            "locale": "en-GB",
            "viewport": {"width": 1366, "height": 768},
            "reduced_motion": "reduce",
            "service_workers": "block",
        }
        page = self._browser.new_context(**(defaults | context)).new_page()
        if host:
            page.context.add_init_script(_KEEP_HOST_KEY)
        if not sounds:
            page.context.add_init_script(_SILENT)
        page.context.on("console", self._on_console)
        page.context.on("weberror", lambda error: self._errors.append(str(error.error.stack)))
        self._pages.append(page)
        return page

    def allow(self, pattern: str) -> None:
        """For errors that a test causes on purpose: Chromium logs each refused request."""
        self._allowed.append(pattern)

    def close(self) -> list[str]:
        for page in self._pages:
            page.context.close()
        return [
            error
            for error in self._errors
            if not any(re.search(pattern, error) for pattern in self._allowed)
        ]

    def _on_console(self, message: ConsoleMessage) -> None:
        if message.type == "error":
            self._errors.append(f"{message.text} ({message.location['url']})")


def sit_at(page: Page, table: RemoteTable, *seats: str) -> None:
    """Open a table made over HTTP, holding these seats, or all its human ones."""
    tokens = {table.id: [table.tokens[seat] for seat in seats or table.tokens]}
    page.goto(f"{table.server.url}/static/shell/icon.svg")
    page.evaluate("text => localStorage.setItem('ringtable.tokens', text)", json.dumps(tokens))
    page.goto(f"{table.server.url}/tables/{table.id}")


def without_pauses(page: Page) -> Page:
    """A lesson's other seats reply at once."""
    page.add_init_script(_NO_PAUSES)
    return page


def serious_violations(page: Page) -> list[str]:
    """What axe-core finds serious or critical."""
    # Evaluated, since the page's policy lets no script be added to it.
    page.evaluate(AXE.read_text(encoding="utf-8"))
    # Preloading would copy imported style sheets into a <style>, which the policy refuses too.
    return [
        f"{violation['id']}: {[node['target'] for node in violation['nodes']]}"
        for violation in page.evaluate("axe.run({preload: false})")["violations"]
        if violation["impact"] in ("serious", "critical")
    ]
