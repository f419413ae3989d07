"""The `heuristic` bot: rules of thumb that give every option a score. A unit is worth about 1."""
