"""In every game, a rehearsal tells nothing, and a plan acts only after what it allows."""

import json
from random import Random

import pytest

import ringtable
from ringtable.core.describe import describe_decision
from ringtable.core.language import language
from ringtable.core.plans.following import Autoplay
from ringtable.core.plans.rehearsal import Rehearsal
from tests.support.plans import order_answers

GAMES = [
    ("wotr", {}),
    ("wotr", {"players": 4, "warriors": True, "lords": True}),
    ("cardgame", {"players": 4}),
    ("five-armies", {}),
    ("tcg", {}),
]
NEVER_BY_DEFAULT = {"play", "use", "ability", "general", "battle", "attack", "combat", "tile"}


def rehearsed(match, seat, seed):
    """The rehearsal, and all that it showed."""
    rehearsal, luck, shown = Rehearsal(match, seat), Random(seed), []
    while True:
        shown.append(rehearsal.match.view(seat))
        if rehearsal.end or len(rehearsal.actions) == 3:
            return rehearsal, [shown, rehearsal.actions, rehearsal.end]
        shown.append(describe_decision(rehearsal.match, language("en")))
        rehearsal.choose(luck.choice(rehearsal.match.decision.keys))


@pytest.mark.parametrize(("game", "options"), GAMES)
def test_random_plans_show_no_secret_and_meet_no_card_or_attack(game, options):
    match, luck = ringtable.new_match(game, seed=3, **options), Random(3)
    plans, seen_up_to, followed, lapsed = {}, {}, 0, 0
    for n in range(200):
        if match.over:
            break
        seat = match.decision.seat
        assert set(order_answers(match).values()) <= set(match.decision.keys)
        lapsed += bool(plans.pop(seat, None))
        match.choose(luck.choice(match.decision.keys))
        if not match.over and match.decision.seat != seat:
            rehearsal, shown = rehearsed(match, seat, n)
            assert shown == rehearsed(match.resample(seat, n), seat, n)[1]
            if rehearsal.actions:
                plans[seat] = json.loads(json.dumps(rehearsal.plan([()] * len(rehearsal.actions))))
                seen_up_to[seat] = match.event_count
        before = match.event_count
        autoplay = Autoplay(match, {}, plans, {})
        autoplay.play()
        if autoplay.chosen:
            followed, (planner, _) = followed + 1, autoplay.chosen[0]
            between = match.events(planner)[seen_up_to[planner] : before]
            assert not NEVER_BY_DEFAULT & {event["kind"] for event in between}
            seen_up_to |= {planner: autoplay.match.event_count for planner, _ in autoplay.chosen}
        match, plans = autoplay.match, autoplay.plans
    assert followed >= 3
    assert lapsed >= 1
