"""Measure what a player is told: how true the chances are, and how long the answers take."""

import argparse
import sys
from collections import defaultdict
from math import hypot
from statistics import fmean
from time import perf_counter
from typing import NamedTuple

import ringtable
from ringtable.bots import review
from ringtable.core.language import language
from ringtable.games.wotr.odds import battles

BANDS, MOST_OFF = 5, 0.05
MOST_FOR_ODDS = 0.1
MOST_FOR_AN_ACTION = 3.0


def _played(game: str, seed: int) -> ringtable.Match:
    match, bot = ringtable.new_match(game, seed), ringtable.bot("heuristic", seed)
    while match.decision:
        match.choose(bot.choose(match))
    return match


class Told(NamedTuple):
    seed: int
    chance: float
    result: float


def _margin(band: list[Told]) -> float:
    """Of the gap, at 95%. The positions of one game share a result, so they count as one sample."""
    gap, by_game = fmean([one.result - one.chance for one in band]), defaultdict[int, float](float)
    for one in band:
        by_game[one.seed] += one.result - one.chance - gap
    return 1.96 * hypot(*by_game.values()) / len(band)


def calibrate(game: str, seeds: range) -> float:
    """The worst band's gap between the first side's chance, at every fifth moment, and its wins."""
    told: list[Told] = []
    for seed in seeds:
        match = _played(game, seed)
        *curve, end = [*(states := review.states(match))[:-1:5], states[-1]]
        side, result = next(iter(review.chances(match, end).items()))
        told += [Told(seed, review.chances(match, state)[side], result) for state in curve]
    usual = fmean([one.result for one in told])
    brier = fmean([(one.chance - one.result) ** 2 for one in told])
    print(f"Brier score {brier:.3f}; always saying {usual:.0%} gets {usual * (1 - usual):.3f}")
    worst = 0.0
    for band in range(BANDS):
        if within := [one for one in told if min(int(one.chance * BANDS), BANDS - 1) == band]:
            _, said, won = map(fmean, zip(*within, strict=True))
            print(f"said {said:.0%}, won {won:.0%} ± {_margin(within):.0%}, of {len(within)}")
            worst = max(worst, abs(said - won))
    began = perf_counter()
    review.review(match, language("en"))
    print(f"a review: {perf_counter() - began:.1f} s; the worst band is {worst:.1%} off")
    return worst


def slowest_action(game: str, seed: int, decisions: int) -> float:
    match, bot, slowest = ringtable.new_match(game, seed), ringtable.bot("wizard", seed), 0.0
    heuristic = ringtable.bot("heuristic", seed)
    for number in range(decisions * 20):
        if match.over:
            break
        began = perf_counter()
        key = (heuristic if number % 20 else bot).choose(match)
        slowest = max(slowest, perf_counter() - began)
        match.choose(key)
    return slowest


def slowest_odds() -> float:
    """Ten units against ten, each time with nothing remembered."""
    times = []
    for elites in (0, 3, 5, 10):
        for plan in (battles.Plan(), battles.Plan(6, 5), battles.Plan(6, 6, free_rounds=1)):
            battles.outcome.cache_clear()
            battles.survivors.cache_clear()
            host, began = battles.Troops(10 - elites, elites, 3), perf_counter()
            battles.outcome(host, host, plan)
            times.append(perf_counter() - began)
    return max(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--games", type=int, default=800)
    parser.add_argument("--seed", type=int, default=60000)
    arguments = parser.parse_args()
    off = calibrate(arguments.game, range(arguments.seed, arguments.seed + arguments.games))
    action, odds = slowest_action(arguments.game, arguments.seed, 30), slowest_odds()
    print(f"the Wizard's slowest choice: {action:.2f} s; the slowest odds: {odds * 1000:.0f} ms")
    sys.exit(off > MOST_OFF or action > MOST_FOR_AN_ACTION or odds > MOST_FOR_ODDS)


if __name__ == "__main__":
    main()
