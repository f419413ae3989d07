"""How often the seat to act changes in a game between two people who are never there together.

Both are the heuristic bot. Whenever one has to wait, it plans what it would do were the others to
do nothing, as far as a plan can go, and allows nothing beyond the default.
"""

import argparse
import json
import sys
from collections import Counter
from statistics import median
from typing import NamedTuple

import ringtable
from ringtable.core.match import Match
from ringtable.core.plans.following import Autoplay
from ringtable.core.plans.plan import Plan
from ringtable.core.plans.rehearsal import Rehearsal

TARGET = 90
"""For War of the Ring, with orders and plans."""


class Habit(NamedTuple):
    orders: bool
    plans: bool


HABITS = {"neither": Habit(False, False), "orders": Habit(True, False), "both": Habit(True, True)}
ORDERS = {
    "wotr": "no-card-to-play withdraw advance lose-commonest fight-while-stronger "
    "storm-while-stronger stand-unless-weaker draw hunt-1 quiet-fellowship-phase",
    "cardgame": "nothing-to-do in-order agree",
    "five-armies": "always-bite always-guard advance lose-weakest fight-while-stronger never-rout",
    "tcg": "nothing-to-do ambush spot-all",
}
"""Orders that leave every card, action and doubtful retreat to the player."""


def plan_of(match: Match, seat: str, orders: list[str], bot: ringtable.Bot) -> Plan | None:
    rehearsal = Rehearsal(match, seat, orders)
    while not rehearsal.end:
        rehearsal.choose(bot.choose(rehearsal.match))
    plan = rehearsal.plan([()] * len(rehearsal.actions))
    return json.loads(json.dumps(plan)) if plan["actions"] else None


def play(game: str, seed: int, habit: Habit) -> Counter[str]:
    """The changes, what each was for, and how the plans ended."""
    match, bot = ringtable.new_match(game, seed=seed), ringtable.bot("heuristic", seed=seed)
    orders = ORDERS[game].split() if habit.orders else []
    counts, plans, present = Counter[str](), dict[str, Plan](), None
    while True:
        autoplay = Autoplay(match, dict.fromkeys(match.seats, orders), plans, {})
        autoplay.play()
        match, plans = autoplay.match, autoplay.plans
        if (decision := match.decision) is None:
            return counts + Counter(steps=match.step)
        if (plan := plans.pop(decision.seat, None)) and plan["lapsed"]:
            counts[f"lapsed: {plan['lapsed']['why']}"] += 1
        if decision.seat != present:
            if present:
                counts.update(["changes", f"asked: {decision.kind}"])
                if habit.plans and (plan := plan_of(match, present, orders, bot)):
                    plans[present] = plan
                    counts["plans"] += 1
            present = decision.seat
        match.choose(bot.choose(match))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", default=list(ORDERS), metavar="game")
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--habit", choices=list(HABITS))
    parser.add_argument("--causes", action="store_true", help="also their mean numbers in a game")
    given, missed = parser.parse_args(), False
    for game in given.ids:
        for name in [given.habit] if given.habit else HABITS:
            played = [play(game, seed, HABITS[name]) for seed in range(given.games)]
            changes, steps = ([one[what] for one in played] for what in ("changes", "steps"))
            spread = f"{median(changes):g} changes ({min(changes)}–{max(changes)})"
            print(f"{game}, {name}: {spread} in {median(steps):g} steps", flush=True)
            for cause, count in sum(played, Counter()).most_common(16) if given.causes else ():
                print(f"  {cause}: {count / given.games:.1f}")
            missed |= (game, name) == ("wotr", "both") and median(changes) > TARGET
    sys.exit(missed)


if __name__ == "__main__":
    main()
