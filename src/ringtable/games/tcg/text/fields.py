"""Wording the fields of events and decisions by their names."""

from collections.abc import Mapping
from functools import partial
from typing import Any, Final

from ringtable.core.language import N_
from ringtable.games.tcg import terms
from ringtable.games.tcg.cards.selectors import CARD
from ringtable.games.tcg.content import Card
from ringtable.games.tcg.words import Words
from ringtable.kit.speaker import sentence

ZONES: Final = {
    terms.PLAY: N_("the table"),
    terms.PLAYING: N_("the table"),
    terms.HAND: N_("hand"),
    terms.DECK: N_("draw deck"),
    terms.TOP: N_("top of the draw deck"),
    terms.BOTTOM: N_("bottom of the draw deck"),
    terms.DISCARD: N_("discard pile"),
    terms.DEAD: N_("dead pile"),
    terms.STACKED: N_("a stack"),
}


def fill(t: Words, message: str, data: Mapping[str, Any], **worded: str) -> str:
    return t.fill(message, data, partial(_word, t), **worded)


def _word(t: Words, field: str, value: Any) -> str:
    if field in ("card", "minion"):
        if not value:
            return CARD.text(t)
        return t.title(value.title if isinstance(value, Card) else t.name(value))
    if field in ("seat", "owner"):
        return t.seat(value)
    if field in ("origin", "zone"):
        return t(ZONES[value])
    if field in ("order", "minions"):
        return ", ".join(map(t.seat if field == "order" else t.name, value))
    if field == "culture":
        return t.tag(f"culture:{value}")
    if field == "use":
        return str(value.source.card.title)
    if field == "effect":
        return sentence(value.text(t))
    return (
        t.signed(value) if field == "change" else t.phase(value) if field == "phase" else str(value)
    )
