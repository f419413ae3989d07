"""Helpers for an `Encoding`, kept apart so that the rules of thumb load without NumPy."""

from collections.abc import Callable, Hashable, Iterable
from typing import Final, TypeVar

from ringtable.core.data import Features
from ringtable.core.decision import Decision

T = TypeVar("T")
_MOST_REMEMBERED: Final = 1024


class Memo(dict[Hashable, T]):
    """For what stays the same through the decisions of an action, in many games side by side."""

    def of(self, key: Hashable, make: Callable[[], T]) -> T:
        found = self.get(key)
        if found is None:
            if len(self) > _MOST_REMEMBERED:
                self.clear()
            found = self[key] = make()
        return found


def keys_of(verbs: str, targets: Iterable[object]) -> list[str]:
    """Each of the verbs, which spaces divide, with each target."""
    listed = list(targets)
    return [f"{verb}:{target}" for verb in verbs.split() for target in listed]


def counted(prefix: str, names: Iterable[str], found: Features) -> None:
    """Add how often each name occurs."""
    for name in names:
        found[prefix + name] = found.get(prefix + name, 0) + 1


def question(decision: Decision) -> Features:
    """The kind of decision, and the names and numbers that it is about."""
    found: Features = {"asked " + decision.kind: 1}
    for name, value in decision.about.items():
        if isinstance(value, int):
            found["about " + name] = value
        elif isinstance(value, str):
            found[f"about {name} {value}"] = 1
    return found
