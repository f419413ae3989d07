"""The tracker of the cards not yet seen."""

import pytest

import ringtable
from ringtable.core.describe import describe_unseen
from ringtable.core.language import language
from tests.games.test_log import GAMES
from tests.support.matches import play_at_random

T = language("en")


def names(deck):
    return [card["name"] for card in deck["cards"]]


@pytest.mark.parametrize("game", GAMES)
def test_it_is_true_and_the_same_in_every_world_that_the_seat_may_be_in(game):
    match = ringtable.new_match(game, seed=2, **GAMES[game])
    for n in range(8):
        play_at_random(match, n, 37)
        seat = [*match.seats, None][n % (len(match.seats) + 1)]
        wording, told = match.game.wording(T, match.options), describe_unseen(match, seat, T)
        assert sum(deck["count"] for deck in told) > 0
        assert told == wording.unseen(match.true_state, seat)
        assert told == wording.unseen(match.resample(seat, n).true_state, seat)


def test_a_card_in_the_other_hand_is_unseen_and_ones_own_is_not():
    position = {
        "hands": {"free": ["athelas"], "shadow": ["shelobs-lair"]},
        "dice": {"free": ["event"]},
    }
    own, _, theirs, _ = describe_unseen(ringtable.new_match("wotr", position=position), "free", T)
    assert (own["count"], own["in_deck"], theirs["count"], theirs["in_deck"]) == (23, 23, 24, 23)
    assert "Athelas" not in names(own)
    assert "Shelob's Lair" in names(theirs)


def test_an_opponents_deck_of_trading_cards_is_only_counted():
    match = play_at_random(ringtable.new_match("tcg", seed=2), 2, 40)
    own, theirs = describe_unseen(match, "p1", T)
    players = match.view("p1")["players"]
    assert sum(card["copies"] for card in own["cards"]) == players["p1"]["counts"]["deck"]
    counts = players["p2"]["counts"]
    assert (theirs["cards"], theirs["count"]) == ([], counts["deck"] + counts["hand"])
