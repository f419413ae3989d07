"""The auction, Action tokens and Dwarven Rings at the table."""

from playwright.sync_api import expect

from tests.support.browser import sit_at
from tests.support.online import duel
from tests.support.phones import faults
from tests.support.wotr_page import PHONE, part, play, press, unpainted

FREE_BIDS_FIRST = {"chance": {"first-bidder": ["free"]}}


def expect_side(page, side):
    expect(page.locator('[data-part="side"][data-own]')).to_have_attribute("data-side", side)


def test_two_people_bid_change_seats_and_spend_a_token(server, pages):
    ann, bob = unpainted(pages()), unpainted(pages(locale="cs"))
    terms = {"options": {"bidding": "tokens"}, "position": FREE_BIDS_FIRST}
    table = duel(server, ann, bob, "wotr", **terms)
    expect(part(ann, "status")).to_contain_text("Ann: You bid first.")
    play(ann, "side:shadow")
    play(ann, "bid:3")
    expect(part(bob, "auction")).to_contain_text("Soupeřova nabídka: 3")
    play(bob, "no-bid")
    expect(ann.get_by_text("The auction is over. Your side: Shadow")).to_be_visible()
    for key in ("token:free-draw", "done"):
        play(bob, key)
    play(ann, "hunt:1")
    for page, side, token in ((ann, "shadow", "free"), (bob, "free", "shadow")):
        expect_side(page, side)
        cards = part(page, "hand").locator("[data-card]")
        expect(cards).to_have_count(2)
        shown = sorted(card.get_attribute("data-card") for card in cards.all())
        assert shown == table.get([token])["view"]["sides"][side]["hand"]
    play(bob, "token:free-draw")
    play(bob, "draw:strategy")
    expect(ann.locator('[data-token="free-draw"] b')).to_have_text("1")


def test_at_one_screen_the_curtain_falls_when_the_auction_ends(server, pages):
    page = pages(**PHONE)
    terms = {"options": {"bidding": "dwarven-rings"}, "position": FREE_BIDS_FIRST}
    table = server.table("wotr", {"free": "human", "shadow": "human"}, **terms)
    sit_at(page, table)
    for key in ("side:free", "bid:0", "bid:1"):
        play(page, key)
    page.locator('.wotr [data-key="no-bid"]').wait_for()
    assert faults(page) == []
    # Whoever passes in the seat `free` is the Shadow next, and that seat is asked again.
    play(page, "no-bid")
    expect(page.locator(".curtain")).to_contain_text("To move: Free Peoples")
    expect(page.locator("[data-card]")).to_have_count(0)
    table.choose("done", "hunt:1")
    expect(page.locator(".curtain")).to_contain_text("To move: Shadow")
    press(page, "lift-curtain")
    page.locator('.wotr [data-key^="reroll:"]').first.click()
    expect(page.locator('.wotr [data-key^="reroll:"]')).to_have_count(0)
    assert table.get()["view"]["dwarven_rings"] == {"free": 0, "shadow": 0}


def test_the_start_page_offers_an_auction_or_a_head_start(server, page):
    terms = {"options": {"bidding": "tokens"}, "position": FREE_BIDS_FIRST, "name": "Ann"}
    table = server.table("wotr", {"free": "human", "shadow": "heuristic"}, **terms)
    page.goto(server.url)
    row = part(page, "my-games").locator(f'[data-table="{table.id}"]')
    expect(row).to_contain_text("Against a bot")
    expect(row).to_contain_text("Bidding for sides · To move: Ann")
    press(page, "balance")
    page.get_by_label("Bidding for sides").select_option("tokens")
    expect(page.locator('[name="side"], [name="handicap"]')).to_have_count(0)
    page.locator('[name="players"][value="3"]').check()
    expect(page.get_by_label("Bidding for sides")).to_have_value("none")
    page.get_by_label("Head start").select_option("dwarven_rings")
    page.get_by_label("How many").fill("3")
    press(page, "start")
    expect(part(page, "dwarven-rings")).to_have_text("Dwarven Rings: 3")
