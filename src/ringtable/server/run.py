"""Listening on a port and serving until told to stop."""

import errno
import logging
import socket
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Final

import uvicorn

from ringtable.server.app import create_app
from ringtable.server.caller import ip_address, is_loopback
from ringtable.server.errors import CannotServe
from ringtable.server.store.database import open_database

MOST_FRAME_BYTES: Final = 4096


def serve(
    host: str,
    port: int,
    db: str | None,
    public_names: Sequence[str],
    on_ready: Callable[[str], None],
) -> None:
    """`on_ready` gets the page's address. Raises `CannotServe` before anything is changed."""
    # The port first: a server that cannot listen must not create or migrate a database.
    with _listen(host, port) as listener:
        names = [host, *public_names]
        if not is_loopback(host):
            names += [socket.gethostname(), f"{socket.gethostname()}.local"]
        logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
        app = create_app(open_database(db), names, trusts_loopback=not public_names)
        config = uvicorn.Config(
            app,
            log_config=None,
            access_log=False,
            server_header=False,
            proxy_headers=False,
            ws_max_size=MOST_FRAME_BYTES,
            timeout_graceful_shutdown=5,
        )
        # The socket already queues connections, so a browser that comes early just waits.
        on_ready(_address(listener))
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=1024)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotServe(
                f"port {port} is in use, perhaps by another Ringtable; choose one with --port"
            ) from None
        raise CannotServe(f"cannot listen on {host}:{port}: {error.strerror}") from None
    except TypeError:
        raise CannotServe(f"cannot listen on {host!r}: it is not a host name") from None
    # Inherited by each connection. Without it every answer waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _address(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    address = ip_address(host)
    if address is not None and address.is_unspecified:
        host = "::1" if address.version == 6 else "127.0.0.1"
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
