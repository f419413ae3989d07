"""Mines of Moria."""
