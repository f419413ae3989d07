"""How a network is trained. docs/bots.md describes it; `training.py` is where it begins."""
