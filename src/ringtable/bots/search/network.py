"""The learned evaluation: a small network from a game's features to the log-odds of winning."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import lru_cache
from pathlib import Path
from typing import Any, Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ringtable.core.errors import BadOption
from ringtable.core.judgement import Features

Array: TypeAlias = NDArray[Any]
FORMAT: Final = "ringtable-evaluation"
VERSION: Final = 1
_TIGHT: Final = (",", ":")
FURTHEST: Final = 6.0
"""In standard deviations. A feature beyond all that training saw counts as no more than this."""


@dataclass(slots=True)
class Network:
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

    def standardised(self, rows: Array) -> Array:
        scores: Array = np.maximum((rows - self.mean) / self.scale, -FURTHEST)
        return np.minimum(scores, FURTHEST, out=scores)

    def forward(self, inputs: Array) -> tuple[Array, Array]:
        """The log-odds and the hidden units, for standardised features."""
        units = np.tanh(inputs @ self.hidden + self.offsets)
        return inputs @ self.linear + units @ self.output + self.bias, units

    def log_odds(self, features: Features) -> float:
        row = np.array([features.get(name, 0.0) for name in self.names], dtype=np.float64)
        return float(self.forward(self.standardised(row))[0])

    def to_text(self) -> str:
        data: dict[str, Any] = {"format": FORMAT, "version": VERSION, "game": self.game}
        data["names"] = list(self.names)
        data |= {name: getattr(self, name).astype(float).round(4).tolist() for name in _ARRAYS}
        lines = [f"{json.dumps(key)}:{json.dumps(data[key], separators=_TIGHT)}" for key in data]
        return "{\n" + ",\n".join(lines) + "\n}\n"


_ARRAYS: Final = [field.name for field in fields(Network)][2:]


@lru_cache(maxsize=16)
def from_text(text: str) -> Network:
    """Raises `ValueError` with the cause."""
    data = json.loads(text)
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise ValueError("it is not an evaluation")
    if data.get("version") != VERSION:
        raise ValueError(
            f"its version is {data.get('version')}, and this Ringtable reads {VERSION}"
        )
    try:
        arrays = [np.array(data[name], dtype=np.float64) for name in _ARRAYS]
        network = Network(data["game"], tuple(data["names"]), *arrays)
        if not all(np.isfinite(array).all() for array in arrays) or not network.scale.all():
            raise ValueError("it holds a number that cannot be used")
        network.log_odds({})
    except (KeyError, TypeError) as error:
        raise ValueError(f"{error} is missing or of the wrong kind") from None
    return network


def read(path: Path) -> Network:
    try:
        return from_text(path.read_text(encoding="utf-8"))
    except OSError as error:
        raise BadOption(f"cannot read {path}: {error.strerror}") from None
    except ValueError as error:
        raise BadOption(f"cannot read {path}: {error}") from None
