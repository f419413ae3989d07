"""Lanterns, a toy expansion of War of the Ring with one of every part."""
