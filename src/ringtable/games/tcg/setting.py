"""All that is fixed and public in a game: the cards, the format and the seats."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Final

from ringtable.games.tcg import terms
from ringtable.games.tcg.content import Card, Content
from ringtable.games.tcg.deck import FORMATS, Format
from ringtable.games.tcg.rules import playing, points, upkeep
from ringtable.games.tcg.rules.responses import Responder
from ringtable.kit.names import Names

_RESPONDER: Final = Responder(playing.event_ability, playing.play, upkeep.settle)


@dataclass(frozen=True, slots=True, eq=False)
class Setting:
    cards: Mapping[str, Card]
    format: Format
    block: str
    seats: Names
    responses: Mapping[tuple[str, str], tuple[Card, ...]]
    """By moment and side: the events that a hand in this format could answer with."""
    responder: Responder = _RESPONDER


@lru_cache(maxsize=64)
def setting(content: Content, format: str, block: str, players: int) -> Setting:
    responses: dict[tuple[str, str], tuple[Card, ...]] = {}
    for code, card in content.cards.items():
        if code == card.code and card.kind == terms.EVENT and FORMATS[format].has(card):
            for kind in {kind for one in points.own(card, points.Reaction) for kind in one.moments}:
                responses[kind, card.side] = (*responses.get((kind, card.side), ()), card)
    return Setting(content.cards, FORMATS[format], block, terms.SEATS[:players], responses)
