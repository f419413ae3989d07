"""Dealing afresh what a seat cannot know."""

import pytest

import ringtable
from tests.support.matches import as_seen, play, play_at_random, reloaded

pytestmark = pytest.mark.usefixtures("toy")


def after_draws(hare, tortoise, seed=None):
    position = {"chance": {"deck": [hare, tortoise]}}
    return play(ringtable.new_match("toy", seed, position), "draw", "draw")


def test_the_seat_sees_the_same_and_the_original_is_untouched():
    match = after_draws("acorn", "fennel")
    before, twin = match.record(), match.resample("hare", seed=1)
    assert (twin.view("hare"), twin.events("hare")) == (match.view("hare"), match.events("hare"))
    assert twin.decision == match.decision
    assert match.record() == before


def test_any_unseen_card_may_be_dealt_and_no_seen_one():
    match = after_draws("acorn", "fennel")
    dealt = {match.resample("hare", seed).view("tortoise")["hand"][0] for seed in range(60)}
    assert dealt == {"bramble", "clover", "damson", "elder", "fennel"}


def test_the_deal_and_the_future_depend_only_on_the_seats_knowledge_and_the_seed():
    one, other = after_draws("acorn", "fennel", seed=1), after_draws("acorn", "clover", seed=2)
    twins = [play_at_random(match.resample("hare", seed=9), 3) for match in (one, other)]
    assert as_seen(twins[0]) == as_seen(twins[1])


def test_the_other_seats_log_no_longer_names_its_real_card():
    twin = after_draws("acorn", "fennel").resample("hare", seed=1)
    assert twin.events("tortoise")[1]["data"] == {"seat": "tortoise", "card": None}


@pytest.mark.parametrize("seed", range(5))
def test_an_opponent_in_mid_step_is_offered_its_new_cards_and_the_deal_is_recorded(seed):
    twin = play(after_draws("acorn", "fennel"), "rest", "play").resample("hare", seed)
    (card,) = twin.view("tortoise")["hand"]
    assert twin.decision.keys == (f"card:{card}",)
    assert as_seen(twin.clone()) == as_seen(reloaded(twin)) == as_seen(twin)
    assert as_seen(reloaded(play_at_random(twin, seed))) == as_seen(twin)
