"""Everything that is said to a player."""
