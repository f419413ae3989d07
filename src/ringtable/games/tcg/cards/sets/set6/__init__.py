"""Ents of Fangorn."""
