"""The bots that know no game."""

import pytest

import ringtable
from tests.support.matches import play

pytestmark = pytest.mark.usefixtures("toy")


def test_the_random_bot_takes_every_option_and_repeats_itself_with_a_seed():
    match = ringtable.new_match("toy")
    one, other = ringtable.bot("random", seed=1), ringtable.bot("random", seed=1)
    choices = [one.choose(match) for _ in range(40)]
    assert choices == [other.choose(match) for _ in range(40)]
    assert set(choices) == {"roll", "rest", "draw"}


def test_a_games_heuristic_is_handed_the_same_state_whatever_the_other_hand(monkeypatch):
    handed = []
    for secret in ("clover", "fennel"):
        hands = {"hare": ["elder"], "tortoise": [secret]}
        match = ringtable.new_match("toy", position={"hands": hands})
        monkeypatch.setattr(match.game, "heuristic", lambda state, *_: handed.append(state))
        ringtable.bot("heuristic", seed=1).choose(match)
    assert handed[0] == handed[1]
    assert handed[0].hands["hare"] == ("elder",)


@pytest.mark.parametrize("name", ["random", "heuristic"])
def test_a_bot_refuses_a_finished_game(name):
    with pytest.raises(ringtable.IllegalChoice, match="the game is over"):
        ringtable.bot(name).choose(play(ringtable.new_match("toy", goal=1), "roll"))


def test_an_unknown_bot_or_setting_is_refused_by_name():
    with pytest.raises(ringtable.UnknownName, match=r"unknown bot 'oracle'; there are: .*random"):
        ringtable.bot("oracle")
    with pytest.raises(ringtable.BadOption, match=r"bot 'random': .*'think'"):
        ringtable.bot("random", think=1)
