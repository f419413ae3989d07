"""`ringtable train`, its two file formats, and work on a Dask cluster."""

import json
import shutil
from pathlib import Path

import pytest

import ringtable
from ringtable.core.errors import BadOption

FIXTURES = Path(__file__).parent.parent / "fixtures" / "evaluations"
TRAIN = ("train", "cardgame", "--nodes", 2, "--jobs", 1)


@pytest.fixture
def cluster():
    from distributed import LocalCluster

    settings = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with LocalCluster(n_workers=2, **settings) as running:
        yield running.scheduler_address


def test_training_that_was_stopped_ends_as_one_that_was_not(cli, tmp_path):
    whole, stopped = tmp_path / "whole.json", tmp_path / "stopped.json"
    assert cli(*TRAIN, "--games", "3,1", "--out", whole).returncode == 0
    log = (tmp_path / "whole.json.games").read_bytes()
    (tmp_path / "stopped.json.games").write_bytes(log[: len(log) // 2])
    assert cli(*TRAIN, "--games", "3,1", "--out", stopped).returncode == 0
    assert stopped.read_text() == whole.read_text()
    assert (tmp_path / "stopped.json.games").read_bytes() == log
    refused = cli(*TRAIN, "--games", 3, "--seed", 5, "--out", stopped)
    assert (refused.returncode, "another game, seed" in refused.stderr) == (2, True)


def test_the_first_formats_open(cli, tmp_path):
    log = Path(shutil.copy(FIXTURES / "cardgame-1.json.games", tmp_path))
    assert cli(*TRAIN, "--games", 2, "--out", log.with_suffix("")).returncode == 0
    assert log.read_bytes() == (FIXTURES / log.name).read_bytes()
    bot = ringtable.bot("search", 1, nodes=4, weights=FIXTURES / "cardgame-1.json")
    match = ringtable.new_match("cardgame", 1)
    for _ in range(20):
        match.choose(bot.choose(match))
    with pytest.raises(BadOption, match="is for cardgame"):
        bot.choose(ringtable.new_match("wotr", 1))


@pytest.mark.slow
def test_a_cluster_gives_the_results_of_one_process(cli, cluster, tmp_path):
    arena = ("arena", "cardgame", "--bots", "search:nodes=2,heuristic", "--games", 2, "--json")
    summaries, evaluations = [], []
    for number, where in enumerate([("--jobs", 1), ("--cluster", cluster)]):
        summaries.append(json.loads(cli(*arena, "--seed", 1, *where).stdout) | {"seconds": 0})
        cli(*TRAIN, "--games", 3, "--out", tmp_path / str(number), *where)
        evaluations.append((tmp_path / str(number)).read_text())
    assert (summaries[0], evaluations[0]) == (summaries[1], evaluations[1])
    assert sum(summaries[0]["wins"]) == 2
