"""`ringtable` and `ringtable serve`."""

import threading
import webbrowser
from collections.abc import Sequence
from importlib.metadata import version as installed_version
from typing import Annotated, Final

import typer

from ringtable.core.errors import BadOption

LOOPBACK: Final = "127.0.0.1"
PORT: Final = 8420
PORT_HELP: Final = f"The port to listen on: {PORT} unless given, any free one for 0."


def play(
    context: typer.Context,
    port: Annotated[int | None, typer.Option(min=0, max=65535, help=PORT_HELP)] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Middle-earth board games with all their rules. With no command, opens the table."""
    if version:
        print("ringtable", installed_version("ringtable"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        _serve(LOOPBACK, PORT if port is None else port, None, (), not no_browser)
    elif port is not None:
        raise BadOption("--port goes after the command: ringtable serve --port P")


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = LOOPBACK,
    port: Annotated[int, typer.Option(min=0, max=65535, help=PORT_HELP)] = PORT,
    db: Annotated[
        str | None, typer.Option(metavar="URL", help="The database, such as sqlite:///games.db.")
    ] = None,
    public_name: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="A host name to answer to, as behind a proxy."),
    ] = None,
) -> None:
    """Serve the table without opening a browser."""
    _serve(host, port, db, public_name or (), False)


def _serve(host: str, port: int, db: str | None, names: Sequence[str], browser: bool) -> None:
    # Imported here, so that the other commands start without the web framework.
    from ringtable.server import run

    def on_ready(address: str) -> None:
        print(f"Ringtable is at {address} (Ctrl+C stops it; every move is saved).", flush=True)
        if browser:
            # In a thread, because opening some browsers blocks until they close.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    run.serve(host, port, db, names, on_ready)
