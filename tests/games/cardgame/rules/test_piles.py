"""Drawing, forsaking and running out of cards, and who may see what."""

import json

import pytest

from tests.support.cardgame import activate, play, table, use

SECRETS = {"hands": "sting", "cycled": "gimli", "eliminated": "eomer"}


def test_a_player_forsakes_from_hand_reserve_or_deck_and_not_from_a_location():
    t = use(
        "hill-troll",
        hands="sting",
        cycled="eomer",
        reserve="gimli",
        items={"dwarven-axe": "gimli", "glamdring": "gandalf-the-grey"},
        path="path-bag-end",
        on_path="gandalf-the-grey",
        chance={"frodo": "treebeard"},
    )
    assert t.keys == {"forsake:sting", "forsake:gimli", "forsake:dwarven-axe", "forsake-top"}
    assert t.choose("forsake-top").pile("frodo", "eliminated") == {"treebeard"}


def test_a_forsaken_character_takes_its_items_along():
    t = use("hill-troll", "forsake:gimli", reserve="gimli", items={"dwarven-axe": "gimli"})
    assert t.pile("frodo", "eliminated") == {"gimli", "dwarven-axe"}


def test_each_player_of_a_side_is_asked_in_this_rounds_turn_order():
    assert use("hill-troll", round=2, hands="sting lembas").asked == ("aragorn", "forsake")


def test_a_deck_is_made_anew_the_moment_that_it_runs_out():
    t = table(decks={"frodo": "sting gimli"}, cycled="eomer eowyn").choose("ring")
    assert (t.hand("frodo"), t.pile("frodo", "deck")) == ({"sting", "gimli"}, {"eomer", "eowyn"})


def test_a_draw_goes_on_from_the_new_deck():
    t = table(decks={"frodo": "sting"}, cycled="eomer").choose("ring")
    assert t.hand("frodo") == {"sting", "eomer"}


def test_with_both_piles_empty_a_draw_falls_short_and_later_cards_wait_for_the_next():
    t = table(decks={"frodo": "sting"}, reserve="fatty-bolger").choose("ring")
    assert t.hand("frodo") == {"sting"}
    assert t.pass_to("frodo").choose("cycle:sting").where("sting") == "cycle"
    assert t.pass_to("frodo").choose("use:fatty-bolger").where("sting") == "hand"


def test_a_player_with_no_cards_forsakes_nothing():
    t = use("hill-troll", decks={"frodo": "", "aragorn": ""})
    assert (t.idle, t.events("eliminate")) == (True, [])


def told(t, seat):
    return json.dumps([t.match.view(seat), t.match.events(seat)])


def test_a_player_sees_the_own_hand_cycle_pile_and_eliminated_cards():
    t = table(**SECRETS)
    assert t.where("sting", "gimli", "eomer") == ("hand", "cycle", "eliminated")


@pytest.mark.parametrize("seat", ["aragorn", "witch-king", "saruman", None])
def test_a_partner_an_enemy_and_a_spectator_see_only_how_many(seat):
    t = table(**SECRETS)
    counts = {"hand": 1, "cycle": 1, "eliminated": 1, "deck": 27, "looked-at": 0}
    assert t.match.view(seat)["players"]["frodo"]["counts"] == counts
    assert [card for card in SECRETS.values() if f'"{card}"' in told(t, seat)] == []


@pytest.mark.parametrize(
    ("players", "seat", "decks"),
    [
        (2, "free", {"frodo", "aragorn"}),
        (2, "shadow", {"witch-king", "saruman"}),
        (3, "shadow", {"witch-king", "saruman"}),
        (3, "frodo", {"frodo"}),
    ],
)
def test_a_seat_sees_the_piles_of_the_decks_that_it_holds(players, seat, decks):
    view = table(players=players).match.view(seat)
    assert {name for name, own in view["players"].items() if own["piles"]} == decks


@pytest.mark.parametrize("seat", ["aragorn", "witch-king", None])
def test_cards_drawn_cycled_looked_at_or_eliminated_from_a_pile_are_not_shown(seat):
    unseen = ["sting", "gimli", "treebeard", "glamdring", "eowyn", "quickbeam", "smeagol"]
    t = table(hands="eomer sting gimli treebeard", chance={"frodo": " ".join(unseen[3:])})
    t.choose("winnow", "eliminate:sting", "eliminate:gimli").pass_to("frodo")
    t.choose("play:eomer", "cycle:treebeard")
    assert t.asked == ("frodo", "muster")
    assert [card for card in unseen if f'"{card}"' in told(t, seat)] == []
    t.choose("decline")
    assert [card for card in unseen if f'"{card}"' in told(t, seat)] == []
    assert all(f'"{card}"' in told(t, "frodo") for card in unseen)


def test_a_card_fetched_by_name_is_shown_to_all():
    t = play("legolas", "take:bow-of-the-galadhrim")
    assert t.events("take") == [
        {"player": "aragorn", "card": "bow-of-the-galadhrim", "pile": "deck"}
    ]


def test_a_player_is_asked_to_search_even_if_the_card_is_secretly_elsewhere():
    t = activate("orthanc", hands="saruman")
    assert (t.asked, t.keys) == (("saruman", "take"), {"decline"})


def test_a_player_is_not_asked_to_search_for_a_card_that_all_saw_eliminated():
    assert activate("orthanc", eliminated="saruman").idle
