"""Asking for one of some things."""

from collections.abc import Sequence
from typing import Any, Final

from ringtable.core.decision import Flow, ask, target

DONE: Final = "done"


def pick(
    side: str, kind: str, verb: str, things: Sequence[str], optional: bool = False, **about: Any
) -> Flow[str]:
    """Return the thing chosen; empty if there is none or the player stops."""
    keys = [f"{verb}:{thing}" for thing in things]
    if optional or not keys:
        keys.append(DONE)
    return target((yield from ask(side, kind, keys, **about)))


def agrees(side: str, kind: str, **about: Any) -> Flow[bool]:
    return (yield from ask(side, kind, ("accept", "decline"), **about)) == "accept"
