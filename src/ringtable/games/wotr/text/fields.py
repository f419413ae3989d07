"""Filling a message from an event's data or a decision's `about`, by the names of its fields."""

from collections.abc import Callable, Mapping
from string import Formatter
from typing import Any, Final

from ringtable.games.wotr.cards.effects.ring import at_least
from ringtable.games.wotr.text.part import added
from ringtable.games.wotr.words import Words

_BY_FIELD: Final[dict[str, Callable[[Words, Any], str]]] = {
    "side": Words.side,
    "region": Words.region,
    "origin": Words.region,
    "nation": Words.nation,
    "character": Words.character,
    "card": Words.card,
    "source": Words.source,
    "deck": Words.deck,
    "tile": Words.tile,
    "face": Words.face,
    "die": Words.face,
    "figure": Words.figure,
    "figures": Words.figures,
    "attackers": Words.figures,
    "defenders": Words.figures,
    "faces": lambda t, faces: ", ".join(map(t.face, faces)),
    "dice": lambda t, dice: ", ".join(map(str, dice)),
    "needs": lambda t, needs: at_least(needs),
    "change": lambda t, change: f"{change:+}".replace("-", "−"),
}


def fill(t: Words, message: str, data: Mapping[str, Any], **worded: str) -> str:
    names = [name for _, name, _, _ in Formatter().parse(message) if name and name not in worded]
    word = _BY_FIELD | added("fields")
    values = {n: word[n](t, data[n]) if n in word else data[n] for n in names}
    return t(message, **values, **worded)
