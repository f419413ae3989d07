"""Arguments that several commands take."""

import json
from collections.abc import Sequence
from typing import Annotated, Any

import typer

from ringtable.core.data import Json
from ringtable.core.errors import BadOption

Game = Annotated[str, typer.Argument(metavar="GAME", help="A game's id, such as wotr.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Lang = Annotated[str, typer.Option(help="en or cs.")]
Db = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="RINGTABLE_DB",
        help="The database: sqlite:///games.db or postgresql://user@host/name.",
    ),
]
Options = Annotated[
    list[str] | None,
    typer.Option("--option", metavar="K=V", help="An option of the game. May be repeated."),
]


def read_options(given: Sequence[str] | None) -> dict[str, Any]:
    """A value is JSON if it can be (`2`, `true`), and text otherwise."""
    options = {}
    for item in given or ():
        name, equals, text = item.partition("=")
        if not name or not equals:
            raise BadOption(f"--option must be NAME=VALUE, not {item!r}")
        try:
            options[name] = json.loads(text.lower() if text.lower() in ("true", "false") else text)
        except (ValueError, RecursionError):
            options[name] = text
    return options


def print_json(data: Json) -> None:
    print(json.dumps(data, indent=2))
