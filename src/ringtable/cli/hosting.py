"""`ringtable backup`, `restore` and `set-password`."""

# The other commands start without SQLAlchemy.
# ruff: noqa: PLC0415

from pathlib import Path
from typing import Annotated

import typer

from ringtable.cli.common import Db
from ringtable.core.errors import BadOption, UnknownName

File = Annotated[Path, typer.Argument(metavar="FILE")]


def backup(file: File, db: Db = None) -> None:
    """Save every game and account to a new file. The server may be running."""
    from ringtable.server.store.backup import back_up

    print(f"Saved to {file}. Games: {back_up(db, file)}.")


def restore(file: File, db: Db = None) -> None:
    """Add a backup's games and accounts to a database. The server may be running."""
    from ringtable.server.store import backup

    added = backup.restore(db, file)
    print(
        f"Restored. Games: {added.tables}; accounts: {added.accounts}; "
        f"games already there and left as they are: {added.already_there}."
    )


def set_password(name: Annotated[str, typer.Argument(metavar="NAME")], db: Db = None) -> None:
    """Give an account a new password, for a player who has forgotten theirs."""
    from ringtable.server.store.access import Database
    from ringtable.server.store.accounts import AccountStore
    from ringtable.server.store.database import open_database

    accounts = AccountStore(Database(open_database(db, must_exist=True)))
    if (account_id := accounts.id_of(name)) is None:
        raise UnknownName(f"there is no account named {name!r}")
    password = typer.prompt("New password", hide_input=True, confirmation_prompt=True)
    if len(password) < 8:
        raise BadOption("a password needs at least 8 characters")
    accounts.set_password(account_id, password, keep_session=None)
