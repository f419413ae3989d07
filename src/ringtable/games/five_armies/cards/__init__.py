"""The vocabulary of cards and abilities, and their declarations."""
