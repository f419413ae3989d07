"""The faction events that handle the deck."""

import pytest

import ringtable
from tests.support.warriors import faction, figures, hand, play, warriors

UNION = "the-union-of-all-our-strength"
DISCARDED = ["march-of-the-ents", "we-only-need-wings", "by-chance-or-by-foresight"]


def test_the_union_of_all_our_strength_trades_for_a_discard_of_another_faction():
    t = play(UNION, free_hand=["fathers-of-trees", f"{UNION}-2", "athelas"], played=DISCARDED)
    assert t.keys == {"discard:fathers-of-trees"}
    t.choose("discard:fathers-of-trees")
    assert t.events("show-discard") == [{"side": "free", "card": "fathers-of-trees"}]
    assert t.offered("take") == {"we-only-need-wings"}
    assert "we-only-need-wings" in hand(t.choose("take:we-only-need-wings"), "free")


@pytest.mark.parametrize("deck", ["character", "strategy", "faction"])
def test_the_union_of_all_our_strength_or_draws_from_any_deck(deck):
    t = play(UNION, free_hand=["fathers-of-trees"])
    t.choose("discard:fathers-of-trees", f"draw:{deck}")
    assert (len(hand(t, "free")), t.side("free")["hand_backs"][deck]) == (1, 1)


def test_the_union_of_all_our_strength_gives_nothing_for_nothing():
    t = play(UNION, played=DISCARDED)
    assert (t.idle, hand(t, "free")) == (True, [])


@pytest.mark.parametrize(("card", "seen"), [("evil-things", "evil-things"), ("black-sails", None)])
def test_his_will_and_his_malice_takes_back_a_card_as_openly_as_it_went(card, seen):
    gone = {"played": ["evil-things", "olog-hai"], "discards": {"shadow": ["black-sails"]}}
    t = play("his-will-and-his-malice", **gone)
    assert t.offered("take") == {"evil-things", "black-sails"}
    assert hand(t.choose(f"take:{card}"), "shadow") == [card]
    assert t.events("take-card")[0].get("card") == seen


def test_a_card_taken_back_face_up_stays_known_to_the_opponent():
    t = play("his-will-and-his-malice", played=["evil-things", "black-sails"])
    match = ringtable.load(t.choose("take:evil-things").match.record())
    for seed in range(5):
        assert match.resample("free", seed).view("shadow")["sides"]["shadow"]["hand"] == [
            "evil-things"
        ]


def test_his_will_and_his_malice_does_not_take_itself():
    t = play("his-will-and-his-malice")
    assert (t.idle, hand(t, "shadow")) == (True, [])


def test_servants_of_sauron_keeps_one_of_three_and_shuffles_all_else_in():
    three = ["black-sails", "evil-things", "wild-hillmen"]
    gone = {"played": ["a-great-fleet"], "discards": {"shadow": ["her-own-offspring"]}}
    t = play("servants-of-sauron", chance={"shadow-faction": three}, **gone)
    assert t.offered("keep") == set(three)
    own = t.choose("keep:evil-things").side("shadow")
    assert (own["hand"], own["played"], own["discards"]) == (["evil-things"], [], [])
    assert own["decks"]["faction"] == 19


def test_the_ents_awaken_recruits_and_shuffles_the_ents_cards_back():
    position = {"warriors": warriors(ents={"fangorn": 1}), "played": DISCARDED}
    t = play("the-ents-awaken", {"fangorn": "gimli"}, **position)
    assert figures(t, "ents") == {"fangorn": 2}
    assert set(t.side("free")["played"]) == set(DISCARDED[1:])
    assert t.side("free")["decks"]["faction"] == 18


def test_the_ents_awaken_adds_to_the_set_up_and_plays_another_faction_card():
    t = play("the-ents-awaken", free_hand=["the-dark-door", "athelas"])
    assert t.keys == {"do:play", "do:shuffle"}
    assert t.choose("do:play").offered("card") == {"the-dark-door"}
    t.choose("card:the-dark-door")
    assert (faction(t, "ents")["extra"], t.on_table) == (1, ["the-dark-door"])
    assert t.side("free")["played"] == ["the-ents-awaken"]


def test_speed_greater_than_any_wind_recruits_and_shuffles_the_eagles_cards_back():
    position = {"warriors": warriors(eagles={"bree": 1}), "played": DISCARDED}
    t = play("speed-greater-than-any-wind", free_hand=["the-dark-door"], **position)
    assert figures(t.choose("do:shuffle"), "eagles") == {"bree": 1, "eagles-eyrie": 1}
    assert set(t.side("free")["played"]) == set(DISCARDED) - {"we-only-need-wings"}


def test_speed_greater_than_any_wind_may_play_a_card_that_shuffles_itself_away():
    t = play("speed-greater-than-any-wind", free_hand=["the-ents-awaken"])
    t.choose("do:play", "card:the-ents-awaken")
    assert (faction(t, "eagles")["extra"], faction(t, "ents")["extra"]) == (1, 1)
    assert t.side("free")["played"] == ["speed-greater-than-any-wind"]
