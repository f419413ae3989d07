"""The auction for sides, and Dwarven Rings (docs/rulings/bidding.md)."""

from collections import Counter

import pytest

import ringtable
from ringtable.bots.arena import Contest, play_game, summarise
from ringtable.core.describe import describe_events
from ringtable.core.language import language
from ringtable.core.records import history
from tests.support.matches import about, as_seen, play, reloaded

KEPT, SWAPPED = {"free": "free", "shadow": "shadow"}, {"free": "shadow", "shadow": "free"}


def auction(stake="tokens", first="free", **options):
    position = {"chance": {"first-bidder": [first]}}
    return ringtable.new_match("wotr", 1, position, bidding=stake, **options)


def held(match, side):
    return match.view()["tokens"][side]["held"]


def test_the_lot_picks_who_names_a_side_and_any_number_may_open():
    firsts = {ringtable.new_match("wotr", n, bidding="tokens").decision.seat for n in range(12)}
    assert firsts == {"free", "shadow"}
    match = auction()
    assert match.decision.keys == ("side:shadow", "side:free")
    keys = play(match, "side:shadow").decision.keys
    assert keys == (*[f"bid:{n}" for n in range(21)], "bid:unlimited")


def test_each_bid_is_higher_by_any_step_and_no_card_is_drawn_meanwhile():
    match = play(auction("dwarven-rings"), "side:shadow", "bid:0", "bid:3")
    assert (match.decision.seat, match.sides_open, match.players) == ("free", True, KEPT)
    assert match.decision.keys == (*[f"bid:{n}" for n in range(4, 51)], "no-bid")
    assert [match.view(seat)["sides"][seat]["hand"] for seat in match.seats] == [[], []]


@pytest.mark.parametrize(
    ("first", "keys", "players", "rings"),
    [
        ("free", "side:shadow bid:2", SWAPPED, {"free": 2, "shadow": 0}),
        ("free", "side:shadow bid:2 bid:3", KEPT, {"free": 3, "shadow": 0}),
        ("shadow", "side:shadow bid:0", KEPT, {"free": 0, "shadow": 0}),
        ("shadow", "side:free bid:1", SWAPPED, {"free": 0, "shadow": 1}),
    ],
)
def test_the_last_bidder_takes_the_side_and_the_other_the_price(first, keys, players, rings):
    match = play(auction("dwarven-rings", first), *keys.split(), "no-bid")
    assert (match.players, match.view()["dwarven_rings"]) == (players, rings)
    assert (match.seat_of("free"), match.sides_open) == (players["free"], False)
    assert (reloaded(match).players, as_seen(reloaded(match))) == (players, as_seen(match))


def test_tokens_are_split_evenly_and_an_odd_one_is_picked_before_any_card():
    match = play(auction(), "side:shadow", "bid:3", "no-bid")
    assert (match.decision.seat, match.view("free")["sides"]["free"]["hand"]) == ("free", [])
    play(match, "token:free-draw")
    assert held(match, "free") == ["free-advance", "free-draw", "free-draw"]
    assert [line["text"] for line in describe_events(match, None, language("en"))[:3]] == [
        "The lot decides that Player 1 bids first.",
        "Player 1 offers 3 Action tokens to play the Shadow.",
        "Player 1 plays the Shadow. Player 2 plays the Free Peoples, and gets 3 Action tokens.",
    ]


def test_an_unlimited_bid_must_be_accepted():
    match = play(auction(), "side:free", "bid:1", "bid:unlimited")
    assert (match.players, match.view()["tokens"]["shadow"]["unlimited"]) == (SWAPPED, True)


def test_the_auction_comes_before_the_councils_secrets():
    match = play(auction(lords=True, council=True), "side:shadow", "bid:2")
    assert not match.view("free")["lords"]["picks"]
    play(match, "no-bid")
    assert (match.decision.seat, match.players) == ("free", SWAPPED)
    secret = {"lords": {"hidden": ["boromir"]}}
    with pytest.raises(ringtable.BadOption, match="has a secret"):
        ringtable.new_match("wotr", 1, secret, bidding="tokens", lords=True, council=True)


def test_no_one_goes_back_into_a_finished_auction():
    match = play(auction(), "side:shadow", "bid:1")
    assert match.can_undo("free")
    assert history.take_back(match, "free").decision.kind == "bid-side"
    play(match, "no-bid")
    for seat in match.seats:
        assert not match.can_undo(seat)
        with pytest.raises(ringtable.IllegalChoice):
            history.take_back(match, seat)
    assert history.take_back(play(match, "token:free-draw"), "free").players == SWAPPED


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"bidding": "tokens", "players": 3}, "bidding is for two players"),
        ({"bidding": "dwarven-rings", "players": 4}, "bidding is for two players"),
        ({"bidding": "rings"}, "must be one of none, tokens, dwarven-rings"),
        ({"bidding": "tokens", "dwarven_rings": {"free": 1}}, "leave out dwarven_rings"),
        ({"dwarven_rings": {"free": "unlimited"}}, "free must be from 0 to 50, not 'unlimited'"),
        ({"dwarven_rings": 3}, "must be like {'free': 2}"),
        ({"bidding": "tokens", "position": {"hands": {"free": ["athelas"]}}}, "has a secret"),
        ({"bidding": "tokens", "position": {"phase": "allocation"}}, "turn's first phase"),
    ],
)
def test_refusals(options, message):
    with pytest.raises(ringtable.BadOption) as refusal:
        ringtable.new_match("wotr", **options)
    assert message in str(refusal.value)


FREE_ROLL = ["character", "character", "muster", "muster-army"]
SHADOW_ROLL = ["army", "army", "eye", "event", "event"]


def rolled(free=(), shadow=(), seed=1, options=None, position=None, **rings):
    """Two dice are set aside for the Hunt. `free` and `shadow` come after the roll."""
    chance = {"free-dice": [*FREE_ROLL, *free], "shadow-dice": [*SHADOW_ROLL, *shadow]}
    position = {"phase": "allocation", **(position or {})}
    position["chance"] = chance | position.get("chance", {})
    rings = {side.removesuffix("_rings"): count for side, count in rings.items()}
    match = ringtable.new_match("wotr", seed, position, dwarven_rings=rings, **options or {})
    return play(match, "hunt:2")


def side(match, name):
    return match.view()["sides"][name]


def test_a_die_takes_one_ring_a_turn_and_a_used_ring_is_gone():
    match = rolled(free=["will-of-the-west", "event"], free_rings=5)
    play(match, "reroll:character", "reroll:character")
    assert match.decision.keys == ("reroll:muster", "reroll:muster-army", "done")
    play(match, "done")
    assert side(match, "free")["dice"] == ["event", "muster", "muster-army", "will-of-the-west"]
    assert (match.view()["dwarven_rings"]["free"], side(match, "free")["rings"]) == (3, 3)
    assert match.decision.kind == "action"
    assert "elven-ring" in match.decision.keys


def test_a_rolled_eye_leaves_the_hunt_box_and_a_new_one_enters_it():
    match = play(rolled(shadow=["character", "eye"], shadow_rings=3), "reroll:eye")
    assert (side(match, "shadow")["hunt_box"], "reroll:eye" in match.decision.keys) == (2, False)
    play(match, "reroll:event")
    assert (side(match, "shadow")["hunt_box"], "reroll:eye" in match.decision.keys) == (3, False)


def test_an_army_or_muster_may_stop_at_muster_army_or_roll_on():
    match = play(rolled(shadow=["muster-army", "muster"], shadow_rings=1), "reroll:army")
    assert "muster-army" in side(play(match.clone(), "face:muster-army"), "shadow")["dice"]
    assert side(play(match, "roll-on"), "shadow")["dice"] == ["army", "event", "event", "muster"]


@pytest.mark.parametrize(
    ("face", "chances"),
    [
        ("character", dict.fromkeys(["muster", "muster-army", "event", "will-of-the-west"], 1 / 4)),
        ("muster-army", {"character": 2 / 4, "event": 1 / 4, "will-of-the-west": 1 / 4}),
    ],
)
def test_a_die_rolls_past_what_it_showed(face, chances):
    matches = [play(rolled(seed=n, free_rings=1), f"reroll:{face}") for n in range(120)]
    found = Counter(match.events()[-1]["data"]["to"] for match in matches)
    assert found == {to: about(chance, 120) for to, chance in chances.items()}


def test_the_free_peoples_decide_first_and_a_team_by_one_seat():
    match = rolled(free_rings=1, shadow_rings=1, options={"players": 4})
    assert (match.decision.kind, match.decision.seat) in (
        ("dwarven-ring", "gondor"),
        ("dwarven-ring", "rohan"),
    )
    assert play(match, "done").decision.seat in ("witch-king", "saruman")


def test_a_keepers_die_takes_no_ring():
    elrond = {"armies": {"rivendell": "elves 2e, elrond"}, "chance": {"vilya-die": ["event"]}}
    position = elrond | {"lords": {"dice": ["vilya"]}}
    match = rolled(free_rings=1, options={"lords": True}, position=position)
    assert "event" in side(match, "free")["dice"]
    assert "reroll:event" not in match.decision.keys


@pytest.mark.parametrize("stake", ["tokens", "dwarven-rings"])
def test_the_bots_bid_a_little_for_the_shadow_and_spend_what_they_get(stake):
    match, bot = auction(stake), ringtable.bot("heuristic", 1)
    assert bot.choose(play(match.clone(), "side:free", "bid:0")) == "no-bid"
    spent = set()
    while not match.over and not spent:
        match.choose(bot.choose(match))
        spent = {event["kind"] for event in match.events()} & {"use-token", "dwarven-ring"}
    bidding = match.view()["bidding"]
    assert (bidding["prize"], bool(spent)) == ("shadow", True)
    assert 1 <= bidding["bids"][-1]["amount"] <= 3


def test_the_search_bids_as_the_heuristic_does():
    searched, plain = auction("tokens"), auction("tokens")
    while plain.sides_open:
        searched.choose(ringtable.bot("search", 1, nodes=3).choose(searched))
        plain.choose(ringtable.bot("heuristic", 1).choose(plain))
    assert searched.view()["bidding"] == plain.view()["bidding"]
    assert plain.view()["bidding"]["bids"]


def test_the_arena_credits_the_bot_that_really_played_the_side():
    contest = Contest("wotr", ("random", "heuristic"), options={"bidding": "tokens"})
    outcome = play_game(contest, 0)
    assert (outcome.bots, outcome.winning_sides) == ({"free": 1, "shadow": 0}, ("free",))
    [_, heuristic] = summarise(contest, [outcome], 1)["ratings"]
    assert (heuristic["wins"], heuristic["sides"]["free"]) == (1, {"games": 1, "wins": 1})
