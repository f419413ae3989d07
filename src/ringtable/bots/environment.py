"""Each game as a PettingZoo AEC environment. docs/bots.md describes its spaces."""

import operator
import random
from collections.abc import Iterator
from itertools import count
from typing import Any, Final
from zlib import crc32

import numpy as np

from ringtable.bots.evaluation import Learned, evaluator_of
from ringtable.bots.evaluation.inputs import encoding_of
from ringtable.core.decision import Decision
from ringtable.core.describe import describe_events, describe_status
from ringtable.core.encoding import Array
from ringtable.core.errors import BadOption, IllegalChoice
from ringtable.core.language import language
from ringtable.core.match import new_match

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv  # type: ignore[import-untyped]
except ImportError:
    raise ImportError("environments need: pip install 'ringtable[pettingzoo]'") from None

SPARE: Final = 256
"""The actions after the game's own, for the keys of a decision that have no number."""
HASHED: Final = 4096
"""Without a network that names the inputs, they are hashed into so many numbers."""
_LARGEST: Final = 1000.0


def _facts(value: Any, path: str) -> Iterator[tuple[str, float]]:
    """A number counts under its path, and a name as 1 under its path with the name."""
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _facts(inner, f"{path}/{name}")
    elif isinstance(value, list):
        for index, inner in enumerate(value):
            yield from _facts(inner, path if isinstance(inner, str) else f"{path}/{index}")
    elif isinstance(value, str):
        yield f"{path}={value}", 1
    elif value:
        yield path, value


class Environment(AECEnv):  # type: ignore[misc]
    """The agents are the seats. Further keywords are the game's options."""

    def __init__(self, game: str, render_mode: str | None = None, **options: Any) -> None:
        super().__init__()
        if render_mode not in (None, "ansi"):
            raise BadOption(f"render_mode must be None or 'ansi', not {render_mode!r}")
        self.metadata = {"name": f"ringtable_{game}_v1", "render_modes": ["ansi"]}
        self.render_mode, self._game, self._options = render_mode, game, options
        self._seeds = random.Random()
        self.match = new_match(game, 0, **options)
        self.possible_agents = list(self.match.seats)
        evaluator = evaluator_of(self.match.game)
        self._inputs = evaluator.inputs if isinstance(evaluator, Learned) else None
        self._encoding = encoding_of(self.match.game) if self.match.game.judgement() else None
        self.actions = tuple(self._encoding.actions) if self._encoding else ()
        """What each action means, but for the spare ones."""
        self.names: tuple[str, ...] = ()
        """What each number of an observation means."""
        if self._inputs:
            names = self._inputs.network.names
            self.names = (*names["position"], *names["private"])
        self._numbers = {label: number for number, label in enumerate(self.actions)}
        self._count = len(self.actions) + SPARE if self.actions else 4 * SPARE
        self._offered: dict[int, str] = {}
        self.action_spaces = {seat: spaces.Discrete(self._count) for seat in self.match.seats}
        self.observation_spaces = {seat: self._observation_space() for seat in self.match.seats}

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Any = None) -> None:
        seed = self._seeds.getrandbits(48) if seed is None else operator.index(seed)
        self._seeds.seed(seed)
        self.match = new_match(self._game, seed, **self._options)
        self.agents = self.possible_agents.copy()
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.truncations = dict.fromkeys(self.agents, False)
        self._catch_up()

    def observe(self, agent: str) -> dict[str, Any]:
        mask = np.zeros(self._count, np.int8)
        mask[list(self._options_of(agent))] = 1
        return {"observation": self._known(agent).clip(-_LARGEST, _LARGEST), "action_mask": mask}

    def step(self, action: int | None) -> None:
        seat = self.agent_selection
        if self.terminations[seat]:
            self._was_dead_step(action)
            return
        if action is None or int(action) not in self._offered:
            raise IllegalChoice(f"action {action} is masked: {seat} has {list(self._offered)}")
        self.match.choose(self._offered[int(action)])
        self._catch_up()
        self._accumulate_rewards()

    def render(self) -> str | None:
        """The end of the public log."""
        if self.render_mode is None:
            return None
        t = language("en")
        lines = describe_events(self.match, None, t, self.match.event_count - 10)
        return "\n".join([*[line["text"] for line in lines], describe_status(self.match, t)])

    def close(self) -> None:
        pass

    def _known(self, seat: str) -> Array:
        decision, state = self.match.decision, self.match.true_state
        if decision is None or decision.seat != seat:
            # What another seat is asked about may be its secret.
            decision = Decision(seat, "nothing", ())
        if self._inputs:
            parts = *self._inputs.positions([(state, decision)]), self._inputs.private(state, seat)
            return np.concatenate(parts, dtype=np.float32)
        if encoding := self._encoding:
            board = zip(encoding.board_names, encoding.board(state, decision).tolist(), strict=True)
            named = encoding.public(state, decision) | encoding.private(state, seat)
            facts = [*board, *named.items()]
        else:
            facts = [*_facts({"seat": seat, "asked": decision.kind, **self.match.view(seat)}, "")]
        features = np.zeros(HASHED, np.float32)
        for name, value in facts:
            features[crc32(name.encode()) % HASHED] += value
        return features

    def _options_of(self, seat: str) -> dict[int, str]:
        decision = self.match.decision
        return self._offered if decision and decision.seat == seat else {}

    def _numbered(self, decision: Decision) -> dict[int, str]:
        state, spare, offered = self.match.true_state, count(len(self.actions)), dict[int, str]()
        labels = self._encoding.labels(state, decision) if self._encoding else decision.keys
        for key, label in zip(decision.keys, labels, strict=True):
            number = self._numbers.get(label)
            offered[next(spare) if number is None or number in offered else number] = key
        return offered

    def _catch_up(self) -> None:
        decision, result = self.match.decision, self.match.result
        winners = result.winners if result else ()
        self.agent_selection = decision.seat if decision else self.agents[0]
        self.terminations = dict.fromkeys(self.agents, result is not None)
        self.rewards = {s: 1.0 if s in winners else -1.0 if winners else 0.0 for s in self.agents}
        self._offered = self._numbered(decision) if decision else {}
        self.infos = {
            seat: {"keys": tuple(offered.values()), "actions": tuple(offered)}
            for seat in self.agents
            for offered in [self._options_of(seat)]
        }

    def _observation_space(self) -> Any:
        size = len(self.names) or HASHED
        return spaces.Dict(
            {
                "observation": spaces.Box(-_LARGEST, _LARGEST, (size,), np.float32),
                "action_mask": spaces.Box(0, 1, (self._count,), np.int8),
            }
        )
