"""From a game's encoding to the arrays that one network reads."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import repeat
from typing import Any
from zlib import crc32

import numpy as np

from ringtable.bots.evaluation.network import TOKENS, Network
from ringtable.core.data import Features
from ringtable.core.decision import Decision
from ringtable.core.encoding import ADVICE, Array, Encoding, advice
from ringtable.core.errors import BadOption
from ringtable.core.features import question
from ringtable.core.game import GameRules
from ringtable.core.judgement import Judgement


class Outline(Encoding[Any]):
    """For a game that gives features and rules of thumb, and no encoding."""

    option_names = ADVICE

    def __init__(self, rules: GameRules[Any], judgement: Judgement[Any]) -> None:
        self._rules, self._judgement = rules, judgement

    def public(self, state: Any, decision: Decision) -> Features:
        return question(decision)

    def private(self, state: Any, seat: str) -> Features:
        return self._judgement.features(state, seat)

    def options(self, state: Any, decision: Decision) -> Array:
        return advice(state, decision, self._rules.redeal, self._judgement.scorer)


@cache
def judgement_of(rules: GameRules[Any]) -> Judgement[Any]:
    judgement = rules.judgement()
    if judgement is None:
        raise BadOption(f"{rules.id} gives no features to learn from")
    return judgement


@cache
def encoding_of(rules: GameRules[Any]) -> Encoding[Any]:
    judgement = judgement_of(rules)
    return judgement.encoding() or Outline(rules, judgement)


class Inputs:
    """`network` is the given one, rearranged for what the game encodes today."""

    def __init__(self, rules: GameRules[Any], network: Network) -> None:
        self.encoding = encoding = encoding_of(rules)
        board = set(encoding.board_names)
        public = [name for name in network.names["position"] if name not in board]
        network = network.reading("position", [*encoding.board_names, *public])
        self.network = network.reading("option", encoding.option_names)
        self._public = {name: number for number, name in enumerate(public)}
        self._private = {name: number for number, name in enumerate(network.names["private"])}

    def positions(self, moments: Sequence[tuple[Any, Decision]]) -> Array:
        """Code that runs many times over stays in the processor's cache, and is twice as quick."""
        boards = [self.encoding.board(*moment) for moment in moments]
        public = [self.encoding.public(*moment) for moment in moments]
        return np.concatenate([boards, [_vector(one, self._public) for one in public]], 1)

    def private(self, state: Any, seat: str) -> Array:
        return _vector(self.encoding.private(state, seat), self._private)

    def readings(self, positions: Array) -> tuple[Array, Array]:
        """Of the gauge and the clock. As in the estimate, a usual position reads 0."""
        network, encoding = self.network, self.encoding
        centred = positions - network.weights["position mean"]
        gauge, clock = encoding.gauge, {encoding.clock: 1}
        return centred @ network.row("position", gauge), centred @ network.row("position", clock)

    def options(self, state: Any, decision: Decision) -> tuple[Array, Array]:
        """Their numbers, and their tokens."""
        labels = tuple(self.encoding.labels(state, decision))
        return self.encoding.options(state, decision), _tokens(decision.kind, labels)


def _vector(features: Features, numbers: Mapping[str, int]) -> Array:
    """Names that the network does not know go to a spare place at the end."""
    vector, count = np.zeros(len(numbers) + 1, np.float32), len(features)
    places = np.fromiter(map(numbers.get, features, repeat(-1)), np.intp, count)
    vector[places] = np.fromiter(features.values(), np.float32, count)
    return vector[:-1]


@lru_cache(maxsize=4096)
def _tokens(kind: str, labels: Sequence[str]) -> Array:
    joined = b"".join(map(_tokens_of, repeat(kind), labels))
    return np.frombuffer(joined, np.int16).reshape(-1, 3)


@lru_cache(maxsize=32768)
def _tokens_of(kind: str, label: str) -> bytes:
    """Rows of the network's `tokens`: for the verb here, the whole option here, and its target."""
    verb, _, name = label.partition(":")
    words = (f"{kind} {verb}", f"{kind} {label}.", name)
    return np.array([crc32(word.encode()) % TOKENS for word in words], np.int16).tobytes()
