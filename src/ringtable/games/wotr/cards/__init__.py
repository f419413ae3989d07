"""The vocabulary that cards and abilities are declared in, and in `decks/` the declarations."""
