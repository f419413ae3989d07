"""Chapter V: drawing, discarding and playing Event cards."""

import pytest

from tests.games.wotr.printed import DECKS
from tests.support.wotr import bare, play, table

FREE_CHARACTER = [card for card, _, _ in DECKS["free", "character"]]
SHADOW_STRATEGY = [card for card, _, _ in DECKS["shadow", "strategy"]]
SIX = FREE_CHARACTER[:6]


def test_an_event_die_draws_from_the_deck_of_ones_choice():
    t = table(free_dice=["event"], chance={"free-strategy": ["the-red-arrow"]})
    assert t.use("event", "draw:strategy").side("free")["hand"] == ["the-red-arrow"]


def test_an_empty_deck_is_not_made_anew():
    t = table(played=FREE_CHARACTER)
    assert t.side("free")["hand_backs"] == {"character": 0, "strategy": 1}
    assert table(played=FREE_CHARACTER, free_dice=["event"]).use("event").offered("draw") == {
        "strategy"
    }


def test_mistake_24_the_player_discards_at_once_and_face_down():
    t = table(free_dice=["event"], free_hand=SIX, chance={"free-strategy": ["the-red-arrow"]})
    t.use("event", "draw:strategy")
    assert t.offered("discard") == {*SIX, "the-red-arrow"}
    t.choose("discard:elven-rope")
    assert t.side("free")["discards"] == ["elven-rope"]
    assert "elven-rope" not in str([t.match.view("shadow"), t.match.events("shadow")])


def test_mistake_24_both_cards_of_the_turn_are_seen_before_discarding():
    t = table(free_hand=SIX)
    assert len(t.offered("discard")) == 8
    t.choose("discard:elven-rope", "discard:elven-cloaks")
    assert t.asked == ("free", "fellowship")


def test_mistake_24_holds_for_a_draw_by_card():
    t = play("house-of-the-stewards", {"erech": "boromir"}, free_hand=SIX[:5])
    t.choose("recruit:gondor-regular")
    assert t.asked == ("free", "hand-limit")


def test_mistake_24_holds_for_a_draw_by_ability():
    t = bare(
        {"orthanc": "saruman"},
        table=["the-palantir-of-orthanc"],
        shadow_dice=["event"],
        shadow_hand=SHADOW_STRATEGY[:6],
    )
    assert t.use("event", "draw:character").asked == ("shadow", "hand-limit")


@pytest.mark.parametrize(
    ("face", "cards"),
    [
        ("character", {"elven-rope"}),
        ("muster", {"wisdom-of-elrond"}),
        ("muster-army", {"wisdom-of-elrond", "paths-of-the-woses"}),
        ("event", {"elven-rope", "wisdom-of-elrond", "paths-of-the-woses"}),
        ("will-of-the-west", {"elven-rope", "wisdom-of-elrond", "paths-of-the-woses"}),
    ],
)
def test_example_a_card_needs_an_event_die_or_one_with_its_icon(face, cards):
    hand = ["elven-rope", "wisdom-of-elrond", "paths-of-the-woses"]
    t = table(free_dice=[face], free_hand=hand, at_war=["rohan"])
    assert t.use(face).offered("card") == cards


def test_example_a_card_does_as_much_as_it_can():
    t = play("imrahil-of-dol-amroth", casualties="gondor 4l").choose("recruit:gondor-elite")
    assert t.at("dol-amroth") == "gondor 1e"


def test_a_card_whose_condition_is_met_may_be_played_for_nothing():
    t = play("help-unlooked-for")
    assert t.idle
    assert t.side("free")["played"] == ["help-unlooked-for"]


def test_example_and_mistake_22_denethors_folly_goes_when_the_siege_ends():
    t = bare(
        {"minas-tirith": "gondor 1r, sauron 2r"},
        at_war=["sauron"],
        table=["denethors-folly"],
        shadow_dice=["army"],
    )
    assert t.march("minas-tirith", "to:osgiliath").on_table == []


def test_mistake_22_holds_when_the_siege_ends_by_the_fall_of_the_stronghold():
    t = bare(
        {"minas-tirith": "gondor 1r, sauron 2r"},
        at_war=["sauron"],
        table=["denethors-folly"],
        shadow_dice=["army"],
        shadow_rolls="6",
    )
    assert t.attack("minas-tirith", "minas-tirith").on_table == []


def test_mistake_19_a_card_that_destroys_an_army_kills_only_free_peoples_leaders():
    armies = {"dagorlad": "sauron 1r 1n", "noman-lands": "gondor 1r 1l, boromir"}
    t = play("dreadful-spells", armies, shadow_rolls="5")
    assert t.at("noman-lands") == "boromir"
    assert t.casualties == "gondor 1r 1l"


def test_mistake_19_holds_for_nazgul_and_minions():
    t = play("faramirs-rangers", {"osgiliath": "sauron 1r 2n, witch-king"}, free_rolls="6")
    assert t.at("osgiliath") == "nazgul 2, witch-king"


def test_a_hand_is_secret_but_for_its_backs():
    t = table(free_dice=["event"], free_hand=["athelas"])
    seen = t.match.view("shadow")["sides"]["free"]
    assert (seen["hand"], seen["hand_backs"]) == (None, {"character": 1, "strategy": 0})
