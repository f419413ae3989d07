"""Games of the learner against itself and the league, in step so that one product serves all."""

import gc
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from random import Random
from typing import Final, NamedTuple

import numpy as np

from ringtable.bots.evaluation import final_chance, one_thread
from ringtable.bots.evaluation.inputs import Inputs, judgement_of
from ringtable.bots.evaluation.network import Network, judge, scaled, score, understand
from ringtable.bots.heuristic import HeuristicBot
from ringtable.bots.learning.experience import Block, Episode, Made, Observer, Seen, blocks, look
from ringtable.bots.script import ScriptBot
from ringtable.core import registry
from ringtable.core.bots import Bot
from ringtable.core.encoding import Array
from ringtable.core.match import Match, new_match

EARLIER_SELF, SCRIPTED = 0.04, 0.14
"""Shares of the games. The rules of thumb take several times as long as the network."""
MOST_DECISIONS: Final = 5_000
"""A game that goes past this teaches nothing."""


@dataclass(frozen=True, slots=True)
class Batch:
    learner: Network
    earlier: Network
    """With the same inputs."""
    seeds: range


class Played(NamedTuple):
    blocks: list[Block]
    episodes: list[Episode]
    endings: list[str]
    """The reason of each game that the learner played alone."""
    errors: list[float]
    """For each game, the Brier score of the learner's chances."""


def match_for(game: str, seed: int) -> Match:
    set_ups = judgement_of(registry.game(game)).set_ups
    return new_match(game, seed, **set_ups[seed % len(set_ups)])


class Game:
    def __init__(self, inputs: Inputs, seed: int) -> None:
        self.match = match = match_for(inputs.network.game, seed)
        self.observer, self.made = Observer(match, inputs), list[Made]()
        random, sides = Random(seed), match.game.sides(match.options)
        roll, side = random.random(), random.choice(list(sides))
        self.rivals = sides[side] if roll < EARLIER_SELF + SCRIPTED else ()
        self.script: Bot | None = None
        if roll < SCRIPTED:
            known = judgement_of(match.game).strategies
            names = [name for name, one in known.items() if one.side == side and one.in_league]
            name = random.choice(["", *names])
            self.script = ScriptBot(seed, name) if name else HeuristicBot(seed)

    def needs_network(self) -> bool:
        """Play on until it does, or is over."""
        match = self.match
        while (decision := match.decision) and len(self.made) < MOST_DECISIONS:
            if len(decision.keys) == 1:
                match.choose(decision.keys[0])
            elif self.script and decision.seat in self.rivals:
                match.choose(self.script.choose(match))
            else:
                return True
        return False

    def error(self) -> float:
        ends = [final_chance(self.match, team[0]) for team in self.observer.teams]
        begun = [(one.seen.start.signs, one.odds) for one in self.made if one.seen.start]
        odds = np.prod(begun, axis=1)
        return float(np.mean((0.5 + 0.5 * np.tanh(odds / 2) - ends) ** 2))


@contextmanager
def _uncollected() -> Iterator[None]:
    """A batch keeps nearly all that it makes, so looking for garbage only costs time."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


@_uncollected()
def play(batch: Batch) -> Played:
    inputs = Inputs(registry.game(batch.learner.game), batch.learner)
    random = np.random.default_rng(batch.seeds[0] % 2**63)
    running = games = [Game(inputs, seed) for seed in batch.seeds]
    with one_thread():
        while running := [game for game in running if game.needs_network()]:
            groups: dict[bool, list[Game]] = defaultdict(list)
            for game in running:
                assert game.match.decision is not None
                groups[game.match.decision.seat in game.rivals].append(game)
            for is_rival, group in groups.items():
                network = batch.earlier if is_rival else batch.learner
                choices = _choose(network, look([game.observer for game in group]), random)
                for game, made in zip(group, choices, strict=True):
                    assert game.match.decision is not None
                    game.match.choose(game.match.decision.keys[made.chosen])
                    game.made += [] if is_rival else [made]
    finished = [game for game in games if game.match.over and game.made]
    samples = [one for game in finished for one in game.observer.samples(game.made)]
    results = [game.match.result for game in finished if not game.rivals]
    endings = [result.reason for result in results if result]
    episodes = [game.observer.episode(game.made, random) for game in finished]
    return Played(blocks(samples, random), episodes, endings, [game.error() for game in finished])


def _choose(network: Network, seen: list[Seen], random: np.random.Generator) -> list[Made]:
    """Each key is drawn with the chance that the network gives it."""
    counts = np.array([len(one.options) for one in seen])
    starts, owners = counts.cumsum() - counts, np.arange(len(seen)).repeat(counts)
    w = network.weights
    position = scaled(np, w, "position", np.array([one.position for one in seen]))
    private = scaled(np, w, "private", np.array([one.private for one in seen]))
    known, odds = understand(np, w, position, private), {}
    if begun := {number: one.start.private for number, one in enumerate(seen) if one.start}:
        private = scaled(np, w, "private", np.array([*begun.values()]).swapaxes(0, 1))
        judged = judge(np, w, position[[*begun]], private)
        odds = dict(zip(begun, judged.T.tolist(), strict=True))
    options = np.concatenate([one.options for one in seen])
    tokens = np.concatenate([one.tokens for one in seen])
    logits = score(np, w, known, owners, options, tokens)
    logits -= np.logaddexp.reduceat(logits, starts)[owners]
    picked = _greatest(logits + random.gumbel(size=len(logits)), starts, owners)
    chosen, log_chances = (picked - starts).tolist(), logits[picked].tolist()
    favourites = (_greatest(logits, starts, owners) - starts).tolist()
    judged = [odds.get(number, ()) for number in range(len(seen))]
    return list(map(Made, seen, chosen, log_chances, favourites, judged))


def _greatest(values: Array, starts: Array, owners: Array) -> Array:
    """The place of the greatest value of each decision."""
    places = np.flatnonzero(values == np.maximum.reduceat(values, starts)[owners])
    return places[np.searchsorted(places, starts)]
