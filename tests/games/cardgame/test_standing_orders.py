"""Each standing order answers its own question and no other."""

import pytest

from ringtable.core.language import LANGUAGES, language
from tests.support.cardgame import fight, play, table, use
from tests.support.plans import order_answers

TWO_DEFENDERS = {"path": "path-fords-of-bruinen", "on_path": "the-hunter gimli legolas"}


def answers(t):
    return order_answers(t.match)


def test_with_nothing_else_to_do_a_player_passes_or_declines():
    assert answers(table(rings_used=["frodo"])) == {"nothing-to-do": "pass", "pass": "pass"}
    assert answers(play("gimli")) == {"nothing-to-do": "decline"}


def test_a_player_passes_last_only_once_the_three_others_have():
    t = table()
    for _ in range(3):
        assert "pass-last" not in answers(t)
        t.choose("pass")
    assert answers(t)["pass-last"] == "pass"


def test_the_combats_are_left_in_order():
    assert answers(fight(path="path-bag-end", battlegrounds={"moria": []})) == {
        "in-order": "in-order"
    }


def test_a_partners_losses_are_accepted():
    assert answers(fight("lose:gimli", **TWO_DEFENDERS)) == {"agree": "agree"}


def test_the_top_card_is_forsaken_if_there_is_one():
    assert answers(use("hill-troll", hands="sting")) == {"forsake-top": "forsake-top"}
    assert answers(use("hill-troll", hands="sting gimli", decks={"frodo": ""})) == {}


def test_no_other_order_makes_a_real_choice():
    choices = [table(), play("legolas"), fight(**TWO_DEFENDERS), use("halbarad", cycled="aragorn")]
    assert [answers(t) for t in choices] == [{"pass": "pass"}, {}, {}, {}]


@pytest.mark.parametrize("code", LANGUAGES)
def test_each_order_says_what_it_gives_away(code):
    game = table().match.game
    worded = {o: game.wording(language(code)).standing_order(o) for o in game.standing_orders}
    assert len({words["label"] for words in worded.values()}) == 6
    assert worded["nothing-to-do"]["gives_away"] != worded["agree"]["gives_away"]
