"""The numbers and names on board, pieces and cards. Each has an `origin` (docs/credits.md)."""

from typing import Final

from ringtable.core.data import read_tables

TABLES: Final = read_tables(__name__, "board.json", "pieces.json", "cards.json")
