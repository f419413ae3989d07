"""Driving and comparing matches of any game."""

import json
from typing import Any

import pytest

import ringtable
from ringtable import Match
from ringtable.core.record_format import checksum


def play(match: Match, *keys: str) -> Match:
    for key in keys:
        match.choose(key)
    return match


def play_at_random(match: Match, seed: int, decisions: int = 10**6) -> Match:
    bot = ringtable.bot("random", seed)
    while decisions and not match.over:
        match.choose(bot.choose(match))
        decisions -= 1
    return match


def as_seen(match: Match) -> list[Any]:
    """All that the seats and a spectator can tell about a match."""
    seen = [(match.view(seat), match.events(seat)) for seat in (*match.seats, None)]
    return [match.turn, match.decision, match.result, *seen]


def reloaded(match: Match) -> Match:
    return ringtable.load(json.loads(json.dumps(match.record())))


def resealed(record: dict[str, Any]) -> dict[str, Any]:
    """An edited record whose checksum does not give the edit away."""
    return {**record, "checksum": checksum(record)}


def about(chance: float, trials: int) -> Any:
    """How often it comes up, within three and a half standard deviations."""
    return pytest.approx(chance * trials, abs=3.5 * (trials * chance * abs(1 - chance)) ** 0.5 + 1)
