"""Asking without the kit, as a game in another package may."""

import pytest

from ringtable.core.decision import ask, ask_secretly


def test_the_only_public_key_is_taken_without_asking():
    with pytest.raises(StopIteration, match="rest"):
        next(ask("hare", "action", ["rest"]))


def test_a_choice_is_asked_with_what_it_is_about():
    decision = next(ask("hare", "action", ["roll", "rest"], left=2))
    assert (decision.kind, decision.about) == ("action", {"left": 2})


def test_the_only_secret_key_is_asked_all_the_same():
    assert next(ask_secretly("hare", "card", lambda: ["card:acorn"])).keys == ("card:acorn",)
