"""A deck as JSON."""

from typing import Annotated

from pydantic import BaseModel, Field

from ringtable.games.tcg import terms
from ringtable.games.tcg.decks.legality import MOST_CARDS


class _Cards(BaseModel):
    """Other fields are let through, so that what `deck check --json` prints is a deck."""

    sites: list[str] = Field(max_length=20)
    draw_deck: dict[str, Annotated[int, Field(ge=1, le=99)]] = Field(max_length=MOST_CARDS)
    starting: list[str] = Field([], max_length=terms.RULE_OF_NINE - 1)


class DeckList(_Cards):
    ring_bearer: str
    ring: str


class Draft(_Cards):
    """One that is still being built."""

    name: str | None = None
    ring_bearer: str | None = None
    ring: str | None = None
