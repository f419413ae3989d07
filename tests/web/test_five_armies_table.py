"""The Five Armies table in a real browser."""

from playwright.sync_api import expect

from ringtable.games.five_armies import board
from ringtable.games.five_armies.data import TABLES
from tests.support.browser import serious_violations, sit_at
from tests.support.five_armies_page import ASSAULT, LAST_ROUNDS, play_card, play_out
from tests.support.wotr_page import (
    PHONE,
    await_change,
    control,
    let_the_key_rest,
    part,
    play,
    press,
    scrolls,
    unpainted,
    version,
)

PEOPLE = {"free": "human", "shadow": "human"}


def seated(server, page, seat="shadow", **changes):
    table = server.table("five-armies", PEOPLE, position=ASSAULT | changes)
    sit_at(unpainted(page), table, seat)
    return table


def test_a_game_is_played_to_its_end_by_clicking_and_replayed(server, page):
    table = server.table("five-armies", {"free": "human", "shadow": "random"}, position=LAST_ROUNDS)
    sit_at(unpainted(page), table)
    assert {"activate", "action", "use"} <= play_out(page, seed=7)
    final = table.get()
    expect(part(page, "ending")).to_have_text(final["result"]["text"])
    assert not scrolls(page)

    marker = part(page, "fate").locator("[aria-current] b")
    page.goto(f"{page.url}/replay")
    page.get_by_role("slider").press("End")
    expect(marker).to_have_text(str(final["view"]["fate"]["space"]))
    page.get_by_role("slider").press("Home")
    expect(marker).to_have_text("10")
    expect(page.locator("main [data-key]")).to_have_count(0)


def test_a_die_is_swapped_and_part_of_an_army_joins_another(server, page):
    table = seated(server, page)
    play(page, "die:event")
    page.locator('[data-swap="die:army"]').click()
    play(page, "army:v8", "leave:great-orcs", "leave:orcs")
    press(page, "back")
    expect(part(page, "split").get_by_role("img", name="1 × Orcs")).to_have_count(0)
    play(page, "to:v5", "done")
    armies = table.get()["view"]["armies"]
    assert (armies["v8"]["units"], len(armies["v5"]["units"])) == (["great-orcs"], 5)


def test_a_place_with_several_uses_asks_which_and_a_card_is_read_before_it_is_played(server, page):
    seated(server, page)
    play(page, "die:muster-army")
    page.locator('.map-region[data-region="v8"]').dispatch_event("click")
    expect(part(page, "uses").get_by_role("button")).to_have_text(
        ["Army: Valley 8", "Rally: Valley 8"]
    )
    play_card(page, "blow-the-horns-1")
    expect(part(page, "tray")).to_contain_text("Blow the Horns")


def test_a_combat_is_fought_by_touch_on_a_phone_in_czech(server, pages):
    page = pages(locale="cs", **PHONE)
    rolls = {"shadow-roll": [6, 1, 1, 5, 1, 1], "free-roll": [1, 1, 1]}
    table = seated(server, page, chance=rolls)
    play(page, "die:army", "army:v8", "attack:ruins-of-dale", "maneuver:orcs", touch=True)
    table.choose("maneuver:regroup")
    attacker, defender = (
        page.locator(f'.battle-side[data-side="{s}"]') for s in ("shadow", "free")
    )
    expect(attacker.locator(".is-hit")).to_have_count(2)
    expect(attacker.locator(".played")).to_have_text("Divoký vztek ✓")
    expect(defender).to_contain_text("poškození: 2")
    assert not scrolls(page)


def test_aiming_by_keyboard_shades_what_is_out_of_range(server, page):
    seated(server, page, "free", to_act="free", characters={"gandalf": "ruins-of-dale"})
    control(page, "general:gandalf").focus()
    for key in ("general:gandalf", "do:1"):
        before = version(page)
        let_the_key_rest(page)
        page.locator(f'[data-key="{key}"]').first.press("Enter")
        await_change(page, before)
    expect(page.locator('[data-key^="aim:"]:focus')).to_have_count(1)
    reach = TABLES["ranges"]["ruins-of-dale"]["reach"].split()
    shaded = page.locator("[data-beyond]").evaluate_all("all => all.map((e) => e.dataset.beyond)")
    assert set(shaded) == set(board.REGIONS) - {"ruins-of-dale", *reach}
    assert serious_violations(page) == []


def test_hot_seat_hides_the_hand_and_tells_the_next_player_the_news(server, page):
    sit_at(unpainted(page), server.table("five-armies", PEOPLE, position=ASSAULT))
    press(page, "lift-curtain")
    play(page, "die:army", "army:v5", "to:v4", "done")
    expect(page.locator("[data-card]")).to_have_count(0)
    press(page, "lift-curtain")
    expect(page.locator('[data-card="rescue"]')).to_be_visible()
    expect(part(page, "herald")).to_contain_text("from Valley 5 to Valley 4")
    expect(page.locator(".arrow")).to_have_count(1)

    press(page, "origins")
    expect(page.get_by_role("dialog")).to_contain_text("Thranduil")
    link = page.get_by_role("link", name="Correct from my box")
    expect(link).to_have_attribute("href", "/games/five-armies/correct")
