"""Measure what a player is told: how true the chances are, and how long the answers take."""

import argparse
import sys
from statistics import fmean
from time import perf_counter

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


def calibrate(game: str, seeds: range) -> float:
    """The worst band's gap between the first side's chance, at every fifth moment, and its wins."""
    pairs: list[tuple[float, float]] = []
    for seed in seeds:
        match = _played(game, seed)
        *curve, end = [*(states := review.states(match))[:-1:5], states[-1]]
        side, result = next(iter(review.chances(match, end).items()))
        pairs += [(review.chances(match, state)[side], result) for state in curve]
    usual = fmean([result for _, result in pairs])
    brier = fmean([(chance - result) ** 2 for chance, result in pairs])
    print(f"Brier score {brier:.3f}; always saying {usual:.0%} gets {usual * (1 - usual):.3f}")
    worst = 0.0
    for band in range(BANDS):
        if within := [pair for pair in pairs if min(int(pair[0] * BANDS), BANDS - 1) == band]:
            said, won = map(fmean, zip(*within, strict=True))
            print(f"said {said:.0%}, won {won:.0%}, of {len(within)} positions")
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
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=60000)
    arguments = parser.parse_args()
    off = calibrate(arguments.game, range(arguments.seed, arguments.seed + arguments.games))
    action, odds = slowest_action(arguments.game, arguments.seed, 30), slowest_odds()
    print(f"the Wizard's slowest choice: {action:.2f} s; the slowest odds: {odds * 1000:.0f} ms")
    sys.exit(off > MOST_OFF or action > MOST_FOR_AN_ACTION or odds > MOST_FOR_ODDS)


if __name__ == "__main__":
    main()
