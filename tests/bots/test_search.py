"""`search`, and the review that rests on it."""

import pytest

import ringtable
from ringtable.bots import review
from ringtable.bots.search import SearchBot
from ringtable.core import history
from ringtable.core.errors import BadOption
from ringtable.core.language import language
from tests.support.matches import as_seen, play_at_random

GAMES = ("wotr", "cardgame", "five-armies", "tcg")


@pytest.mark.parametrize("game", GAMES)
def test_dealing_the_secrets_afresh_does_not_change_its_choice(game):
    match, heuristic = ringtable.new_match(game, 3), ringtable.bot("heuristic", 1)
    departures = 0
    for number in range(400):
        if match.over or (number > 100 and departures > 1):
            break
        key = usual = heuristic.choose(match)
        if number % 3 == 0:
            before, twin = as_seen(match), match.resample(match.decision.seat, number)
            key = ringtable.bot("search", 1, nodes=10).choose(match)
            assert ringtable.bot("search", 1, nodes=10).choose(twin) == key
            assert as_seen(match) == before
        departures += key != usual
        match.choose(key)
    assert departures, "it only ever followed the heuristic"


@pytest.mark.usefixtures("toy")
def test_it_plays_a_game_that_gives_it_no_evaluation():
    match, bot = ringtable.new_match("toy", 1), ringtable.bot("search", 1, nodes=8)
    while match.decision:
        match.choose(bot.choose(match))
    assert match.result.winners


@pytest.mark.parametrize("settings", [{"think": 0}, {"nodes": 1.5}, {"weights": "nowhere.json"}])
def test_a_bad_setting_is_named(settings):
    with pytest.raises(BadOption, match=r"think|nodes|nowhere"):
        SearchBot(**settings)


@pytest.mark.parametrize("game", GAMES)
def test_a_review_follows_the_chances_to_the_result(game, monkeypatch):
    monkeypatch.setattr(review, "MOST_EXAMINED", 3)
    match = play_at_random(ringtable.new_match(game, 2), 2)
    told = review.review(match, language("cs"))
    for side in told["sides"]:
        seats = match.game.sides(match.options)[side["id"]]
        assert len(side["chances"]) == history.moments(match)
        assert side["chances"][-1] == (seats[0] in match.result.winners)
    assert 0 < len(told["turning_points"]) <= review.MOST_SHOWN
    assert bool(told["luck"]) == (game in ("wotr", "five-armies"))
    assert all(0 <= row["share"] <= 1 for row in told["luck"])
