"""The Python contract, on the toy game."""

import pickle
import subprocess
import sys

import pytest

import ringtable
from ringtable import BadOption, BrokenInvariant, IllegalChoice, Result, UnknownName, new_match
from ringtable.core.step import KEEP_EVERY
from tests.support.matches import as_seen, play, play_at_random

pytestmark = pytest.mark.usefixtures("toy")

HANDS = {"hands": {"hare": ["acorn", "damson"], "tortoise": ["fennel"]}}


def test_a_match_asks_its_seats_in_turn_until_there_is_a_result():
    match = new_match("toy", goal=6, position={"chance": {"die": [2, 1, 4]}})
    assert (match.seats, match.turn, match.result) == (("hare", "tortoise"), 1, None)
    assert (match.decision.seat, match.decision.kind) == ("hare", "action")
    assert [option.key for option in match.decision.options] == ["roll", "rest", "draw"]
    play(match, "roll", "roll", "roll")
    assert (match.over, match.decision, match.turn) == (True, None, 2)
    assert match.result == Result(("hare",), "goal")


def test_a_seed_decides_the_game():
    games = [as_seen(play_at_random(new_match("toy", seed=seed), 1)) for seed in (5, 5, 6)]
    assert games[0] == games[1] != games[2]


@pytest.mark.parametrize("key", ["fly", "card:acorn", "", None, 3, ["roll"]])
def test_an_illegal_choice_changes_nothing(key):
    match = new_match("toy", position=HANDS)
    before = match.record()
    with pytest.raises(IllegalChoice, match="is not an option of hare in action"):
        match.choose(key)
    assert match.record() == before


def test_nothing_is_chosen_after_the_end():
    with pytest.raises(IllegalChoice, match="the game is over"):
        play(new_match("toy", goal=1), "roll", "roll")


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"game": "chess"}, UnknownName, "unknown game 'chess'; there are: .*toy"),
        ({"colour": "red"}, BadOption, "options: colour: no such field"),
        ({"players": 3}, BadOption, "options: players: must be 2"),
        ({"seed": "7"}, BadOption, "a seed must be a whole number"),
        ({"position": []}, BadOption, "position: must be an object"),
        ({"position": {"paces": {"hare": "far"}}}, BadOption, "position: paces.hare: "),
        ({"position": {"chance": {"die": 6}}}, BadOption, "chance.die: must be a list"),
        ({"position": {"chance": {"dice": [6]}}}, BadOption, "'dice'; there are: die, deck"),
    ],
)
def test_a_bad_set_up_is_refused_by_name(arguments, error, message):
    with pytest.raises(error, match=message):
        new_match(**{"game": "toy", **arguments})


def test_a_misspelt_source_cannot_be_scripted_during_play():
    with pytest.raises(BadOption, match="unknown source 'dice'"):
        new_match("toy").script("dice", 6)


def test_an_unknown_seat_is_refused():
    with pytest.raises(UnknownName, match="unknown seat 'fox'; there are: hare, tortoise"):
        new_match("toy").view("fox")


def test_a_secret_of_an_event_is_shown_only_to_its_owner():
    match = play(new_match("toy", position={"chance": {"deck": ["elder"]}}), "draw", "rest")
    cards = [match.events(seat)[0]["data"]["card"] for seat in ("hare", "tortoise", None)]
    assert cards == ["elder", None, None]
    assert match.events("hare", since=1) == [{"kind": "rested", "data": {"seat": "tortoise"}}]


def test_the_only_option_is_still_asked_when_it_depends_on_a_secret():
    match = play(new_match("toy", position=HANDS), "rest", "play")
    assert (match.decision.seat, match.decision.keys) == ("tortoise", ("card:fennel",))


def test_check_finds_an_impossible_state():
    match = new_match("toy", position={"hands": {"hare": ["acorn"], "tortoise": ["acorn"]}})
    with pytest.raises(BrokenInvariant, match="not conserved"):
        match.check()


@pytest.mark.parametrize("copy", [ringtable.Match.clone, lambda m: pickle.loads(pickle.dumps(m))])
def test_a_copy_made_in_mid_step_is_independent_and_has_the_same_future(copy):
    match = play(new_match("toy", position=HANDS), "roll", "draw", "play")
    before = as_seen(match)
    twin = play_at_random(copy(match), 1)
    assert as_seen(match) == before
    assert as_seen(play_at_random(match, 1)) == as_seen(twin)


def test_undo_goes_back_choice_by_choice_as_far_as_the_other_seats():
    match = play(new_match("toy", position=HANDS), "rest")
    before = match.record()
    play(match, "play", "card:fennel")
    assert (match.can_undo("tortoise"), match.can_undo("hare")) == (True, False)
    match.undo("tortoise")
    assert match.decision.kind == "card"
    match.undo("tortoise")
    assert match.record() == before
    assert not match.can_undo("tortoise")


@pytest.mark.parametrize("keys", [[], ["roll"], ["draw"], ["rest", "rest"]])
def test_undo_stops_at_the_start_at_chance_and_at_an_opponents_decision(keys):
    match = play(new_match("toy"), *keys)
    before = match.record()
    with pytest.raises(IllegalChoice, match="hare has no choice to undo"):
        match.undo("hare")
    assert match.record() == before


def test_a_win_cannot_be_undone():
    match = play(new_match("toy", goal=1, position=HANDS), "play", "card:acorn")
    assert (match.over, match.can_undo("hare")) == (True, False)


def test_undo_does_not_change_the_dice_to_come():
    match = new_match("toy", position=HANDS)
    twin = play(match.clone(), "rest")
    twin.undo("hare")
    assert as_seen(play_at_random(twin, 2)) == as_seen(play_at_random(match, 2))


def test_undo_reaches_a_step_whose_state_was_dropped():
    match = play(new_match("toy", goal=10**4), *["roll"] * (KEEP_EVERY + 10))
    before = as_seen(match)
    play(match, "rest").undo("hare")
    assert as_seen(match) == before


def test_importing_ringtable_loads_no_web_framework_or_database():
    script = "import sys, ringtable; ringtable.games(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"fastapi", "starlette", "sqlalchemy", "typer"} & set(loaded)


@pytest.mark.parametrize("game", ["wotr", "cardgame", "five-armies", "tcg"])
def test_the_heuristic_does_not_wait_for_numpy_to_load(game):
    script = f"""if True:
        import sys, ringtable
        match, bot = ringtable.new_match({game!r}, 1), ringtable.bot("heuristic", 1)
        for _ in range(20):
            match.choose(bot.choose(match))
        print(*sys.modules)"""
    assert "numpy" not in subprocess.check_output([sys.executable, "-c", script], text=True).split()


def test_the_games_can_be_listed_after_one_has_been_loaded():
    ringtable.new_match("cardgame")
    assert "cardgame" in [game.id for game in ringtable.games()]
