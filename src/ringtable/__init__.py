"""Ringtable: Middle-earth board games with all their rules. See docs/python-api.md."""

from ringtable.core.bots import Bot, bot
from ringtable.core.decision import Decision, Option
from ringtable.core.errors import (
    BadOption,
    BadRecord,
    BrokenInvariant,
    IllegalChoice,
    RingtableError,
    UnknownName,
)
from ringtable.core.game import Result
from ringtable.core.match import Match, new_match
from ringtable.core.records.loading import load
from ringtable.core.registry import games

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
