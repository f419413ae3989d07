"""Each standing order answers its own question and no other."""

import pytest

from ringtable.core.language import LANGUAGES, language
from tests.support.cardgame import fight, play, table, use

TWO_DEFENDERS = {"path": "path-fords-of-bruinen", "on_path": "the-hunter gimli legolas"}


def answers(t):
    match = t.match
    state = match.known_state(match.decision.seat)
    keys = {
        o: match.game.follow_order(o, state, match.decision) for o in match.game.standing_orders
    }
    return {order: key for order, key in keys.items() if key}


def test_with_nothing_else_to_do_a_player_passes_or_declines():
    assert answers(table(rings_used=["frodo"])) == {"nothing-to-do": "pass"}
    assert answers(play("gimli")) == {"nothing-to-do": "decline"}


def test_the_combats_are_left_in_order():
    assert answers(fight(path="path-bag-end", battlegrounds={"moria": []})) == {
        "in-order": "in-order"
    }


def test_a_partners_losses_are_accepted():
    assert answers(fight("lose:gimli", **TWO_DEFENDERS)) == {"agree": "agree"}


def test_the_top_card_is_forsaken_if_there_is_one():
    assert answers(use("hill-troll", hands="sting")) == {"forsake-top": "forsake-top"}
    assert answers(use("hill-troll", hands="sting gimli", decks={"frodo": ""})) == {}


def test_no_order_makes_a_real_choice():
    choices = [table(), play("legolas"), fight(**TWO_DEFENDERS), use("halbarad", cycled="aragorn")]
    assert [answers(t) for t in choices] == [{}] * 4


@pytest.mark.parametrize("code", LANGUAGES)
def test_each_order_says_what_it_gives_away(code):
    game = table().match.game
    worded = {o: game.wording(language(code)).standing_order(o) for o in game.standing_orders}
    assert len({words["label"] for words in worded.values()}) == 4
    assert worded["nothing-to-do"]["gives_away"] != worded["agree"]["gives_away"]
