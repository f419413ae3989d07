"""Warriors of Middle-earth. It hangs on `rules/points.py`, and no base rule imports it."""
