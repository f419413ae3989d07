"""A deck as JSON."""

from collections import Counter
from collections.abc import Mapping
from typing import Annotated, Final

from pydantic import BaseModel, Field

from ringtable.core.errors import BadOption
from ringtable.games.tcg.content import Card
from ringtable.games.tcg.deck import Deck
from ringtable.games.tcg.decks.legality import MOST_CARDS

MOST_LISTED: Final = 99
"""Copies of one card."""


class _Cards(BaseModel):
    """Other fields are let through, so that what `deck check --json` prints is a deck."""

    sites: list[str] = Field(max_length=20)
    draw_deck: dict[str, Annotated[int, Field(ge=1, le=MOST_LISTED)]] = Field(max_length=MOST_CARDS)
    starting: list[str] = Field([], max_length=MOST_CARDS)
    format: str | None = None


class DeckList(_Cards):
    ring_bearer: str
    ring: str


class Draft(_Cards):
    """One that is still being built."""

    name: str | None = None
    ring_bearer: str | None = None
    ring: str | None = None


def first_printings(cards: Mapping[str, Card], listed: DeckList | Draft, whose: str) -> Deck:
    def first(code: str) -> str:
        if code not in cards:
            raise BadOption(f"{whose}: unknown card {code[:20]!r}")
        return cards[code].code

    counts = Counter[str]()
    for code, count in listed.draw_deck.items():
        counts[first(code)] += count
    sites = sorted(map(first, listed.sites), key=lambda code: cards[code].site_number)
    bearer, ring = [None if c is None else first(c) for c in (listed.ring_bearer, listed.ring)]
    return Deck(bearer, ring, tuple(sites), counts, tuple(map(first, listed.starting)))
