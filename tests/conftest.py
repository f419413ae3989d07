"""Fixtures for every test folder: the toy game, real servers, the command line and a browser."""

import gc
import os
import subprocess
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from fnmatch import fnmatch
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

from tests.support.plugins import forget_plugins, write_distribution

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page

    from tests.support.browser import Pages
    from tests.support.postgres import Postgres
    from tests.support.server import Server

ROOT = Path(__file__).parent.parent
# Without kept bytecode, each server that a test starts compiles its libraries anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# At Python's default, the collector takes a third of the time in which the tests are gathered.
gc.set_threshold(50_000)

SLOW_FIXTURES = {"postgres", "database_url", "own_server", "start_server"}
"""Each costs seconds: it starts a server for one test, or a database."""

ALSO_COMPILED = (
    *("core/*", "games/test_*", "games/wotr/*", "games/*/rules/*", "games/*/cards/*"),
    *("*/test_record*", "*/test_secrecy.py", "*/test_position.py", "test_released.py"),
    *("server/tables/test_set_ups.py", "server/tables/test_wotr.py"),
)
"""The tests of rules, records, secrecy and restarts."""


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--compiled", action="store_true", help="only those for the compiled engine")
    parser.addoption("--browsers", action="store_true", help="also those in Firefox and WebKit")


def pytest_sessionstart(session: pytest.Session) -> None:
    from ringtable.core import step

    if session.config.getoption("compiled") and step.__file__.endswith(".py"):
        raise pytest.UsageError("this Python's engine is not compiled: run ./check")


def pytest_ignore_collect(collection_path: Path, config: pytest.Config) -> bool | None:
    if collection_path.name == "test_other_browsers.py" and not config.getoption("browsers"):
        return True
    if config.getoption("compiled") and collection_path.is_file():
        name = collection_path.relative_to(ROOT).as_posix()
        return not any(fnmatch(name, f"tests/{pattern}") for pattern in ALSO_COMPILED) or None
    return None


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    if config.getoption("compiled"):
        items[:] = [item for item in items if not item.get_closest_marker("pure")]
    for item in items:
        if "browser" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.browser)
        if SLOW_FIXTURES & {*getattr(item, "fixturenames", ())}:
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session", autouse=True)
def _spare_the_users_games(tmp_path_factory: pytest.TempPathFactory) -> None:
    os.environ["RINGTABLE_DATA"] = str(tmp_path_factory.mktemp("data"))


@pytest.fixture(scope="session")
def plugin_path(tmp_path_factory: pytest.TempPathFactory) -> tuple[Path, Path]:
    return write_distribution(tmp_path_factory.mktemp("plugins")), ROOT


@pytest.fixture
def toy(plugin_path: tuple[Path, Path], monkeypatch: pytest.MonkeyPatch) -> Iterator[None]:
    """Installs the game `toy` for this test and the processes that it starts."""
    monkeypatch.syspath_prepend(plugin_path[0])
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(map(str, plugin_path)))
    forget_plugins()
    yield
    forget_plugins()


@pytest.fixture(scope="session")
def server(tmp_path_factory: pytest.TempPathFactory) -> Iterator["Server"]:
    """A shared server with the real games. A traceback in its log fails the run."""
    from tests.support.server import Server

    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
    assert "Traceback" not in running.log, running.log


@pytest.fixture(scope="session")
def toy_server(
    tmp_path_factory: pytest.TempPathFactory, plugin_path: tuple[Path, Path]
) -> Iterator["Server"]:
    """A shared server that has the toy game too."""
    from tests.support.server import Server

    with Server(tmp_path_factory.mktemp("toy-server"), plugin_path) as running:
        yield running
    assert "Traceback" not in running.log, running.log


@pytest.fixture
def own_server(tmp_path: Path, plugin_path: tuple[Path, Path]) -> Iterator["Server"]:
    """A server with the toy game and an empty database, which this test may kill."""
    from tests.support.server import Server

    with Server(tmp_path, plugin_path) as running:
        yield running


@pytest.fixture(scope="session")
def postgres() -> Iterator["Postgres"]:
    """A real PostgreSQL of this run's own."""
    from tests.support.postgres import Postgres

    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request: pytest.FixtureRequest, tmp_path: Path) -> str:
    """An empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'games.db'}"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def start_server(
    tmp_path: Path, plugin_path: tuple[Path, Path]
) -> Iterator[Callable[..., "Server"]]:
    """Starts servers with the toy game and the arguments given, and ends them afterwards."""
    from tests.support.server import Server

    with ExitStack() as stack:
        yield lambda *arguments: stack.enter_context(
            Server(tmp_path, plugin_path, arguments=arguments)
        )


@pytest.fixture
def cli(capsys: pytest.CaptureFixture[str]) -> Callable[..., subprocess.CompletedProcess[str]]:
    """Runs `ringtable ARGUMENTS` in this process."""
    from ringtable.cli import main

    def run(*arguments: object) -> subprocess.CompletedProcess[str]:
        words = [str(argument) for argument in arguments]
        with pytest.raises(SystemExit) as ended:
            main(words)
        return subprocess.CompletedProcess(words, ended.value.code, *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def browser() -> Iterator["Browser"]:
    from playwright.sync_api import expect, sync_playwright

    from tests.support.browser import FLAGS
    from tests.support.chromium import HOW_TO_GET, find_chromium

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        chromium = find_chromium(playwright)
        if chromium is None:
            pytest.fail(HOW_TO_GET, pytrace=False)
        yield playwright.chromium.launch(executable_path=chromium, args=FLAGS)


@pytest.fixture
def pages(browser: "Browser") -> Iterator["Pages"]:
    """Opens pages: `pages(locale="cs")`. A console error in any of them fails the test."""
    from tests.support.browser import Pages

    opened = Pages(browser)
    yield opened
    assert opened.close() == []


@pytest.fixture
def page(pages: "Pages") -> "Page":
    """An English page of 1366×768."""
    return pages()
