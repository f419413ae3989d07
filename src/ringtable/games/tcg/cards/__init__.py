"""The vocabulary of cards, and their declarations in `sets/` (docs/tcg/cards.md)."""
