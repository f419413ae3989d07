"""Random play on one core in each set-up of each game, against its target."""

import argparse
import sys
from functools import partial
from typing import Any

import ringtable
from benchmarks.speed import rates

SHARE_OF_BASE, TRILOGIES_A_SECOND, BATTLES_A_SECOND = 0.6, 30, 20
STARTER_GAMES_A_SECOND = 10
WOTR = [{"players": n, "warriors": warriors} for warriors in (False, True) for n in (2, 3, 4)]
WOTR += [
    {"players": 2, "lords": True, "council": True},
    {"players": 2, "bidding": "dwarven-rings"},
    {"players": 4, "warriors": True, "lords": True, "council": True},
]
CARDGAME = [
    {"scenario": scenario, "players": players}
    for scenario, counts in {"trilogy": (4, 3, 2), "duel": (2, 3), "fellowship": (2,)}.items()
    for players in counts
]
TCG = [
    {"format": "starter", "players": 2},
    {"format": "fellowship_block", "players": 2},
    {"format": "towers_block", "players": 3},
]


def turns(game: str, options: dict[str, Any], seed: int) -> int:
    match, bot = ringtable.new_match(game, seed=seed, **options), ringtable.bot("random", seed)
    while not match.over:
        match.choose(bot.choose(match))
    return match.turn


def games(game: str, options: dict[str, Any], seed: int) -> int:
    turns(game, options, seed)
    return 1


def wotr(seconds: float) -> bool:
    found = rates(seconds, *[partial(turns, "wotr", options) for options in WOTR])
    for options, rate in zip(WOTR, found, strict=True):
        print(f"wotr {options}: {rate:.0f} turns/s, {rate / found[0]:.0%} of the base game")
    return min(found) / found[0] >= SHARE_OF_BASE


def cardgame(seconds: float) -> bool:
    found = rates(seconds, *[partial(games, "cardgame", options) for options in CARDGAME])
    for options, rate in zip(CARDGAME, found, strict=True):
        print(f"cardgame {options}: {rate:.0f} games/s")
    return min(found[:3]) >= TRILOGIES_A_SECOND


def five_armies(seconds: float) -> bool:
    [rate] = rates(seconds, partial(games, "five-armies", {}))
    print(f"five-armies: {rate:.0f} games/s")
    return rate >= BATTLES_A_SECOND


def tcg(seconds: float) -> bool:
    found = rates(seconds, *[partial(games, "tcg", options) for options in TCG])
    for options, rate in zip(TCG, found, strict=True):
        print(f"tcg {options}: {rate:.0f} games/s")
    return found[0] >= STARTER_GAMES_A_SECOND


MEASURES = {"wotr": wotr, "cardgame": cardgame, "five-armies": five_armies, "tcg": tcg}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=MEASURES)
    parser.add_argument("--seconds", type=float, default=10, help="for each set-up")
    arguments = parser.parse_args()
    sys.exit(0 if MEASURES[arguments.game](arguments.seconds) else "A target is missed.")


if __name__ == "__main__":
    main()
