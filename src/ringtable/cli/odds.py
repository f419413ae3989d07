"""`ringtable odds`. A game's question is a function, whose parameters are the flags."""

import argparse
import inspect
from typing import Annotated, NoReturn

import typer

from ringtable.cli.common import Game, print_json
from ringtable.core import registry
from ringtable.core.errors import BadOption

SETTINGS = {"allow_extra_args": True, "ignore_unknown_options": True, "help_option_names": []}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadOption(message)


def odds(
    context: typer.Context,
    game: Game = "",
    question: Annotated[str, typer.Argument(help="What to work out.")] = "",
) -> None:
    """Work out exact odds, such as those of a battle."""
    if game in ("", "--help"):
        known = [f"{one.id} {name}" for one in registry.games() for name in one.odds()]
        if not game:
            raise BadOption(f"name a game and a question: {', '.join(known)}")
        print(odds.__doc__, *[f"  ringtable odds {one} --help" for one in known], sep="\n")
        return
    questions = registry.game(game).odds()
    if question not in questions:
        raise BadOption(f"the odds of {game} are for: {', '.join(questions) or 'nothing'}")
    answer = questions[question]
    parser = _Parser(f"ringtable odds {game} {question}", description=answer.__doc__)
    for name, one in inspect.signature(answer).parameters.items():
        needed = one.default is one.empty
        parser.add_argument(f"--{name}", type=one.annotation, required=needed, default=one.default)
    parser.add_argument("--json", action="store_true")
    given = vars(parser.parse_args(context.args))
    as_json, found = given.pop("json"), answer(**given)
    if as_json:
        print_json(found)
        return
    print((answer.__doc__ or "").partition("\n")[0])
    for name, value in found.items():
        if isinstance(value, tuple):
            shown = "  ".join([f"{number}: {chance:.1%}" for number, chance in enumerate(value)])
        else:
            shown = f"{value:.2f}" if name.startswith("mean") else f"{value:.1%}"
        print(f"{name.replace('_', ' '):<16}{shown}")
