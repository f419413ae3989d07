"""The War of the Ring table as a player's hand finds it."""

from typing import Any

from playwright.sync_api import Locator, Page, expect

PHONE: dict[str, Any] = {
    "viewport": {"width": 390, "height": 844},
    "has_touch": True,
    "is_mobile": True,
}
TABLET: dict[str, Any] = {"viewport": {"width": 1024, "height": 768}, "has_touch": True}

_CLIPPED = """() => [...document.querySelectorAll(
    '.wotr :is(button, .panel, .panel header, .tray, .host, .small-card b, .track > *)')]
  .filter((e) => !e.closest('.visually-hidden, .company') && e.clientWidth && e.textContent.trim())
  .filter((e) => e.scrollWidth > e.clientWidth + 2
    || (e.matches('button') && e.scrollHeight > e.clientHeight + 2))
  .map((e) => e.textContent.trim())"""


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
