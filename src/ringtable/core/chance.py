"""The source of chance: a keyed hash of a counter.

Copying it is copying two values, and no run of dice tells anything about the next one.
"""

import secrets
from collections.abc import Mapping, Sequence
from hashlib import blake2b, shake_128
from typing import TypeVar

from ringtable.core.data import JsonObject
from ringtable.core.errors import BadOption

Outcome = TypeVar("Outcome", str, int)
Script = Mapping[str, tuple[str | int, ...]]


class Chance:
    """Draws outcomes. A script fixes the next outcomes of named sources, for tests and lessons."""

    __slots__ = ("draws", "key", "script")

    def __init__(self, key: bytes, draws: int = 0, script: Script | None = None) -> None:
        self.key = key
        self.draws = draws
        self.script: Script = script or {}

    @staticmethod
    def seeded(seed: object, purpose: str = "") -> "Chance":
        if seed is None:
            return Chance(secrets.token_bytes(32))
        if not isinstance(seed, int) or isinstance(seed, bool):
            raise BadOption(f"a seed must be a whole number, not {seed!r}")
        return Chance(blake2b(f"{purpose}{seed}".encode(), digest_size=32).digest())

    def copy(self) -> "Chance":
        return Chance(self.key, self.draws, self.script)

    def pick(self, source: str, items: Sequence[Outcome], count: int) -> tuple[Outcome, ...]:
        """Pick `count` of the items independently, as dice do."""
        self.draws += 1
        digest = blake2b(self.key + self.draws.to_bytes(8), digest_size=32).digest()
        bits = int.from_bytes(digest)
        picked = []
        for _ in range(count):
            bits, index = divmod(bits, len(items))
            picked.append(items[index])
        if source in self.script:
            self._follow_script(source, items, picked)
        return tuple(picked)

    def deal(self, items: Sequence[str], count: int) -> list[str]:
        """Take `count` different items."""
        left = list(items)
        return [left.pop(self.pick("", range(len(left)), 1)[0]) for _ in range(count)]

    def shuffled(self, items: Sequence[str]) -> list[str]:
        """Much quicker than dealing them all."""
        self.draws += 1
        noise = shake_128(self.key + self.draws.to_bytes(8)).digest(4 * len(items))
        return [
            item for _, item in sorted([(noise[4 * n : 4 * n + 4], x) for n, x in enumerate(items)])
        ]

    def _follow_script(self, source: str, items: Sequence[Outcome], picked: list[Outcome]) -> None:
        """An outcome that is not possible now waits at the head of its queue."""
        queue = self.script[source]
        used = 0
        while used < min(len(picked), len(queue)) and queue[used] in items:
            picked[used] = items[items.index(queue[used])]
            used += 1
        rest = {**self.script, source: queue[used:]}
        self.script = {name: outcomes for name, outcomes in rest.items() if outcomes}

    def to_json(self) -> JsonObject:
        script = {source: list(outcomes) for source, outcomes in self.script.items()}
        return {"key": self.key.hex(), "draws": self.draws, "script": script}
