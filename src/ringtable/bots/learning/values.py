"""Fitting the values to remembered games, by Sutton's TD(λ).

A game gives one result, so games are scarce: each is fitted many times among thousands of others,
and weight decay keeps the network from learning it by heart.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Final

import jax
import jax.numpy as jnp
import numpy as np
import optax  # type: ignore[import-untyped]

from ringtable.bots.evaluation.network import (
    FOR_VALUES,
    GROUPS,
    Network,
    Weights,
    drift,
    foresee,
    scaled,
)
from ringtable.bots.learning.experience import Episode
from ringtable.bots.learning.fitting import OPTIMISER

GAMES_IN_A_BATCH: Final = 16
REPLAYS: Final = 12
"""How many remembered games are fitted for each new one."""
RATE: Final = 7e-4
LAMBDA: Final = 0.82
"""From one position of an episode to the next."""
FADING: Final = 0.75
"""What a change of the gauge counts for, when it comes a turn later."""
FORGETS_IN: Final = 10
"""Passes through the memory in which weights decay toward those that training started with."""


def _loss(weights: Weights, game: Episode) -> Any:
    inputs = [scaled(jnp, weights, group, game[group]) for group in GROUPS[:2]]
    drifts = drift(jnp, weights, *inputs)
    odds = foresee(jnp, weights, *inputs).at[..., 0].add(jax.lax.stop_gradient(drifts))
    return game["length"] * (_result_loss(odds, game) + _drift_loss(drifts.T, game))


def _result_loss(odds: Any, game: Episode) -> Any:
    odds = odds.at[..., 0].multiply(game["signs"]).swapaxes(0, 1)

    def back(later: Any, chances: Any) -> Any:
        return chances + LAMBDA * (later - chances), later

    chances = jax.nn.sigmoid(jax.lax.stop_gradient(odds))
    _, targets = jax.lax.scan(back, game["end"], chances, reverse=True)
    errors = optax.sigmoid_binary_cross_entropy(odds, targets).mean((0, 1))
    return errors[0] + errors[1:].sum() / len(errors)


def _drift_loss(drifts: Any, game: Episode) -> Any:
    """After the last position the gauge is taken to stand still.

    It is followed for the first side, as the first party may change with the turn.
    """
    signs = game["signs"][0]
    gauge, drifts = game["gauge"] * signs, drifts * signs[:, None]
    changes = jnp.diff(gauge, append=gauge[-1])
    kept = FADING ** jnp.diff(game["clock"], append=game["clock"][-1])

    def back(later: Any, step: Any) -> Any:
        foreseen, change, share = step
        target = change + share * later
        return foreseen + LAMBDA * (target - foreseen), target

    steps = jax.lax.stop_gradient(drifts), changes, kept
    _, targets = jax.lax.scan(back, jnp.zeros_like(drifts[0]), steps, reverse=True)
    return optax.huber_loss(drifts, targets).mean()


@jax.jit
def _step(
    learned: Weights, start: Weights, state: Any, batch: Episode, rate: Any, decay: Any
) -> Any:
    def mean_loss(learned: Weights) -> Any:
        losses = jax.vmap(_loss, (None, 0))(start | learned, batch)
        return losses.sum() / batch["length"].sum()

    updates, state = OPTIMISER.update(jax.grad(mean_loss)(learned), state)
    return {
        name: one - rate * (updates[name] + decay * (one - start[name]))
        for name, one in learned.items()
    }, state


def fit_values(
    network: Network, start: Network, memory: Sequence[Episode], new: int, seed: int
) -> Network:
    """After `new` games have joined the memory."""
    learned = {name: network.weights[name] for name in FOR_VALUES}
    anchor, state = jax.device_put(start.weights), OPTIMISER.init(learned)
    steps = -(-REPLAYS * new // GAMES_IN_A_BATCH)
    decay = np.float32(min(GAMES_IN_A_BATCH / (len(memory) * FORGETS_IN * RATE / 2), 100))
    picks = np.random.default_rng(seed % 2**63).integers(0, len(memory), (steps, GAMES_IN_A_BATCH))
    for step, games in enumerate(picks.tolist()):
        batch = {name: np.stack([memory[n][name] for n in games]) for name in memory[0]}
        rate = np.float32(RATE * min((step + 1) / 8, 1 - step / steps))
        learned, state = _step(learned, anchor, state, batch, rate, decay)
    return replace(network, weights=network.weights | jax.device_get(learned))
