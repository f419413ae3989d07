"""Fitting a network to played games by TD(λ), with Adam.

A result is one noisy number for hundreds of positions. So each position learns mostly from what
the network thinks a few steps later, which shows the worth of each die roll and choice by itself.
"""

from collections.abc import Callable, Sequence
from typing import Final

import numpy as np

from ringtable.bots.search.network import Array, Network
from ringtable.bots.training.games import Played

EPOCHS: Final = 40
UNITS: Final = 32
BATCH: Final = 1024
RATE: Final = 0.004
LAMBDA: Final = 0.8
DECAY: Final = {"linear": 1e-4, "hidden": 2e-4, "output": 2e-4, "offsets": 0.0, "bias": 0.0}


class _Positions:
    """Of all games, one after another."""

    def __init__(self, games: Sequence[Played]) -> None:
        self.names = sorted({name for game in games for name in game.names})
        self.lengths = np.array([len(game.rows) for game in games])
        self.ends = self.lengths.cumsum()
        self.signs = np.concatenate([game.signs for game in games])
        self.outcomes = np.array([game.outcome for game in games], dtype=np.float32)
        self.rows = np.zeros((self.ends[-1], len(self.names)), dtype=np.float32)
        for game, end in zip(games, self.ends, strict=True):
            columns = [self.names.index(name) for name in game.names]
            self.rows[end - len(game.rows) : end, columns] = game.rows

    def targets(self, chances: Array, trace: float) -> Array:
        """The λ-returns, worked backwards through all games at once."""
        found = np.empty_like(chances)
        found[self.ends - 1] = self.outcomes
        for back in range(2, self.lengths.max() + 1):
            at = self.ends[self.lengths >= back] - back
            found[at] = trace * found[at + 1] + (1 - trace) * chances[at + 1]
        return found


def _untrained(game: str, positions: _Positions, dice: np.random.Generator) -> Network:
    rows, count = positions.rows, len(positions.names)
    arrays = [
        rows.mean(axis=0, dtype=np.float64),
        np.maximum(rows.std(axis=0, dtype=np.float64), 0.25),
        np.zeros(count),
        dice.normal(0, 0.5 / count**0.5, (count, UNITS)),
        dice.normal(0, 0.5, UNITS),
        np.zeros(UNITS),
        np.zeros(()),
    ]
    return Network(game, positions.names, *[array.astype(np.float32) for array in arrays])


def _chances(log_odds: Array) -> Array:
    chances: Array = 0.5 + 0.5 * np.tanh(log_odds / 2)
    return chances


def _gradients(net: Network, inputs: Array, signs: Array, targets: Array) -> dict[str, Array]:
    """Of the mean cross-entropy."""
    log_odds, units = net.forward(inputs)
    errors = (_chances(signs * log_odds) - targets) * signs / len(inputs)
    inner = np.outer(errors, net.output) * (1 - units * units)
    return {
        "linear": errors @ inputs,
        "hidden": inputs.T @ inner,
        "offsets": inner.sum(axis=0),
        "output": errors @ units,
        "bias": errors.sum(),
    }


def fit(
    game: str, games: Sequence[Played], seed: int, after_epoch: Callable[[], None] = lambda: None
) -> Network:
    positions, dice = _Positions(games), np.random.default_rng(abs(seed))
    net = _untrained(game, positions, dice)
    inputs, signs = net.standardised(positions.rows), positions.signs
    moments = {name: [0.0, 0.0] for name in DECAY}
    updates = 0
    for epoch in range(EPOCHS):
        trace = max(LAMBDA, 1 - 0.02 * epoch)
        targets = positions.targets(_chances(signs * net.forward(inputs)[0]), trace)
        rate = RATE * min(1, 2 * (1 - epoch / EPOCHS)) ** 2
        for batch in np.array_split(dice.permutation(len(inputs)), len(inputs) // BATCH + 1):
            updates += 1
            for name, slope in _gradients(net, inputs[batch], signs[batch], targets[batch]).items():
                weights, moment = getattr(net, name), moments[name]
                slope = slope + DECAY[name] * weights
                moment[:] = 0.9 * moment[0] + 0.1 * slope, 0.999 * moment[1] + 0.001 * slope**2
                size = (moment[1] / (1 - 0.999**updates)) ** 0.5 + 1e-8
                weights -= rate / (1 - 0.9**updates) * moment[0] / size
        after_epoch()
    return net


def brier_score(net: Network, games: Sequence[Played]) -> float:
    """The mean squared error of its chances. Always saying a half scores 0.25."""
    errors = []
    for game in games:
        rows = np.zeros((len(game.rows), len(net.names)))
        for column, name in enumerate(game.names):
            if name in net.names:
                rows[:, net.names.index(name)] = game.rows[:, column]
        chances = _chances(game.signs * net.forward(net.standardised(rows))[0])
        errors.append(np.mean((chances - game.outcome) ** 2))
    return float(np.mean(errors))
