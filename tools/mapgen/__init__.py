"""Draws the War of the Ring map from the rule data; see docs/map.md."""
