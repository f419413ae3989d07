"""Bidding, seating and the starting fellowships."""

import pytest

import ringtable
from tests.support.tcg import Table


def new(**options):
    return Table(ringtable.new_match("tcg", seed=3, **options))


def burdens(t):
    return [player["burdens"] for player in t.view["players"].values()]


def test_the_books_bidding_of_four():
    t = new(players=4)
    t.match.script("first", "p1")
    t.choose("bid:3", "bid:4", "bid:3", "bid:1")
    choosers = []
    for chair in (1, 2, 4):
        choosers.append(t.asked[0])
        t.choose(f"chair:{chair}")
    assert choosers == ["p2", "p1", "p3"]
    assert (t.view["order"], burdens(t)) == (["p2", "p1", "p4", "p3"], [3, 4, 3, 1])


def test_a_bid_is_secret_until_all_have_bid():
    t = new().choose("bid:7")
    assert t.match.view("p2")["players"]["p1"]["bid"] is None
    assert (burdens(t), t.events("bid", "p2")) == ([0, 0], [])
    assert burdens(t.choose("bid:0")) == [7, 0]


def test_a_bid_that_would_corrupt_at_once_is_not_offered():
    assert new().keys == {f"bid:{count}" for count in range(10)}


def test_the_first_player_lays_site_one():
    t = new(decks=["fotr-aragorn", "fotr-gandalf"]).choose("bid:0", "bid:1", "chair:1")
    assert [(site["seat"], site["number"]) for site in t.events("site")] == [("p2", 1)]


def starting(deck):
    return new(decks=deck).choose("bid:1", "bid:0", "chair:1")


def test_starting_companions_cost_four_in_all_and_the_site_has_no_say():
    # Its first site makes companions dearer by 2.
    t = starting("fotr-aragorn")
    assert t.offered == {"aragorn", "boromir", "legolas", "sam", "done"}
    assert t.choose("legolas").offered == {"sam", "done"}
    assert t.choose("sam").asked == ("p2", "start")


def test_one_starting_companion_lets_another_be_played():
    t = starting("mom-gimli")
    assert "farin" not in t.offered
    assert "farin" in t.choose("gimli").offered


def test_play_begins_with_eight_cards_each_and_an_empty_pool():
    t = starting("fotr-aragorn").choose("aragorn", "done")
    assert (t.asked, t.twilight) == (("p1", "action"), 0)
    counts = [player["counts"] for player in t.view["players"].values()]
    assert [(one["hand"], one["deck"]) for one in counts] == [(8, 51), (8, 52)]


@pytest.mark.parametrize(
    ("deck", "companions"),
    [
        ("fotr-aragorn", ["aragorn"]),
        ("mom-gimli", ["gimli", "farin"]),
        ("rotel-legolas", ["legolas", "gimli"]),
        ("ttt-theoden", ["eowyn", "eomer"]),
    ],
)
def test_the_starter_game_has_no_bidding_and_the_books_fellowships(deck, companions):
    t = new(decks=deck, format="starter")
    assert (t.phase, burdens(t), t.view["last_site"]) == ("fellowship", [0, 0], 7)
    assert [t.in_play(name) for name in companions] == [2] * len(companions)


def test_the_log_names_each_players_ring_bearer_as_his_fellowship_forms():
    t = new(decks="fotr-aragorn,mom-gimli", format="starter")
    entered = {(event["seat"], event["id"]) for event in t.events("enter")}
    assert {(seat, one["ring_bearer"]) for seat, one in t.view["players"].items()} <= entered
