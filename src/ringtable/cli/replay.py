"""`ringtable replay`."""

from pathlib import Path
from typing import Annotated

import typer

from ringtable.cli.common import AsJson, Lang, print_json
from ringtable.core.describe import describe_events, describe_status
from ringtable.core.errors import BadRecord
from ringtable.core.language import language
from ringtable.core.match import Match
from ringtable.core.records.files import read_record_file


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A record.")],
    lang: Lang = "en",
    seat: Annotated[
        str | None, typer.Option(help="Show this seat's secrets too, or `all`.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Check a record and print its log."""
    t, match = language(lang), _read(file)
    events = describe_events(match, seat, t)
    status = describe_status(match, t)
    if as_json:
        result = match.result.to_json() if match.result else None
        about = {"game": match.game.id, "turn": match.turn, "status": status, "result": result}
        print_json({**about, "events": events})
        return
    lines = [event["text"] for event in events if event["text"]]
    print(*lines, *([] if lines[-1:] == [status] else [status]), sep="\n")


def _read(file: Path) -> Match:
    try:
        return read_record_file(file.read_bytes())
    except OSError as error:
        raise BadRecord(f"cannot read {file}: {error.strerror}") from None
    except BadRecord as error:
        raise BadRecord(f"{file}: {error}") from None
