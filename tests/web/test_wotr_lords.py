"""Lords of Middle-earth on the table."""

import json
import re

import pytest
from playwright.sync_api import expect

import ringtable
from tests.support.browser import serious_violations, sit_at, without_pauses
from tests.support.phones import SIZES, faults, resize
from tests.support.situations import SETTINGS
from tests.support.wotr_game import play_to_the_end
from tests.support.wotr_page import (
    FOUR_SEATS,
    LORDS_KINDS,
    check_controls,
    clipped_text,
    control,
    part,
    play,
    press,
    scrolls,
    unpainted,
)
from tests.support.wotr_positions import KEEPERS, LORDS
from tests.web.test_guide_lesson import follow

HOT_SEAT = {"free": "human", "shadow": "human"}
COUNCIL = {"lords": True, "council": True}
SECRETS = ["strider-dunadan", "boromir-captain-general", "gimli-dwarven-lord"]
WAR = {
    "turn": 3,
    "at_war": ["sauron"],
    "dice": {"free": ["character", "character", "muster"], "shadow": ["use-balrog", "muster"]},
    "armies": {"lorien": "elves 2e, galadriel", "moria": "sauron 2r, balrog"},
    "fellowship": {"region": "hollin"},
    "hands": {"free": ["wind-from-the-west"], "shadow": ["captain-of-despair", "wormtongue"]},
    "lords": {
        "versions": SECRETS,
        "hidden": ["strider", "boromir", "legolas", "gimli"],
        "kept": {"nenya": "character-remove", "balrog": "use-balrog"},
    },
}


@pytest.fixture
def page(pages):
    return unpainted(pages())


def tip(page, selector):
    page.mouse.move(0, 0)
    page.locator(selector).hover()
    return page.locator("#tooltip")


def of_side(page, name, side):
    return page.locator(f'[data-part="{name}"][data-side="{side}"]')


def test_a_keepers_eye_lies_in_the_hunt_box_as_that_die(server, page):
    position = WAR | {"hunt_box": {"shadow": 2}, "dice": {"free": ["muster"]}}
    position["lords"] = {"kept": {"nenya": "eye-remove"}}
    sit_at(page, server.table("wotr", HOT_SEAT, options={"lords": True}, position=position), "free")
    expect(part(page, "hunt-box").locator('[data-special="nenya"]')).to_have_count(1)
    expect(part(page, "hunt-box").locator(".action-die.is-shadow")).to_have_count(1)


def test_the_council_is_ticked_only_with_lords_and_begins_with_the_versions(server, page):
    page.goto(server.url)
    lords, council = [page.locator(f'[name="{name}"]') for name in COUNCIL]
    expect(council).to_be_disabled()
    page.locator('[name="warriors"]').check()
    lords.check()
    council.check()
    lords.uncheck()
    expect(council).not_to_be_checked()
    expect(page.locator('[name="warriors"]')).to_be_checked()
    lords.check()
    council.check()
    press(page, "start")

    cards = part(page, "versions").locator("article")
    expect(cards).to_contain_text(["The Grey Wanderer", "Keeper of Narya"])
    left, right = [card.bounding_box() for card in cards.all()]
    assert (left["y"], left["x"] + left["width"] < right["x"]) == (right["y"], True)
    assert (clipped_text(page), serious_violations(page)) == ([], [])
    play(page, "version:gandalf-the-grey-narya")
    gandalf = tip(page, '[data-character="gandalf-the-grey"]')
    expect(gandalf).to_contain_text("Keeper of Narya")
    expect(gandalf).to_contain_text("The Shadow has not seen this version.")


def test_the_special_die_is_told_apart_and_a_waiting_character_is_brought_in(server, page):
    sit_at(page, server.table("wotr", HOT_SEAT, options=COUNCIL, position=WAR), "free")
    dice = of_side(page, "dice", "free").locator('[data-face="character"]')
    expect(dice.first).to_have_accessible_name("Nenya die: Character")
    expect(dice.locator("[data-special][data-marked]")).to_have_count(1)
    expect(page.locator('[data-character="boromir"] small')).to_have_text("1")

    play(page, "elven-ring")
    offered = dice.evaluate_all("(all) => all.map((die) => die.dataset.key ?? null)")
    assert offered == [None, "die:character"]
    play(page, "die:character", "face:event", "elven:narya")
    expect(of_side(page, "named-rings", "shadow").get_by_label("Narya")).to_be_visible()
    expect(dice).to_have_accessible_name("Nenya die: Character")

    expect(tip(page, '[data-waiting="gandalf-the-white"]')).to_contain_text("✗ not met")
    expect(tip(page, '[data-waiting="elrond"]')).to_contain_text("✓ met")
    page.locator('[data-waiting="elrond"]').click()
    play(page, "enter:elrond")
    expect(page.locator('[data-waiting="elrond"]')).to_have_count(0)
    expect(control(page, "vilya:muster")).to_be_visible()


def test_the_shadow_sees_both_cards_of_a_secret_version_and_wakes_the_balrog(server, page):
    position = WAR | {"to_act": "shadow"}
    table = server.table("wotr", HOT_SEAT, options=COUNCIL, position=position)
    sit_at(page, table, "shadow")
    levels = page.locator('[data-character="strider"] small, [data-character="boromir"] small')
    expect(levels).to_have_text(["3", "?"])
    assert part(page, "companions").locator(".is-second").count() == 0
    boromir = tip(page, '[data-character="boromir"]')
    expect(boromir).to_contain_text("Version not yet seen")
    expect(boromir.locator("article")).to_contain_text(["Son of Denethor", "Captain General"])

    moria = '.token[data-region="moria"] .is-character'
    expect(tip(page, moria)).to_contain_text("Level 0")
    play(page, "die:use-balrog", "use-balrog")
    expect(page.locator(f"{moria}.is-burning")).to_be_visible()
    expect(tip(page, moria)).to_contain_text("Level 2")


def test_the_shadow_is_sent_the_same_whichever_versions_were_picked(server):
    def sent(second):
        decks = {"free-character": "athelas", "free-strategy": "the-red-arrow"}
        decks |= {"shadow-character": "wormtongue", "shadow-strategy": "olog-hai"}
        position = {"chance": {deck: [card] for deck, card in decks.items()}}
        table = server.table("wotr", HOT_SEAT, options=COUNCIL, position=position)
        table.choose("version:gandalf-the-grey")
        while (decision := table.get()["decision"])["kind"] != "allocate":
            keys = [option["key"] for option in decision["options"]]
            table.choose(keys[second] if decision["kind"] == "version" else keys[0])
        now, report = table.get(["shadow"], since=0), table.call("GET", "report", ["shadow"])
        assert report.status_code == 200
        assert "version:" not in report.text
        unseen = table.call("GET", "unseen", ["shadow"]).json()
        picks = table.get(["free"])["view"]["lords"]["picks"]
        # A hint is worked out from such a guess.
        guess = ringtable.load(table.record().json()).resample("shadow", 1).view("free")["lords"]
        return picks, json.dumps([now["view"], now["events"], now["decision"], unseen, guess])

    (first, to_shadow), (second, to_shadow_again) = sent(0), sent(1)
    assert (first["boromir"], second["boromir"]) == ("boromir", "boromir-captain-general")
    assert to_shadow == to_shadow_again


def test_wind_from_the_west_lays_out_the_hand_that_it_sees(server, page):
    sit_at(page, server.table("wotr", HOT_SEAT, options=COUNCIL, position=WAR), "free")
    play(page, "die:character", "card:wind-from-the-west")
    press(page, "read-their-hand")
    cards = part(page, "their-hand").get_by_role("heading", level=3)
    expect(cards).to_have_text(["Captain of Despair", "Wormtongue"])
    page.keyboard.press("Escape")
    play(page, "discard:wormtongue")
    expect(page.locator('[data-action="read-their-hand"]')).to_have_count(0)


def test_four_seats_with_warriors_fit_a_laptop_and_a_phone(server, pages):
    position = KEEPERS | {
        "armies": KEEPERS["armies"] | {"moria": "sauron 2r, balrog"},
        "table": ["we-shall-get-it"],
        "lords": KEEPERS["lords"] | {"smeagol": "guide"},
    }
    seats = dict.fromkeys(FOUR_SEATS, "human")
    table = server.table("wotr", seats, options=LORDS, position=position)
    page = unpainted(pages(locale="cs", has_touch=True))
    sit_at(page, table, "saruman")
    expect(part(page, "guide")).to_contain_text("Sméagol")
    expect(page.locator('[data-action="reserves"]')).to_be_in_viewport(ratio=1)
    assert (clipped_text(page), scrolls(page), serious_violations(page)) == ([], False, [])
    press(page, "hunt-pool")
    expect(page.locator("dialog").get_by_label("Sméagol")).to_have_count(2)
    page.keyboard.press("Escape")

    for size in SIZES[:2]:
        resize(page, size)
        for selector in ('[data-character="gimli"]', '[data-character="peregrin"]'):
            if not page.locator(selector).is_visible():
                press(page, "details")
            expect(tip(page, selector)).to_be_in_viewport(ratio=1)
        page.mouse.move(0, 0)
        assert faults(page) == []


def test_every_option_of_every_new_kind_of_decision_has_a_control(server, pages):
    check_controls(server, pages, SETTINGS["wotr-lords"].examples(), **LORDS)


def test_the_lesson_ends_with_smeagol_as_the_guide_and_nenyas_die_kept(server, page):
    without_pauses(page).goto(f"{server.url}/games/wotr/lesson?name=lords")
    follow(page, until="end")
    expect(part(page, "guide")).to_contain_text("Sméagol")
    expect(of_side(page, "dice", "free").locator("button[data-face]")).to_have_count(5)
    expect(of_side(page, "dice", "free").get_by_label("Nenya die: Character")).to_be_visible()


def test_the_reference_has_the_versions_the_dice_and_what_is_reconstructed(server, page):
    page.goto(f"{server.url}/games/wotr/reference")
    chief = page.locator('[data-version="witch-king-chief"]')
    expect(chief).to_contain_text(re.compile(r"Spear of Terror.*at war\.$"))
    vilya = page.locator('.special-faces [data-special="vilya"]')
    expect(vilya).to_have_count(6)
    expect(vilya.and_(page.locator("[data-marked]"))).to_have_count(2)
    expect(page.get_by_role("heading", name="We Shall Get It")).to_be_visible()
    expect(page.get_by_role("heading", name="Reconstructed: the Hunt")).to_be_visible()


class Curious:
    """It takes what the expansion offers, and otherwise plays at random."""

    FAVOURITES = ("version:boromir-", "version:gandalf-the-grey-", "begin:", "enter:", "die:muster")
    FAVOURITES += ("side:free", "bid:0", "no-bid")

    def __init__(self):
        self.otherwise = ringtable.bot("random", 1)

    def choose(self, match):
        favourites = [key for key in match.decision.keys if key.startswith(self.FAVOURITES)]
        return favourites[0] if favourites else self.otherwise.choose(match)


def test_an_auction_and_a_game_with_the_council_are_played_to_the_end(server, page):
    """The Free Peoples' first choice of each new kind is clicked, and the rest are sent."""
    match = ringtable.new_match("wotr", seed=1, bidding="tokens", **COUNCIL)
    bots = {"shadow": Curious(), "free": ringtable.bot("heuristic", 1)}
    clicked = LORDS_KINDS | {"enter", "bid-side", "bid-tokens"}
    met = play_to_the_end(server, page, match, bots, "shadow", only=clicked)
    assert match.seat_of("shadow") == "free"
    assert "bid-tokens" in {kind for kind, _ in met}
    assert {verb for _, verb in met} >= {"version", "guide", "begin", "enter", "special"}
