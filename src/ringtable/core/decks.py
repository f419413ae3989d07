"""What the command line and the server need of a game whose players bring their own decks."""

from abc import ABC, abstractmethod
from typing import Final

from ringtable.core.data import JsonObject
from ringtable.core.errors import RingtableError
from ringtable.core.language import Language

MOST_BYTES: Final = 1024 * 1024


class UnreadableDeck(RingtableError, ValueError):
    """The file holds no deck list, or is beyond a limit."""


class DeckRules(ABC):
    """A report is a deck with its verdict. Its fields are in docs/tcg/decks.md."""

    @abstractmethod
    def report(self, content: bytes, format: str | None, t: Language) -> JsonObject: ...

    @abstractmethod
    def sealed(self, starter: str, boosters: int, seed: int | None) -> JsonObject:
        """The cards to build a deck from."""
