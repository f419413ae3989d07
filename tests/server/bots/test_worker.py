"""Bots' processes that die, hang or are stopped."""

import json
import sys
from pathlib import Path

import psutil
import pytest

from tests.support.server import PATIENCE, Server, eventually

FAILED = "The bot failed, so its choice was made at random."


def trouble_with(server, bot):
    return server.table("toy", {"hare": bot, "tortoise": "human"}).after_bots()["trouble"]


def bot_processes(server):
    children = psutil.Process(server.process.pid).children()
    return [child for child in children if "--multiprocessing-fork" in child.cmdline()]


def test_a_process_that_dies_in_a_move_is_replaced(own_server):
    assert [trouble_with(own_server, bot) for bot in ("dying", "resting")] == [FAILED, None]


def test_a_bot_that_hangs_is_given_up(own_server):
    own_server.restart("from ringtable.server.bots import worker; worker.MOVE_TIMEOUT_SECONDS = 1")
    assert trouble_with(own_server, "waiting") == FAILED


def test_a_process_that_is_killed_while_idle_costs_no_move(start_server):
    server = start_server("--bot-workers", "1")
    assert trouble_with(server, "random") is None
    [process] = bot_processes(server)
    process.kill()
    eventually(lambda: not process.is_running())
    assert trouble_with(server, "random") is None


@pytest.mark.slow
def test_a_module_in_the_current_folder_does_not_reach_the_bots(tmp_path, plugin_path):
    (tmp_path / "random.py").write_text("raise ImportError")
    command = (str(Path(sys.executable).with_name("ringtable")), "serve")
    with Server(tmp_path, plugin_path, command) as server:
        assert trouble_with(server, "random") is None


def test_a_bot_that_thinks_does_not_outlive_a_killed_server(own_server):
    own_server.table("toy", {"hare": "waiting", "tortoise": "human"})
    processes = eventually(lambda: bot_processes(own_server))
    own_server.kill()
    assert psutil.wait_procs(processes, PATIENCE)[1] == []


def test_stopping_ends_a_bot_that_thinks_and_logs_no_fault(own_server):
    own_server.table("toy", {"hare": "waiting", "tortoise": "human"})
    processes = eventually(lambda: bot_processes(own_server))
    own_server.process.terminate()
    own_server.process.communicate(timeout=PATIENCE)
    assert not any(process.is_running() for process in processes)
    lines = [line for line in own_server.log.splitlines() if "what a bot prints" not in line]
    assert {json.loads(line)["level"] for line in lines} == {"info"}
