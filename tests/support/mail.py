"""A real SMTP server on loopback, and what it has received."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager
from email import message_from_bytes, policy
from typing import Any

from aiosmtpd.controller import Controller


class Inbox(list[Any]):
    arguments: tuple[str, ...] = ()
    """Those that make a server send its mail here, and at once."""

    async def handle_DATA(self, server: object, session: object, envelope: Any) -> str:
        self.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"

    def to(self, address: str) -> list[Any]:
        return [mail for mail in self if mail["To"] == address]


@contextmanager
def open_inbox() -> Iterator[Inbox]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    inbox, url = Inbox(), f"smtp://127.0.0.1:{port}"
    inbox.arguments = ("--smtp", url, "--mail-from", "table@example.org", "--mail-after", "0")
    controller = Controller(inbox, hostname="127.0.0.1", port=port, ready_timeout=60)
    controller.start()
    try:
        yield inbox
    finally:
        controller.stop()
