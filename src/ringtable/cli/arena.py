"""`ringtable arena`."""

import json
import math
import secrets
import shlex
import sys
import time
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table

from ringtable.bots.arena import Contest, Outcome, play_games, summarise
from ringtable.cli.common import AsJson, Game, Options, Pack, pack_option, print_json, read_options
from ringtable.core.data import JsonObject
from ringtable.core.errors import BadOption


def arena(
    game: Game,
    bots: Annotated[str, typer.Option(metavar="A,B", help="The bots, one for each side.")],
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")],
    seed: Annotated[int | None, typer.Option(help="The first game's; random if left out.")] = None,
    players: Annotated[int | None, typer.Option(help="The number of seats.")] = None,
    option: Options = None,
    pack: Pack = None,
    think: Annotated[float | None, typer.Option(help="Seconds, for bots that search.")] = None,
    jobs: Annotated[int, typer.Option(min=1, help="How many processes play.")] = 1,
    check: Annotated[bool, typer.Option("--check", help="Check every step's state.")] = False,
    as_json: AsJson = False,
) -> None:
    """Let bots play each other, changing sides each game."""
    options = read_options(option) | ({} if players is None else {"players": players})
    options |= pack_option(game, pack)
    if think is not None and not 0 < think < math.inf:
        raise BadOption("--think must be a positive number of seconds")
    names = tuple(name.strip() for name in bots.split(","))
    first_seed = secrets.randbelow(10**9) if seed is None else seed
    contest = Contest(game, names, first_seed, options, think, check)
    contest.validate()

    started = time.perf_counter()
    outcomes = _play(contest, games, jobs)
    summary = summarise(contest, outcomes, time.perf_counter() - started)
    if as_json:
        print_json(summary)
    else:
        _print_summary(summary)
    if summary["errors"]:
        raise typer.Exit(1)


def _play(contest: Contest, games: int, jobs: int) -> list[Outcome]:
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    outcomes = []
    # No refresh thread: it would be running when the workers are forked.
    with Progress(
        *columns,
        console=console,
        transient=True,
        auto_refresh=False,
        disable=not console.is_terminal,
    ) as progress:
        task = progress.add_task("Playing", total=games)
        drawn = told = time.monotonic()
        for outcome in play_games(contest, games, jobs):
            outcomes.append(outcome)
            if outcome.error:
                if games == 1:
                    print(outcome.error, file=sys.stderr)
                cause = outcome.error.splitlines()[-1]
                print(f"{cause}\n  {repeat_command(contest, outcome.number)}", file=sys.stderr)
            now = time.monotonic()
            progress.advance(task)
            if now - drawn > 0.1:
                drawn = now
                progress.refresh()
            if now - told > 10 and not console.is_terminal:
                told = now
                print(f"{len(outcomes)}/{games} games", file=sys.stderr)
    return outcomes


def repeat_command(contest: Contest, number: int) -> str:
    alone = contest.starting_at(number)
    words = ["ringtable", "arena", alone.game, "--bots", ",".join(alone.bots), "--games", "1"]
    words += ["--seed", str(alone.seed)]
    for name, value in alone.options.items():
        words += ["--option", f"{name}={json.dumps(value)}"]
    words += [] if alone.think is None else ["--think", str(alone.think)]
    words += ["--check"] if alone.check else []
    return shlex.join(words)


def _print_summary(summary: JsonObject) -> None:
    console = Console(markup=False, highlight=False)
    parts = {
        "Bot": zip(summary["bots"], summary["wins"], strict=True),
        "Side": summary["wins_by_side"].items(),
        "Ending": summary["reasons"].items(),
    }
    for heading, rows in parts.items():
        table = Table(heading, min_width=44)
        table.add_column("Games" if heading == "Ending" else "Wins", justify="right")
        table.add_column("Share", justify="right")
        for name, count in rows:
            table.add_row(name, str(count), f"{count / summary['games']:.1%}")
        console.print(table)
    print(
        "Games: {games}, errors: {errors}, turns: {turns} (median {median_turns}), "
        "decisions: {decisions}, seconds: {seconds:.1f}, seed: {seed}".format(**summary)
    )
