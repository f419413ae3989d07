"""Content packs: corrections to the cards' numbers (docs/tcg/packs.md)."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from ringtable.core.packs.problems import Problem
from ringtable.core.packs.rules import PackRules, Records, Section, changed
from ringtable.core.packs.scalars import Number
from ringtable.games.tcg import terms
from ringtable.games.tcg.cards.catalogue import printed_content
from ringtable.games.tcg.content import Content

_FIELDS: Final = {
    "twilight": Number(0, 30),
    "strength": Number(-9, 30),
    "vitality": Number(-9, 9),
    "site_number": Number(0, terms.LAST_SITE),
    "shadow_number": Number(0, 30),
}


def _problems(records: Records) -> Iterator[Problem]:
    for code, record in records["cards"].items():
        card = printed_content().cards[code]
        if card.kind in terms.CHARACTERS and record["vitality"] < 1:
            yield Problem(("cards", code, "vitality"), "a character needs at least 1")
        if card.kind == terms.RING and record["vitality"] < 0:
            yield Problem(("cards", code, "vitality"), "the Ring may not take any away")
        if card.kind != terms.MINION and record["site_number"] != card.site_number:
            yield Problem(("cards", code, "site_number"), "only a minion's may change")


def _content(records: Records) -> Content:
    printed = printed_content().cards
    own = {code: replace(printed[code], **one) for code, one in changed(records["cards"]).items()}
    return Content({code: own.get(card.code, card) for code, card in printed.items()})


_PRINTED: Final = {
    card.code: {name: getattr(card, name) for name in _FIELDS}
    for card in printed_content().cards.values()
}
RULES: Final = PackRules(
    "tcg", {"cards": Section("card", _FIELDS, _PRINTED)}, _problems, content=_content
)
