"""Each game as a PettingZoo AEC environment. docs/bots.md describes its spaces."""

import random
from collections.abc import Iterator
from typing import Any, Final
from zlib import crc32

import numpy as np

from ringtable.core.describe import describe_events, describe_status
from ringtable.core.errors import BadOption, IllegalChoice
from ringtable.core.language import language
from ringtable.core.match import new_match

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv  # type: ignore[import-untyped]
except ImportError:
    raise ImportError("environments need: pip install 'ringtable[pettingzoo]'") from None

MOST_OPTIONS: Final = 1024
FEATURES: Final = 4096
KEY_CODES: Final = 2**16
_LARGEST: Final = 1000.0


def key_code(key: str) -> int:
    """The same number for the same key in every game, and never 0."""
    return 1 + crc32(key.encode()) % (KEY_CODES - 1)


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
        self.metadata = {"name": f"ringtable_{game}_v0", "render_modes": ["ansi"]}
        self.render_mode, self._game, self._options = render_mode, game, options
        self._seeds = random.Random()
        self.match = new_match(game, 0, **options)
        self.possible_agents = list(self.match.seats)
        self.action_spaces = {seat: spaces.Discrete(MOST_OPTIONS) for seat in self.match.seats}
        self.observation_spaces = {seat: _observation_space() for seat in self.match.seats}

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Any = None) -> None:
        if seed is None:
            seed = self._seeds.getrandbits(48)
        self._seeds.seed(seed)
        self.match = new_match(self._game, seed, **self._options)
        self.agents = self.possible_agents.copy()
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.truncations = dict.fromkeys(self.agents, False)
        self._catch_up()

    def observe(self, agent: str) -> dict[str, Any]:
        decision, keys = self.match.decision, self._keys(agent)
        known = {"seat": agent, "asked": decision and decision.kind, **self.match.view(agent)}
        features = np.zeros(FEATURES, np.float32)
        for name, value in _facts(known, ""):
            features[crc32(name.encode()) % FEATURES] += value
        codes = np.zeros(MOST_OPTIONS, np.int32)
        codes[: len(keys)] = [key_code(key) for key in keys]
        mask = (codes > 0).astype(np.int8)
        return {
            "observation": features.clip(-_LARGEST, _LARGEST),
            "keys": codes,
            "action_mask": mask,
        }

    def step(self, action: int | None) -> None:
        seat = self.agent_selection
        if self.terminations[seat]:
            self._was_dead_step(action)
            return
        keys = self._keys(seat)
        if action is None or not 0 <= action < len(keys):
            raise IllegalChoice(f"action {action} is masked: {seat} has {len(keys)} options")
        self.match.choose(keys[action])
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

    def _keys(self, seat: str) -> tuple[str, ...]:
        decision = self.match.decision
        return decision.keys if decision and decision.seat == seat else ()

    def _catch_up(self) -> None:
        decision, result = self.match.decision, self.match.result
        winners = result.winners if result else ()
        self.agent_selection = decision.seat if decision else self.agents[0]
        self.terminations = dict.fromkeys(self.agents, result is not None)
        self.rewards = {s: 1.0 if s in winners else -1.0 if winners else 0.0 for s in self.agents}
        self.infos = {seat: {"keys": self._keys(seat)} for seat in self.agents}


def _observation_space() -> Any:
    return spaces.Dict(
        {
            "observation": spaces.Box(-_LARGEST, _LARGEST, (FEATURES,), np.float32),
            "keys": spaces.Box(0, KEY_CODES, (MOST_OPTIONS,), np.int32),
            "action_mask": spaces.Box(0, 1, (MOST_OPTIONS,), np.int8),
        }
    )
