"""Fitting the policy, with JAX and Optax.

Self-play is learned from by Schulman et al., "Proximal Policy Optimization Algorithms", 2017.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Final

import jax
import jax.numpy as jnp
import numpy as np
import optax  # type: ignore[import-untyped]

from ringtable.bots.evaluation.network import (
    FIXED,
    FOR_VALUES,
    GROUPS,
    NARROW,
    TOKENS,
    Network,
    Weights,
    scaled,
    score,
    understand,
)
from ringtable.bots.learning.experience import DECISIONS, Block
from ringtable.core.encoding import Array

CLIP: Final = 0.2
EPOCHS: Final = 2
ANCHOR: Final = 0.1
"""The pull toward the policy that played the games."""
ENTROPY: Final = 0.003
SPREAD: Final = 0.0006
"""The pull toward trying every key, which keeps alive what the heuristic never does."""
BASELINE: Final = 0.1
"""The weight of foreseeing the advantage."""
_BASELINE_SCALE: Final = 0.5
IMITATION_SPREAD: Final = 0.03
"""The same in imitation."""
IMITATION_RATES: Final = (1e-3, 1e-3, 5e-4, 2e-4)
"""One for each pass through the games."""
PACE: Final = {
    "tokens": 5.0,
    "option scores": 6.0,
    "option layer": 3.0,
    "position layer": 0.3,
    "mix": 0.6,
    "deep": 0.6,
}
"""In self-play: the rate of a layer, as a multiple. Many inputs to a unit add up their noise."""


def _losses(weights: Weights, imitating: bool, block: Block) -> dict[str, Any]:
    """Each is a sum over the block's decisions."""
    owners, used = block["owners"].astype(int), block["used"]
    known = understand(jnp, weights, *[scaled(jnp, weights, g, block[g]) for g in GROUPS[:2]])
    rows = jnp.minimum(owners, DECISIONS - 1)
    logits = score(jnp, weights, known, rows, block["options"], block["tokens"].astype(int))

    def total(by_option: Any) -> Any:
        return jax.ops.segment_sum(by_option, owners, DECISIONS + 1)

    logits -= jax.lax.stop_gradient(jax.ops.segment_max(logits, owners, DECISIONS + 1))[owners]
    logits -= jnp.log(total(jnp.exp(logits))[owners])
    taken = logits[block["chosen"]]
    entropy = -total(jnp.exp(logits) * logits)[:-1]
    neglect = -(total(logits) / jnp.maximum(total(jnp.ones_like(logits)), 1))[:-1]
    if imitating:
        loss = -taken + IMITATION_SPREAD * neglect
    else:
        # What any key would have gained here says nothing about the one that was chosen.
        surprise = block["advantage"] - known @ weights["baseline"] * _BASELINE_SCALE
        ratio, advantage = jnp.exp(taken - block["log_chance"]), jax.lax.stop_gradient(surprise)
        gain = jnp.minimum(ratio * advantage, jnp.clip(ratio, 1 - CLIP, 1 + CLIP) * advantage)
        # Ye et al.'s dual clip: a rare key whose chance has grown must not outweigh the batch.
        gain = jnp.maximum(gain, -3 * jnp.abs(advantage))
        departure = jnp.minimum(ratio, 5) - jnp.minimum(taken - block["log_chance"], np.log(5))
        loss = ANCHOR * departure - gain - ENTROPY * entropy + SPREAD * neglect
        loss += BASELINE * surprise**2
    figures = {"loss": loss, "entropy": entropy, "drift": block["log_chance"] - taken, "count": 1}
    return {name: (one * used).sum() for name, one in figures.items()}


OPTIMISER: Final = optax.chain(optax.clip_by_global_norm(1.0), optax.scale_by_adam(b2=0.99))


@partial(jax.jit, static_argnames="imitating")
def _step(
    learned: Weights, fixed: Weights, state: Any, batch: Block, rate: Any, imitating: bool
) -> Any:
    def mean_loss(learned: Weights) -> Any:
        sums = jax.vmap(partial(_losses, learned | fixed, imitating))(batch)
        means = {name: one.sum() / sums["count"].sum() for name, one in sums.items()}
        return means["loss"], means

    gradients, means = jax.grad(mean_loss, has_aux=True)(learned)
    updates, state = OPTIMISER.update(gradients, state)
    rates = {name: rate * (1 if imitating else PACE.get(name, 1)) for name in learned}
    return {name: one - rates[name] * updates[name] for name, one in learned.items()}, state, means


def _noise(blocks: Sequence[Block]) -> Array:
    """Of the advantages, by the favourite key. One that throws dice must not drown the others."""
    used, keys, advantages = [
        np.concatenate([one[name] for one in blocks]) for name in ("used", "favourite", "advantage")
    ]
    usual = (advantages**2).sum() / used.sum() + 1e-12
    squares, counts = np.bincount(keys, advantages**2, TOKENS), np.bincount(keys, used, TOKENS)
    return np.asarray(np.sqrt((squares + 10 * usual) / (counts + 10)), np.float32)


class Fitter:
    def __init__(self, network: Network) -> None:
        self._steps = 0
        self._fixed = {name: jnp.asarray(network.weights[name]) for name in FIXED}
        self._learned = {
            k: jnp.asarray(one) for k, one in network.weights.items() if k not in FIXED + FOR_VALUES
        }
        self._learned["baseline"] = jnp.zeros(NARROW)
        self._state = OPTIMISER.init(self._learned)

    def fitted(self, network: Network) -> Network:
        """That network's values, with this policy."""
        policy = {name: one for name, one in self._learned.items() if name in network.weights}
        return replace(network, weights=network.weights | jax.device_get(policy))

    def imitate(self, blocks: Sequence[Block], seed: int, advance: Callable[[], None]) -> None:
        for epoch, rate in enumerate(IMITATION_RATES):
            self._epoch(blocks, 4, rate, seed + epoch, imitating=True)
            advance()

    def improve(
        self, blocks: Sequence[Block], rate: float, trust: float, seed: int
    ) -> dict[str, float]:
        """`trust`, from 0 to 1, is how far the values are believed to tell good keys from bad."""
        noise = _noise(blocks) / trust
        weighed = [
            one | {"advantage": one["advantage"] / noise[one["favourite"]]} for one in blocks
        ]
        return [self._epoch(weighed, 8, rate, seed + n, imitating=False) for n in range(EPOCHS)][-1]

    def _epoch(
        self, blocks: Sequence[Block], size: int, rate: float, seed: int, imitating: bool
    ) -> dict[str, float]:
        order = np.random.default_rng(seed % 2**63).permutation(len(blocks))
        figures = []
        for group in np.resize(order, (max(len(blocks) // size, 1), size)).tolist():
            batch = {name: np.stack([blocks[n][name] for n in group]) for name in blocks[0]}
            self._steps += 1
            # Adam's first steps are wild, also after training has been resumed.
            warmed = np.float32(rate * min(self._steps / 30, 1))
            self._learned, self._state, means = _step(
                self._learned, self._fixed, self._state, batch, warmed, imitating
            )
            figures.append(means)
        figures = jax.device_get(figures)
        return {name: float(np.mean([one[name] for one in figures])) for name in figures[0]}
