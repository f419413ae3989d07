"""Finding games and bots through entry points, so that other packages can add their own."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from ringtable.core.data import Json, JsonObject
from ringtable.core.errors import UnknownName
from ringtable.core.game import GameRules


@cache
def registered(group: str) -> dict[str, EntryPoint]:
    found = {entry.name: entry for entry in entry_points(group=f"ringtable.{group}s")}
    return dict(sorted(found.items()))


@cache
def _load(group: str, name: str) -> Any:
    return registered(group)[name].load()


def find(group: str, name: str) -> Any:
    if not isinstance(name, str) or name not in registered(group):
        raise UnknownName(f"unknown {group} {name!r}; there are: {', '.join(registered(group))}")
    return _load(group, name)


def game(game_id: str) -> GameRules[Any]:
    rules: GameRules[Any] = find("game", game_id)
    return rules


def game_ids() -> list[str]:
    return list(registered("game"))


def games() -> list[GameRules[Any]]:
    """The installed games. Each has an `.id`."""
    return [game(game_id) for game_id in game_ids()]


def read_pack(data: Json) -> JsonObject:
    """Normalise a pack for the game that it names. Raises `BadPack`."""
    from ringtable.core.packs.rules import rules_for  # noqa: PLC0415 (it loads pydantic)

    return rules_for(data, game_ids(), lambda name: game(name).pack_rules()).normalise(data)
