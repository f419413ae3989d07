"""`ringtable pack export` and `ringtable pack check`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from ringtable.cli.common import AsJson, Game, pack_data
from ringtable.core import registry
from ringtable.core.errors import BadOption
from ringtable.core.language import language
from ringtable.core.packs import files as pack_file
from ringtable.core.packs.problems import BadPack
from ringtable.core.registry import read_pack

app = typer.Typer(help="Correct or add cards and pieces with a content pack.")


@app.command()
def export(
    game: Game,
    file: Annotated[Path | None, typer.Argument(help="Standard output if left out.")] = None,
    as_json: AsJson = False,
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
) -> None:
    """Write a game's whole content as a pack, ready to edit."""
    pack = registry.game(game).pack_rules().export()
    as_json = as_json or (file is not None and file.suffix.lower() == ".json")
    content = (pack_file.as_json if as_json else pack_file.as_yaml)(pack).encode()
    if file is None:
        # As bytes, since the console's own encoding may lack letters of the names.
        sys.stdout.buffer.write(content)
        return
    try:
        with file.open("wb" if force else "xb") as opened:
            opened.write(content)
    except FileExistsError:
        raise BadOption(f"{file} exists; --force replaces it") from None
    except OSError as error:
        raise BadOption(f"cannot write {file}: {error.strerror}") from None


@app.command()
def check(file: Annotated[Path, typer.Argument(help="A pack, in YAML or JSON.")]) -> None:
    """Say what a pack changes, or what is wrong with it."""

    try:
        pack = read_pack(pack_data(file))
    except BadPack as error:
        for problem in error.problems:
            print(f"{file}: {problem}", file=sys.stderr)
        raise typer.Exit(1) from None
    changes = registry.game(pack["game"]).pack_rules().summary(pack, language("en"))
    print(f"{pack['name']}: a valid pack for {pack['game']}.")
    print(*changes or ["It changes nothing."], sep="\n")
