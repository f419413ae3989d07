"""The numbers and names on the cards. Each record names its `origin` (docs/credits.md)."""

from typing import Final

from ringtable.core.data import read_tables

TABLES: Final = read_tables(__name__, "cards.json")
