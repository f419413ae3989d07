"""`ringtable train`."""

from pathlib import Path
from typing import Annotated

import typer

from ringtable.bots.workers import Workers, cores
from ringtable.cli.common import AsJson, Cluster, Game, Jobs, print_json
from ringtable.cli.progress import meter
from ringtable.core.errors import BadOption


def train(
    game: Game,
    games: Annotated[
        str,
        typer.Option(
            metavar="N,N…", help="How many in each round. `search` plays from the second."
        ),
    ] = "2000",
    out: Annotated[Path | None, typer.Option(help="GAME-evaluation.json if left out.")] = None,
    seed: Annotated[int, typer.Option(help="The first game's.")] = 1_000_000,
    nodes: Annotated[int, typer.Option(min=1, help="Playouts for each action of `search`.")] = 12,
    jobs: Jobs = None,
    cluster: Cluster = None,
    as_json: AsJson = False,
) -> None:
    """Learn the evaluation that `search` uses, from self-play. Run it again to resume."""
    from ringtable.bots import training

    counts = [part.strip() for part in games.split(",")]
    if not all(part.isdecimal() and 0 < int(part) < training.SEEDS_FOR_A_ROUND for part in counts):
        raise BadOption(f"--games must be numbers from 1 to 999999, with commas, not {games!r}")
    course = training.Course(game, tuple(map(int, counts)), seed, nodes)
    out = out or Path(f"{game}-evaluation.json")
    try:
        with meter() as progress:
            scores = list(training.train(course, out, Workers(jobs or cores(), cluster), progress))
    except OSError as error:
        raise BadOption(f"cannot write {error.filename or out}: {error.strerror}") from None
    if as_json:
        print_json({"file": str(out), "games": sum(course.games), "brier_scores": scores})
        return
    for number, score in enumerate(scores, 1):
        if score is not None:
            print(f"Round {number}: Brier score {score:.3f} on games held out; guessing gets 0.25")
    print(f"Wrote {out}. To play with it: --bots search:weights={out},heuristic")
