"""Footrace as a package of its own. Its wheel has `tests/toy_game.py` as `rules.py`."""

from pathlib import Path

from footrace import rules


class Footrace(rules.Footrace):
    id = "footrace"
    pages = Path(__file__).parent / "pages"


GAME = Footrace()
