"""Seeded smooth noise over the sheet."""

import numpy as np

from .atlas import Points


class Noise:
    """A smooth field of vectors about one unit long, with features about `wavelength` apart."""

    def __init__(self, seed: int, wavelength: float, waves: int = 24) -> None:
        rng = np.random.default_rng(seed)
        heading = np.exp(2j * np.pi * rng.random(waves))
        self.frequency = heading * 2 * np.pi / wavelength * rng.uniform(0.7, 1.4, waves)
        self.phase = 2 * np.pi * rng.random(waves)
        self.direction = np.exp(2j * np.pi * rng.random(waves)) * np.sqrt(2 / waves)

    def __call__(self, points: Points) -> Points:
        along = (points[:, None] * self.frequency.conj()).real
        return np.asarray((np.sin(along + self.phase) * self.direction).sum(axis=1))
