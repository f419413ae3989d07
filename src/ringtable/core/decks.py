"""What the command line and the server need of a game whose players bring their own decks."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Final

from ringtable.core.data import Json, JsonObject
from ringtable.core.errors import BadOption, RingtableError
from ringtable.core.language import Language

MOST_BYTES: Final = 1024 * 1024
DEFAULT_GAME: Final = "tcg"


class UnreadableDeck(RingtableError, ValueError):
    """The file holds no deck list, or is beyond a limit."""


class DeckRules(ABC):
    """A report is a deck with its verdict. Its fields are in docs/tcg/decks.md."""

    @abstractmethod
    def read(self, content: bytes, format: str | None, t: Language) -> JsonObject:
        """The report on a file. A line that cannot be read is one of its `problems`."""

    @abstractmethod
    def check(self, deck: Json, format: str | None, t: Language) -> JsonObject:
        """The report on a deck in JSON, which may be unfinished."""

    @abstractmethod
    def sealed(self, starter: str, boosters: int, seed: int | None) -> JsonObject:
        """The cards to build a deck from."""

    def pool(self, options: Mapping[str, Any], terms: JsonObject, seed: int | None) -> JsonObject:
        """One player's cards in a sealed game, or `BadOption`.

        It has the `terms` in full, and a `starter`: what they bring if they build nothing.
        """
        raise BadOption("this game has no sealed play")

    def beyond(self, pool: JsonObject, brought: Json) -> list[str]:
        """The names of the cards that a deck, as `read_options` gives it, has too many of."""
        raise BadOption("this game has no sealed play")
