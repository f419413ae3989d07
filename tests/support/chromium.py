"""Finding a Chromium. Run as a module, it gets Playwright's own where the system has none."""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import Playwright, sync_playwright

NAMES = (
    # It starts no browser window for each page, which halves the tests' time.
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
HOW_TO_GET = (
    "The browser tests need Chromium: `sudo apt install chromium-headless-shell`, "
    "`brew install chromium` or `.venv/bin/playwright install chromium`; "
    "or set CHROMIUM to a Chrome's path."
)


def find_chromium(playwright: Playwright) -> str | None:
    candidates = (os.environ.get("CHROMIUM", ""), *NAMES, playwright.chromium.executable_path)
    return next(filter(None, map(shutil.which, candidates)), None)


if __name__ == "__main__":
    with sync_playwright() as started:
        if not find_chromium(started):
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"])
        found = find_chromium(started)
    sys.exit(0 if found else HOW_TO_GET)
