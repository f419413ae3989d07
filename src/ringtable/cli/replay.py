"""`ringtable replay`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from ringtable.cli.common import AsJson, Lang, print_json
from ringtable.core import record
from ringtable.core.describe import describe_events, describe_status
from ringtable.core.errors import BadRecord, BrokenInvariant
from ringtable.core.language import language
from ringtable.core.match import Match


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A record.")],
    lang: Lang = "en",
    seat: Annotated[str | None, typer.Option(help="Show this seat's secrets too.")] = None,
    as_json: AsJson = False,
) -> None:
    """Check a record and print its log."""
    t, match = language(lang), _read(file)
    try:
        events = describe_events(match, seat, t)
    except (LookupError, TypeError, AttributeError) as error:
        raise BadRecord(f"{file}: the record is damaged: an event is wrong: {error!r}") from None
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
        # Given bytes, `json` tells UTF-8, -16 and -32 apart, with or without a byte order mark.
        data = json.loads(file.read_bytes())
    except OSError as error:
        raise BadRecord(f"cannot read {file}: {error.strerror}") from None
    except (ValueError, RecursionError) as error:
        raise BadRecord(f"{file}: this is not a Ringtable record: bad JSON: {error}") from None
    try:
        match = record.load(data)
        match.check()
    except (BadRecord, BrokenInvariant) as error:
        raise BadRecord(f"{file}: {error}") from None
    return match
