"""The network that scores a position and its options.

The values have small networks of their own, the critics, as they are learned from fewer examples
than the policy. Both add to the game's own estimate: one foresees the drift of its gauge, and the
other learns from results what is still missing. The
layers are written once, for NumPy to play with and for JAX to fit.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Final, TypeAlias

import numpy as np

from ringtable.core.encoding import Array

Weights: TypeAlias = dict[str, Any]
Scales: TypeAlias = Mapping[str, tuple[float, float]]
"""By name: the mean of an input, and its usual distance from that."""

WIDE, NARROW, OPTION, TOKENS, CRITIC = 256, 160, 80, 4096, 48
GROUPS: Final = ("position", "private", "option")
"""Of inputs. An array whose name begins with one has a row for each input of that group."""
FIXED: Final = (
    *[f"{group} {what}" for group in GROUPS for what in ("mean", "scale")],
    *("position summary", "position estimate", "private estimate"),
)
_RESULT, DRIFT = "", "drift "
"""The critics, as the names of their arrays begin."""
_FIRST_GAIN: Final = 0.3
"""An input counts for little in the values until its gain has grown."""
_FURTHEST: Final = 6.0
"""An input beyond all that training saw counts as no more than this."""


def shapes(sizes: Mapping[str, int], outputs: int) -> dict[str, tuple[int, ...]]:
    position, private, option = [sizes[group] for group in GROUPS]
    return {
        **{name: (sizes[name.split()[0]],) for name in FIXED},
        "position layer": (position, WIDE),
        "private layer": (private, NARROW),
        "option layer": (option, OPTION),
        "option scores": (option,),
        "wide bias": (WIDE,),
        "mix": (WIDE, NARROW),
        "mix bias": (NARROW,),
        "deep": (NARROW, NARROW),
        "deep bias": (NARROW,),
        "query": (NARROW, 2 * OPTION),
        "tokens": (TOKENS, OPTION),
        "second": (OPTION, OPTION // 2),
        "second bias": (OPTION // 2,),
        "scores": (OPTION // 2,),
        **{f"{group} estimate": (sizes[group], outputs) for group in GROUPS[:2]},
        **_critic_shapes(_RESULT, sizes, outputs),
        **_critic_shapes(DRIFT, sizes, 1),
    }


def _critic_shapes(name: str, sizes: Mapping[str, int], outputs: int) -> dict[str, tuple[int, ...]]:
    return {
        **{f"{group} {name}gain": (sizes[group],) for group in GROUPS[:2]},
        **{f"{group} {name}critic": (sizes[group], CRITIC) for group in GROUPS[:2]},
        **{f"{group} {name}values": (sizes[group], outputs) for group in GROUPS[:2]},
        name + "critic bias": (CRITIC,),
        name + "values": (CRITIC, outputs),
        name + "values bias": (outputs,),
    }


FOR_VALUES: Final = tuple(
    key for name in (_RESULT, DRIFT) for key in _critic_shapes(name, dict.fromkeys(GROUPS, 0), 0)
)


def scaled(xp: Any, w: Weights, group: str, inputs: Any) -> Any:
    """As the functions below take a position and what is private."""
    scores = (inputs - w[group + " mean"]) / w[group + " scale"]
    return xp.minimum(xp.maximum(scores, -_FURTHEST), _FURTHEST)


def judge(xp: Any, w: Weights, position: Any, private: Any) -> Any:
    """For each seat that `private` has on its first axis: the first party's log-odds."""
    return foresee(xp, w, position, private)[..., 0] + drift(xp, w, position, private)


def foresee(xp: Any, w: Weights, position: Any, private: Any) -> Any:
    """Those log-odds without the drift, followed by the log-odds of the game's `outcomes`."""
    estimate = position @ w["position estimate"] + private @ w["private estimate"]
    return estimate + _critic(xp, w, _RESULT, position * w["position summary"], private)


def drift(xp: Any, w: Weights, position: Any, private: Any) -> Any:
    """The change that is to come in the game's `gauge`."""
    return _critic(xp, w, DRIFT, position, private)[..., 0]


def _critic(xp: Any, w: Weights, name: str, position: Any, private: Any) -> Any:
    hidden, values = w[name + "critic bias"], w[name + "values bias"]
    for group, given in (("position", position), ("private", private)):
        inputs = given * (_FIRST_GAIN + 10 * w[f"{group} {name}gain"])
        hidden = hidden + inputs @ w[f"{group} {name}critic"]
        values = values + inputs @ w[f"{group} {name}values"]
    return values + xp.maximum(hidden, 0) @ w[name + "values"]


def understand(xp: Any, w: Weights, position: Any, private: Any) -> Any:
    """The hidden units against which a decision's options are scored."""
    wide = xp.maximum(position @ w["position layer"] + w["wide bias"], 0)
    known = xp.maximum(wide @ w["mix"] + w["mix bias"] + private @ w["private layer"], 0)
    return known + xp.maximum(known @ w["deep"] + w["deep bias"], 0)


def score(xp: Any, w: Weights, known: Any, owners: Any, options: Any, tokens: Any) -> Any:
    """The logit of each option. `owners` gives its decision's row in `known`."""
    inputs = scaled(xp, w, "option", options)
    option = inputs @ w["option layer"] + w["tokens"][tokens].sum(1)
    query = (known @ w["query"])[owners]
    joined = xp.maximum(option + query[:, :OPTION], 0)
    second = xp.maximum(joined @ w["second"] + w["second bias"], 0)
    matched = (option * query[:, OPTION:]).sum(1) * OPTION**-0.5
    return second @ w["scores"] + matched + inputs @ w["option scores"]


@dataclass(frozen=True, slots=True, eq=False)
class Network:
    game: str
    names: Mapping[str, Sequence[str]]
    """By group."""
    weights: Weights

    @staticmethod
    def new(game: str, scales: Mapping[str, Scales], outputs: int, seed: int) -> "Network":
        random, weights = np.random.default_rng(seed), {}
        sizes = {group: len(scales[group]) for group in GROUPS}
        for name, shape in shapes(sizes, outputs).items():
            drawn = len(shape) == 2 and not name.endswith(("tokens", "values", "estimate"))
            spread = max(shape[0], 1) ** -0.5 if drawn or name == "scores" else 0
            spread *= 0.3 if name.endswith("critic") else 1
            weights[name] = (spread * random.standard_normal(shape)).astype(np.float32)
        for group in GROUPS:
            pairs = np.array([*scales[group].values()], np.float32).reshape(-1, 2)
            weights[group + " mean"], weights[group + " scale"] = pairs.T.copy()
        weights["position summary"][:] = 1
        return Network(game, {group: tuple(scales[group]) for group in GROUPS}, weights)

    def hiding(self, is_detail: Callable[[str], bool]) -> "Network":
        """The critic is not shown these inputs of the position."""
        shown = np.array([not is_detail(name) for name in self.names["position"]], np.float32)
        return replace(self, weights=self.weights | {"position summary": shown})

    def guessing(self, estimate: Mapping[str, float]) -> "Network":
        """Its critic adds to these weights of the inputs, which are never fitted."""
        weights = dict(self.weights)
        for group in GROUPS[:2]:
            weights[group + " estimate"] = fixed = np.zeros_like(weights[group + " estimate"])
            fixed[:, 0] = self.row(group, estimate) * weights[group + " scale"]
        return replace(self, weights=weights)

    def row(self, group: str, named: Mapping[str, float]) -> Array:
        """In the order of the group's inputs."""
        return np.array([named.get(name, 0) for name in self.names[group]], np.float32)

    def reading(self, group: str, names: Sequence[str], scales: Scales | None = None) -> "Network":
        """The same network for other inputs in a group. One that is new to it has no effect yet."""
        if tuple(names) == tuple(self.names[group]):
            return self
        known = {name: row for row, name in enumerate(self.names[group])}
        rows, weights = [known.get(name, -1) for name in names], dict(self.weights)
        for key, array in self.weights.items():
            if key.startswith(group + " "):
                blank: Array = np.zeros((1, *array.shape[1:]), np.float32)
                weights[key] = np.concatenate([array, blank])[rows]
        for row, name in enumerate(names):
            if name not in known:
                mean, scale = (scales or {}).get(name, (0, 1))
                weights[group + " mean"][row], weights[group + " scale"][row] = mean, scale
        return replace(self, names={**self.names, group: tuple(names)}, weights=weights)
