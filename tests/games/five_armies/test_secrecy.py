"""Nobody knows a face-down token, and a picked maneuver is its side's alone."""

import json

import pytest

from tests.support.five_armies import attack, start, use
from tests.support.matches import as_seen


def test_nothing_that_anybody_sees_depends_on_a_face_down_tokens_face():
    def placed(face):
        t = start(
            dice={"free": ["muster"] * 2}, active=["thranduil"], chance={"elves-token": [face]}
        )
        t.choose("general:thranduil do:2 at:camp done die:muster")
        return t, [as_seen(t.match), t.described]

    (one, seen), (other, seen_too) = placed("elf-archers"), placed("elf-spearmen")
    assert seen == seen_too
    assert (
        one.choose("recruit:camp pool:elves").view != other.choose("recruit:camp pool:elves").view
    )


def test_a_token_that_is_overrun_is_never_shown():
    t = use("shadow", "army", {"eb4": "orcs"}, tokens={"camp": ["elves"]})
    before = t.view["pools"]["elves"]["unflipped"]
    assert t.choose("army:eb4 to:camp").view["pools"]["elves"]["unflipped"] == before
    assert not [
        seat for seat in ("free", "shadow", None) if "elf-" in json.dumps(t.match.events(seat))
    ]


def picked(key):
    return attack("orcs, goblins", "lake-men", hands={"shadow": ["troop-leader-1"]}).choose(key)


@pytest.mark.parametrize("seat", ["free", None])
def test_a_picked_maneuver_is_hidden_until_both_have_picked(seat):
    matches = [picked(key).match for key in ("maneuver:orcs", "card:troop-leader-1")]
    one, other = [(match.view(seat), match.events(seat), match.decision) for match in matches]
    assert one == other
    assert matches[0].view("shadow")["combat"]["attacker"]["chosen"] == "maneuver:orcs"


@pytest.mark.parametrize(("seat", "changes"), [("free", True), ("shadow", False)])
def test_a_fresh_deal_changes_only_the_enemys_picked_maneuver(seat, changes):
    match, shown = picked("maneuver:orcs").match, set()
    for seed in range(8):
        twin = match.resample(seat, seed)
        assert twin.view(seat) == match.view(seat)
        twin.choose("maneuver:regroup")
        shown.add(next(e["data"]["card"] for e in twin.events() if e["kind"] == "maneuver"))
    assert (shown != {"orcs"}) == changes
