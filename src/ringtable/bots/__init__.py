"""Bots and the arena. They know Match, not a game."""
