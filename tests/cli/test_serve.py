"""Starting and stopping the server, and what keeps it from starting."""

import os
import re
import signal
import socket
import sqlite3
import sys
import threading
import webbrowser
from contextlib import closing

import ifaddr
import pytest
import uvicorn

from ringtable.server import run
from ringtable.server.store.database import open_database
from tests.support.server import PATIENCE, Server


@pytest.fixture
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("RINGTABLE_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture
def refusal(cli, monkeypatch):
    monkeypatch.setattr(uvicorn.Server, "run", lambda *_: pytest.fail("the server started"))

    def serve(*arguments):
        result = cli("serve", "--port", 0, *arguments)
        assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
        return result.stderr

    return serve


def test_with_no_command_it_listens_on_loopback_and_opens_the_browser(cli, data, monkeypatch):
    opened, done = [], threading.Event()

    def serve(_, sockets):
        assert done.wait(PATIENCE)
        key = (data / "host-key").read_text().strip()
        assert opened == ["http://{}:{}/#".format(*sockets[0].getsockname()) + key]

    monkeypatch.setattr(webbrowser, "open", lambda address: (opened.append(address), done.set()))
    monkeypatch.setattr(uvicorn.Server, "run", serve)
    assert cli("--port", 0).stdout.startswith("Ringtable is at http://127.0.0.1:")
    assert (data / "games.db").is_file()


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl+C to one process")
def test_a_named_database_is_used_and_ctrl_c_stops_quietly(tmp_path):
    command = (sys.executable, "-m", "ringtable", "serve", "--db", "sqlite:///own.db")
    with Server(tmp_path, command=command) as server:
        server.process.send_signal(signal.SIGINT)
        server.process.communicate(timeout=PATIENCE)
    assert (server.process.returncode, "Traceback" in server.log) == (0, False)
    assert {file.name for file in tmp_path.iterdir()} == {"own.db", "server.log", "data"}
    assert [file.name for file in (tmp_path / "data").iterdir()] == ["host-key"]


@pytest.fixture
def printed(cli, data, monkeypatch):
    monkeypatch.setattr(uvicorn.Server, "run", lambda *_: None)
    return lambda *arguments: cli("serve", "--port", 0, *arguments).stdout


def test_the_host_key_is_private_lasts_and_is_made_anew_when_it_is_cut(printed, data):
    def key():
        return re.search(r"/#(host\.\S{32}) ", printed())[1]

    first = key()
    assert key() == first
    assert os.name == "nt" or (data / "host-key").stat().st_mode & 0o077 == 0
    (data / "host-key").write_text("host.")
    assert key() != first


def test_a_public_server_prints_no_secret(printed, data):
    lines = printed("--public-url", "https://table.example").splitlines()
    assert ("#" in lines[0], lines[1:]) == (False, ["Friends open https://table.example"])


def test_on_every_address_it_gives_friends_that_of_the_home_network(printed, monkeypatch):
    def adapter(name, address):
        return ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)])

    adapters = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.7"}
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter(*a) for a in adapters.items()])
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    given = []
    monkeypatch.setattr(run, "create_app", lambda _, settings: given.append(settings.public_url))
    own, _, friends, *picture = printed("--host", "0.0.0.0").splitlines()
    port = re.search(r"127.0.0.1:(\d+)/#", own)[1]
    assert friends == f"Friends open http://192.168.1.7:{port} or http://172.17.0.1:{port}"
    assert given == [f"http://192.168.1.7:{port}"]
    assert "█" in picture[0]


def test_a_port_in_use_is_named_and_no_database_is_made(refusal, data):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} is in use" in refusal("--port", port)
    assert not data.exists()


def test_a_file_in_place_of_the_data_folder_is_named_and_left_alone(refusal, data):
    data.write_text("mine")
    assert f"cannot write to the data folder {data}: it is a file" in refusal()
    assert data.read_text() == "mine"


def test_a_read_only_data_folder_is_named(refusal, data, monkeypatch):
    data.mkdir()
    # No mode keeps root out, and CI runs as root.
    monkeypatch.setattr(os, "access", lambda path, mode: path != data)
    assert "it is read-only; set RINGTABLE_DATA" in refusal()
    assert list(data.iterdir()) == []


@pytest.mark.parametrize(
    ("url", "message"),
    [
        ("games.db", "must be a database URL"),
        ("sqlite://", "must name a file"),
        ("sqlite:///{data}/missing/games.db", "unable to open"),
        ("nosuchbase://user:hunter2@localhost/games", "user:***@"),
    ],
)
def test_a_bad_database_address_is_refused(refusal, data, url, message):
    assert message in refusal("--db", url.format(data=data))


def not_a_database(file):
    file.write_text("Dear diary, " * 100)


def another_programs(file):
    with closing(sqlite3.connect(file)) as db:
        db.execute("CREATE TABLE recipes (name)")


def from_the_future(file):
    open_database(f"sqlite:///{file}").dispose()
    with closing(sqlite3.connect(file)) as db, db:
        db.execute("UPDATE ringtable_version SET version_num = '9999'")


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (not_a_database, "not a database"),
        (another_programs, "belongs to another program"),
        (from_the_future, "comes from a later Ringtable"),
    ],
)
def test_a_database_that_is_not_ours_is_left_as_it_was(refusal, tmp_path, make, message):
    file = tmp_path / "games.db"
    make(file)
    before = file.read_bytes()
    assert message in refusal("--db", f"sqlite:///{file}")
    assert file.read_bytes() == before
