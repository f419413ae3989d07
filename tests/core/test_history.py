"""Conceding, taking back, forking and disguising a match."""

import pytest

import ringtable
from ringtable.core.match import EVERYONE
from ringtable.core.records import history
from tests.support.matches import as_seen, play, play_at_random, reloaded, resealed

pytestmark = pytest.mark.usefixtures("toy")


def test_conceding_in_mid_step_ends_the_game_where_it_stands_and_is_recorded():
    match = play(ringtable.new_match("toy"), "draw", "rest", "play")
    match.concede("hare")
    assert (match.over, match.result) == (True, ringtable.Result(("tortoise",), "resigned"))
    assert as_seen(reloaded(match)) == as_seen(match.clone()) == as_seen(match)
    with pytest.raises(ringtable.IllegalChoice):
        match.concede("tortoise")


def test_a_conceded_game_stays_over_when_its_last_step_no_longer_applies():
    match = play(ringtable.new_match("toy"), "draw", "rest", "play")
    match.concede("hare")
    record = match.record()
    record["steps"][-1]["entries"][0][2] = "fly"
    assert ringtable.load(resealed(record)).result == match.result


@pytest.mark.parametrize("seed", range(4))
def test_after_a_take_back_the_same_choices_give_the_same_game(seed):
    match = play_at_random(ringtable.new_match("wotr", seed), seed, 100 + seed)
    back = history.take_back(match, "free")
    assert (back.decision.seat, back.can_undo("free")) == ("free", False)
    steps = [step["entries"] for step in match.record()["steps"][back.step - 1 :]]
    entries = [entry for step in steps for entry in step][len(back.now.play.entries) :]
    play(back, *[entry[2] for entry in entries if entry[0] == "choice"])
    assert [back.view(seat) for seat in back.seats] == [match.view(seat) for seat in match.seats]
    assert [event["kind"] for event in back.events()].count("taken-back") == 1
    assert as_seen(reloaded(back)) == as_seen(back)


def test_every_moment_shows_what_was_seen_then_and_the_open_view_has_both_hands():
    match, bot, seen = ringtable.new_match("wotr", 1), ringtable.bot("random", 1), {}
    while match.turn < 5:
        if not match.now.play.entries:
            seen.setdefault(match.step, match.view("free"))
        match.choose(bot.choose(match))
    for source in (match, reloaded(match)):
        assert {n: history.view_at(source, n, "free")["sides"] for n in seen} == {
            n: view["sides"] for n, view in seen.items()
        }
    sides = history.view_at(match, history.moments(match) - 1, EVERYONE)["sides"]
    assert sides == {seat: match.view(seat)["sides"][seat] for seat in match.seats}


def test_a_fork_keeps_the_past_and_leaves_the_original_alone():
    match = play_at_random(ringtable.new_match("wotr", 2), 2, 300)
    before, fork = match.record(), history.fork(match, 50)
    assert fork.events("free")[:50] == match.events("free")[:50]
    assert as_seen(reloaded(play_at_random(fork, 3, 200))) == as_seen(fork)
    assert match.record() == before
