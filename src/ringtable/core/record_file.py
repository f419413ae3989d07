"""Reading a record from a user's file, checked all the way through."""

import json

from ringtable.core import history, record
from ringtable.core.describe import describe_events, describe_status
from ringtable.core.errors import BadRecord, BrokenInvariant
from ringtable.core.language import language
from ringtable.core.match import Match


def read_record_file(content: bytes) -> Match:
    """Raises `BadRecord` unless every stored position and event can be shown."""
    try:
        # Given bytes, `json` tells UTF-8, -16 and -32 apart, with or without a byte order mark.
        data = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise BadRecord(f"this is not a Ringtable record: bad JSON: {error}") from None
    match, t = record.load(data), language("en")
    try:
        match.check()
        turns = []
        for moment in range(match.step + 1):
            state = match.state_at(moment)
            match.game.check(state)
            turns.append(state.turn)
        if turns != sorted(turns) or not 0 < turns[0] <= turns[-1] <= turns[0] + match.step < 2**20:
            raise BrokenInvariant("its turns are out of order")
        shown = [
            describe_events(match, history.EVERYONE, t),
            match.view(),
            describe_status(match, t),
        ]
        if b"\\u0000" in json.dumps(shown, ensure_ascii=False, allow_nan=False).encode():
            raise BrokenInvariant("it has a zero character")
    except BrokenInvariant as error:
        raise BadRecord(f"the record is damaged: {error}") from None
    except (LookupError, TypeError, ValueError, AttributeError, AssertionError) as error:
        raise BadRecord(f"the record is damaged: a state or an event is wrong: {error!r}") from None
    return match
