"""The table of War of the Ring in a real browser."""

import re

import pytest
from playwright.sync_api import expect

import ringtable
from tests.support.browser import serious_violations, sit_at
from tests.support.wotr_game import play_to_the_end
from tests.support.wotr_page import (
    PHONE,
    TABLET,
    await_change,
    clipped_text,
    control,
    part,
    play,
    press,
    scrolls,
    version,
)

HOT_SEAT = {"free": "human", "shadow": "human"}
WAR = {
    "dice": {"free": ["character", "muster-army", "event"], "shadow": ["army", "muster"]},
    "at_war": ["gondor", "sauron"],
    "hunt_box": {"shadow": 2},
    "hands": {"free": ["athelas", "cirdans-ships"], "shadow": ["shelobs-lair"]},
    "armies": {"north-ithilien": "sauron 2r", "osgiliath": "gondor 3r 1e 1l, boromir"},
}
ATTACK = ("die:muster-army", "army:osgiliath", "attack:north-ithilien")
CROWDED = {
    **WAR,
    "dice": {
        "free": ["character", "character", "muster", "muster-army", "event", "will-of-the-west"],
        "shadow": ["army"] * 7,
    },
    "hands": {
        "free": [
            "grimbeorn-the-old-son-of-beorn",
            "the-ents-awake-treebeard",
            "the-spirit-of-mordor",
            "dain-ironfoots-guard",
            "i-will-go-alone",
            "through-a-day-and-a-night",
        ]
    },
    "table": [
        "mithril-coat-and-sting",
        "axe-and-bow",
        "wizards-staff",
        "flocks-of-crebain",
        "worn-with-sorrow-and-toil",
        "balrog-of-moria",
    ],
}


@pytest.fixture
def sit(server, page):
    """Takes one seat against a person who moves only when the test says so."""

    def sit(seat="free", at=page, **changes):
        table = server.table("wotr", HOT_SEAT, position=WAR | changes)
        sit_at(at, table, seat)
        return table

    return sit


def army(table, region, side="free"):
    return table.get()["view"]["forces"].get(region, {}).get(side)


def token(page, region, side="free"):
    return page.locator(f'.token[data-region="{region}"][data-side="{side}"]')


def test_a_whole_army_moves_in_three_clicks(sit, page):
    table = sit()
    play(page, "die:character", "army:osgiliath")
    lit = page.locator('.map-region[data-lit="attack"]')
    expect(lit).to_have_attribute("data-region", "north-ithilien")
    expect(page.locator(".map-region")).to_have_count(105)
    play(page, "to:druadan-forest")
    expect(token(page, "druadan-forest")).to_have_text("31")
    assert army(table, "osgiliath") is None


def test_the_picker_leaves_figures_behind_and_takes_one_along_again(sit, page):
    table = sit()
    play(page, "die:muster-army", "army:osgiliath")
    play(page, "leave:gondor-elite", "leave:gondor-regular", "leave:boromir")
    page.locator('[data-unpick="gondor-elite"]').click()
    expect(page.locator("[data-unpick]")).to_have_count(2)
    play(page, "to:druadan-forest")
    assert army(table, "osgiliath") == {"gondor-regular": 1, "boromir": 1}


def test_undo_is_a_button_and_a_key(sit, page):
    sit()
    play(page, "die:muster-army", "army:osgiliath", "to:druadan-forest")
    press(page, "undo")
    expect(token(page, "osgiliath")).to_be_visible()
    expect(page.locator('[data-action="undo"]')).to_be_enabled()
    page.keyboard.press("Control+z")
    expect(part(page, "status")).to_contain_text("What do you do with the Muster/Army die?")


def test_a_click_on_another_die_takes_that_one_instead(sit, page):
    sit()
    play(page, "die:character")
    page.locator('[data-side="free"] [data-face="event"]').click()
    expect(part(page, "status")).to_contain_text("with the Event die")


def test_an_army_clicked_first_asks_for_the_die(sit, page):
    table = sit()
    token(page, "osgiliath").locator(".token-army").click()
    offered = part(page, "chooser").locator('[data-key="army:osgiliath"]')
    expect(offered).to_have_text([re.compile("Character$"), re.compile("Muster/Army$")])
    offered.last.click()
    expect(part(page, "picker")).to_be_visible()
    assert table.get()["view"]["sides"]["free"]["used_dice"] == ["muster-army"]


def test_what_cannot_be_done_says_why(sit, page):
    sit()
    page.locator('[data-card="cirdans-ships"]').click()
    expect(page.locator("#toast")).to_contain_text("Elven nation is at war")
    play(page, "die:muster-army")
    page.locator('[data-nation="gondor"]').hover()
    expect(page.get_by_role("tooltip")).to_contain_text("already at war")


def test_a_choice_with_a_warning_waits_to_be_confirmed(sit, page):
    table = sit(armies={"osgiliath": "gondor 5r 3e"})
    play(page, "die:muster-army", "army:osgiliath")
    control(page, "to:minas-tirith").click()
    expect(page.get_by_role("dialog")).to_contain_text("10 units at most")
    press(page, "cancel")
    assert army(table, "osgiliath") == {"gondor-regular": 5, "gondor-elite": 3}
    control(page, "to:minas-tirith").click()
    press(page, "confirm")
    expect(token(page, "osgiliath")).to_have_count(0)


def test_the_hunt_shows_its_dice_and_its_tile(sit, page):
    table = sit(chance={"hunt": [6, 2], "tile": ["3-a"]})
    page.locator('[data-order="move"]').click()
    herald = part(page, "herald")
    expect(herald.get_by_role("img", name="6, 2")).to_be_visible()
    expect(herald.locator(".hunt-tile")).to_have_text("3")
    play(page, "ring")
    expect(part(page, "corruption").locator("b")).to_have_text("3")
    assert table.get()["waiting_for"] == "shadow"


def test_the_opponents_move_is_told_and_drawn_and_can_be_skipped(sit, pages):
    page = pages(reduced_motion="no-preference")
    table = sit(at=page, to_act="shadow")
    expect(part(page, "status")).to_contain_text("Shadow: taking an action")
    table.choose("die:army", "army:gorgoroth", "to:morannon", "done", seats=["shadow"])
    expect(part(page, "herald")).to_contain_text("from Gorgoroth to Morannon")
    expect(page.locator(".trail-arrow")).to_have_count(1)
    press(page, "skip-news")
    expect(part(page, "herald")).to_have_count(0)


def test_a_battle_is_fought_in_its_panel(sit, page):
    table = sit(chance={"free-roll": [6, 5, 1, 2, 1, 1, 1], "shadow-roll": [6, 1]})
    play(page, *ATTACK)
    battle = part(page, "battle")
    numbers = battle.locator('.battle-side[data-side="free"] .battle-side-numbers b')
    expect(numbers).to_have_text(["5", "2", "5+"])
    play(page, "none")
    table.choose("none", seats=["shadow"])
    expect(battle.get_by_role("img", name="6, 5, 1, 2, 1")).to_be_visible()
    expect(battle.locator('[data-kind="hits"]')).to_have_text(["2 hits", "1 hit"])
    play(page, "reduce:gondor-elite")
    expect(part(page, "battle-result")).to_contain_text("the defenders are destroyed")
    play(page, "to:north-ithilien")
    expect(token(page, "north-ithilien")).to_have_text("4")
    expect(battle).to_have_count(0)


def test_a_battles_result_stays_until_it_is_dismissed_though_another_has_begun(sit, page):
    table = sit(chance={"free-roll": [1] * 7, "shadow-roll": [1, 1]})
    play(page, *ATTACK, "none")
    table.choose("none", seats=["shadow"])
    play(page, "cease")
    table.choose("die:army", "army:north-ithilien", "attack:osgiliath", "none", seats=["shadow"])
    expect(part(page, "status")).to_contain_text("Play a Combat card")
    expect(part(page, "battle-result")).to_contain_text("the attack has stopped")
    press(page, "close-battle")
    expect(part(page, "battle").get_by_role("heading", level=2)).to_have_text("Battle: Osgiliath")
    expect(control(page, "none")).to_be_visible()


def test_a_reload_in_mid_battle_shows_the_round_so_far(sit, page):
    table = sit(chance={"free-roll": [6, 1, 1, 2, 1, 1, 1], "shadow-roll": [6, 1]})
    play(page, *ATTACK, "none")
    table.choose("none", seats=["shadow"])
    page.reload()
    expect(part(page, "battle").get_by_role("img", name="6, 1, 1, 2, 1")).to_be_visible()
    play(page, "lose:gondor-regular")
    assert army(table, "osgiliath")["gondor-regular"] == 2


def test_a_resignation_ends_the_battle_in_its_panel(sit, page):
    table = sit()
    play(page, *ATTACK, "none")
    table.call("POST", "resign", ["shadow"])
    expect(part(page, "ending")).to_have_text("Won by resignation: Free Peoples.")
    press(page, "see-board")
    expect(part(page, "battle-result")).to_contain_text("Shadow resigned.")
    press(page, "close-battle")
    expect(part(page, "battle")).to_have_count(0)


def test_a_take_back_clears_the_battle_and_is_told(sit, page):
    table = sit()
    play(page, *ATTACK, "none")
    for seat, answer in {"free": "ask", "shadow": "agree"}.items():
        table.call("POST", "takeback", [seat], version=table.get()["version"], answer=answer)
    expect(part(page, "herald")).to_contain_text("took back an action, by agreement")
    expect(page.locator('[data-part="battle"], .trail-arrow')).to_have_count(0)
    play(page, *ATTACK)
    expect(part(page, "battle")).to_be_visible()


def test_the_whole_hand_is_read_at_one_click(sit, page):
    sit()
    press(page, "read-hand")
    cards = part(page, "whole-hand")
    expect(cards.get_by_role("heading", level=3)).to_have_text(["Athelas", "Círdan's Ships"])
    expect(cards.locator(".why-not")).to_contain_text("Elven nation is at war")


def test_a_card_from_a_content_pack_is_marked(server, page):
    pack = {"cards": {"athelas": {"name": "Kingsfoil"}}}
    sit_at(page, server.table("wotr", HOT_SEAT, position=WAR, options={"pack": pack}), "free")
    marked = page.locator("[data-card]", has=page.get_by_label("From a content pack"))
    expect(marked).to_have_attribute("data-card", "athelas")


def test_on_a_phone_what_a_die_can_do_comes_into_sight(sit, pages):
    page = pages(**PHONE)
    sit(at=page)
    play(page, "die:character", touch=True)
    expect(control(page, "fellowship:move")).to_be_in_viewport(ratio=1)


def test_on_a_phone_held_sideways_the_tray_is_beside_the_map(sit, pages):
    page = pages(**PHONE | {"viewport": {"width": 844, "height": 390}})
    sit(at=page)
    play(page, "die:muster-army", "army:osgiliath", touch=True)
    board = part(page, "map").bounding_box()
    assert part(page, "tray").bounding_box()["x"] >= board["x"] + board["width"]
    assert (clipped_text(page), scrolls(page)) == ([], False)


def test_hot_seat_keeps_each_hand_and_a_card_laid_face_down_out_of_the_page(server, page):
    def in_page(secret):
        return bool(re.search(secret, page.content(), re.IGNORECASE))

    free, shadow = "athelas|andúril|c[ií]rdan|charge", "shelob|dark lord"
    sit_at(page, server.table("wotr", HOT_SEAT, position=WAR))
    expect(part(page, "hand")).to_contain_text("hidden")
    assert (in_page(free), in_page(shadow)) == (False, False)
    press(page, "lift-curtain")
    play(page, *ATTACK)
    assert (in_page(free), in_page(shadow)) == (True, False)
    play(page, "card:cirdans-ships")
    expect(part(page, "battle")).to_contain_text("A card, face down")
    assert (in_page(free), in_page(shadow)) == (False, False)
    press(page, "lift-curtain")
    expect(part(page, "hand")).to_contain_text("Shelob")
    assert not in_page(free)


def test_a_spectator_follows_the_game_with_nothing_to_choose(server, page):
    table = server.table("wotr", HOT_SEAT, position=WAR)
    page.goto(f"{server.url}/tables/{table.id}")
    expect(part(page, "hand")).to_contain_text("hidden")
    table.choose(*ATTACK, seats=["free"])
    expect(part(page, "battle")).to_contain_text("North Ithilien")
    expect(page.locator("[data-key], [data-offer]")).to_have_count(0)


def test_what_is_off_the_board_is_one_click_away(sit, page):
    sit(casualties="rohan 2r", drawn_tiles=["3-a"], discards={"free": ["bilbos-song"]})
    for action, shown in {
        "reserves": page.get_by_role("img", name="2 × Rohan Regular"),
        "hunt-pool": page.get_by_text("In the pool (15)"),
        "used-cards": page.locator('[data-card="bilbos-song"]'),
        "log": page.get_by_role("log"),
    }.items():
        press(page, action)
        expect(shown).to_be_attached()
        press(page, "close")


@pytest.mark.parametrize(("locale", "hunt_box"), [("en", "Hunt Box"), ("cs", "Pole pátrání")])
def test_a_crowded_table_is_all_in_sight_at_1366_by_768(sit, pages, locale, hunt_box):
    page = pages(locale=locale, reduced_motion="reduce")
    sit(at=page, **CROWDED)
    expect(part(page, "hunt-box")).to_contain_text(hunt_box)
    for panel in page.locator(".panel, .small-card, .die-button").all():
        expect(panel).to_be_in_viewport(ratio=1)
    assert (clipped_text(page), scrolls(page)) == ([], False)
    assert page.locator(".map-terrain").bounding_box()["width"] > 1000


@pytest.mark.parametrize("locale", ["en", "cs"])
def test_every_card_fits_a_full_hand_and_its_tooltip_fits_the_screen(server, pages, locale):
    page = pages(locale=locale, reduced_motion="reduce")
    cards = server.http.get("/api/games/wotr/reference", params={"lang": locale}).json()["cards"]

    def longest_word(card):
        return max(map(len, card["name"].split()))

    for side in HOT_SEAT:
        own = [card for card in cards.values() if card["side"] == side]
        wordiest = max(own, key=lambda card: len(card["text"]))
        own.remove(wordiest)
        hand = [card["id"] for card in [wordiest, *sorted(own, key=longest_word)[-5:]]]
        sit_at(page, server.table("wotr", HOT_SEAT, position=WAR | {"hands": {side: hand}}), side)
        page.locator(f'[data-card="{wordiest["id"]}"]').hover()
        expect(page.get_by_role("tooltip")).to_contain_text(wordiest["combat"]["text"])
        expect(page.get_by_role("tooltip")).to_be_in_viewport(ratio=1)
        assert clipped_text(page) == []


@pytest.mark.parametrize("device", [PHONE, TABLET], ids=["phone", "tablet"])
def test_a_finger_moves_an_army_and_reads_a_card_before_playing_it(sit, pages, device):
    page = pages(locale="cs", **device)
    table = sit(at=page, dice={"free": ["character", "event"]})
    play(page, "die:character", "army:lorien", "to:parth-celebrant", "die:event", touch=True)
    assert (clipped_text(page), scrolls(page)) == ([], False)
    before = version(page)
    control(page, "card:athelas").tap()
    expect(part(page, "chooser").locator(".event-card")).to_be_in_viewport(ratio=1)
    assert version(page) == before
    part(page, "chooser").get_by_role("button").tap()
    page.locator('[data-action="confirm"]').tap()
    await_change(page, before)
    assert table.get()["view"]["sides"]["free"]["played"] == ["athelas"]


def test_the_keyboard_can_play_from_the_list_of_options(sit, page):
    sit()
    page.locator('[data-action="option-list"]').press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(part(page, "status")).to_contain_text("with the Character die")


def test_axe_finds_nothing_serious_in_a_battle(sit, pages):
    page = pages(reduced_motion="reduce")
    sit(at=page)
    play(page, *ATTACK)
    assert serious_violations(page) == []


def test_a_whole_game_is_followed_and_each_kind_of_choice_in_it_is_clicked(server, page):
    """A seeded game of bots. The Shadow's first choices of each kind are made on the board."""
    match = ringtable.new_match("wotr", seed=1)
    bots = {"free": ringtable.bot("random", 1), "shadow": ringtable.bot("heuristic", 1)}
    play_to_the_end(server, page, match, bots, "shadow", times=2)
    expect(page.locator(".option-list")).to_have_count(0)
    press(page, "see-board")
    expect(part(page, "ending")).to_have_count(0)
