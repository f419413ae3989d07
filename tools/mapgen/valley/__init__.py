"""Draws the valley of The Battle of Five Armies from its rule data. See docs/map.md."""
