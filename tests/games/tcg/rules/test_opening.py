"""Bidding, seating, the starting fellowships and the mulligan."""

import pytest

import ringtable
from ringtable.games.tcg.deck import STARTERS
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
    t = starting("fotr-aragorn").choose("aragorn", "done", "decline", "decline")
    assert (t.asked, t.twilight) == (("p1", "action"), 0)
    counts = [player["counts"] for player in t.view["players"].values()]
    assert [(one["hand"], one["deck"]) for one in counts] == [(8, 51), (8, 52)]


def dealt(**options):
    """The last seat goes first, and all start with Frodo alone."""
    t = new(decks="fotr-aragorn", **options)
    t.choose(*[f"bid:{count}" for count in range(len(t.match.seats))])
    while t.asked[1] != "mulligan":
        t.choose("done" if "done" in t.keys else min(t.keys))
    return t


def test_a_mulligan_trades_eight_unseen_cards_for_six():
    t = dealt()
    assert (t.asked, t.keys) == (("p2", "mulligan"), {"accept", "decline"})
    assert [one["counts"]["hand"] for one in t.view["players"].values()] == [8, 8]
    t.choose("accept")
    assert t.player("p2")["counts"] == {"hand": 6, "deck": 54, "discard": 0}
    assert t.events("mulligan", "p1") == [{"seat": "p2"}]
    assert {one["card"] for one in t.events("draw", "p1") if one["seat"] == "p2"} == {None}


def test_the_old_hand_is_shuffled_back_before_the_new_one_is_drawn():
    t = dealt()
    old = t.player("p2")["hand"][:6]
    t.match.script("p2", *old)
    assert t.choose("accept").player("p2")["hand"] == old


def test_each_player_is_offered_one_mulligan_in_the_order_of_play():
    t, asked = dealt(players=3), []
    for answer in ("accept", "decline", "accept"):
        asked.append(t.asked[0])
        t.choose(answer)
    assert (asked, t.asked) == (["p3", "p2", "p1"], ("p3", "action"))


def test_the_first_sites_text_applies_once_the_mulligans_are_over():
    t = starting("fotr-aragorn").choose("done")
    t.match.script("p1", "1U51")
    t.choose("done")
    assert t.player()["costs"]["1U51"] == 2
    assert t.choose("decline", "decline").player()["costs"]["1U51"] == 4


def test_a_game_saved_between_two_mulligans_goes_on():
    t = dealt().choose("accept")
    again = Table(ringtable.load(t.match.record()))
    assert (again.asked, again.choose("decline").phase) == (("p1", "mulligan"), "fellowship")


@pytest.mark.parametrize(("shadow_cards", "answer"), [(4, "decline"), (0, "accept")])
def test_the_heuristic_keeps_a_hand_unless_it_lacks_a_side(shadow_cards, answer):
    t = starting("fotr-aragorn").choose("done")
    free = ["1C116", "1C117", "1C104", "1C107"] * 2
    t.match.script("p1", *[*["1C121", "1C133"] * 2, *free][4 - shadow_cards :][:8])
    assert ringtable.bot("heuristic", 1).choose(t.choose("done").match) == answer


@pytest.mark.parametrize(
    ("deck", "companions"),
    [
        ("fotr-aragorn", ["aragorn"]),
        ("mom-gimli", ["gimli", "farin"]),
        ("rotel-legolas", ["legolas", "gimli"]),
        ("ttt-theoden", ["eowyn", "eomer"]),
    ],
)
def test_the_starter_game_has_no_bidding_no_mulligan_and_the_books_fellowships(deck, companions):
    t = new(decks=deck, format="starter")
    assert (t.phase, burdens(t), t.view["last_site"]) == ("fellowship", [0, 0], 7)
    assert [t.in_play(name) for name in companions] == [2] * len(companions)


def test_a_fixed_fellowship_is_played_by_the_rules():
    deck = STARTERS["ttt-theoden"].to_json()
    deck["draw_deck"] |= {"6C45": 1}
    t = new(decks=deck | {"starting": ["4C266", "6C45", "4C270"]}, format="starter")
    assert (t.in_play("eomer"), t.in_play("eowyn"), burdens(t)) == (2, 2, [1, 1])


@pytest.mark.parametrize("marked", [[], ["1P365", "1U97", "1U51", "1C311"]])
def test_a_stored_deck_with_no_lawful_fellowship_has_its_player_pick_one(marked, monkeypatch):
    monkeypatch.setattr("ringtable.games.tcg.game.require_fellowships", lambda *_: None)
    t = new(decks=STARTERS["fotr-aragorn"].to_json() | {"starting": marked}, format="starter")
    assert (t.asked[1], t.choose("legolas").offered) == ("start", {"sam", "done"})


def test_the_log_names_each_players_ring_bearer_as_his_fellowship_forms():
    t = new(decks="fotr-aragorn,mom-gimli", format="starter")
    entered = {(event["seat"], event["id"]) for event in t.events("enter")}
    assert {(seat, one["ring_bearer"]) for seat, one in t.view["players"].items()} <= entered
