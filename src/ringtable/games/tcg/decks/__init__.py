"""Decks: what they hold, which formats allow them, and reading them from files."""
