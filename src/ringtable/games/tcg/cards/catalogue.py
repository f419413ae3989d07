"""The declarations in `sets/` joined with the data files."""

import pkgutil
from collections.abc import Sequence
from functools import cache
from importlib import import_module

from ringtable.core.data import JsonObject
from ringtable.games.tcg.cards import sets
from ringtable.games.tcg.content import Ability, Card, Content
from ringtable.games.tcg.data import card_rows


def declarations() -> dict[str, Sequence[Ability]]:
    """A card that has none is not playable. One with no text has an empty list."""
    found: dict[str, Sequence[Ability]] = {}
    for module in pkgutil.walk_packages(sets.__path__, f"{sets.__name__}."):
        if not module.ispkg:
            found |= import_module(module.name).CARDS
    return found


@cache
def printed_content() -> Content:
    rows, abilities = card_rows(), declarations()
    first = {code: row.get("same_as", code) for code, row in rows.items()}
    printings: dict[str, list[int]] = {}
    for code, original in first.items():
        printings.setdefault(original, []).append(int(code[0]))
    cards = {code: card(rows[code], abilities.get(code), sets) for code, sets in printings.items()}
    return Content({code: cards[original] for code, original in first.items()})


def card(row: JsonObject, abilities: Sequence[Ability] | None, sets: Sequence[int]) -> Card:
    fields: JsonObject = {name: tuple(v) if isinstance(v, list) else v for name, v in row.items()}
    keywords = [keyword.partition("+") for keyword in fields.pop("keywords", ())]
    return Card(
        code=fields.pop("id"),
        keywords={name: int(count or 1) for name, _, count in keywords},
        abilities=abilities or (),
        playable=abilities is not None,
        sets=tuple(sets),
        **fields,
    )
