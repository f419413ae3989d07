"""What games teach, in arrays of one shape so that each fit is compiled once."""

from collections.abc import Sequence
from math import sqrt
from typing import Any, Final, NamedTuple, TypeAlias

import numpy as np

from ringtable.bots.evaluation import final_chance, logistic, within_step
from ringtable.bots.evaluation.inputs import Inputs, judgement_of
from ringtable.core.encoding import Array
from ringtable.core.match import Match
from ringtable.core.play import CHANCE, CHOICE

DECISIONS, OPTIONS = 128, 1152
"""In a block."""
POSITIONS: Final = 96
"""In an episode."""
LAMBDA, LAMBDA_PAST_CHANCE = 0.6, 0.2
"""Of the advantages, from one action to the next. A later action's luck is only noise to a key."""

Block: TypeAlias = dict[str, Array]
"""Decisions, for the policy."""
Episode: TypeAlias = dict[str, Array]
"""Positions spread evenly over one game, as each side knew them, and its end: for the values."""
EPISODE: Final = ("position", "gauge", "clock", "private", "signs", "end", "length")
_HALF: Final = np.float16


class Seen(NamedTuple):
    """A decision as the network reads it."""

    position: Array
    private: Array
    options: Array
    tokens: Array
    side: int
    start: "Start | None"
    """If an action begins here: all that a seat chooses before chance or another has a say.

    With the encoding's `whole_steps`, an action is a step.
    """


class Start(NamedTuple):
    """Each side judges a position in which an action begins. The lists are in their order."""

    private: list[Array]
    signs: list[int]
    draws: int
    """How often chance has had a say so far."""


class Made(NamedTuple):
    seen: Seen
    chosen: int
    log_chance: float
    """Of the key that was chosen."""
    favourite: int
    """The network's likeliest key."""
    odds: Sequence[float]
    """At the start of an action: by side, the network's that the first party wins."""


class Sample(NamedTuple):
    made: Made
    advantage: float


def look(observers: Sequence["Observer"]) -> list[Seen]:
    """At the decision of each. They have the same `Inputs`."""
    inputs = observers[0].inputs
    moments: Any = [(one.match.true_state, one.match.decision) for one in observers]
    positions, options = inputs.positions(moments), [inputs.options(*one) for one in moments]
    return list(map(Observer.seen, observers, positions, options))


class Observer:
    def __init__(self, match: Match, inputs: Inputs) -> None:
        self.match, self.inputs = match, inputs
        self.teams = list(match.game.sides(match.options).values())
        self._sign = judgement_of(match.game).sign
        self._side = {seat: side for side, team in enumerate(self.teams) for seat in team}
        self._mark, self._seat, self._draws = match.mark, "", 0

    def seen(self, position: Array, options: tuple[Array, Array]) -> Seen:
        match, state = self.match, self.match.true_state
        assert match.decision is not None
        seat, entries = match.decision.seat, match.entries_since(self._mark)
        others = [entry[0] for entry in entries if entry[:2] != (CHOICE, seat)]
        goes_on = not others and (seat, match.step) == (self._seat, self._mark[0])
        self._mark, self._seat, self._draws = match.mark, seat, self._draws + others.count(CHANCE)
        own, side, start = self.inputs.private(state, seat), self._side[seat], None
        if not (within_step(match) if self.inputs.encoding.whole_steps else goes_on):
            seats = [seat if seat in team else team[0] for team in self.teams]
            private = [own if one == seat else self.inputs.private(state, one) for one in seats]
            signs = [self._sign(state, one) for one in seats]
            start = Start(private, signs, self._draws)
        return Seen(position, own, *options, side, start)

    def samples(self, game: Sequence[Made]) -> list[Sample]:
        """Once the match is over. A key is judged by the values around its whole action."""
        later, found, action = self._ends(), [], []
        draws = self._draws + [one[0] for one in self.match.entries_since(self._mark)].count(CHANCE)
        for made in reversed(game):
            action.append(made)
            if start := made.seen.start:
                chances = [logistic(s * one) for s, one in zip(start.signs, made.odds, strict=True)]
                # A game that is nearly decided still has something to teach.
                gains = [
                    (then - now) / (0.1 + sqrt(now - now**2))
                    for now, then in zip(chances, later, strict=True)
                ]
                found += [Sample(one, gains[one.seen.side]) for one in action]
                share = LAMBDA if start.draws == draws else LAMBDA_PAST_CHANCE
                later = [chances[s] + share * (one - chances[s]) for s, one in enumerate(later)]
                draws, action = start.draws, []
        return found[::-1]

    def episode(self, game: Sequence[Made], random: np.random.Generator) -> Episode:
        begun = [(one.seen.position, one.seen.start) for one in game if one.seen.start]
        places = (np.arange(POSITIONS) + random.random()) * len(begun) / POSITIONS
        positions, starts = zip(*[begun[int(place)] for place in places], strict=True)
        outcomes = self.inputs.encoding.outcomes(self.match.true_state)
        rows, signs = np.array(positions), np.array([one.signs for one in starts], np.int8).T
        gauge, clock = self.inputs.readings(rows)
        return {
            "position": rows.astype(_HALF),
            "gauge": gauge,
            "clock": clock,
            "private": np.array([one.private for one in starts], _HALF).swapaxes(0, 1),
            "signs": signs,
            "end": np.array([[end, *outcomes] for end in self._ends()], np.float32),
            "length": np.array(len(begun), np.float32),
        }

    def _ends(self) -> list[float]:
        return [final_chance(self.match, team[0]) for team in self.teams]


def blocks(samples: list[Sample], random: np.random.Generator) -> list[Block]:
    """Shuffled. A decision with more options than a block holds is left out."""
    groups: list[list[Sample]] = []
    room = 0
    for index in random.permutation(len(samples)).tolist():
        count = len(samples[index].made.seen.options)
        if count > OPTIONS:
            continue
        if count > room or len(groups[-1]) == DECISIONS:
            groups.append([])
            room = OPTIONS
        groups[-1].append(samples[index])
        room -= count
    return [_block(group) for group in groups]


def _block(samples: list[Sample]) -> Block:
    """The options that pad it belong to a decision past the last."""
    seen = [one.made.seen for one in samples]
    counts = np.array([len(one.options) for one in seen])
    chosen = counts.cumsum() - counts + [one.made.chosen for one in samples]
    favourites = [one.seen.tokens[one.favourite, 1] for one, _ in samples]
    return {
        "position": _padded([one.position for one in seen], DECISIONS, _HALF),
        "private": _padded([one.private for one in seen], DECISIONS, _HALF),
        "options": _padded(np.concatenate([one.options for one in seen]), OPTIONS, _HALF),
        "tokens": _padded(np.concatenate([one.tokens for one in seen]), OPTIONS, np.int16),
        "owners": _padded(np.arange(len(seen)).repeat(counts), OPTIONS, np.int16, DECISIONS),
        "chosen": _padded(chosen, DECISIONS, np.int16),
        "favourite": _padded(favourites, DECISIONS, np.int16),
        "log_chance": _padded([one.made.log_chance for one in samples], DECISIONS),
        "advantage": _padded([one.advantage for one in samples], DECISIONS),
        "used": _padded(np.ones(len(seen)), DECISIONS),
    }


def _padded(rows: Any, length: int, kind: Any = np.float32, fill: int = 0) -> Array:
    given = np.asarray(rows)
    whole = np.full((length, *given.shape[1:]), fill, kind)
    whole[: len(given)] = given
    return whole
