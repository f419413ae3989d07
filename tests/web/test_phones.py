"""A slice of `benchmarks/phones.py` and `benchmarks/phone_games.py`, and what phones once hid."""

from random import Random

import pytest
from playwright.sync_api import expect

import ringtable
from tests.support.browser import serious_violations, sit_at, without_pauses
from tests.support.cardgame_page import CROWDED
from tests.support.finger import follow_lesson, play_game
from tests.support.phones import SIZES, SMALL_PHONE, faults, resize, sweep
from tests.support.situations import SETTINGS
from tests.support.tcg_page import FIGHT
from tests.support.wotr_page import part, play, press, unpainted

SMALLEST = SIZES[:2]
_CUT_TEXTS = """(cards) => cards.filter((card) => {
  const [box, lines] = [".card-text", ".card-lines"].map((one) => card.querySelector(one));
  return lines.getBoundingClientRect().bottom > box.getBoundingClientRect().bottom + 1;
}).map((card) => card.textContent)"""
_MISNAMED = """axe.run({runOnly: ["label-content-name-mismatch"], preload: false})
  .then(({violations}) => violations.flatMap(({nodes}) => nodes.map(({html}) => html)))"""
_SHORTENED = "(all) => all.filter((one) => one.scrollHeight > one.clientHeight + 4).length"


@pytest.fixture
def phone(pages):
    return unpainted(pages(locale="cs", **SMALL_PHONE))


def test_the_settings_ask_every_question_of_every_game():
    swept = {}
    for setting in SETTINGS.values():
        swept.setdefault(next(setting.play(0)).game.id, set()).update(setting.kinds)
    own = [game for game in ringtable.games() if type(game).__module__.startswith("ringtable.")]
    assert swept == {game.id: set(game.questions.by_kind) for game in own}


@pytest.mark.parametrize("name", sorted(SETTINGS.keys() - {"tcg-2"}))
def test_question_subject_and_answers_are_in_view_in_each_kind_of_decision(server, phone, name):
    found = sweep(server, phone, SETTINGS[name].examples(), SMALLEST, step=3)
    assert [one for one in found if one[2]] == []


def test_a_lesson_is_followed_while_the_phone_is_turned(server, phone):
    without_pauses(phone).goto(f"{server.url}/games/tcg/lesson")
    for step, found in follow_lesson(phone, SMALLEST):
        assert found == [], step
        assert phone.locator(".slot-board").bounding_box()["height"] >= 150, step
    expect(phone.locator(".seat-button b bdi")).to_have_text(["Učitel", "Žák"])


def test_with_three_players_the_field_has_room_and_every_card_can_be_read(server, phone):
    resize(phone, (375, 600))
    seats = dict.fromkeys(("p1", "p2", "p3"), "human")
    table = server.table("tcg", seats, options={"players": 3}, position=FIGHT)
    sit_at(phone, table, "p1")
    assert part(phone, "field").bounding_box()["height"] >= 200
    assert phone.locator(".status-line").bounding_box()["height"] < 40
    assert (faults(phone, table.get(["p1"], lang="cs")["decision"]), serious_violations(phone)) == (
        [],
        [],
    )

    assert phone.evaluate(_MISNAMED) == []

    phone.locator('[data-seat="p2"] [data-action="open-seat"]').tap()
    expect(phone.locator("dialog [data-thing]", has_text="Gimli")).to_be_in_viewport(ratio=1)
    assert faults(phone) == []


def test_an_arrow_leads_to_an_army_off_the_map_and_the_panels_unfold(server, phone):
    position = {"dice": {"shadow": ["army"], "free": []}, "to_act": "shadow"}
    table = server.table("wotr", {"free": "human", "shadow": "human"}, position=position)
    sit_at(phone, table, "shadow")
    play(phone, "die:army", touch=True)
    far = phone.locator('[data-key="army:north-rhun"]')
    expect(far).not_to_be_in_viewport()
    for way in ("right", "up"):
        arrow = phone.locator(f'.beyond[data-way="{way}"]')
        while faults(phone) == [] and arrow.count():
            arrow.dispatch_event("click")
    expect(far).to_be_in_viewport()

    phone.get_by_role("button", name="Ukázat celou mapu").dispatch_event("click")
    found = {one.split()[1] for one in faults(phone, table.get(["shadow"], lang="cs")["decision"])}
    assert found >= {"lettering:", "region"}
    phone.get_by_role("button", name="Ukázat celou mapu").dispatch_event("click")

    press(phone, "details")
    expect(part(phone, "politics")).to_be_attached()
    assert (faults(phone), serious_violations(phone)) == ([], [])


@pytest.mark.parametrize(
    ("game", "die", "armies", "place"),
    [
        ("wotr", "character", {"minas-tirith": "gondor 2r 1l, boromir"}, "minas-tirith"),
        ("five-armies", "will", {}, "camp"),
    ],
)
def test_a_piece_with_another_beside_it_offers_both_as_buttons(
    server, phone, game, die, armies, place
):
    position = {"dice": {"free": [die]}, "armies": armies}
    table = server.table(game, {"free": "human", "shadow": "human"}, position=position)
    options = table.choose(f"die:{die}")["decision"]["options"]
    keys = {one["key"] for one in options if one["key"].endswith(f":{place}")}
    sit_at(phone, table, "free")
    phone.locator(f'[data-keys~="army:{place}"]').first.dispatch_event("click")
    buttons = phone.locator(":is([data-part=chooser], [data-part=uses]) button[data-key]")
    expect(buttons).to_have_count(len(keys))
    assert {one.get_attribute("data-key") for one in buttons.all()} == keys
    assert (len(keys) > 1, faults(phone), table.get()["version"]) == (True, [], 1)

    table.call("POST", "resign", ["shadow"])
    press(phone, "see-board")
    assert list(play_game(phone, table, Random(0))) == []


def test_an_arrow_points_to_a_card_that_the_edge_cuts(server, phone):
    seats = ringtable.new_match("cardgame").seats
    table = server.table("cardgame", dict.fromkeys(seats, "human"), position=CROWDED)
    sit_at(phone, table, "free")
    last = phone.locator(".play-area .is-near [data-offer]").last
    last.evaluate("""(card) => {
      const box = card.closest(".play-area");
      const [own, edge] = [card, box].map((one) => one.getBoundingClientRect().bottom);
      box.scrollTop += own - edge - 10;
    }""")
    expect(last).to_be_in_viewport(ratio=0.5)
    expect(last).not_to_be_in_viewport(ratio=1)
    phone.locator('.beyond[data-way="down"]').dispatch_event("click")
    expect(last).to_be_in_viewport(ratio=1)


def test_the_sweep_sees_each_kind_of_fault(server, phone):
    table = server.table("tcg", {"p1": "human", "p2": "human"}, position=FIGHT)
    sit_at(phone, table, "p1")
    part(phone, "asking").wait_for()
    phone.evaluate("""() => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(`#app .asking { font-size: 11px; translate: 0 100vh }
        #app .tray button { min-height: 0 !important; height: 20px }
        #app .field { translate: 50vw } .beyond { display: none }`);
      document.adoptedStyleSheets = [sheet];
    }""")
    found = {one.split(":")[0] for one in faults(phone, table.get(["p1"], lang="cs")["decision"])}
    assert found >= {
        "small text",
        "small control",
        "control cut off",
        "the question is out of view",
    }


def test_card_text_ends_with_a_whole_line_in_a_hand_and_is_whole_in_the_builder(server, pages):
    page = unpainted(pages(locale="cs"))
    hands = {
        "tcg": {"seats": {"p1": {"hand": ["1R13", "1R14", "1R50", "1R89", "1R221", "1R237"]}}},
        "cardgame": CROWDED,
    }
    for game, position in hands.items():
        seats = ringtable.new_match(game).seats
        sit_at(page, server.table(game, dict.fromkeys(seats, "human"), position=position), seats[0])
        expect(page.locator('.hand .card-text[style*="--lines"]').first).to_be_visible()
        page.evaluate("document.fonts.ready")
        assert page.locator(".hand .card:has(.card-text)").evaluate_all(_CUT_TEXTS) == []
        assert page.locator(".hand .card-lines").evaluate_all(_SHORTENED) > 0, game
    page.goto(f"{server.url}/games/tcg/decks")
    expect(page.locator(".catalogue .card").nth(20)).to_be_attached()
    assert page.locator(".catalogue .card").evaluate_all(_CUT_TEXTS) == []
    assert page.locator(".catalogue .card-lines").evaluate_all(_SHORTENED) == 0


def test_the_button_that_begins_a_game_covers_no_field(server, pages):
    page = unpainted(pages(viewport={"width": 1280, "height": 800}))
    page.goto(server.url)
    page.locator(".game-tabs button").first.wait_for()
    for tab in page.locator(".game-tabs button").all():
        resize(page, (1366, 768))
        tab.click()
        page.get_by_label("The Hobbit").first.check()
        friend = page.locator("label", has_text="A friend online")
        expect(friend).to_be_in_viewport(ratio=1)
        resize(page, (1280, 800))
        friend.click()
        page.evaluate("scrollTo(0, 0)")
        button, fields = page.locator('[data-action="start"]'), page.locator(".seating-fields")
        expect(button).to_be_in_viewport(ratio=1)
        expect(fields).to_have_css("overflow-y", "auto")
        box = fields.bounding_box()
        assert box["y"] + box["height"] <= button.bounding_box()["y"], tab.inner_text()
