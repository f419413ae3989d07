"""Version 1 of an evaluation: a small network from a game's features to the log-odds of winning."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Final

import numpy as np

from ringtable.core.data import Features, JsonObject
from ringtable.core.encoding import Array

_FURTHEST: Final = 6.0
"""In standard deviations."""


@dataclass(slots=True, eq=False)
class FirstNetwork:
    """A linear term beside one layer of tanh units. Features that it does not name are ignored."""

    game: str
    names: Sequence[str]
    mean: Array
    scale: Array
    linear: Array
    hidden: Array
    offsets: Array
    output: Array
    bias: Array

    @staticmethod
    def of(data: JsonObject) -> "FirstNetwork":
        arrays = [np.array(data[one.name], dtype=np.float64) for one in fields(FirstNetwork)[2:]]
        network = FirstNetwork(data["game"], tuple(data["names"]), *arrays)
        if not all(np.isfinite(array).all() for array in arrays) or not network.scale.all():
            raise ValueError("it holds a number that cannot be used")
        network.log_odds({})
        return network

    def log_odds(self, features: Features) -> float:
        row = np.array([features.get(name, 0.0) for name in self.names], dtype=np.float64)
        inputs = np.clip((row - self.mean) / self.scale, -_FURTHEST, _FURTHEST)
        units = np.tanh(inputs @ self.hidden + self.offsets)
        return float(inputs @ self.linear + units @ self.output + self.bias)
