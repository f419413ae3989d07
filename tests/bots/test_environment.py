"""The PettingZoo environments."""

from zlib import crc32

import numpy as np
import pytest
from pettingzoo.test import api_test

from ringtable.bots import environment
from ringtable.bots.environment import Environment
from ringtable.bots.evaluation import Playouts
from ringtable.core.errors import IllegalChoice


@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")
@pytest.mark.parametrize(
    ("game", "options"),
    [("wotr", {}), ("wotr", {"players": 4}), ("cardgame", {}), ("five-armies", {}), ("tcg", {})],
)
def test_it_passes_pettingzoos_own_test(game, options):
    api_test(Environment(game, **options), num_cycles=40)


@pytest.mark.parametrize("game", ["wotr", "cardgame", "five-armies", "tcg"])
def test_a_game_ends_with_rewards_and_never_shows_a_secret(game):
    env, random, rewards = Environment(game), np.random.default_rng(1), {}
    env.reset(seed=1)
    with pytest.raises(IllegalChoice, match="masked"):
        env.step(int(env.observe(env.agent_selection)["action_mask"].argmin()))
    for seat in env.agent_iter():
        seen, rewards[seat], over, _, _ = env.last()
        if not over and random.random() < 0.1:
            match, viewer = env.match, str(random.choice(env.agents))
            before, env.match = env.observe(viewer), env.match.resample(viewer, 7)
            assert (env.observe(viewer)["observation"] == before["observation"]).all()
            env.match = match
        env.step(None if over else random.choice(seen["action_mask"].nonzero()[0]))
    assert rewards == {s: 1 if s in env.match.result.winners else -1 for s in env.match.seats}


def test_an_action_means_one_key_and_the_observation_follows_it():
    position = {"dice": {"free": [], "shadow": ["army"]}, "to_act": "shadow"}
    env, seen = Environment("wotr", position=position), []
    for key in ("army:barad-dur", "army:dol-guldur"):
        env.reset(seed=np.int64(3))
        for one in ("die:army", key):
            assert one in env.infos["shadow"]["keys"]
            env.step(env.actions.index(one))
        assert env.match.decision.about["origin"] == key.partition(":")[2]
        seen.append(dict(zip(env.names, env.observe("shadow")["observation"], strict=True)))
    assert [one["figures units"] for one in seen] == [5, 6]


def test_a_hashed_input_stands_at_the_checksum_of_its_name(monkeypatch):
    """As in a game that has an encoding and no network yet."""
    monkeypatch.setattr(environment, "evaluator_of", lambda rules: Playouts())
    env = Environment("cardgame", position={"corruption": 7})
    env.reset(seed=1)
    assert env.observe("free")["observation"][crc32(b"corruption") % 4096] == 7


def test_a_named_input_stands_at_the_place_of_its_name():
    env = Environment("cardgame", position={"corruption": 7})
    env.reset(seed=1)
    assert env.observe("free")["observation"][env.names.index("corruption")] == 7


def test_two_copies_of_a_card_are_two_actions():
    position = {
        "hands": ["mordor-orcs-2", "mordor-orcs-3"],
        "phase": "actions",
        "to_act": "witch-king",
    }
    env = Environment("cardgame", position=position)
    env.reset(seed=1)
    info = env.infos[env.agent_selection]
    numbers = dict(zip(info["keys"], info["actions"], strict=True))
    assert env.actions[numbers["cycle:mordor-orcs-2"]] == "cycle:mordor-orcs"
    assert numbers["cycle:mordor-orcs-3"] >= len(env.actions)


@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")
@pytest.mark.usefixtures("toy")
def test_a_game_with_no_network_is_an_environment_too():
    api_test(Environment("toy"), num_cycles=20)
