"""Holding data from outside to its types and ranges."""
