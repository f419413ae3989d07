"""Games by the rules of thumb: their log, the inputs that occur in them, and what they teach."""

import json
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Final, TypeAlias

import numpy as np

from ringtable.bots.asked import open_decision
from ringtable.bots.evaluation.inputs import Inputs, encoding_of, judgement_of
from ringtable.bots.evaluation.network import GROUPS, Network, Scales
from ringtable.bots.heuristic import HeuristicBot
from ringtable.bots.learning.experience import Block, Episode, Made, Observer, Sample, blocks, look
from ringtable.bots.learning.self_play import MOST_DECISIONS, match_for
from ringtable.core import registry
from ringtable.core.data import JsonObject
from ringtable.core.errors import BadOption
from ringtable.core.match import Match

Tally: TypeAlias = dict[str, dict[str, list[float]]]
"""By group and name: how often an input was not 0, its sum and the sum of its squares."""
_ROWS: Final = ""
"""In a tally, the name under which the rows are counted."""


class Log:
    """The choices of each game, a line for each."""

    def __init__(self, path: Path, heading: JsonObject) -> None:
        self.path, self.keys = path, dict[int, tuple[str, ...]]()
        heading = {"format": "ringtable-training", "version": 1, **heading}
        # What follows the last line end was cut short by a stop.
        whole = path.read_bytes().rpartition(b"\n")[0] if path.exists() else b""
        try:
            first, *lines = [json.loads(line) for line in whole.splitlines()] or [heading]
            self.keys = {line["seed"]: tuple(line["keys"].split()) for line in lines}
        except (ValueError, KeyError, TypeError, AttributeError):
            raise BadOption(f"{path} is not a log of training") from None
        if first != heading:
            raise BadOption(f"{path} is of another game, seed or nodes: {json.dumps(first)}")
        if whole:
            os.truncate(path, len(whole) + 1)
        else:
            path.write_bytes(json.dumps(heading).encode() + b"\n")

    def add(self, seed: int, keys: tuple[str, ...]) -> None:
        if self.keys.get(seed) != keys:
            with self.path.open("ab") as file:
                file.write(json.dumps({"seed": seed, "keys": " ".join(keys)}).encode() + b"\n")


@dataclass(frozen=True, slots=True)
class Demonstration:
    network: Network
    games: Mapping[int, Sequence[str]]
    """By seed: the keys that the log has. The scores take over where they no longer apply."""


def watch(
    demonstration: Demonstration,
) -> tuple[list[Block], list[Episode], dict[int, tuple[str, ...]]]:
    network, samples, played = demonstration.network, list[Sample](), {}
    random, episodes = np.random.default_rng(min(demonstration.games) % 2**63), []
    inputs = Inputs(registry.game(network.game), network)
    for seed, logged in demonstration.games.items():
        match = match_for(network.game, seed)
        observer, keys, made = Observer(match, inputs), list[str](), list[Made]()
        while (decision := match.decision) and len(made) < MOST_DECISIONS:
            if len(keys) >= len(logged) or logged[len(keys)] not in decision.keys:
                logged = ()
            keys.append(logged[len(keys)] if logged else _advised(match, seed))
            if len(decision.keys) > 1:
                chosen = decision.keys.index(keys[-1])
                made.append(Made(look([observer])[0], chosen, 0, chosen, ()))
            match.choose(keys[-1])
        if match.over and made:
            samples += [Sample(one, 0) for one in made]
            episodes.append(observer.episode(made, random))
        played[seed] = tuple(keys)
    return blocks(samples, random), episodes, played


def _advised(match: Match, seed: int) -> str:
    """By the judgement's scores, which may be better than the heuristic's."""
    decision = open_decision(match)
    if len(decision.keys) == 1:
        return decision.keys[0]
    score = judgement_of(match.game).scorer(match.known_state(decision.seat), decision, seed)
    return max(decision.keys, key=score)


def tally_inputs(game: str, seed: int) -> tuple[Tally, int]:
    """Of the inputs in a game in which the heuristic often strays. Also: how many `outcomes`."""
    match, bot, random = match_for(game, seed), HeuristicBot(seed), Random(seed)
    tally: Tally = {group: {} for group in GROUPS}
    strays = random.choice([0, 0.05, 0.3, 0.9])
    for _ in range(MOST_DECISIONS):
        if (decision := match.decision) is None:
            break
        for group, row in _rows(match) if len(decision.keys) > 1 else ():
            sums = tally[group]
            for name, value in [(_ROWS, 1), *row]:
                if value:
                    one = sums.setdefault(name, [0, 0, 0])
                    one[:] = one[0] + 1, one[1] + value, one[2] + value * value
        match.choose(
            random.choice(decision.keys) if random.random() < strays else bot.choose(match)
        )
    return tally, len(encoding_of(match.game).outcomes(match.true_state)) if match.over else 0


def _rows(match: Match) -> Iterator[tuple[str, Iterable[tuple[str, float]]]]:
    encoding, state, decision = encoding_of(match.game), match.true_state, match.decision
    assert decision is not None
    board = zip(encoding.board_names, encoding.board(state, decision).tolist(), strict=True)
    yield "position", [*board, *encoding.public(state, decision).items()]
    yield "private", encoding.private(state, decision.seat).items()
    for row in encoding.options(state, decision)[:8].tolist():
        yield "option", zip(encoding.option_names, row, strict=True)


def scales_of(game: str, tallies: Sequence[Tally]) -> dict[str, Scales]:
    """An input that is mostly 0 is scaled by its size when it is not."""
    encoding, found = encoding_of(registry.game(game)), {}
    for group, listed in zip(
        GROUPS, (encoding.board_names, (), encoding.option_names), strict=True
    ):
        seen = sorted({name for tally in tallies for name in tally[group]} - {_ROWS})
        rows = max(sum([tally[group].get(_ROWS, [0])[0] for tally in tallies]), 1)
        scales = {}
        for name in dict.fromkeys([*listed, *seen]):
            count, total, squares = np.sum([t[group].get(name, [0] * 3) for t in tallies], 0)
            mean, size = total / rows, (squares / count) ** 0.5 if count else 1
            spread = max(squares / rows - mean**2, 0) ** 0.5
            scales[name] = (mean, max(spread, 0.1, size * (0.6 if count < rows / 2 else 0.15)))
        found[group] = scales
    return dict(found)
