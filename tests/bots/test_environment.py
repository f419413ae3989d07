"""The PettingZoo environments."""

import numpy as np
import pytest
from pettingzoo.test import api_test

from ringtable.bots.environment import Environment
from ringtable.core.errors import IllegalChoice


@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")
@pytest.mark.parametrize(
    ("game", "options"),
    [("wotr", {}), ("wotr", {"players": 4}), ("cardgame", {}), ("five-armies", {}), ("tcg", {})],
)
def test_it_passes_pettingzoos_own_test(game, options):
    api_test(Environment(game, **options), num_cycles=40)


def test_a_game_ends_with_rewards_and_never_shows_a_secret():
    env, random, rewards = Environment("cardgame"), np.random.default_rng(1), {}
    env.reset(seed=1)
    with pytest.raises(IllegalChoice, match="masked"):
        env.step(1000)
    for seat in env.agent_iter():
        seen, rewards[seat], over, _, _ = env.last()
        if not over and random.random() < 0.1:
            match, env.match = env.match, env.match.resample(seat, 7)
            assert (env.observe(seat)["observation"] == seen["observation"]).all()
            env.match = match
        env.step(None if over else random.choice(seen["action_mask"].nonzero()[0]))
    assert rewards == {s: 1 if s in env.match.result.winners else -1 for s in env.match.seats}
