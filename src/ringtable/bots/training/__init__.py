"""`ringtable train`: rounds of self-play, each followed by a fit to all games so far."""

import json
import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Final, Protocol

from ringtable.bots.training import fitting
from ringtable.bots.training.games import Lesson, Played, judgement_of, play
from ringtable.bots.workers import Workers
from ringtable.core.errors import BadOption, IllegalChoice

SEEDS_FOR_A_ROUND: Final = 1_000_000
HELD_OUT: Final = 11
"""Of this many games one is kept out of the fit, to measure it."""


class Onlooker(Protocol):
    def begin(self, what: str, total: int) -> None: ...

    def advance(self) -> None: ...


@dataclass(frozen=True, slots=True)
class Course:
    """The first round is played by the heuristic, and later ones by `search` with `nodes`."""

    game: str
    games: tuple[int, ...]
    """For each round."""
    seed: int = 0
    nodes: int = 12


class Log:
    """The choices of every game played so far, a line for each, from which training resumes."""

    def __init__(self, path: Path, course: Course) -> None:
        self.path, self.keys = path, dict[int, tuple[str, ...]]()
        heading = {"format": "ringtable-training", "version": 1, "game": course.game}
        heading |= {"seed": course.seed, "nodes": course.nodes}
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
        with self.path.open("ab") as file:
            file.write(json.dumps({"seed": seed, "keys": " ".join(keys)}).encode() + b"\n")


def log_beside(out: Path) -> Path:
    return out.with_name(f"{out.name}.games")


def train(
    course: Course, out: Path, workers: Workers, onlooker: Onlooker
) -> Iterator[float | None]:
    """Write the evaluation after each round, and yield its Brier score on games held out."""
    judgement_of(course.game)
    log, text = Log(log_beside(out), course), None
    games: list[Played] = []
    for number, count in enumerate(course.games):
        first = course.seed + number * SEEDS_FOR_A_ROUND
        model = Lesson(course.game, first, text, course.nodes)
        lessons = [
            replace(model, seed=s, keys=log.keys.get(s)) for s in range(first, first + count)
        ]
        onlooker.begin(f"Round {number + 1}: playing", count)
        try:
            for lesson, played in zip(lessons, workers.map(play, lessons), strict=True):
                if lesson.keys is None:
                    log.add(lesson.seed, played.keys)
                games.append(played._replace(keys=()))
                onlooker.advance()
        except (IllegalChoice, IndexError):
            if not log.keys:
                raise
            raise BadOption(f"the games in {log.path} were played by other rules") from None
        onlooker.begin(f"Round {number + 1}: learning", fitting.EPOCHS)
        taught = [game for index, game in enumerate(games, 1) if index % HELD_OUT]
        network = fitting.fit(course.game, taught, course.seed, onlooker.advance)
        text, draft = network.to_text(), out.with_name(f"{out.name}.new")
        draft.write_text(text, encoding="utf-8")
        draft.replace(out)
        held = games[HELD_OUT - 1 :: HELD_OUT]
        yield fitting.brier_score(network, held) if held else None
