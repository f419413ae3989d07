"""A bot against a weaker one in each set-up, with sides changed, and in positions with one idea."""

import argparse
import sys
import time
from collections import Counter
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import ringtable
from ringtable.bots import entrants, ratings, search
from ringtable.bots.evaluation.inputs import judgement_of
from ringtable.core import registry
from tests.support.ideas import IDEAS, finds


class SetUp(NamedTuple):
    game: str
    options: Sequence[dict] = ({},)
    """Each pair of games takes the next."""
    target: float = 0.8


_LORDS, _COUNCIL = {"lords": True}, {"lords": True, "council": True}
_UNSEEN = [("rangers-uruks", "alliance-twilight"), ("ents-trackers", "ithilien-wargs")]
STRATEGIES = judgement_of(registry.game("wotr")).strategies
SET_UPS = {
    "wotr": SetUp("wotr", target=0.88),
    **dict.fromkeys(STRATEGIES, SetUp("wotr")),
    "warriors": SetUp("wotr", [{"warriors": True}]),
    "four": SetUp("wotr", [{"players": 4}]),
    "lords": SetUp("wotr", [_LORDS], 0.75),
    "council": SetUp("wotr", [_COUNCIL], 0.75),
    "lords-warriors": SetUp("wotr", [_LORDS | {"warriors": True}], 0.75),
    "council-warriors": SetUp("wotr", [_COUNCIL | {"warriors": True}], 0.75),
    "council-four": SetUp("wotr", [_COUNCIL | {"players": 4}], 0.75),
    "tokens": SetUp("wotr", [{"bidding": "tokens"}], 0.75),
    "dwarven-rings": SetUp("wotr", [{"bidding": "dwarven-rings"}], 0.75),
    **{game: SetUp(game) for game in ("five-armies", "cardgame", "tcg")},
    "unseen-decks": SetUp(
        "tcg", [{"decks": [*decks]} for pair in _UNSEEN for decks in product(pair, repeat=2)]
    ),
}


def play(name: str, bot: str, rival: str, seed: int) -> tuple[bool, str, str]:
    """Whether the bot won, on which side, and how the game ended."""
    game, options, _ = SET_UPS[name]
    match = ringtable.new_match(game, seed, **options[seed // 2 % len(options)])
    sides = match.game.sides(match.options)
    own = [*sides.values()][seed % 2]
    if name in STRATEGIES:
        rival = f"ringtable.bots.script:ScriptBot:strategy={name}"
        [own] = [seats for side, seats in sides.items() if side != STRATEGIES[name].side]
    bots = {seat: entrants.make(bot if seat in own else rival, seed) for seat in match.seats}
    while not match.over:
        match.choose(bots[match.players[match.decision.seat]].choose(match))
    # An auction may have changed the sides.
    [side] = [name for name, seats in sides.items() if match.players[seats[0]] in own]
    return sides[side][0] in match.result.winners, side, match.result.reason


def share(name: str, bot: str, rival: str, seeds: range) -> float:
    games = Counter[tuple[bool, str, str]]()
    for count, seed in enumerate(seeds, 1):
        games[play(name, bot, rival, seed)] += 1
        wins = sum(number for (won, _, _), number in games.items() if won)
        low, high = ratings.interval(wins, count)
        print(f"\r{name}: {wins} of {count} ({low:.0%}–{high:.0%})", end="", flush=True)
    for (won, side, reason), number in sorted(games.items()):
        print(f"\n  {'won' if won else 'lost'} as {side}, {reason}: {number}", end="")
    print()
    return wins / len(seeds)


def finds_all(bot: str) -> bool:
    missed = [name for name, idea in IDEAS.items() if not finds(entrants.make(bot, 1), idea)]
    print(f"{len(IDEAS) - len(missed)} of {len(IDEAS)} ideas found", *missed, sep="\n  missed: ")
    return not missed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set_ups", nargs="+", choices=[*SET_UPS, "ideas"])
    parser.add_argument("--bot", default="search:think=0.05", help="as the arena names it")
    parser.add_argument("--rival", default="heuristic", help="a strategy's set-up has its own")
    parser.add_argument("--target", type=float, help="each set-up has one for the usual bots")
    parser.add_argument("--games", type=int, default=200, help="in each set-up")
    parser.add_argument("--seed", type=int, default=120000)
    given = parser.parse_args()
    # Thought is counted in CPU time, so that other work on the machine does not shorten it.
    search.perf_counter = time.process_time
    seeds = range(given.seed, given.seed + given.games)
    met = [
        finds_all(given.bot)
        if name == "ideas"
        else share(name, given.bot, given.rival, seeds) >= (given.target or SET_UPS[name].target)
        for name in given.set_ups
    ]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
