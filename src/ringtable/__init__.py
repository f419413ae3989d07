"""Ringtable: Middle-earth board games with all their rules. See docs/python-api.md."""

from ringtable.core.decision import Decision, Option
from ringtable.core.errors import (
    BadOption,
    BadRecord,
    BrokenInvariant,
    IllegalChoice,
    RingtableError,
    UnknownName,
)
from ringtable.core.game import Bot, Result
from ringtable.core.match import Match, new_match
from ringtable.core.record import load
from ringtable.core.registry import bot, games

__all__ = [
    "BadOption",
    "BadRecord",
    "Bot",
    "BrokenInvariant",
    "Decision",
    "IllegalChoice",
    "Match",
    "Option",
    "Result",
    "RingtableError",
    "UnknownName",
    "bot",
    "games",
    "load",
    "new_match",
]
