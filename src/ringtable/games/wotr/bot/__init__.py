"""The `heuristic` bot: rules of thumb that give every option a score.

A score is in rough units of "worth a die": 0 is idle, 3 an ordinary action, 10 one not to miss.
"""
