"""The Five Armies table as a player's hand finds it."""

from typing import Any

from playwright.sync_api import Page

from tests.support.wotr_page import await_change, control, version

ASSAULT: dict[str, Any] = {
    "armies": {
        "v8": "3 orcs, great-orcs, wargs, leader, 1 damage",
        "ruins-of-dale": "2 lake-men, elf-archers",
        "v5": "wargs",
    },
    "dice": {"shadow": ["army", "muster-army", "event"], "free": ["will", "character"]},
    "to_act": "shadow",
    "active": ["gandalf"],
    "hands": {"shadow": ["blow-the-horns-1"], "free": ["rescue"]},
}

# Two rounds from the end, with every kind of piece in play.
LAST_ROUNDS: dict[str, Any] = {
    "round": 6,
    "fate": 10,
    "armies": {"v8": "3 orcs, great-orcs, bolg", "v1": "2 orcs, wargs", "eb4": "3 goblins"},
    "characters": {"beorn": "v2", "lord-of-the-eagles": "eyrie", "bilbo": "ruins-of-dale"},
    "counters": {"beorn": 8, "bilbo": 3, "bolg": 2},
    "eagles": {"eyrie": 3},
    "tiles": ["two", "two", "two-fate"],
}

# Runs in the page, since a round trip for each of a game's clicks would triple the test's time.
# A click goes to whatever lies on top at the control's middle, as a hand's would.
_PLAY_OUT = """async (seed) => {
  const luck = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const all = (selector) => [...document.querySelectorAll(selector)];
  const kinds = new Set();
  while (!document.querySelector("[data-part=ending]")) {
    await new Promise((resolve) => setTimeout(resolve, 15));
    if (!document.querySelector(".status-line[data-busy=false][data-state=asked]")) continue;
    const kind = document.querySelector("main").dataset.decision;
    const groups = ["[data-action=confirm]", ".uses [data-key]", ".tray:has(.full-card) [data-key]",
      "[data-key], [data-offer]"];
    const controls = groups.map(all).find((found) => found.length);
    if (!controls) throw new Error(`nothing to click for ${kind}`);
    const control = controls[Math.floor(luck() * controls.length)];
    control.scrollIntoView({ block: "nearest" });
    const part = control.querySelector(".chip") ?? control;
    const { x, y, width, height } = part.getBoundingClientRect();
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!control.contains(top)) {
      throw new Error(`${control.dataset.key} is covered by ${top?.outerHTML.slice(0, 200)}`);
    }
    kinds.add(kind);
    top.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  }
  return [...kinds];
}"""


def play_out(page: Page, seed: int) -> set[str]:
    """Click at random until the game ends. Return the kinds of decision met."""
    return set(page.evaluate(_PLAY_OUT, seed))


def play_card(page: Page, card: str) -> None:
    before = version(page)
    page.locator(f'[data-card="{card}"]').click()
    control(page, f"card:{card}").click()
    await_change(page, before)
