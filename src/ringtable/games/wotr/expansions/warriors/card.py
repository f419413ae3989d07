"""A card that may belong to a faction."""

from dataclasses import dataclass

from ringtable.games.wotr.content import Card


@dataclass(frozen=True, eq=False)
class FactionCard(Card):
    faction: str | None = None


def faction_of(card: Card) -> str | None:
    return card.faction if isinstance(card, FactionCard) else None
