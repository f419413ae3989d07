"""Putting a question to a player, whose seat answers it."""

from collections.abc import Callable, Sequence
from typing import Any

from ringtable.core.decision import Decision, Flow, target
from ringtable.games.cardgame.state import State


def secretly(
    state: State, player: str, kind: str, keys: Callable[[], Sequence[str]], **about: Any
) -> Decision:
    """For keys that depend on a secret. Even the only one is asked: silence would tell."""
    about["player"] = player
    return Decision(state.setting.seat[player], kind, keys, about)


def ask(state: State, player: str, kind: str, keys: Sequence[str], **about: Any) -> Flow[str]:
    if len(keys) == 1:
        return keys[0]
    about["player"] = player
    return (yield Decision(state.setting.seat[player], kind, keys, about))


def choose(
    state: State,
    player: str,
    kind: str,
    verb: str,
    things: Sequence[str],
    optional: bool = False,
    **about: Any,
) -> Flow[str]:
    """Return the thing chosen; empty if there is none or the player declines."""
    keys = [f"{verb}:{thing}" for thing in things]
    if optional or not keys:
        keys.append("decline")
    return target((yield from ask(state, player, kind, keys, **about)))
