"""A problem report of a running game shows its seat the same, and holds no secret of another."""

import os
import random
import re
from collections import Counter

import pytest

import ringtable
from benchmarks import tcg_decks
from ringtable.core.chance import Chance
from ringtable.core.match import Match
from ringtable.core.play import Mismatch
from ringtable.core.records import history
from ringtable.core.step import RunningStep
from ringtable.games.wotr.set_up import content_for
from tests.support.matches import play, reloaded
from tests.support.set_ups import SET_UPS, moments

pytestmark = pytest.mark.slow
SEED = int(os.environ.get("PROPERTY_SEED", "0"))
"""Another number tries other moments."""
REPORTS = 8
PRYING = r"Top\(|AtRandom|Reveal\(|Arrange|'deck'|'top'|'bottom'"


def sight(match, seat):
    decision = match.decision
    keys = decision.keys if decision.seat == seat else None
    return match.view(seat), match.events(seat), decision.seat, decision.kind, keys


def facts(data, path=()):
    """Each value with the place that it stands in, whatever the order of a list."""
    if isinstance(data, dict):
        return {fact for name, value in data.items() for fact in facts(value, (*path, name))}
    if isinstance(data, list):
        return {fact for value in data for fact in facts(value, path)}
    return {(path, data)}


def assert_alike(one, other, seat):
    """What every report of one says, and no report of the other, would tell them apart."""

    def said(match):
        reports = [history.without_secrets(match, seat, SEED + n) for n in range(REPORTS)]
        return Counter(fact for r in reports for fact in facts(r.record(False)["steps"][-1]))

    assert sight(one, seat) == sight(other, seat)
    here, there = said(one), said(other)
    assert [fact for fact in here | there if abs(here[fact] - there[fact]) == REPORTS] == []


def look_alikes(match, seat, dice):
    """Pairs that differ in what the seat cannot know: in the deal, and in another's choice."""
    start = match.now.start.copy()
    match.game.redeal(start, seat, Chance.seeded(SEED))
    try:
        now = RunningStep(match.game, start, Chance.seeded(SEED), match.now.play.entries)
        pairs = [(match, Match(match.game, match.options, match.past.copy(), now, {}))]
    except Mismatch:
        pairs = []
    if len(match.decision.keys) > 1:
        pairs.append([play(match.clone(), key) for key in dice.sample(match.decision.keys, 2)])
    going_on = [(one, other) for one, other in pairs if not one.over and not other.over]
    return [(one, other) for one, other in going_on if sight(one, seat) == sight(other, seat)]


@pytest.mark.parametrize("name", SET_UPS)
def test_a_report_shows_the_same_position_and_decision(name):
    dice = random.Random(SEED)
    for kind, found in sorted(moments(name).items()):
        for match in dice.sample(found, min(len(found), 2)):
            for seat in (match.decision.seat, dice.choice([*match.seats, None])):
                report = reloaded(history.without_secrets(match, seat, SEED))
                report.check()
                assert sight(report, seat) == sight(match, seat), (kind, seat)


@pytest.mark.parametrize("name", SET_UPS)
def test_reports_do_not_tell_apart_games_that_look_alike(name):
    dice, pairs = random.Random(SEED), []
    for _, found in sorted(moments(name).items()):
        match = dice.choice(found)
        seat = dice.choice([one for one in (*match.seats, None) if one != match.decision.seat])
        pairs += [(*pair, seat) for pair in look_alikes(match, seat, dice)]
    assert len(pairs) >= 3
    for pair in dice.sample(pairs, 3):
        assert_alike(*pair)


@pytest.mark.parametrize("seed", range(3))
def test_a_report_follows_trading_cards_that_show_and_search_hidden_piles(seed):
    dice = random.Random(SEED + seed)
    prying = [c for c in tcg_decks.CARDS.values() if re.search(PRYING, repr(c.rules))]
    cards = dice.sample(prying, 14)
    format, block = tcg_decks.format_for(cards[0], dice)
    decks = [tcg_decks.build(cards, format, block, dice).to_json() for _ in range(2)]
    match, tried = ringtable.new_match("tcg", seed, format=format.id, decks=decks), set()
    while not match.over and match.turn < 7:
        keys, kinds = match.decision.keys, {event[0].name for event in match.now.play.events}
        case = (match.decision.kind, *sorted(kinds & {"shift", "shift-unseen", "reveal", "look"}))
        for seat in () if case in tried else (*match.seats, None):
            report = history.without_secrets(match, seat, SEED)
            report.check()
            assert sight(report, seat) == sight(match, seat), (case, seat)
        tried.add(case)
        eager = [key for key in keys if key.startswith(("play:", "use:", "accept", "bid:0"))]
        match.choose(dice.choice(eager if eager and dice.random() < 0.85 else keys))
    assert len(tried) >= 6


def secret_choices(game, kind, **options):
    """Two games, after the first and the last option of the first such decision that is secret."""
    for seed in range(3, 30):
        match, bot = ringtable.new_match(game, seed, **options), ringtable.bot("random", seed)
        while decision := match.decision:
            keys = [key for key in decision.keys if ":" in key]
            for key in keys[:0:-1] if decision.kind == kind else ():
                pair = [play(match.clone(), one) for one in (keys[0], key)]
                if sight(pair[0], None) == sight(pair[1], None):
                    return decision.seat, pair
            match.choose("exchange" if "exchange" in decision.keys else bot.choose(match))
    raise AssertionError(f"no game had a secret {kind}")


@pytest.mark.parametrize(
    ("game", "kind", "options"),
    [
        ("tcg", "bid", {"format": "fellowship_block"}),
        ("five-armies", "maneuver", {}),
        ("wotr", "hand-limit", {"players": 4}),
        ("wotr", "give", {"players": 4}),
        ("wotr", "combat-card", {"warriors": True}),
    ],
)
def test_a_report_keeps_a_secret_choice_of_the_unfinished_step(game, kind, options):
    chooser, pair = secret_choices(game, kind, **options)
    for seat in [one for one in (*pair[0].seats, None) if one != chooser]:
        assert sight(history.without_secrets(pair[0], seat, SEED), seat) == sight(pair[0], seat)
        assert_alike(*pair, seat)


def test_a_report_does_not_say_which_cards_the_opponents_exchanged():
    giver, pair = secret_choices("wotr", "give", players=4)
    for match in pair:
        step = match.step
        while match.step == step:
            match.choose(match.decision.keys[0])
    assert_alike(*pair, "saruman" if giver in ("gondor", "rohan") else "gondor")


def drawn_after_a_reshuffle(card, drawn):
    """The card looks at three of a deck that has one left, so the open discards come back."""
    content = content_for({"warriors": True})
    side = content.cards[card].side
    deck = [c.id for c in content.cards.values() if (c.side, c.deck) == (side, "faction")]
    last, *played = [name for name in deck if name != card]
    position = {
        "to_act": side,
        "dice": {side: ["event", "event"]},
        "hands": {side: [card]},
        "played": played,
        "chance": {f"{side}-faction": [last, *played[drawn]]},
    }
    match = ringtable.new_match("wotr", 1, warriors=True, position=position)
    return play(match, "die:event", f"card:{card}")


@pytest.mark.parametrize(
    ("card", "seat"), [("by-chance-or-by-foresight", "shadow"), ("servants-of-sauron", "free")]
)
def test_a_report_does_not_say_what_was_drawn_after_a_faction_deck_was_reshuffled(card, seat):
    pair = [drawn_after_a_reshuffle(card, drawn) for drawn in (slice(0, 2), slice(-2, None))]
    assert "reshuffle" in [event["kind"] for event in pair[0].events(seat)]
    while pair[0].step == 0:
        for onlooker in (seat, None):
            report = history.without_secrets(pair[0], onlooker, SEED)
            assert sight(report, onlooker) == sight(pair[0], onlooker)
            assert_alike(*pair, onlooker)
        pair = [play(match, match.decision.keys[0]) for match in pair]
