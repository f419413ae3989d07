"""A bag of names as a sorted tuple, so that it is never changed and its order tells nothing."""

from collections.abc import Iterable
from typing import TypeAlias

Names: TypeAlias = tuple[str, ...]


def added(names: Names, *more: str) -> Names:
    return tuple(sorted((*names, *more)))


def removed(names: Names, name: str) -> Names:
    index = names.index(name)
    return names[:index] + names[index + 1 :]


def without(names: Names, others: Iterable[str]) -> Names:
    left = list(names)
    for name in others:
        left.remove(name)
    return tuple(left)


def distinct(names: Iterable[str]) -> Names:
    return tuple(dict.fromkeys(names))
