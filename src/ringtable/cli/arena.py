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
from rich.table import Table

from ringtable.bots.arena import PATIENCE, Contest, Outcome, play_games, summarise
from ringtable.bots.workers import cores
from ringtable.cli.common import (
    AsJson,
    Cluster,
    Game,
    Jobs,
    Options,
    Pack,
    pack_option,
    print_json,
    read_options,
)
from ringtable.cli.progress import meter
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
    jobs: Jobs = None,
    cluster: Cluster = None,
    patience: Annotated[
        float, typer.Option(help="Seconds until a silent bot forfeits.")
    ] = PATIENCE,
    check: Annotated[bool, typer.Option("--check", help="Check every step's state.")] = False,
    as_json: AsJson = False,
) -> None:
    """Let bots play each other, changing sides each game."""
    options = read_options(option) | ({} if players is None else {"players": players})
    options |= pack_option(game, pack)
    for flag, seconds in (("--think", think), ("--patience", patience)):
        if seconds is not None and not 0 < seconds < math.inf:
            raise BadOption(f"{flag} must be a positive number of seconds")
    names = tuple(name.strip() for name in bots.split(","))
    first_seed = secrets.randbelow(10**9) if seed is None else seed
    contest = Contest(game, names, first_seed, options, think, check, patience)
    contest.validate()

    started = time.perf_counter()
    outcomes = []
    with meter() as progress:
        progress.begin("Playing", games)
        for outcome in play_games(contest, games, jobs or cores(), cluster):
            outcomes.append(outcome)
            _report_failure(contest, outcome, in_full=games == 1)
            progress.advance()
    summary = summarise(contest, outcomes, time.perf_counter() - started)
    if as_json:
        print_json(summary)
    else:
        _print_summary(summary)
    if summary["errors"]:
        raise typer.Exit(1)


def _report_failure(contest: Contest, outcome: Outcome, in_full: bool) -> None:
    if outcome.forfeit:
        bot, (seat, cause, details) = outcome.forfeit
        cause = f"{contest.bots[bot]} forfeits as {seat} in turn {outcome.turns}: {cause}"
    elif outcome.error:
        cause, details = outcome.error.splitlines()[-1], outcome.error
    else:
        return
    if in_full and details:
        print(details, file=sys.stderr)
    print(f"{cause}\n  {repeat_command(contest, outcome.number)}", file=sys.stderr)


def repeat_command(contest: Contest, number: int) -> str:
    alone = contest.starting_at(number)
    words = ["ringtable", "arena", alone.game, "--bots", ",".join(alone.bots), "--games", "1"]
    words += ["--seed", str(alone.seed)]
    for name, value in alone.options.items():
        words += ["--option", f"{name}={json.dumps(value)}"]
    words += [] if alone.think is None else ["--think", str(alone.think)]
    words += ["--check"] if alone.check else []
    words += ["--patience", f"{alone.patience:g}"] if alone.patience != PATIENCE else []
    return shlex.join(words)


def _ratings(summary: JsonObject) -> Table:
    table = Table("Bot", caption="With 95% intervals. Elo is the lead over the other bots.")
    for heading in ("Wins", "Share", "", "Elo", ""):
        table.add_column(heading, justify="right")
    for one in summary["ratings"]:
        low, high = one["elo_interval"]
        table.add_row(
            one["bot"],
            str(one["wins"]),
            f"{one['share'] or 0:.1%}",
            "{:.0%} to {:.0%}".format(*one["share_interval"]),
            f"{one['elo']:+}",
            f"{'any' if low is None else f'{low:+}'} to {'any' if high is None else f'{high:+}'}",
        )
    return table


def _print_summary(summary: JsonObject) -> None:
    console = Console(markup=False, highlight=False)
    console.print(_ratings(summary))
    parts = {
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
