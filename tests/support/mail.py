"""A real SMTP server on loopback, and what it has received."""

import re
import socket
import ssl
import subprocess
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from email import message_from_bytes, policy
from pathlib import Path
from typing import Any

from aiosmtpd.controller import Controller

from tests.support.server import eventually


class Inbox(list[Any]):
    arguments: tuple[str, ...] = ()
    """Those that make a server send its mail here, and at once."""

    def __init__(self) -> None:
        self.refusals: dict[tuple[str, str], list[str]] = {}
        """By command and recipient: the replies to give before a mail is taken."""
        self.sent: list[bytes] = []
        """The notices as they came."""
        self.tokens: dict[tuple[str, str], list[str]] = defaultdict(list)
        """Of mails with a link to follow, which are kept apart: by purpose and recipient."""

    async def handle_RCPT(
        self, server: object, session: object, envelope: Any, address: str, options: object
    ) -> str:
        if replies := self.refusals.get(("RCPT", address)):
            return replies.pop(0)
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server: object, session: object, envelope: Any) -> str:
        if replies := self.refusals.get(("DATA", envelope.rcpt_tos[0])):
            return replies.pop(0)
        mail = message_from_bytes(envelope.content, policy=policy.default)
        if link := re.search(r"/(confirm|reset)#(\S+)", mail.get_content()):
            self.tokens[link[1], mail["To"]].append(link[2])
        else:
            self.sent.append(envelope.content)
            self.append(mail)
        return "250 OK"

    def token(self, purpose: str, address: str) -> str:
        return eventually(lambda: self.tokens[purpose, address]).pop(0)

    def confirm(self, server: Any, address: str) -> None:
        token = self.token("confirm", address)
        server.visitor.post("/api/confirm", json={"token": token}).raise_for_status()

    def to(self, address: str) -> list[Any]:
        return [mail for mail in self if mail["To"] == address]


def certify(certificate: Path) -> ssl.SSLContext:
    """Write a certificate for 127.0.0.1 that signs itself, and return a server's context for it."""
    key = certificate.with_suffix(".key")
    request = "openssl req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=inbox"
    files = ("-keyout", key, "-out", certificate)
    command = [*request.split(), "-addext", "subjectAltName=IP:127.0.0.1", *files]
    subprocess.run(command, check=True, capture_output=True)
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(certificate, key)
    return context


@contextmanager
def open_inbox(scheme: str = "smtp://", **settings: Any) -> Iterator[Inbox]:
    """`scheme` may end in a user and password. The settings are aiosmtpd's."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    inbox, url = Inbox(), f"{scheme}127.0.0.1:{port}"
    inbox.arguments = ("--smtp", url, "--mail-from", "table@example.org", "--mail-after", "0")
    controller = Controller(inbox, hostname="127.0.0.1", port=port, ready_timeout=60, **settings)
    controller.start()
    try:
        yield inbox
    finally:
        controller.stop()
