"""Finding a card by a name or a code, as people write them."""

import difflib
import re
import unicodedata
from collections.abc import Mapping
from typing import Final

from ringtable.games.tcg.content import Card

_CODE: Final = re.compile(r"(?i)(?:lotr0?(\d)(\d{3})|0?(\d) ?[_curps] ?0*(\d{1,3}))[*t]{0,2}")
"""Lackey's `LOTR01180`, GEMP's `1_180*`, and the printed `1 C 180`."""


def folded(text: str) -> str:
    """Without case, accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold())))


def is_code(text: str) -> bool:
    return _CODE.fullmatch(text) is not None


class Lookup:
    def __init__(self, cards: Mapping[str, Card]) -> None:
        self._by_number = {(code[0], int(code[2:])): card for code, card in cards.items()}
        self._by_name: dict[str, list[Card]] = {}
        for card in dict.fromkeys(cards.values()):
            self._by_name.setdefault(folded(card.title), []).append(card)
        self._by_name |= {folded(card.name): [card] for card in cards.values()}

    def find(self, text: str) -> list[Card]:
        """A title alone may fit several."""
        if code := _CODE.fullmatch(text):
            card = self._by_number.get((code[1] or code[3], int(code[2] or code[4])))
            return [card] if card else []
        name = folded(text)
        found = self._by_name.get(name) or self._by_name.get(f"the{name}")
        return found or self._with_lost_letters(text)

    def _with_lost_letters(self, text: str) -> list[Card]:
        """An editor saves `?` for a letter that its code page lacks."""
        parts = re.split(r"[?\ufffd]", text)
        if not 1 < len(parts) < 6:
            return []
        pattern = re.compile(".".join(map(folded, parts)))
        return next((cards for name, cards in self._by_name.items() if pattern.fullmatch(name)), [])

    def near(self, text: str) -> list[Card]:
        names = difflib.get_close_matches(folded(text)[:60], self._by_name, n=3, cutoff=0.75)
        return list(dict.fromkeys([card for name in names for card in self._by_name[name]]))
