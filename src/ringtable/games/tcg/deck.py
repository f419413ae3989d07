"""A deck list, the ready decks and the formats."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Final

from ringtable.core.data import JsonObject
from ringtable.games.tcg import terms
from ringtable.games.tcg.content import Card
from ringtable.games.tcg.data import TABLES
from ringtable.kit.names import Names


@dataclass(frozen=True, slots=True)
class Deck:
    """A reprint goes by the code of its first printing."""

    ring_bearer: str | None = None
    ring: str | None = None
    sites: Names = ()
    draw_deck: Mapping[str, int] = field(default_factory=dict)
    starting: Names = ()
    """The companions that the starter game begins with."""

    @staticmethod
    def of(data: JsonObject) -> "Deck":
        """From data that is known to be sound."""
        sites, starting = tuple(data["sites"]), tuple(data.get("starting", ()))
        return Deck(data["ring_bearer"], data["ring"], sites, dict(data["draw_deck"]), starting)

    @property
    def cards(self) -> Names:
        """The draw deck, a code for each copy."""
        return tuple(sorted([code for code, count in self.draw_deck.items() for _ in range(count)]))

    @property
    def codes(self) -> Names:
        return tuple(filter(None, (self.ring_bearer, self.ring, *self.sites, *self.draw_deck)))

    def to_json(self) -> JsonObject:
        return {
            "ring_bearer": self.ring_bearer,
            "ring": self.ring,
            "sites": list(self.sites),
            "draw_deck": dict(sorted(self.draw_deck.items())),
            "starting": list(self.starting),
        }


@dataclass(frozen=True, slots=True)
class Format:
    """With no `block`, either adventure path will do, so long as all players use the same."""

    id: str
    sets: tuple[int, ...]
    block: str
    banned: Names
    restricted: Names
    starter: bool

    @property
    def last_site(self) -> int:
        return terms.LAST_STARTER_SITE if self.starter else terms.LAST_SITE

    def has(self, card: Card) -> bool:
        return any(number in self.sets for number in card.sets) and card.code not in self.banned


STARTERS: Final = {name: Deck.of(row) for name, row in TABLES["starters"].items()}
SAMPLES: Final = {name: Deck.of(row) for name, row in TABLES["samples"].items()}
"""Constructed decks of the project's own making."""
READY: Final = STARTERS | SAMPLES
FORMATS: Final = {
    name: Format(
        name,
        tuple(row["sets"]),
        row["block"],
        tuple(row["banned"]),
        tuple(row["restricted"]),
        row.get("starter", False),
    )
    for name, row in TABLES["formats"].items()
}
CONSTRUCTED: Final = tuple([format for format in FORMATS.values() if not format.starter])


def deck_of(given: str | JsonObject) -> Deck:
    """Of one item of the `decks` that `options.read` has returned."""
    return READY[given] if isinstance(given, str) else Deck.of(given)
