"""`ringtable` and `ringtable serve`."""

import sys
import threading
import webbrowser
from importlib.metadata import version as installed_version
from typing import Annotated, Final

import typer

from ringtable.cli.common import Db
from ringtable.core.errors import BadOption
from ringtable.server.ops.settings import Settings, read_mail, read_network, read_origin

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
        _serve(
            LOOPBACK, PORT if port is None else port, None, Settings(), not no_browser, quiet=True
        )
    elif port is not None:
        raise BadOption("--port goes after the command: ringtable serve --port P")


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = LOOPBACK,
    port: Annotated[int, typer.Option(min=0, max=65535, help=PORT_HELP)] = PORT,
    db: Db = None,
    public_name: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A host name to answer to.")
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", envvar="RINGTABLE_PUBLIC_URL", help="The address players use."),
    ] = None,
    proxy: Annotated[
        list[str] | None,
        typer.Option(metavar="NETWORK", help="A proxy whose X-Forwarded-For is believed."),
    ] = None,
    smtp: Annotated[
        str | None,
        typer.Option(metavar="URL", envvar="RINGTABLE_SMTP", help="Send mail by this."),
    ] = None,
    mail_from: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", envvar="RINGTABLE_MAIL_FROM", help="Its sender."),
    ] = None,
    mail_after: Annotated[
        float, typer.Option(metavar="SECONDS", min=0, help="How long a game waits before a mail.")
    ] = 300,
    push_service: Annotated[
        list[str] | None,
        typer.Option(metavar="URL", help="A push service to allow besides the browsers' own."),
    ] = None,
    bot_workers: Annotated[int, typer.Option(min=1, max=64, help="Processes for bots.")] = 2,
) -> None:
    """Serve the table without opening a browser."""
    names = [name.lower() for name in public_name or ()]
    if public_url:
        names.append(read_origin(public_url, "--public-url").hostname or "")
    settings = Settings(
        names=tuple(names),
        proxies=tuple(map(read_network, proxy or ())),
        public_url=public_url.rstrip("/") if public_url else None,
        mail=read_mail(smtp, mail_from, mail_after) if smtp else None,
        push_services=tuple(read_origin(u, "--push-service").geturl() for u in push_service or ()),
        bot_workers=bot_workers,
    )
    _serve(host, port, db, settings, browser=False, quiet=False)


def _serve(
    host: str, port: int, db: str | None, settings: Settings, browser: bool, quiet: bool
) -> None:
    import segno  # noqa: PLC0415 (for this command alone)

    from ringtable.server import run  # noqa: PLC0415 (it loads the web framework)

    def on_ready(address: str, for_friends: list[str]) -> None:
        print(f"Ringtable is at {address} (Ctrl+C stops it; every move is saved).")
        if "#" in address:
            print("That address is yours alone: it opens every game that was started with it.")
        if for_friends:
            print("Friends open", " or ".join(for_friends))
            if sys.stdout.isatty():
                segno.make_qr(for_friends[0]).terminal(compact=True, border=2)
        sys.stdout.flush()
        if browser:
            # In a thread, because opening some browsers blocks until they close.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    run.serve(host, port, db, settings, on_ready, log_requests=not quiet)
