"""`ringtable train`: imitation, then stages of self-play, each of which ends in the arena."""

import json
import time
from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, repeat
from pathlib import Path
from random import Random
from typing import Any, Final, Protocol

import numpy as np

from ringtable.bots.evaluation import files
from ringtable.bots.evaluation.inputs import encoding_of, judgement_of
from ringtable.bots.evaluation.network import GROUPS, Network, Scales
from ringtable.bots.learning import imitation, self_play
from ringtable.bots.learning.experience import EPISODE, Block, Episode
from ringtable.bots.learning.self_play import Batch, Played
from ringtable.bots.learning.trial import Trial, standing
from ringtable.bots.workers import Pool, Workers
from ringtable.core import registry
from ringtable.core.data import JsonObject
from ringtable.core.errors import BadOption

try:
    from ringtable.bots.learning.fitting import IMITATION_RATES, Fitter
    from ringtable.bots.learning.values import fit_values
except ImportError:
    raise BadOption("training needs JAX and Optax: pip install 'ringtable[train]'") from None

SEEDS_FOR_A_STAGE: Final = 1_000_000
ROUND, JOB = 128, 128
"""Games between two fits, and games that one worker plays in step."""
LEAGUE: Final = 6
"""How many earlier selves are kept."""
MEMORY: Final = 6_000
"""How many of the last games the values are fitted to. Each takes up to 0.3 MB."""
MOST_SURVEYED: Final = 60
_RATE, _HALVED_AT, _TRUSTED_AT = 9e-4, 15_000, 600
"""The learning rate, the games at which it has halved, and those at which values are trusted."""
_SMOOTHING: Final = 0.25
"""A stage's result is a running mean of its rounds' weights, with this share for the newest."""


class Progress(Protocol):
    def begin(self, what: str, total: int) -> None: ...

    def advance(self, count: int = 1) -> None: ...


@dataclass(frozen=True, slots=True)
class Plan:
    game: str
    games: tuple[int, ...]
    """For each stage. The heuristic plays those of the first."""
    seed: int
    nodes: int | None = None
    """For the arena. Without them the networks play with no search."""
    start: Network | None = None
    """It takes the place of imitation."""
    hours: float | None = None
    """The last stage is repeated while another fits in."""


def train(plan: Plan, out: Path, workers: Workers, progress: Progress) -> Iterator[JsonObject]:
    """Yield each stage's results, beginning with those of an earlier run."""
    judgement_of(registry.game(plan.game))
    began, run = time.monotonic(), Run(plan, out, progress)
    yield from run.curve
    counts = chain(plan.games, repeat(plan.games[-1]) if plan.hours else ())
    with workers.pool(fork=False) as pool:
        took = 0.0
        for stage, count in enumerate(counts):
            now = time.monotonic()
            if plan.hours and now + took - began > 3600 * plan.hours:
                return
            if stage >= len(run.curve):
                yield run.stage(stage, count, pool)
                took = time.monotonic() - now


class Run:
    """Between stages all of it is in files: `out`, the log, and a folder with league and curve."""

    def __init__(self, plan: Plan, out: Path, progress: Progress) -> None:
        self.plan, self.out, self.progress = plan, out, progress
        heading = {"game": plan.game, "seed": plan.seed, "nodes": plan.nodes or 12}
        self.log = imitation.Log(out.with_name(f"{out.name}.games"), heading)
        self.folder = out.with_name(f"{out.name}.league")
        self.folder.mkdir(exist_ok=True)
        self.memory = deque[Episode](maxlen=MEMORY)
        self._curve = self.folder / "curve.json"
        try:
            kept = self._curve.exists()
            self.curve: list[JsonObject] = json.loads(self._curve.read_bytes()) if kept else []
            self._self_played = sum([one["games"] for one in self.curve[1:]])
            for stage in range(len(self.curve)):
                self._recall(stage)
        except (ValueError, KeyError, TypeError, *files.DAMAGE):
            raise BadOption(f"{self.folder} is damaged; remove it to begin anew") from None

    def stage(self, stage: int, count: int, pool: Pool) -> JsonObject:
        first = self.plan.seed + stage * SEEDS_FOR_A_STAGE
        seeds, began = range(first, first + count), time.monotonic()
        self._new: list[Episode] = []
        network, figures = self._improve(stage, seeds, pool) if stage else self._begin(seeds, pool)
        files.write(network, self._self(stage))
        if not stage:
            files.write(network, self.folder / "start.json")
        self._keep(stage)
        report = {"stage": stage + 1, "games": count, **figures}
        report |= self._judge(stage, seeds, pool)
        self.curve.append(report | {"seconds": round(time.monotonic() - began, 1)})
        files.write_whole(json.dumps(self.curve, indent=1), self._curve)
        self._self(stage - LEAGUE).unlink(missing_ok=True)
        for old in range(stage):
            if sum([one["games"] for one in self.curve[old + 1 :]]) >= 2 * MEMORY:
                self._episodes(old).unlink(missing_ok=True)
        return self.curve[-1]

    def _episodes(self, stage: int) -> Path:
        return self.folder / f"games-{stage + 1}.npz"

    def _keep(self, stage: int) -> None:
        if new := self._new[-MEMORY:]:
            arrays: Any = {name: np.stack([one[name] for one in new]) for name in new[0]}
            np.savez_compressed(self._episodes(stage), **arrays)

    def _recall(self, stage: int) -> None:
        if self._episodes(stage).exists():
            with np.load(self._episodes(stage)) as stored:
                rows = zip(*[stored[name] for name in EPISODE], strict=True)
                self.memory += [dict(zip(EPISODE, row, strict=True)) for row in rows]

    def _learn_values(
        self, network: Network, start: Network, episodes: list[Episode], seed: int
    ) -> Network:
        self.memory += episodes
        self._new += episodes
        return fit_values(network, start, list(self.memory), len(episodes), seed)

    def _self(self, stage: int) -> Path:
        return self.folder / f"stage-{stage + 1}.json"

    def _read(self, path: Path) -> Network:
        network = files.read(path)
        if not isinstance(network, Network) or network.game != self.plan.game:
            raise BadOption(f"{path} is not a network of this training")
        return network

    def _begin(self, seeds: range, pool: Pool) -> tuple[Network, JsonObject]:
        game, start = self.plan.game, self.plan.start
        self.progress.begin("Stage 1: finding the inputs", len(seeds[:MOST_SURVEYED]))
        tallies = []
        for one in pool(partial(imitation.tally_inputs, game), seeds[:MOST_SURVEYED]):
            tallies.append(one)
            self.progress.advance()
        scales = imitation.scales_of(game, [tally for tally, _ in tallies])
        outputs = 1 + max([outcomes for _, outcomes in tallies])
        encoding = encoding_of(registry.game(game))
        if start:
            return _widened(start, scales, outputs).hiding(encoding.is_detail), {}
        network = Network.new(game, scales, outputs, seeds[0] % 2**63).guessing(encoding.estimate)
        network, blocks = network.hiding(encoding.is_detail), list[Block]()
        self.progress.begin("Stage 1: watching the heuristic", len(seeds))
        jobs = [
            imitation.Demonstration(network, {seed: self.log.keys.get(seed, ()) for seed in some})
            for some in _split(seeds, 4)
        ]
        episodes: list[Episode] = []
        for learned, watched, played in pool(imitation.watch, jobs):
            blocks += learned
            episodes += watched
            for seed, keys in played.items():
                self.log.add(seed, keys)
            self.progress.advance(len(played))
        self.progress.begin("Stage 1: imitating it", len(IMITATION_RATES))
        fitter = Fitter(network)
        fitter.imitate(blocks, seeds[0], self.progress.advance)
        return fitter.fitted(self._learn_values(network, network, episodes, seeds[0])), {}

    def _improve(self, stage: int, seeds: range, pool: Pool) -> tuple[Network, JsonObject]:
        """Each round is played while the one before it is fitted."""
        league = [self._read(self._self(n)) for n in range(max(stage - LEAGUE, 0), stage)]
        fitter, mean, rounds = Fitter(league[-1]), league[-1], _split(seeds, ROUND)
        learner, start = league[-1], self._read(self.folder / "start.json")
        endings, errors, figures = Counter[str](), [], {}

        def begin(some: range) -> Iterator[Played]:
            jobs = [Batch(learner, Random(s[0]).choice(league), s) for s in _split(some, JOB)]
            return pool(self_play.play, jobs)

        self.progress.begin(f"Stage {stage + 1}: self-play", len(seeds))
        running = begin(rounds[0])
        for number, some in enumerate(rounds, 1):
            finishing, running = running, begin(rounds[number]) if rounds[number:] else iter(())
            blocks, episodes = list[Block](), list[Episode]()
            for job, played in zip(_split(some, JOB), finishing, strict=True):
                blocks += played.blocks
                episodes += played.episodes
                endings.update(played.endings)
                errors += played.errors
                self.progress.advance(len(job))
            self._self_played += len(some)
            experience = self._self_played + (_HALVED_AT if self.plan.start else 0)
            rate, trust = _RATE / (1 + experience / _HALVED_AT), min(experience / _TRUSTED_AT, 1)
            figures = fitter.improve(blocks, rate, trust**2, some[0])
            learner = fitter.fitted(self._learn_values(learner, start, episodes, some[0]))
            mean = _blended(mean, learner, max(_SMOOTHING, 1 / number))
        return mean, {
            "brier_score": round(float(np.mean(errors)), 4),
            **{name: round(figures[name], 3) for name in ("entropy", "drift")},
            "endings": dict(endings.most_common()),
        }

    def _judge(self, stage: int, seeds: range, pool: Pool) -> JsonObject:
        """The first network is promoted unopposed, and a later one by beating the last that was."""
        plan, learner = self.plan, self._read(self._self(stage))
        games = {"heuristic": 2 * min(max(len(seeds) // 200, 1), 100)}
        networks = {"learner": learner}
        if stage:
            games["champion"] = 2 * min(max(len(seeds) // 80, 1), 200)
            networks["champion"] = self._read(self.out)
        self.progress.begin(f"Stage {stage + 1}: in the arena", sum(games.values()))
        report: JsonObject = {}
        for rival, count in games.items():
            bots, seed = ("learner", rival), -seeds[0] - count
            trial = Trial(plan.game, bots, seed, networks=networks, nodes=plan.nodes)
            report[f"against_{rival}"] = standing(trial, count, pool, self.progress.advance)
        report["promoted"] = not stage or report["against_champion"]["share"] > 0.5
        if report["promoted"]:
            files.write(learner, self.out)
        return report


def _split(seeds: range, size: int) -> list[range]:
    return [seeds[first : first + size] for first in range(0, len(seeds), size)]


def _blended(old: Network, new: Network, share: float) -> Network:
    weights = {name: one + share * (new.weights[name] - one) for name, one in old.weights.items()}
    return replace(new, weights=weights)


def _widened(network: Network, scales: dict[str, Scales], outputs: int) -> Network:
    """With the inputs that the game has gained since it was trained."""
    if len(network.weights["values bias"]) != outputs:
        raise BadOption("that network foresees other outcomes than the game has now")
    for group in GROUPS:
        kept = () if group == "option" else network.names[group]
        network = network.reading(group, [*dict.fromkeys([*scales[group], *kept])], scales[group])
    return network
