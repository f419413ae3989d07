"""Finding games and bots through entry points, so that other packages can add their own."""

import inspect
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from ringtable.core.errors import BadOption, UnknownName
from ringtable.core.game import Bot, GameRules


@cache
def _registered(group: str) -> dict[str, EntryPoint]:
    found = {entry.name: entry for entry in entry_points(group=f"ringtable.{group}s")}
    return dict(sorted(found.items()))


@cache
def _load(group: str, name: str) -> Any:
    return _registered(group)[name].load()


def _find(group: str, name: str) -> Any:
    if not isinstance(name, str) or name not in _registered(group):
        raise UnknownName(f"unknown {group} {name!r}; there are: {', '.join(_registered(group))}")
    return _load(group, name)


def game(game_id: str) -> GameRules[Any]:
    rules: GameRules[Any] = _find("game", game_id)
    return rules


def game_ids() -> list[str]:
    return list(_registered("game"))


def games() -> list[GameRules[Any]]:
    """The installed games. Each has an `.id`."""
    return [game(game_id) for game_id in game_ids()]


def bot_names() -> list[str]:
    return list(_registered("bot"))


def bot_maker(name: str) -> Any:
    return _find("bot", name)


def bot(name: str, seed: int | None = None, **settings: Any) -> Bot:
    """Make a bot. The same seed gives the same choices."""
    make = bot_maker(name)
    try:
        inspect.signature(make).bind(seed=seed, **settings)
    except TypeError as error:
        raise BadOption(f"bot {name!r}: {error}") from None
    made: Bot = make(seed=seed, **settings)
    return made
