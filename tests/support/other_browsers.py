"""The system's Firefox and WebKit. Playwright drives only its own builds of them."""

import base64
import json
import re
import shutil
import socket
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any

import httpx
import psutil
import pytest
from websockets.sync.client import ClientConnection, connect

from tests.support.server import PATIENCE, eventually

HOW_TO_GET = "sudo apt install firefox-esr webkit2gtk-driver xvfb"
SIZE = {"width": 1366, "height": 768}
# The tests talk to loopback only.
_FIREFOX_PREFERENCES = (
    'user_pref("network.dns.disabled", true); user_pref("network.proxy.type", 0);'
)


def _clicking(x: float, y: float) -> list[dict[str, Any]]:
    steps = [
        {"type": "pointerMove", "x": round(x), "y": round(y)},
        *[{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")],
    ]
    return [{"type": "pointer", "id": "mouse", "actions": steps}]


class Firefox:
    """By WebDriver BiDi, which it speaks with no driver."""

    def __init__(self, channel: ClientConnection) -> None:
        self._channel, self._ids = channel, count(1)
        self._call("session.new", capabilities={})
        self._tab = self._call("browsingContext.create", type="tab")["context"]
        self._call("browsingContext.setViewport", context=self._tab, viewport=SIZE)

    def _call(self, method: str, **params: Any) -> Any:
        self._channel.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        answer = json.loads(self._channel.recv(PATIENCE))
        assert answer["type"] == "success", answer
        return answer["result"]

    def goto(self, url: str) -> None:
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, expression: str) -> Any:
        found = self._call(
            "script.evaluate",
            expression=f"JSON.stringify(({expression}) ?? null)",
            target={"context": self._tab},
            awaitPromise=False,
        )
        assert found["type"] == "success", found
        return json.loads(found["result"]["value"])

    def click(self, x: float, y: float) -> None:
        self._call("input.performActions", context=self._tab, actions=_clicking(x, y))

    def screenshot(self) -> bytes:
        taken = self._call("browsingContext.captureScreenshot", context=self._tab)
        return base64.b64decode(taken["data"])


class WebKit:
    """By classic WebDriver."""

    def __init__(self, http: httpx.Client) -> None:
        self._http, self._session = http, "/session"
        self._session += "/" + self._call("", capabilities={})["sessionId"]
        self._call("/window/rect", width=SIZE["width"], height=SIZE["height"] + 40)

    def _call(self, route: str, **body: Any) -> Any:
        answer = self._http.request("POST" if body else "GET", self._session + route, json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def goto(self, url: str) -> None:
        self._call("/url", url=url)

    def evaluate(self, expression: str) -> Any:
        return self._call("/execute/sync", script=f"return ({expression})", args=[])

    def click(self, x: float, y: float) -> None:
        self._call("/actions", actions=_clicking(x, y))

    def screenshot(self) -> bytes:
        return base64.b64decode(self._call("/screenshot"))


@contextmanager
def _running(log: Path, *command: str) -> Iterator[None]:
    """Ends it with all that it has started."""
    with log.open("w") as output:
        process = psutil.Popen(command, stdout=output, stderr=subprocess.STDOUT)
    try:
        yield
    finally:
        for one in [*process.children(recursive=True), process]:
            with suppress(psutil.NoSuchProcess):
                one.terminate()
        process.wait(PATIENCE)


def _program(*names: str) -> str:
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.fail(f"{names[0]} is missing: {HOW_TO_GET}", pytrace=False)


@contextmanager
def firefox(folder: Path) -> Iterator[Firefox]:
    (folder / "user.js").write_text(_FIREFOX_PREFERENCES)
    log, program = folder / "browser.log", _program("firefox-esr", "firefox")
    flags = ("--headless", "--no-remote", "--profile", str(folder), "--remote-debugging-port=0")
    with _running(log, program, *flags):
        address = eventually(lambda: re.search(r"ws://\S+", log.read_text()))[0]
        with connect(f"{address}/session", proxy=None, max_size=None) as channel:
            yield Firefox(channel)


@contextmanager
def webkit(folder: Path) -> Iterator[WebKit]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    screen = (_program("xvfb-run"), "--auto-servernum", "--server-args=-screen 0 1440x900x24")
    patient = httpx.HTTPTransport(retries=8)
    with (
        _running(folder / "browser.log", *screen, _program("WebKitWebDriver"), f"--port={port}"),
        httpx.Client(
            base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, transport=patient
        ) as http,
    ):
        yield WebKit(http)
