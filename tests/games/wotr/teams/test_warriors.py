"""The expansion's rules for teams (its chapter II)."""

import pytest

from tests.support.warriors import acting, board, commander, figures, hand, warriors

THREE = ["the-dark-door", "fathers-of-trees", "wraiths-of-fear"]
DRAWN = {"free-faction": ["march-of-the-ents"], "shadow-faction": ["black-sails"]}
SHIPS, FORGOIL = "ships-of-great-draught", "death-to-the-forgoil"
both_shadows = pytest.mark.parametrize("seat", ["witch-king", "saruman"])


def playing(seat, card, armies=None, **position):
    position["hands"] = {seat: [card]} | position.get("hands", {})
    position.setdefault("warriors", {})
    t = acting(seat, "event", armies, fellowship={"companions": ["legolas"]}, **position)
    return t.choose(f"card:{card}")


def test_only_the_leader_draws_a_faction_card_and_may_pass_one_on():
    t = board(players=4, chance=DRAWN, hands={"gondor": THREE[:1]})
    assert (t.asked[0], t.offered("give")) == ("gondor", {"march-of-the-ents", THREE[0]})
    assert t.choose(f"give:{THREE[0]}").asked == ("witch-king", "pass-card")
    backs = [
        own["hand_backs"]["faction"] for own in t.choose("decline").view["team"]["seats"].values()
    ]
    assert (backs, THREE[0] in hand(t, "rohan")) == ([1, 1, 1, 0], True)
    assert THREE[0] not in f"{t.match.events('saruman')}{t.match.events()}"


def test_a_partner_holds_three_faction_cards_and_the_lone_player_four():
    t = board(players=4, chance=DRAWN, hands={"rohan": THREE})
    t.choose("give:march-of-the-ents", "decline")
    assert (t.asked[0], t.offered("discard")) == ("rohan", {*THREE, "march-of-the-ents"})
    t = board(players=3, chance=DRAWN, free_hand=THREE).choose("decline")
    assert (t.asked[1], t.side("free")["hand_backs"]["faction"]) == ("exchange", 4)


def test_the_limits_are_kept_after_an_exchange():
    t = board(
        players=4,
        hands={"gondor": ["the-stone-of-erech"], "rohan": THREE, "saruman": []},
        chance=DRAWN | {"free-strategy": ["the-red-arrow", "cirdans-ships"]},
    )
    t.choose("decline", "decline", "exchange", "exchange", "give:the-stone-of-erech")
    assert t.choose("give:cirdans-ships").asked == ("rohan", "hand-limit")


@both_shadows
def test_either_uses_the_faction_die_and_cards_for_any_faction(seat):
    armies = {"umbar": "corsairs 1", "moria": "spiders 1"}
    t = acting(seat, "faction-wild", armies, warriors={}, hands={seat: ["armed-by-saruman"]})
    assert t.offered("reinforce") == {"corsairs", "spiders"}
    assert t.choose("card:armed-by-saruman").view["sides"]["shadow"]["table"] == [
        "armed-by-saruman"
    ]


@both_shadows
def test_either_moves_a_faction_that_stands_with_the_partners_army(seat):
    t = playing(seat, "the-craft-of-shelob", {"moria": "sauron 1r, spiders 1"})
    assert figures(t.choose("from:moria", "to:hollin"), "spiders") == {"hollin": 1}


@pytest.mark.parametrize(
    ("card", "army"), [(SHIPS, "southrons 1r, corsairs 1"), (FORGOIL, "isengard 1r, dunlendings 1")]
)
def test_a_faction_card_commands_only_ones_own_army(card, army):
    armies = {"west-harondor": army, "pelargir": "gondor 1r"}
    assert playing("witch-king", card, armies).idle
    assert not playing("saruman", card, armies).idle


def test_a_mixed_army_that_sails_attacks_as_one():
    armies = {"umbar": "southrons 2r, sauron 1r, corsairs 2", "pelargir": "gondor 1r"}
    t = playing("saruman", SHIPS, armies).choose("do:attack", "to:west-harondor", "attack:pelargir")
    assert t.view["battle"]["sides"]["shadow"]["dice"] == 3


def test_avenging_dunlendings_give_the_army_back_for_the_advance():
    armies = {"dagorlad": "sauron 1r, dunlendings 2", "noman-lands": "rohan 1r"}
    t = playing("witch-king", FORGOIL, armies, shadow_rolls="6").choose("attack:noman-lands")
    assert t.asked == ("witch-king", "advance")
    assert commander(t.choose("to:noman-lands"), "shadow", "noman-lands") == "witch-king"


def test_the_commander_calls_a_faction():
    armies = {"dagorlad": "isengard 1r, spiders 1", "noman-lands": "rohan 1r"}
    t = acting("saruman", "army", armies, warriors=warriors(eagles={"nurn": 1}))
    t.choose("army:dagorlad", "attack:noman-lands", "card:webs-of-shadow")
    assert (t.asked[0], "card:out-of-the-high-airs" in t.keys) == ("rohan", True)


def test_borne_up_on_the_wind_brings_only_ones_own_units():
    armies = {"west-harondor": "southrons 1r, corsairs 1", "pelargir": "gondor 1r"}
    armies |= {"umbar": "southrons 1r", "south-ithilien": "sauron 1r"}
    t = acting("saruman", "army", armies, warriors={}).choose("army:west-harondor")
    t.choose("attack:pelargir", "card:borne-up-on-the-wind", "spend:west-harondor")
    assert t.offered("bring") == {"umbar:southrons-regular"}


def test_a_partners_face_down_discard_cannot_be_taken_back():
    discards = {"saruman": ["evil-things"], "witch-king": ["black-sails"]}
    t = playing("saruman", "his-will-and-his-malice", discards=discards, played=["wild-hillmen"])
    assert t.offered("take") == {"evil-things", "wild-hillmen"}


def test_a_partner_does_not_see_the_known_end_of_the_deck():
    t = playing("rohan", "by-chance-or-by-foresight", chance={"free-faction": THREE})
    assert t.match.view("gondor")["warriors"]["looking_at"] == []
    t.choose(f"keep:{THREE[0]}", f"top:{THREE[1]}")
    assert t.match.view("rohan")["warriors"]["deck_top"] == THREE[1:]
    assert not any(c in f"{t.match.view('gondor')}{t.match.events('gondor')}" for c in THREE)


def test_the_commander_answers_a_factions_attack():
    armies = {"fangorn": "gimli", "fords-of-isen": "isengard 3r, dunlendings 2"}
    position = {"table": ["armed-by-saruman"], "warriors": warriors(ents={"fangorn": 2})}
    t = playing("rohan", "march-of-the-ents", armies, free_rolls="4", **position)
    assert t.choose("attack:fords-of-isen").asked == ("saruman", "shield")
    armies = {"lamedon": "strider", "pelargir": "southrons 1r, corsairs 1"}
    t = playing("rohan", "wraiths-of-fear", armies, warriors=warriors(dead={"lamedon": 2}))
    assert t.choose("attack:pelargir", "cease").asked == ("saruman", "rout")
    assert t.choose("retreat:osgiliath").asked == ("saruman", "ships-follow")
