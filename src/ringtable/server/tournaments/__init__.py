"""Tournaments: who plays whom, the standings, and the director who makes the tables."""
