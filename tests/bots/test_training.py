"""`ringtable train`, its file formats, and work on a Dask cluster."""

import gc
import json
import re
import shutil
from pathlib import Path

import numpy as np
import pytest

import ringtable
from ringtable.bots.evaluation import Learned, evaluator_of, shipped
from ringtable.bots.evaluation.inputs import encoding_of
from ringtable.bots.evaluation.network import Network, drift, judge
from ringtable.bots.learning import self_play
from ringtable.bots.learning.experience import (
    LAMBDA,
    LAMBDA_PAST_CHANCE,
    Made,
    Observer,
    Seen,
    Start,
    look,
)
from ringtable.bots.learning.imitation import tally_inputs
from ringtable.bots.learning.values import FADING, fit_values
from ringtable.bots.policy import PolicyBot
from ringtable.core.errors import BadOption
from ringtable.games.wotr.bot.encoding import ESTIMATED
from tests.support.matches import play_at_random

FIXTURES = Path(__file__).parent.parent / "fixtures" / "evaluations"
GAMES = ("wotr", "cardgame", "five-armies", "tcg")
TRAIN = ("train", "cardgame", "--nodes", 2, "--jobs", 1)


@pytest.fixture
def cluster():
    from distributed import LocalCluster

    settings = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with LocalCluster(n_workers=2, **settings) as running:
        yield running.scheduler_address


@pytest.mark.slow
def test_training_that_was_stopped_ends_as_one_that_was_not(cli, tmp_path):
    whole, stopped = tmp_path / "whole.json", tmp_path / "stopped.json"
    told = json.loads(cli(*TRAIN, "--games", "3,2", "--out", whole, "--json").stdout)
    assert [stage["games"] for stage in told["stages"]] == [3, 2]
    assert told["stages"][1]["promoted"] == (told["stages"][1]["against_champion"]["share"] > 0.5)
    log = (tmp_path / "whole.json.games").read_bytes()
    (tmp_path / "stopped.json.games").write_bytes(log[: len(log) // 2])
    assert cli(*TRAIN, "--games", "3", "--out", stopped).returncode == 0
    resumed = cli(*TRAIN, "--games", "3,2", "--out", stopped)
    assert [line[:16] for line in resumed.stdout.splitlines()[:2]] == [
        "Stage 1, 3 games",
        "Stage 2, 2 games",
    ]
    for name in ("json", "json.games", "json.league/stage-2.json"):
        assert (tmp_path / f"stopped.{name}").read_text() == (
            tmp_path / f"whole.{name}"
        ).read_text()
    refused = cli(*TRAIN, "--games", 3, "--seed", 5, "--out", stopped)
    assert (refused.returncode, "another game, seed" in refused.stderr) == (2, True)
    np.savez(tmp_path / "stopped.json.league" / "games-1.npz", position=np.zeros(3))
    refused = cli(*TRAIN, "--games", "3,2,2", "--out", stopped)
    assert (refused.returncode, "league is damaged" in refused.stderr) == (2, True)


@pytest.mark.slow
def test_imitation_learns_the_heuristics_choices(cli, tmp_path):
    assert cli(*TRAIN, "--games", 16, "--out", tmp_path / "copy.json").returncode == 0
    copy, heuristic = PolicyBot(weights=tmp_path / "copy.json"), ringtable.bot("heuristic", 1)
    match, agreed, by_luck = ringtable.new_match("cardgame", 1), 0, 0.0
    while decision := match.decision:
        key = heuristic.choose(match)
        if len(decision.keys) > 1:
            agreed, by_luck = agreed + (copy.choose(match) == key), by_luck + 1 / len(decision.keys)
        match.choose(key)
    assert agreed > 1.5 * by_luck


@pytest.mark.slow
def test_training_goes_on_from_the_shipped_network(cli, tmp_path):
    out = tmp_path / "mine.json"
    assert cli("train", "wotr", "--games", 1, "--start", "shipped", "--out", out).returncode == 0
    match, mine = ringtable.new_match("wotr", 1), PolicyBot(weights=out)
    for _ in range(50):
        key = PolicyBot().choose(match)
        assert mine.choose(match) == key
        match.choose(key)
    refused = cli(*TRAIN, "--start", FIXTURES / "cardgame-1.json", "--out", out)
    assert (refused.returncode, "version 2" in refused.stderr) == (2, True)


@pytest.mark.parametrize(("draws", "share"), [(0, LAMBDA), (1, LAMBDA_PAST_CHANCE)])
def test_a_result_flows_back_to_each_decision_as_its_side_sees_it(draws, share):
    """Less of it passes an action in which chance had a say."""
    match = play_at_random(ringtable.new_match("wotr", 1), 1)
    observer = Observer(match, evaluator_of(match.game).inputs)
    sides = list(match.game.sides(match.options))
    signs = [1 if side == "free" else -1 for side in sides]

    def made(side, draws=None):
        start = None if draws is None else Start([], signs, draws)
        return Made(Seen(*[None] * 4, side, start), 0, 0, 0, [0.0, 0.0])

    first, _, begun, last = observer.samples(
        [made(0, -draws), made(0, -draws), made(1, 0), made(1)]
    )
    assert (last.advantage > 0) == (sides[1] in match.result.winners)
    assert begun.advantage == last.advantage, "the keys of one action are judged alike"
    assert first.advantage == pytest.approx(-LAMBDA * share * last.advantage)


def test_self_play_leaves_the_garbage_collector_running():
    network = shipped(ringtable.new_match("cardgame", 1).game)
    assert len(self_play.play(self_play.Batch(network, network, range(1))).episodes) == 1
    assert gc.isenabled()


def test_an_action_begins_after_chance_or_another_seat():
    position = {"dice": {"free": ["character"], "shadow": ["army"]}, "hunt_box": {"shadow": 1}}
    match = ringtable.new_match("wotr", 1, position | {"chance": {"hunt": [1]}})
    observer, starts = Observer(match, evaluator_of(match.game).inputs), []
    for key in ("die:character", "fellowship:move", "die:army"):
        [seen] = look([observer])
        starts.append(seen.start and seen.start.draws)
        match.choose(key)
    assert starts == [0, None, 1]


def test_with_whole_steps_a_battle_is_one_action_and_is_judged_where_it_ends():
    match, heuristic = ringtable.new_match("five-armies", 3), ringtable.bot("heuristic", 1)
    scales = {"position": {"free health": (0, 20)}, "private": {}, "option": {}}
    network = Network.new("five-armies", scales, 1, 0).guessing({"free health": 0.01})
    evaluator = Learned(match.game, network)
    while match.decision.kind != "maneuver" or len(match.decision.keys) == 1:
        match.choose(heuristic.choose(match))
    assert look([Observer(match, evaluator.inputs)])[0].start is None
    within = evaluator.chance(match, "free")
    evaluator.settle(match)
    assert match.true_state.combat is None
    assert look([Observer(match, evaluator.inputs)])[0].start is not None
    assert evaluator.chance(match, "free") == within


@pytest.mark.slow
def test_the_values_learn_what_decides_a_game_and_keep_the_estimate():
    """Points win. So would the army, but it is a detail; and the guess is wrong."""
    names = ("army", "points", "guess")
    scales = {"position": dict.fromkeys(names, (0, 1)), "private": {}, "option": {}}
    start = Network.new("cardgame", scales, 1, 0).guessing({"guess": 0.5})
    start = start.hiding(lambda name: name != "points")
    memory = [
        {
            "position": np.array([[won, won, 0]] * 4, np.float16),
            "private": np.zeros((2, 4, 0), np.float16),
            "signs": np.array([[1] * 4, [-1] * 4], np.int8),
            "end": np.array([[won > 0], [won < 0]], np.float32),
            "length": np.array(4, np.float32),
            "gauge": np.zeros(4, np.float32),
            "clock": np.zeros(4, np.float32),
        }
        for won in [-1, 1] * 400
    ]
    weights = fit_values(start, start, memory, len(memory), 0).weights
    even, army, points, guess = judge(np, weights, np.eye(4, 3, -1), np.zeros((4, 0)))
    assert (army - even, guess - even) == pytest.approx((0, 0.5), abs=1e-5)
    assert points - even > 1


@pytest.mark.slow
@pytest.mark.parametrize("later", [1, -1], ids=["one first party", "it changes with the turn"])
def test_the_drift_foresees_the_gauge_from_details_and_fades_with_the_turns(later):
    """A siege moves the gauge by 1 at once, and a march moves it as much in the next turn."""
    signs = np.array([1, 1, later, later], np.int8)
    scales = {"position": dict.fromkeys(("siege", "march"), (0, 1)), "private": {}, "option": {}}
    start = Network.new("cardgame", scales, 1, 0).hiding(lambda name: True)
    memory = [
        {
            "position": np.array([[siege, march], [0, march], [0, later * march], [0, 0]], "f2"),
            "private": np.zeros((2, 4, 0), np.float16),
            "signs": np.array([signs, -signs]),
            "end": np.full((2, 1), 0.5, np.float32),
            "length": np.array(4, np.float32),
            "gauge": np.array([0, siege, siege, siege + march], np.float32) * signs,
            "clock": np.array([0, 0, 1, 1], np.float32),
        }
        for siege, march in [(0, 0), (1, 0), (0, 1)] * 1500
    ]
    weights = fit_values(start, start, memory, len(memory), 0).weights
    still, siege, march = drift(np, weights, np.eye(3, 2, -1), np.zeros((3, 0)))
    assert (still, siege) == pytest.approx((0, 1), abs=0.1)
    # The march is seen twice before the turn ends, and once after.
    assert march == pytest.approx((2 * FADING + 1) / 3 if later > 0 else FADING, abs=0.1)


@pytest.mark.parametrize("game", GAMES)
def test_the_estimate_and_the_gauge_name_inputs(game):
    seeds = {"tcg": (2, 3, 14), "five-armies": (2, 3)}.get(game, (2,))
    tallies = [tally_inputs(game, seed)[0] for seed in seeds]
    tally = {group: {name for one in tallies for name in one[group]} for group in tallies[0]}
    encoding = encoding_of(ringtable.new_match(game).game)
    assert set() < set(encoding.estimate) <= {*tally["position"], *tally["private"]}
    assert {encoding.clock} < {encoding.clock, *encoding.gauge} <= set(tally["position"])
    for pattern in ESTIMATED if game == "wotr" else ():
        assert any(re.match(pattern, name) for name in tally["position"]), pattern


@pytest.mark.parametrize("game", GAMES)
def test_a_shipped_network_weighs_at_most_3_mb(game):
    assert ringtable.new_match(game).game.judgement().weights.stat().st_size <= 3_000_000


def test_a_network_holds_its_weights_by_name():
    match = ringtable.new_match("wotr", 1)
    network = shuffled = shipped(match.game)
    for group, names in network.names.items():
        shuffled = shuffled.reading(group, ["something new", *reversed(names)])
    usual, other = Learned(match.game, network), Learned(match.game, shuffled)
    assert other.prior(match) == pytest.approx(usual.prior(match), abs=1e-3)
    assert other.chance(match, "free") == pytest.approx(usual.chance(match, "free"), abs=1e-4)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 3}, "its version is 3"),
        ({"arrays": "AAAA"}, "damaged"),
        ({"names": {"position": [], "private": [], "option": []}}, "cannot be used"),
        ({"names": 7}, "wrong kind"),
    ],
)
def test_a_damaged_evaluation_is_refused_with_the_cause(change, cause, tmp_path):
    damaged = json.loads((FIXTURES / "cardgame-2.json").read_bytes()) | change
    (tmp_path / "damaged.json").write_text(json.dumps(damaged))
    with pytest.raises(BadOption, match=cause):
        ringtable.bot("search", weights=tmp_path / "damaged.json")


@pytest.mark.parametrize(("game", "version"), [*[(game, 1) for game in GAMES], ("cardgame", 2)])
def test_each_version_of_an_evaluation_plays(game, version):
    bot = ringtable.bot("search", 1, nodes=4, weights=FIXTURES / f"{game}-{version}.json")
    match = ringtable.new_match(game, 1)
    for _ in range(20):
        match.choose(bot.choose(match))
    with pytest.raises(BadOption, match=f"is for {game}"):
        bot.choose(ringtable.new_match(GAMES[game == "wotr"], 1))


@pytest.mark.slow
def test_the_first_log_of_games_is_learned_from(cli, tmp_path):
    log = Path(shutil.copy(FIXTURES / "cardgame-1.json.games", tmp_path))
    assert cli(*TRAIN, "--games", 2, "--out", log.with_suffix("")).returncode == 0
    assert log.read_bytes() == (FIXTURES / log.name).read_bytes()


@pytest.mark.slow
def test_a_cluster_gives_the_results_of_one_process(cli, cluster, tmp_path):
    arena = ("arena", "cardgame", "--bots", "search:nodes=2,heuristic", "--games", 2, "--json")
    summaries, evaluations = [], []
    for number, where in enumerate([("--jobs", 1), ("--cluster", cluster)]):
        summaries.append(json.loads(cli(*arena, "--seed", 1, *where).stdout) | {"seconds": 0})
        cli(*TRAIN, "--games", "2,2", "--out", tmp_path / str(number), *where)
        evaluations.append((tmp_path / f"{number}.league" / "stage-2.json").read_text())
    assert (summaries[0], evaluations[0]) == (summaries[1], evaluations[1])
    assert sum(summaries[0]["wins"]) == 2
