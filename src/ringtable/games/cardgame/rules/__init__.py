"""The rules. A player is a deck, as in the rulebook; one seat may hold two."""
