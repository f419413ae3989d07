"""The games that an evaluation is learned from."""

import random
from dataclasses import dataclass
from typing import Any, Final, NamedTuple

import numpy as np

from ringtable.bots.arena import MOST_DECISIONS
from ringtable.bots.search import SearchBot, network
from ringtable.bots.search.judge import Judge
from ringtable.bots.search.network import Array
from ringtable.core import registry
from ringtable.core.errors import BadOption
from ringtable.core.game import Bot
from ringtable.core.judgement import Judgement
from ringtable.core.match import Match, new_match

EXPLORING: Final = 0.15
"""The share of the heuristic's choices that stray, so that other actions' worth is seen."""


@dataclass(frozen=True, slots=True)
class Lesson:
    """One game to play, or with `keys`, to go through again."""

    game: str
    seed: int
    evaluation: str | None
    """The text of the last round's. Without one, the heuristic plays."""
    nodes: int
    keys: tuple[str, ...] | None = None


class Played(NamedTuple):
    """A game as one seat saw it, with a row for each step that asked something."""

    keys: tuple[str, ...]
    names: tuple[str, ...]
    rows: Array
    signs: Array
    outcome: float


def judgement_of(game: str) -> Judgement[Any]:
    judgement = registry.game(game).judgement()
    if judgement is None:
        raise BadOption(f"{game} gives no features to learn from")
    return judgement


class _Wanderer:
    """The heuristic, which now and then takes another plausible option."""

    def __init__(self, seed: int, judge: Judge) -> None:
        self._seed, self._judge, self._whim = seed, judge, random.Random(seed)

    def choose(self, match: Match) -> str:
        (_, best), *others = self._judge.ranking(match, self._seed)
        weights = [2.0**-doubt for doubt, _ in others]
        if others and self._whim.random() < EXPLORING * min(sum(weights), 1):
            return self._whim.choices(others, weights)[0][1]
        return best


def _player(lesson: Lesson) -> Bot:
    if lesson.evaluation is None:
        return _Wanderer(lesson.seed, Judge(judgement_of(lesson.game), None))
    return SearchBot(lesson.seed, nodes=lesson.nodes, weights=network.from_text(lesson.evaluation))


def play(lesson: Lesson) -> Played:
    judgement, seed = judgement_of(lesson.game), lesson.seed
    rotation, set_up = divmod(seed, len(judgement.set_ups))
    match = new_match(lesson.game, seed, **judgement.set_ups[set_up])
    seat, player = match.seats[rotation % len(match.seats)], _player(lesson)
    keys: list[str] = []
    seen, signs, step = [], [], -1
    while not match.over:
        if match.step != step:
            step, state = match.step, match.state_at(match.step)
            seen.append(judgement.features(state, seat))
            signs.append(judgement.sign(state, seat))
        if len(keys) == MOST_DECISIONS:
            raise RuntimeError(f"the game of seed {seed} does not end")
        keys.append(player.choose(match) if lesson.keys is None else lesson.keys[len(keys)])
        match.choose(keys[-1])
    assert match.result is not None
    winners = match.result.winners
    names = tuple(sorted({name for features in seen for name in features}))
    rows = np.array([[one.get(name, 0) for name in names] for one in seen], dtype=np.float32)
    outcome = float(seat in winners) if winners else 0.5
    return Played(tuple(keys), names, rows, np.array(signs, dtype=np.float32), outcome)
