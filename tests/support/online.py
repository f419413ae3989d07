"""Playing with other people, as a player's hand finds it."""

from playwright.sync_api import Page, Request, Response, WebSocket, expect

from tests.support.browser import sit_at
from tests.support.server import RemoteTable, Server
from tests.support.wotr_page import part, press

PASSWORD = "mellon mellon"
NO_LOCAL_CALLERS = ("--public-name", "friends.example")
"""A server's arguments, so that a browser on loopback holds no more than a stranger's would."""


class Traffic:
    """All that a page asks for and receives. Bodies last only until it loads another page."""

    def __init__(self, page: Page) -> None:
        self.requests: list[Request] = []
        self.addresses: list[str] = []
        self.frames: list[str] = []
        self._finished: list[Request] = []
        page.on("request", self._on_request)
        page.on("requestfinished", lambda request: self._finished.append(request))
        page.on("websocket", self._on_socket)

    def _on_request(self, request: Request) -> None:
        self.requests.append(request)
        self.addresses.append(request.url)

    def _on_socket(self, socket: WebSocket) -> None:
        self.addresses.append(socket.url)
        socket.on("framereceived", lambda frame: self.frames.append(str(frame)))

    def answers(self) -> list[Response]:
        """Those with a body, but for the files that everyone gets."""
        found = [request.response() for request in self._finished if "/static/" not in request.url]
        return [answer for answer in found if answer and answer.status != 204]


def duel(server: Server, ann: Page, bob: Page, game: str = "toy", **body: object) -> RemoteTable:
    """Ann has the first seat and Bob the second, and both are at the table."""
    first, second = ("free", "shadow") if game == "wotr" else ("hare", "tortoise")
    table = server.table(game, {first: "human", second: "open"}, name="Ann", **body)
    assert table.sit(name="Bob").status_code == 201
    sit_at(ann, table, first)
    sit_at(bob, table, second)
    for page in (ann, bob):
        expect(page.locator('.players [data-here="true"]')).to_have_count(2)
    return table


def from_menu(page: Page, dialog: str) -> None:
    press(page, "menu")
    press(page, f"open-{dialog}")


def link_in(page: Page, name: str) -> str:
    expect(part(page, name).get_by_role("button")).to_be_enabled()
    return part(page, name).locator("input").input_value()


def sit_down(page: Page, name: str) -> None:
    page.get_by_label("Your name").fill(name)
    press(page, "sit")
    expect(page.locator('[data-action="chat"]')).to_be_visible()


def say(page: Page, text: str) -> None:
    """The chat must be open."""
    page.get_by_label("Message", exact=True).fill(text)
    page.keyboard.press("Enter")


def log_in(page: Page, name: str, password: str = PASSWORD, new: bool = False) -> None:
    press(page, "account")
    if new:
        press(page, "other-way")
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Password").fill(password)
    press(page, "log-in")
