"""A bot against a weaker one in War of the Ring's set-ups, and the characters that it brings in."""

import argparse
import sys
import time
from collections import Counter

import ringtable
from ringtable.bots import entrants, ratings, search

SET_UPS = {
    "base": {},
    "lords": {"lords": True},
    "council": {"lords": True, "council": True},
    "lords-warriors": {"lords": True, "warriors": True},
    "council-warriors": {"lords": True, "council": True, "warriors": True},
    "council-four": {"lords": True, "council": True, "players": 4},
    "tokens": {"bidding": "tokens"},
    "dwarven-rings": {"bidding": "dwarven-rings"},
}


def play(bot: str, rival: str, options: dict, seed: int) -> tuple[bool, set[str]]:
    match = ringtable.new_match("wotr", seed, **options)
    sides = match.game.sides(match.options)
    own = [*sides.values()][seed % 2]
    bots = {seat: entrants.make(bot if seat in own else rival, seed) for seat in match.seats}
    while not match.over:
        match.choose(bots[match.players[match.decision.seat]].choose(match))
    [side] = [name for name, seats in sides.items() if match.players[seats[0]] in own]
    entries = [event["data"] for event in match.events() if event["kind"] == "enter"]
    won = sides[side][0] in match.result.winners
    return won, {one["character"] for one in entries if one["side"] == side}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set_ups", nargs="+", choices=SET_UPS)
    parser.add_argument("--bot", default="search:think=0.05", help="as the arena names it")
    parser.add_argument("--rival", default="heuristic")
    parser.add_argument("--target", type=float, default=0.75)
    parser.add_argument("--games", type=int, default=200, help="in each set-up")
    parser.add_argument("--seed", type=int, default=80000)
    given = parser.parse_args()
    # Thought is counted in CPU time, so that other work on the machine does not shorten it.
    search.perf_counter = time.process_time
    shares = []
    for name in given.set_ups:
        seeds = range(given.seed, given.seed + given.games)
        games = [play(given.bot, given.rival, SET_UPS[name], seed) for seed in seeds]
        wins = sum(won for won, _ in games)
        low, high = ratings.interval(wins, len(games))
        print(f"{name}: {wins} of {len(games)} ({low:.0%}–{high:.0%})")
        print("  brought in:", dict(Counter(who for _, one in games for who in one)), flush=True)
        shares.append(wins / len(games))
    sys.exit(min(shares) < given.target)


if __name__ == "__main__":
    main()
