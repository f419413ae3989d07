"""The shipped policy's games on one core, as training plays them, but with no fitting."""

import argparse
import sys
import time

from ringtable.bots.evaluation import shipped
from ringtable.bots.evaluation.network import Network
from ringtable.bots.learning import self_play
from ringtable.core import registry

GAMES_A_SECOND = 5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", default="wotr")
    parser.add_argument("--games", type=int, default=128)
    given = parser.parse_args()
    network = shipped(registry.game(given.game))
    if not isinstance(network, Network):
        sys.exit(f"{given.game} ships no network.")
    began = time.process_time()
    self_play.play(self_play.Batch(network, network, range(given.games)))
    rate = given.games / (time.process_time() - began)
    print(f"{rate:.1f} games a second")
    sys.exit(rate < GAMES_A_SECOND)


if __name__ == "__main__":
    main()
