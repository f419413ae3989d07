"""The `heuristic` bot: rules of thumb that give every option a score, in victory points."""
