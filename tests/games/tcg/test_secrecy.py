"""Nothing that a seat is told or asked depends on what it cannot know."""

import json
import re

import pytest

import ringtable
from ringtable.core.language import language
from ringtable.games.tcg.cards import patterns as like
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.deck import STARTERS
from tests.support.tcg import CARDS, table

TOWERS = [name for name, deck in STARTERS.items() if CARDS[deck.sites[0]].block == "towers"]
FELLOWSHIP = [name for name in STARTERS if name not in TOWERS]
GAMES = [
    {"format": "starter", "decks": FELLOWSHIP[:2]},
    {
        "format": "fellowship_block",
        "decks": ["fotr-aragorn", "fotr-gandalf", "fotr-aragorn"],
        "players": 3,
    },
    {"format": "towers_open", "decks": TOWERS[:2]},
    {"format": "towers_open", "decks": TOWERS[-3:], "players": 3},
]
whole_games = pytest.mark.parametrize("seed", range(len(GAMES)))
SHOWING = {"draw", "shift", "play", "enter", "reveal", "look", "site", "bid", "seating"}
"""The events that bring chance or a secret into the open."""


def begin(seed):
    match = ringtable.new_match("tcg", seed=seed, **GAMES[seed % len(GAMES)])
    return match, ringtable.bot("random", seed)


def codes_in(data):
    return set(re.findall(r"\b[1-6][CURP]\d+\b", json.dumps(data)))


def face_up(match):
    """Read from the true state, and not from what any seat is told."""
    state = match.now.play.state
    codes = {thing.card.code for thing in (*state.things.values(), *state.playing)}
    codes |= {code for stack in state.stacks.values() for _, code in stack}
    return codes | {code for one in state.players.values() for code in one.discard + one.dead}


def shown_by_a_card(event, seat):
    kind, data = event["kind"], event["data"]
    fetched = kind == "shift" and (data["origin"], data["zone"]) == ("deck", "hand")
    return fetched or kind in ("reveal", "site") or (kind == "look" and data["seat"] == seat)


@pytest.mark.slow
@whole_games
def test_a_whole_game_names_no_card_that_a_seat_has_not_seen(seed):
    match, bot = begin(seed)
    wording = match.game.wording(language("en"), match.options)
    known = {None: set()} | {
        seat: codes_in(STARTERS[deck].to_json())
        for seat, deck in zip(match.seats, match.options["decks"], strict=True)
    }
    told = 0
    while not match.over:
        for seat, seen in known.items():
            events = match.events(seat, told)
            seen |= face_up(match) | codes_in([e for e in events if shown_by_a_card(e, seat)])
            keys = match.decision.keys if match.decision.seat == seat else ()
            assert codes_in([match.view(seat), events, keys]) <= seen, seat
        told = match.event_count
        match.choose(bot.choose(match))
    for seat, seen in known.items():
        log = " ".join([wording.event(event) for event in match.events(seat)[:told]])
        unseen = set().union(*known.values()) - seen
        titles = " ".join([CARDS[code].title for code in seen])
        secret = {CARDS[code].title for code in unseen if CARDS[code].title not in titles}
        assert secret
        assert not [title for title in secret if title in log], seat


@pytest.mark.slow
@whole_games
def test_who_is_asked_next_depends_on_no_secret(seed):
    match, bot = begin(seed)
    compared = 0
    while not match.over:
        key, since = bot.choose(match), match.event_count
        seat = (*match.seats, None)[match.step % (len(match.seats) + 1)]
        twin = match.resample(seat, since)
        match.choose(key)
        if key not in twin.decision.keys:
            continue
        twin.choose(key)
        one, other = [game.events(seat, since) for game in (match, twin)]
        if match.over or (one != other and SHOWING & {event["kind"] for event in one + other}):
            continue
        asked = [(game.decision.seat, game.decision.kind) for game in (match, twin)]
        assert (one, asked[0], match.view(seat)) == (other, asked[1], twin.view(seat))
        assert match.decision.seat != seat or match.decision.keys == twin.decision.keys
        compared += 1
    assert compared > 10


def test_holding_a_response_that_costs_cards_changes_nothing_that_others_see(rewrite):
    rewrite("intimidate", like.shield(a.COMPANION, like.from_hand(1)))

    def asked(hand):
        match = table("gimli goblin-marksman", "archery", hand=hand, spare=False).match
        while match.decision.kind != "arrow":
            match.choose("pass")
        match.choose(match.decision.keys[-1])
        return match.decision.seat, match.decision.kind

    assert asked("intimidate") == asked("dwarf-guard")


def test_a_fresh_deal_makes_up_a_deck_from_what_it_has_shown_and_not_from_its_list():
    def guess(deck):
        match = ringtable.new_match("tcg", seed=1, decks=[TOWERS[0], deck], format="towers_open")
        return match.resample("p1", 1).now.play.state.players["p2"]

    one, other = next(
        (one, other)
        for one in TOWERS
        for other in TOWERS
        if one != other and STARTERS[one].ring_bearer == STARTERS[other].ring_bearer
        if len(STARTERS[one].cards) == len(STARTERS[other].cards)
    )
    assert guess(one) == guess(other)
    assert any(set(guess(one).deck) <= set(deck.cards) for deck in STARTERS.values())
