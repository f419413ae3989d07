"""A seat acts for its own nations, Minions and cards (chapter XI)."""

import pytest

import ringtable
from ringtable.games.wotr.cards.catalogue import base_content
from ringtable.games.wotr.expansions.teams.seats import seat_of
from tests.games.wotr.warriors.printed import EVENTS, FACTION_EVENTS
from tests.support.warriors import CARDS, acting
from tests.support.wotr import bare

OWN_CARDS = {
    "gondor": """a-power-too-great celeborns-galadhrim cirdans-ships dead-men-of-dunharrow
        faramirs-rangers guards-of-the-citadel house-of-the-stewards imrahil-of-dol-amroth
        kindred-of-glorfindel thranduils-archers""",
    "rohan": """book-of-mazarbul dain-ironfoots-guard eomer-son-of-eomund fear-fire-foes
        grimbeorn-the-old-son-of-beorn king-brands-men paths-of-the-woses riders-of-theoden
        swords-in-eriador the-power-of-tom-bombadil the-red-arrow""",
    "witch-king": """grond-hammer-of-the-underworld hill-trolls monsters-roused olog-hai
        orcs-multiplying-again pits-of-mordor return-of-the-witch-king
        shadows-on-the-misty-mountains the-black-captain-commands the-king-is-revealed""",
    "saruman": """a-new-power-is-rising corsairs-of-umbar half-orcs-and-goblin-men
        horde-from-the-east many-kings-to-the-service-of-mordor rage-of-the-dunlendings
        the-fighting-uruk-hai the-palantir-of-orthanc wormtongue""",
}


def refused(t, key, reason):
    with pytest.raises(ringtable.IllegalChoice, match=reason):
        t.match.choose(key)


@pytest.mark.parametrize("seat", OWN_CARDS)
def test_whose_card_each_is(seat):
    cards = base_content().cards.values()
    assert {card.id for card in cards if seat_of(card) == seat} == set(OWN_CARDS[seat].split())


def test_of_the_expansions_cards_only_the_one_that_recruits_nazgul_is_a_seats():
    seats = {name: seat_of(CARDS[name]) for name in [*EVENTS, *FACTION_EVENTS]}
    assert {name: s for name, s in seats.items() if s} == {"great-winged-creatures": "witch-king"}


def test_a_partners_event_is_refused():
    cards = ["riders-of-theoden", "guards-of-the-citadel", "athelas"]
    t = acting("gondor", "event", hands={"gondor": cards})
    assert t.offered("card") == set(cards[1:])
    refused(t, "card:riders-of-theoden", "Its event is your partner's")


def test_a_partners_event_serves_in_battle():
    armies = {"dagorlad": "gondor 1r", "noman-lands": "sauron 1r"}
    t = acting("gondor", "muster-army", armies, hands={"gondor": ["king-brands-men"]})
    assert "card:king-brands-men" in t.choose("army:dagorlad", "attack:noman-lands").keys


def played(seat, card, armies=None, **position):
    return acting(seat, "event", armies, hands={seat: [card]}, **position).choose(f"card:{card}")


def test_the_red_arrow_is_for_the_seat_whose_nation_it_raises():
    t = acting("gondor", "event", hands={"gondor": ["the-red-arrow"]}, at_war=["gondor"])
    refused(t, "card:the-red-arrow", "Its event is your partner's")
    t = played("rohan", "the-red-arrow", at_war=["gondor"]).choose("recruit:rohan-elite")
    assert (t.politics("rohan").steps_to_war, t.at("edoras")) == (2, "rohan 1e 1l")


@pytest.mark.parametrize(
    ("seat", "gorgoroth", "nurn"),
    [("saruman", "southrons 5r", {}), ("witch-king", {}, "sauron 5r")],
)
def test_a_card_for_both_seats_recruits_only_for_its_players_nation(seat, gorgoroth, nurn):
    t = played(seat, "musterings-of-long-planned-war")
    assert (t.at("gorgoroth"), t.at("nurn")) == (gorgoroth, nurn)


@pytest.mark.parametrize(("seat", "steps"), [("gondor", [3, 2, 3]), ("rohan", [2, 3, 2])])
def test_a_card_for_both_seats_activates_all_but_advances_only_its_players_nations(seat, steps):
    t = played(seat, "there-and-back-again", {"erebor": "gimli"}, at_war=[])
    t.choose("join:peregrin", "to:trollshaws", "guide:strider")
    nations = [t.politics(nation) for nation in ("dwarves", "elves", "north")]
    assert nations == [(True, n) for n in steps]


@pytest.mark.parametrize(("seat", "army"), [("gondor", "rohan 1r"), ("rohan", "rohan 1e")])
def test_the_grey_company_raises_no_elite_for_the_partner(seat, army):
    t = played(seat, "the-grey-company", {"edoras": "rohan 1r, strider"})
    assert t.at("edoras") == f"{army}, strider"


def test_a_card_that_offers_a_choice_offers_ones_own():
    t = acting("gondor", "muster", hands={"gondor": ["wisdom-of-elrond"]}, at_war=[])
    assert t.choose("card:wisdom-of-elrond").offered("nation") == {"gondor", "elves"}
    armies = {"nurn": "sauron 1r", "khand": "southrons 1r", "umbar": "southrons 1r"}
    t = acting("saruman", "army", armies, hands={"saruman": ["the-shadow-is-moving"]})
    assert t.choose("card:the-shadow-is-moving").offered("army") == {"khand", "umbar"}


@pytest.mark.parametrize(
    ("seat", "own", "partners"),
    [
        ("gondor", {"gondor", "elves"}, "rohan"),
        ("rohan", {"rohan", "north", "dwarves"}, "elves"),
        ("witch-king", {"sauron"}, "isengard"),
        ("saruman", {"isengard", "southrons"}, "sauron"),
    ],
)
def test_only_its_own_seat_moves_a_nation_toward_war(seat, own, partners):
    t = acting(seat, "muster", at_war=[])
    assert t.offered("advance") == own
    refused(t, f"advance:{partners}", "This nation is your partner's")


def test_a_companion_moves_his_nation_for_either_seat():
    t = acting("rohan", "event", {"minas-tirith": "boromir"}, at_war=[])
    assert t.choose("ability:boromir").politics("gondor").steps_to_war == 1


@pytest.mark.parametrize(
    ("seat", "own", "partners"),
    [
        ("gondor", "lorien", "dale"),
        ("saruman", "umbar", "barad-dur"),
        ("witch-king", "nurn", "orthanc"),
    ],
)
def test_only_its_own_seat_recruits_for_a_nation(seat, own, partners):
    t = acting(seat, "muster")
    refused(t, f"muster:{partners}", "This nation is your partner's")
    t.choose(f"muster:{own}")
    t.choose(next(key for key in t.keys if key.endswith("regular")))
    assert t.asked == (seat, "second-muster")
    refused(t, f"muster:{partners}", "This nation is your partner's")


def test_a_partners_army_is_refused_first_or_second():
    t = acting(
        "rohan", "muster-army", {"dale": "north 1r", "bree": "north 1r", "lorien": "elves 1r"}
    )
    refused(t, "army:lorien", "Your partner commands this Army")
    t.choose("army:dale", "to:erebor")
    assert t.offered("army") == {"bree"}
    refused(t, "army:lorien", "Your partner commands this Army")


def test_a_refusal_tells_a_settlement_from_the_army_in_it():
    t = acting("gondor", "muster-army", {"folde": "gondor 1r", "pelargir": "rohan 1r"})
    refused(t, "muster:folde", "This nation is your partner's")
    refused(t, "army:pelargir", "Your partner commands this Army")


def test_each_brings_in_and_uses_his_own_minions():
    position = {"fellowship": {"region": "morannon", "mordor": 0}}
    t = acting("witch-king", "muster", {"nurn": "sauron 1r"}, **position)
    assert t.offered("enter") == {"witch-king", "mouth-of-sauron"}
    refused(t, "enter:saruman", "This Minion is your partner's")
    assert acting("saruman", "muster", {"nurn": "sauron 1r"}).offered("enter") == {"saruman"}
    minions = {"orthanc": "saruman", "nurn": "mouth-of-sauron"}
    assert acting("saruman", "muster", minions).offered("ability") == {"saruman"}
    assert acting("witch-king", "muster", minions).offered("ability") == {"mouth-of-sauron"}


def test_saruman_flies_the_nazgul_but_not_their_lord_nor_walks_the_mouth():
    t = acting("saruman", "character", {"nurn": "nazgul 1, witch-king, mouth-of-sauron"})
    assert t.offered("walk") == set()
    assert t.choose("fly:nurn", "to:bree").at("nurn") == "witch-king, mouth-of-sauron"


def test_a_minion_marches_with_the_partners_army_that_he_stands_in():
    t = acting("saruman", "army", {"khand": "southrons 1r, witch-king"})
    assert t.choose("army:khand", "to:far-harad").place("witch-king") == "far-harad"


def test_a_nations_own_seat_picks_its_loss_to_stormcrow():
    position = {"hands": {"saruman": ["stormcrow"]}, "fellowship": {"region": "bree"}, "at_war": []}
    t = acting("saruman", "muster", {"dale": "north 1r", "bree": "north 1r"}, **position)
    assert t.choose("card:stormcrow").asked == ("rohan", "give-up-where")


def test_with_three_the_lone_player_draws_and_holds_as_in_a_game_of_two():
    four = ["bilbos-song", "elven-cloaks", "axe-and-bow", "athelas"]
    t = bare(players=3, turn=2, free_hand=four)
    t.choose("draw:strategy", "draw:strategy")
    assert t.side("free")["hand_backs"] == {"character": 5, "strategy": 1}
    assert t.asked[1] == "exchange"
    assert t.choose("decline").asked == ("free", "fellowship")
