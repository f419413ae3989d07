"""Comparing actions by playing each out in the same few worlds.

A world is the match with all that the seat cannot know, and all chance to come, dealt afresh.
"""

from dataclasses import dataclass, field
from math import sqrt
from time import perf_counter
from typing import Final
from zlib import crc32

from ringtable.bots.search.actions import Action, whole_actions
from ringtable.bots.search.judge import Judge
from ringtable.core.match import Match
from ringtable.core.play import CHOICE

MOST_ACTIONS: Final = 60
MOST_WORLDS: Final = 400
MOST_DECISIONS: Final = 5_000
"""A playout that goes on longer is judged where it stands."""
FOR_LISTING: Final = 0.4
"""The share of the budget that may go on looking at each action once."""
ERROR: Final = 0.1
"""How far off the evaluation's differences are taken to be, in log-odds."""
LUCK: Final = 0.3
"""How much a playout is taken to vary before that has been seen, in log-odds."""
CAUTION: Final = 1.5
"""In standard errors: how far behind an action must be to drop out."""


class Budget:
    """Seconds, or playouts, whichever ends first."""

    def __init__(self, seconds: float | None, nodes: int | None) -> None:
        self.seconds, self.nodes, self.began, self.used = seconds, nodes, perf_counter(), 0

    @property
    def spent(self) -> float:
        """From 0 to 1."""
        by_time = (perf_counter() - self.began) / self.seconds if self.seconds else 0
        return max(by_time, self.used / self.nodes if self.nodes else 0)


@dataclass(slots=True)
class Runner:
    action: Action
    chances: list[float] = field(default_factory=list)
    """Of winning, by world."""
    certain: bool = False
    """Neither chance nor another seat had a say, so one world is enough."""

    @property
    def chance(self) -> float:
        return sum(self.chances) / len(self.chances)


class Race:
    """The first runner is the heuristic's action, and each other is measured against it."""

    def __init__(self, match: Match, judge: Judge, seed: int, budget: Budget) -> None:
        assert match.decision is not None
        self.match, self.judge, self.seed, self.budget = match, judge, seed, budget
        self.seat = match.decision.seat
        self.runners: list[Runner] = []
        moment = f"{seed} {match.turn} {match.step} {match.decision}"
        self._first_world = crc32(moment.encode()) * MOST_WORLDS

    def run(self) -> Runner:
        world = self.world(0)
        for action, after in whole_actions(world, self.judge, self.seed):
            runner = Runner(action)
            self.runners.append(runner)
            self._play_out(runner, after, len(world.now.play.entries))
            enough = self.budget.spent >= (FOR_LISTING if len(self.runners) > 1 else 1)
            if enough or len(self.runners) == MOST_ACTIONS:
                break
        left = self.runners
        for number in range(1, MOST_WORLDS):
            left = self._contenders(left)
            first = self.runners[0]
            unsure = [
                one for one in (first, *[r for r in left if r is not first]) if not one.certain
            ]
            if len(left) == 1 or not unsure or not self.sample(unsure, number):
                break
        return max(left, key=self._merit)

    def world(self, number: int) -> Match:
        return self.match.resample(self.seat, self._first_world + number)

    def sample(self, runners: list[Runner], number: int) -> bool:
        """Play each in one more world. False once the budget is spent."""
        world = self.world(number)
        for runner in runners:
            if self.budget.spent >= 1:
                return False
            twin = world.clone()
            for key in runner.action.keys:
                if twin.decision is None or key not in twin.decision.keys:
                    break
                twin.choose(key)
            self._play_out(runner, twin, len(world.now.play.entries))
        return True

    def _play_out(self, runner: Runner, twin: Match, logged: int) -> None:
        step, start, rules = self.match.step, self.match.now.start, twin.game
        settled, judged = self.judge.judgement.settled, step
        for _ in range(MOST_DECISIONS):
            decision = twin.decision
            if decision is None or (twin.step > judged and settled(start, twin.now.start)):
                break
            judged, keys = twin.step, decision.keys
            state = twin.now.play.state
            twin.choose(rules.heuristic(state.copy(), decision, self.seed) if keys[1:] else keys[0])
        entries = [entry for past in twin.past[step:] for entry in past.entries][logged:]
        if not runner.chances:
            runner.certain = all(entry[:2] == (CHOICE, self.seat) for entry in entries)
        end = twin.now.play.state if twin.over else twin.now.start
        runner.chances.append(self.judge.chance(end, self.seat))
        self.budget.used += 1

    def _lead(self, runner: Runner) -> tuple[float, float]:
        """Over the first runner, in log-odds, and its standard error."""
        first = self.runners[0]
        if runner is first:
            return 0, 0
        chance = min(max(first.chance, 0.03), 0.97)
        unit = chance * (1 - chance)
        if runner.certain and first.certain:
            return (runner.chances[0] - first.chances[0]) / unit, 0
        count = max(len(runner.chances), len(first.chances))
        own, theirs = [one.chances * (count if one.certain else 1) for one in (runner, first)]
        leads = [(mine - other) / unit for mine, other in zip(own, theirs, strict=False)]
        mean = sum(leads) / len(leads)
        return mean, sqrt(sum([(lead - mean) ** 2 for lead in leads]) + LUCK**2) / len(leads)

    def _price(self, runner: Runner) -> float:
        return self.judge.judgement.trust * runner.action.doubt

    def _contenders(self, runners: list[Runner]) -> list[Runner]:
        leads = [(one, *self._lead(one)) for one in runners]
        bar = max([lead - CAUTION * error - self._price(one) for one, lead, error in leads])
        return [
            one for one, lead, error in leads if lead + CAUTION * error - self._price(one) >= bar
        ]

    def _merit(self, runner: Runner) -> float:
        """A lead that may be luck counts for less."""
        lead, error = self._lead(runner)
        return lead / (1 + (error / ERROR) ** 2) - self._price(runner)
