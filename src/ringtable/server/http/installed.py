"""The installed games, and the browser's files for each."""

import logging
from functools import cache
from pathlib import Path
from typing import Any, Final

from ringtable.core import registry
from ringtable.core.game import GameRules
from ringtable.core.language import N_
from ringtable.server.errors import ApiError

WEB: Final = Path(__file__).parents[2] / "web"
PAGES: Final = ("table", "lesson", "reference", "correct", "decks", "bring", "start", "pictures")

log = logging.getLogger(__name__)


@cache
def _working(game_id: str) -> bool:
    try:
        registry.game(game_id)
    except Exception as error:
        log.error("the game %s does not load and is left out: %r", game_id, error)
        return False
    return True


def working_games() -> dict[str, GameRules[Any]]:
    """A broken plug-in must not take the other games with it."""
    return {name: registry.game(name) for name in registry.game_ids() if _working(name)}


def working_game(game: str, status: int = 404) -> GameRules[Any]:
    games = working_games()
    if game not in games:
        message = N_("There is no game “{game}”. The games are: {known}.")
        raise ApiError(status, message, game=game, known=", ".join(games))
    return games[game]


def page_files(rules: GameRules[Any]) -> list[str]:
    """Those of `table.js`, `table.css`, `lesson.js` and so on that it and its expansions have."""
    folder = rules.pages or WEB / "static" / rules.id
    names = [f"{page}.{suffix}" for page in PAGES for suffix in ("js", "css")]
    places = [folder, *sorted(folder.glob("expansions/*"))]
    files = [place / name for place in places for name in names]
    return [file.relative_to(folder).as_posix() for file in files if file.is_file()]
