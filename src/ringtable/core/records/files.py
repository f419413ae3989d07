"""Reading a record from a user's file: checked all the way through, and with bounded work."""

import json
from contextlib import suppress
from typing import Final

from ringtable.core.chance import Chance
from ringtable.core.data import Json
from ringtable.core.describe import describe_decision, describe_events, describe_status
from ringtable.core.errors import BadRecord, BrokenInvariant
from ringtable.core.language import LANGUAGES, Language, language
from ringtable.core.match import EVERYONE, Match
from ringtable.core.play import RESAMPLE, Mismatch
from ringtable.core.record_format import require_format
from ringtable.core.records.loading import load, refusing_damage
from ringtable.core.step import MOST_DEALS, DealLimit, RunningStep
from ringtable.core.validation import shapes

MOST_STEPS: Final = 10_000
MOST_ENTRIES: Final = 500
"""In one step, all of which every choice replays."""
MOST_EVENTS: Final = 40_000
MOST_LOG_BYTES: Final = 4 * 1024 * 1024
"""Whoever opens the table is told the whole log."""
MOST_SCRIPTED: Final = 2_000
"""Outcomes still to come, which are stored with every choice."""

_TEXT: Final = shapes.text(200)
_NUMBER: Final = shapes.whole(-(2**20), 2**20)


def read_record_file(content: bytes) -> Match:
    """Raises `BadRecord` unless every stored position and event can be shown."""
    try:
        # Given bytes, `json` tells UTF-8, -16 and -32 apart, with or without a byte order mark.
        data = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise BadRecord(f"this is not a Ringtable record: bad JSON: {error}") from None
    require_format(data)
    with refusing_damage():
        _require_small(data)
        match = load(data)
        _check_past(match)
        _check_words(match)
    return match


def _require_small(data: Json) -> None:
    steps = data["steps"]
    script = data["chance"]["script"] if data["chance"] else {}
    events = [event for step in steps for event in step["events"]]
    for count, most, what in (
        (len(steps), MOST_STEPS, "steps"),
        (max([len(step["entries"]) for step in steps]), MOST_ENTRIES, "entries in a step"),
        (len(events), MOST_EVENTS, "events"),
        (len(json.dumps(events)), MOST_LOG_BYTES, "bytes of events"),
        (sum(map(len, script.values())), MOST_SCRIPTED, "scripted outcomes"),
    ):
        if count > most:
            raise BadRecord(f"the record asks for too much work: it has over {most} {what}")
    shapes.check_part("events", shapes.list_of(_small, MOST_EVENTS), events)


def _small(value: Json) -> None:
    if isinstance(value, dict):
        _SMALL_OBJECT(value)
    elif isinstance(value, list):
        _SMALL_LIST(value)
    elif value is not None and not isinstance(value, bool):
        (_TEXT if isinstance(value, str) else _NUMBER)(value)


_SMALL_OBJECT: Final = shapes.map_of(_TEXT, _small, 200)
_SMALL_LIST: Final = shapes.list_of(_small, 1000)


def _check_past(match: Match) -> None:
    """Any past step may be shown, played on from, or replayed by an undo."""
    turns, deals = [], DealLimit(MOST_DEALS)
    for moment, step in enumerate(match.past):
        state = match.state_at(moment)
        match.game.check(state)
        match.game.check_between_steps(state)
        turns.append(state.turn)
        if state.result:
            raise BrokenInvariant("the game goes on after its end")
        if any(entry[0] == RESAMPLE for entry in step.entries):
            # A step that corrected rules no longer fit stands as it was played.
            with suppress(Mismatch):
                RunningStep(match.game, state, Chance(b""), step.entries, deals)
    turns.append(match.now.start.turn)
    if turns != sorted(turns) or not 0 < turns[0] <= turns[-1] <= turns[0] + match.step < 2**20:
        raise BrokenInvariant("its turns are out of order")
    match.check()


def _check_words(match: Match) -> None:
    shown: list[Json] = [match.view(seat) for seat in (*match.seats, None)]
    for t in map(language, LANGUAGES):
        shown += [_log(match, reader, t) for reader in (EVERYONE, None)]
        shown += [describe_status(match, t), describe_decision(match, t)]
    if b"\\u0000" in json.dumps(shown, ensure_ascii=False, allow_nan=False).encode():
        raise BrokenInvariant("it has a zero character")


def _log(match: Match, reader: str | None, t: Language) -> Json:
    try:
        return describe_events(match, reader, t)
    except KeyError as error:
        name = ascii(error.args[0])[:200]
        raise BrokenInvariant(f"an event is wrong: {name} is unknown or missing") from error
    except Exception as error:
        raise BrokenInvariant("an event is wrong: one of its values does not fit") from error
