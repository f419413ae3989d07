"""The toy game and some faulty bots, installed as another package would install them."""

import os
import time
from pathlib import Path

from ringtable import Match
from ringtable.core import registry
from tests.toy_game import Footrace

ENTRY_POINTS = """
[ringtable.games]
toy = tests.toy_game:GAME
toy-board = tests.support.plugins:WITH_PAGES

[ringtable.bots]
raising = tests.support.plugins:RaisingBot
resting = tests.support.plugins:RestingBot
waiting = tests.support.plugins:WaitingBot
dying = tests.support.plugins:DyingBot
"""


class FootraceWithPages(Footrace):
    id = "toy-board"
    pages = Path(__file__).parent.parent / "toy_pages"


WITH_PAGES = FootraceWithPages()


class RaisingBot:
    def __init__(self, seed: int | None = None) -> None:
        pass

    def choose(self, match: Match) -> str:
        raise RuntimeError("this bot always fails")


class RestingBot:
    """It takes `think`, as a bot that searches does, and rolls only when given time."""

    def __init__(self, seed: int | None = None, think: float | None = None) -> None:
        self.think = think

    def choose(self, match: Match) -> str:
        return "rest" if self.think is None else "roll"


class WaitingBot(RaisingBot):
    """It thinks until there is a file named `go` in the server's folder."""

    def choose(self, match: Match) -> str:
        print("what a bot prints is no answer")
        server = os.getppid()
        while not Path("go").exists() and os.getppid() == server:
            time.sleep(0.02)
        return "rest"


class DyingBot(RaisingBot):
    def choose(self, match: Match) -> str:
        os._exit(1)


def write_distribution(folder: Path, entry_points: str = ENTRY_POINTS) -> Path:
    """Whoever has the folder on `sys.path` finds the entry points."""
    name = f"ringtable_{folder.name}".replace("-", "_")
    info = folder / f"{name}-0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 0\n")
    (info / "entry_points.txt").write_text(entry_points)
    return folder


def forget_plugins() -> None:
    registry.registered.cache_clear()
