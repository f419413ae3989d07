"""What a bot must supply, and the installed bots by name."""

import inspect
from typing import Any, Protocol

from ringtable.core import registry
from ringtable.core.errors import BadOption
from ringtable.core.match import Match


class Bot(Protocol):
    def choose(self, match: Match) -> str:
        """Return a key for `match.decision`."""
        ...


def bot_names() -> list[str]:
    return list(registry.registered("bot"))


def bot_maker(name: str) -> Any:
    return registry.find("bot", name)


def bot(name: str, seed: int | None = None, **settings: Any) -> Bot:
    """Make a bot. The same seed gives the same choices."""
    make = bot_maker(name)
    try:
        inspect.signature(make).bind(seed=seed, **settings)
    except TypeError as error:
        raise BadOption(f"bot {name!r}: {error}") from None
    made: Bot = make(seed=seed, **settings)
    return made
