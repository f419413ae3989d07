"""The Trading Card Game's table as a player's hand finds it."""

from playwright.sync_api import Locator, Page

FIGHT = {
    "turn": 5,
    "phase": "assignment",
    "site": 5,
    "twilight": 4,
    "seats": {
        "p1": {
            "burdens": 3,
            "ring_bearer": {"card": "1C290", "wounds": 1, "bears": ["1C299"]},
            "table": [
                {"card": "1P365", "wounds": 1, "bears": ["1C92", "1U94", "1U108"]},
                {"card": "1U97", "bears": ["1C101"]},
                "1U51",
                "1C311",
                "1U309",
                "1C133",
            ],
            "hand": ["1C116", "1C117", "1C296", "1C104", "1C101", "1C150", "1C121", "1U153"],
        },
        "p2": {
            "site": 4,
            "table": [
                {"card": "1C150", "bears": ["1C160"]},
                {"card": "1C151", "wounds": 1},
                "1C176",
                "1C157",
                {"card": "1P364", "wounds": 1},
                "1U12",
            ],
            "hand": ["1C168", "1C26"],
        },
    },
}

# What the mouse would hit. It prefers cards to buttons, so that things happen.
_SPOT = """(luck) => {
  if (document.querySelector("[data-part=ending]")) return "end";
  if (document.querySelector("[data-busy=true]")) return null;
  const within = document.querySelector("dialog[open]") ?? document.querySelector(".tcg");
  const all = (selector) => [...within?.querySelectorAll(selector) ?? []];
  const cards = all("[data-lit]:not([data-lit=faint], [aria-pressed=true])");
  const pool = cards.length && luck < 0.9 ? cards : all("[data-key]");
  const target = pool[Math.floor(luck * 1000) % pool.length] ?? cards[0];
  if (!target) return null;
  target.scrollIntoView({block: "nearest", inline: "nearest"});
  const box = target.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const version = document.querySelector(".status-line").dataset.version;
  return target.contains(document.elementFromPoint(x, y)) && [x, y, target.dataset.key, version];
}"""


def thing(page: Page, title: str) -> Locator:
    return page.locator("[data-thing]", has_text=title).first


def click_something(page: Page, luck) -> bool:
    """False once the game is over."""
    found = page.wait_for_function(_SPOT, arg=luck.random(), polling=20).json_value()
    if found == "end":
        return False
    x, y, key, version = found
    page.mouse.click(x, y)
    if key:
        page.locator(f'.status-line:not([data-version="{version}"])').wait_for()
    return True
