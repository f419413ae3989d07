"""The `ringtable` command. See docs/command-line.md."""

import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

import typer

from ringtable.cli import arena, cards, deck, hosting, odds, pack, replay, serve, train
from ringtable.core.errors import RingtableError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(serve.play)
app.command()(serve.serve)
app.command()(arena.arena)
app.command()(train.train)
app.command(context_settings=odds.SETTINGS)(odds.odds)
app.command()(cards.cards)
app.add_typer(pack.app, name="pack")
app.add_typer(deck.app, name="deck")
app.command()(replay.replay)
app.command()(hosting.backup)
app.command()(hosting.restore)
app.command()(hosting.set_password)


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        # A console or a pipe that lacks a Czech letter must not end the command.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        status = app(arguments, prog_name="ringtable", standalone_mode=False)
        sys.stdout.flush()
    except RingtableError as error:
        _fail(str(error))
    except (typer.Abort, KeyboardInterrupt):
        sys.exit(130)
    except BrokenPipeError:
        # The reader has had enough, as `head` does. Python would complain again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(0)
    except Exception as error:
        # Typer's usage errors have no public base class in every supported version.
        if not hasattr(error, "format_message"):
            raise
        _fail(error.format_message())
    sys.exit(status or 0)


def _fail(message: str) -> NoReturn:
    print("ringtable:", *message.split(), file=sys.stderr)
    sys.exit(2)
