"""The `heuristic` bot. It knows no card: it tries an action on a copy and judges the table."""
