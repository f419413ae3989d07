"""The cards' numbers, the formats and the ready decks, each with its `origin` (docs/credits.md).

A noun's `forms` are singular and plural, and the Czech ones run through `text.grammar.CASES` in
each. Another word is an `adjective_cs` or goes `after_cs` a noun. `wording` is for texts only.
"""

from functools import cache
from typing import Final

from ringtable.core.data import JsonObject, read_tables

TABLES: Final = read_tables(__name__, "play.json", "samples.json", "words.json")


@cache
def card_rows() -> dict[str, JsonObject]:
    """By collector code. A reprint has only `same_as`."""
    sets = read_tables(__name__, *[f"set{number}.json" for number in TABLES["sets"]])
    return {code: row for rows in sets.values() for code, row in rows.items()}
