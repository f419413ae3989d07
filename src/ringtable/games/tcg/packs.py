"""Content packs: corrections to the cards' numbers (docs/tcg/packs.md)."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from typing import Final

from ringtable.core.data import JsonObject
from ringtable.core.pack import ORIGIN, PackRules, Records, Section, once_for_each_pack
from ringtable.core.pack_values import Problem, Value
from ringtable.games.tcg import terms
from ringtable.games.tcg.cards.catalogue import printed_content
from ringtable.games.tcg.content import Content

_RANGES: Final = {
    "twilight": (0, 30),
    "strength": (-9, 30),
    "vitality": (-9, 9),
    "site_number": (0, terms.LAST_SITE),
    "shadow_number": (0, 30),
}


@cache
def pack_rules() -> PackRules:
    fields = {
        name: partial(Value.number, least=least, most=most)
        for name, (least, most) in _RANGES.items()
    }
    printed = {
        card.code: {name: getattr(card, name) for name in _RANGES}
        for card in printed_content().cards.values()
    }
    return PackRules("tcg", {"cards": Section("card", fields, printed)}, _problems)


def _problems(records: Records) -> Iterator[Problem]:
    for code, record in records["cards"].items():
        card = printed_content().cards[code]
        if card.kind in terms.CHARACTERS and record["vitality"] < 1:
            yield Problem(("cards", code, "vitality"), "a character needs at least 1")
        if card.kind == terms.RING and record["vitality"] < 0:
            yield Problem(("cards", code, "vitality"), "the Ring may not take any away")
        if card.kind != terms.MINION and record["site_number"] != card.site_number:
            yield Problem(("cards", code, "site_number"), "only a minion's may change")


@once_for_each_pack
def content_with(pack: JsonObject) -> Content:
    printed = printed_content().cards
    changed = {
        code: replace(printed[code], origin=ORIGIN, **fields)
        for code, fields in pack_rules().changes(pack)["cards"].items()
    }
    return Content({code: changed.get(card.code, card) for code, card in printed.items()})
