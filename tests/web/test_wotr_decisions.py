"""Every kind of decision can be answered on the board, without the list of options.

The decisions are found by seeded play in this process, and handed to the page as its props.
"""

import random
from itertools import cycle, islice

import pytest

import ringtable
from ringtable.core.describe import describe_decision, describe_events
from ringtable.core.language import language
from ringtable.games.wotr.cards.catalogue import base_content
from ringtable.games.wotr.text.prompts import PROMPTS
from tests.support.browser import sit_at
from tests.support.wotr_page import clipped_text, part, press

MOST_GAMES, MOST_CHOICES = 20_000, 70
FRONT = {
    "at_war": ["gondor", "rohan", "elves", "sauron", "isengard", "southrons"],
    "rings": {"free": 2, "shadow": 1},
    "hunt_box": {"shadow": 4, "free": 1},
    "dice": {
        "free": ["will-of-the-west", "event", "character"],
        "shadow": ["character", "muster-army", "event"],
    },
    "armies": {
        "north-ithilien": "sauron 2r 2e, southrons 2r 1e, nazgul 2, witch-king",
        "osgiliath": "gondor 5r 2e 1l, boromir, gimli",
        "fords-of-isen": "rohan 3r 1e 1l, gondor 1r, strider, meriadoc",
        "helms-deep": "rohan 2r 1l, isengard 2r 2e, nazgul 1",
        "orthanc": "isengard 4r 1e, saruman",
        "erech": "southrons 5r",
        "hollin": "sauron 1r, nazgul 1",
        "barad-dur": "sauron 1r",
        "morannon": "",
        "minas-morgul": "sauron 5r",
        "eastemnet": "sauron 2r, nazgul 2",
    },
    "fellowship": {"region": "hollin", "progress": 3, "corruption": 2},
    "table": ["balrog-of-moria", "flocks-of-crebain", "worn-with-sorrow-and-toil"],
}
POSITIONS = [
    FRONT,
    FRONT
    | {
        "armies": FRONT["armies"]
        | {"osgiliath": "gondor 5r 2e 1l, gandalf-the-white", "lorien": "elves 1r 2e 1l, legolas"},
        "table": ["the-palantir-of-orthanc", "mithril-coat-and-sting", "a-power-too-great"],
    },
    FRONT
    | {
        "armies": FRONT["armies"] | {"fords-of-isen": "rohan 3r 1e 1l"},
        "at_war": ["sauron", "isengard"],
        "table": ["wizards-staff"],
    },
    FRONT
    | {
        "fellowship": {"region": "hollin", "progress": 2, "companions": []},
        "dice": {"free": ["event"], "shadow": ["event"]},
    },
]

SHOW = """async ({table, events}) => {
  const {html, render} = await import("/static/shell/preact.js");
  const Page = (await import("/static/wotr/table.js")).default;
  window.reference ??= await (await fetch("/api/games/wotr/reference")).json();
  window.chosen = [];
  const choose = async (keys) => void window.chosen.push(keys);
  const props = {table, events, reference, choose, game: {pages: []}, online: true, handover: null};
  const app = document.getElementById("app");
  render(null, app);
  render(html`<${Page} ...${props} />`, app);
}"""
UNCOVERED = """() => [...document.querySelectorAll("[data-key]")].filter((control) => {
  control.scrollIntoView({block: "nearest"});
  const {x, y, width, height} = control.getBoundingClientRect();
  return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).map((control) => control.dataset.key)"""


@pytest.fixture(scope="module")
def examples():
    """For each kind of decision, a match that is waiting on one."""
    found, cards = {}, base_content().cards.values()
    for seed, position in enumerate(islice(cycle(POSITIONS), MOST_GAMES)):
        chance = random.Random(seed)
        spare = [card for card in cards if card.id not in position["table"]]
        hands = {
            side: chance.sample([card.id for card in spare if card.side == side], 6)
            for side in ("free", "shadow")
        }
        match = ringtable.new_match("wotr", seed=seed, position=position | {"hands": hands})
        for _ in range(MOST_CHOICES):
            if match.over:
                break
            if match.decision.kind not in found:
                found[match.decision.kind] = match.clone()
            keys = match.decision.keys
            eager = [key for key in keys if key.startswith(("card:", "attack:"))]
            match.choose(chance.choice(eager if eager and chance.random() < 0.7 else keys))
        if found.keys() == PROMPTS.keys():
            break
    assert PROMPTS.keys() - found.keys() == set()
    return found


def test_every_option_of_every_kind_of_decision_has_a_control(server, pages, examples):
    """In Czech, whose words are the longer."""
    page, t = pages(locale="cs", reduced_motion="reduce"), language("cs")
    table = server.table("wotr", {"free": "human", "shadow": "human"})
    sit_at(page, table, "free")
    part(page, "map").wait_for()
    frame = table.get()
    for kind, match in examples.items():
        seat, decision = match.decision.seat, describe_decision(match, t)
        now = {"seat": seat, "waiting_for": seat, "view": match.view(seat), "decision": decision}
        page.evaluate(SHOW, {"table": frame | now, "events": describe_events(match, seat, t)})
        assert clipped_text(page) == [], kind
        assert set(page.evaluate(UNCOVERED)) == set(match.decision.keys), kind
        option = decision["options"][0]
        page.locator(f'[data-key="{option["key"]}"]').first.click()
        if option["warning"]:
            press(page, "confirm")
        assert page.evaluate("window.chosen") == [[option["key"]]], kind
