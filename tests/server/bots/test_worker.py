"""Bots' processes that die, hang or are stopped."""

import json
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from tests.support.server import PATIENCE, Server, eventually

FAILED = "The bot failed, so its choice was made at random."
SLOW_START = """
import signal, sys, time
if "--multiprocessing-fork" in sys.orig_argv:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    time.sleep(0.5)
"""
"""A bot's process that goes on starting for a while after the server was told to stop."""


def trouble_with(server, bot):
    return server.table("toy", {"hare": bot, "tortoise": "human"}).after_bots()["trouble"]


def bot_processes(server):
    found = []
    for child in psutil.Process(server.process.pid).children():
        # One may end between the two looks.
        with suppress(psutil.NoSuchProcess):
            if "--multiprocessing-fork" in child.cmdline():
                found.append(child)
    return found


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


def stop_without_a_fault(server):
    server.table("toy", {"hare": "waiting", "tortoise": "human"})
    processes = eventually(lambda: bot_processes(server))
    server.process.terminate()
    server.process.communicate(timeout=PATIENCE)
    assert not any(process.is_running() for process in processes)
    assert "Traceback" not in server.log, server.log
    lines = [line for line in server.log.splitlines() if "what a bot prints" not in line]
    assert {json.loads(line)["level"] for line in lines} == {"info"}


def test_stopping_ends_a_bot_that_thinks_and_logs_no_fault(own_server):
    stop_without_a_fault(own_server)


def test_stopping_logs_no_fault_while_a_process_is_still_starting(tmp_path, plugin_path):
    (tmp_path / "sitecustomize.py").write_text(SLOW_START)
    with Server(tmp_path, [tmp_path, *plugin_path], arguments=["--bot-workers", "2"]) as server:
        stop_without_a_fault(server)
