"""`ringtable train`."""

# The other commands start without NumPy and JAX.
# ruff: noqa: PLC0415

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ringtable.bots.workers import Workers, cores
from ringtable.cli.common import AsJson, Cluster, Game, Jobs, print_json
from ringtable.cli.progress import meter
from ringtable.core import registry
from ringtable.core.data import JsonObject
from ringtable.core.errors import BadOption

if TYPE_CHECKING:
    from ringtable.bots.evaluation.network import Network


def train(
    game: Game,
    games: Annotated[
        str,
        typer.Option(
            metavar="N,N…", help="How many in each stage: first the heuristic's, then self-play."
        ),
    ] = "500,8000",
    hours: Annotated[
        float | None, typer.Option(min=0.001, help="Repeat the last stage for this long.")
    ] = None,
    start: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Go on from this network, or from `shipped`."),
    ] = None,
    out: Annotated[Path | None, typer.Option(help="GAME-evaluation.json if left out.")] = None,
    seed: Annotated[int, typer.Option(help="The first game's.")] = 1_000_000,
    nodes: Annotated[
        int | None, typer.Option(min=1, help="Let the networks search in the arena, this far.")
    ] = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    as_json: AsJson = False,
) -> None:
    """Train the network that `search` uses. Run it again to resume."""
    from ringtable.bots.learning import training

    counts = [part.strip() for part in games.split(",")]
    if not all(part.isdecimal() and 0 < int(part) < training.SEEDS_FOR_A_STAGE for part in counts):
        raise BadOption(f"--games must be numbers from 1 to 999999, with commas, not {games!r}")
    plan = training.Plan(game, tuple(map(int, counts)), seed, nodes, _network(game, start), hours)
    out, stages = out or Path(f"{game}-evaluation.json"), []
    try:
        with meter() as progress:
            for stage in training.train(plan, out, Workers(jobs or cores(), cluster), progress):
                stages.append(stage)
                if not as_json:
                    progress.tell(_line(stage))
    except OSError as error:
        raise BadOption(f"cannot write {error.filename or out}: {error.strerror}") from None
    if as_json:
        played = sum([stage["games"] for stage in stages])
        scores = [stage.get("brier_score") for stage in stages]
        print_json({"file": str(out), "games": played, "brier_scores": scores, "stages": stages})
    else:
        print(f"Wrote {out}. To play with it: --bots search:weights={out},heuristic")


def _network(game: str, start: str | None) -> "Network | None":
    from ringtable.bots.evaluation import opened, shipped
    from ringtable.bots.evaluation.network import Network

    if start is None:
        return None
    network = shipped(registry.game(game)) if start == "shipped" else opened(start)
    if not isinstance(network, Network) or network.game != game:
        raise BadOption(f"--start needs an evaluation of version 2 for {game}, and {start} is not")
    return network


def _line(stage: JsonObject) -> str:
    """One line of the learning curve."""
    parts = []
    for rival in ("heuristic", "champion"):
        if result := stage.get(f"against_{rival}"):
            low, high = result["interval"]
            parts.append(f"{result['share']:.0%} ({low:.0%}–{high:.0%}) against the {rival}")
    if "brier_score" in stage:
        parts.append(f"Brier score {stage['brier_score']:.3f}")
    verdict = "promoted" if stage["promoted"] else "not promoted"
    return f"Stage {stage['stage']}, {stage['games']:,} games: {', '.join(parts)}; {verdict}"
