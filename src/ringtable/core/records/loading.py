"""From a record back to a match."""

import copyreg
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from ringtable.core import registry
from ringtable.core.chance import Chance
from ringtable.core.data import Json, JsonObject
from ringtable.core.errors import BadRecord, BrokenInvariant, RingtableError
from ringtable.core.events import REWOUND, load_event
from ringtable.core.game import GameRules
from ringtable.core.match import Match
from ringtable.core.play import CONCEDE, Mismatch
from ringtable.core.record_format import checksum, require_format
from ringtable.core.records import shape
from ringtable.core.step import MOST_DEALS, DealLimit, PastStep, RunningStep, notice, pack, unpack
from ringtable.core.validation.shapes import ShapeError


def load(record: Json) -> Match:
    """Resume a recorded match, or raise `BadRecord`."""
    require_format(record)
    with refusing_damage():
        if record.get("checksum") != checksum(record):
            raise BadRecord("the record is damaged: its checksum does not match")
        rules = registry.game(record["game"])
        options = rules.read_options(record["options"])
        shape.check(rules, options, record)
        last = record["steps"][-1]
        start = rules.load_state(options, last["state"], last["state_version"])
        rules.check(start)
        rules.check_between_steps(start)
        match = resume(rules, options, [], [{**record, "since": 0}], DealLimit(MOST_DEALS))
        if match.decision and not match.decision.keys:
            raise BrokenInvariant(f"{match.decision.seat} is asked and has no option")
        return match


@contextmanager
def refusing_damage() -> Iterator[None]:
    """Whatever the rules raise on a record from outside, the fault is taken to be the record's."""
    try:
        yield
    except BadRecord:
        raise
    except (ShapeError, BrokenInvariant) as error:
        raise BadRecord(f"the record is damaged: {error}") from error
    except RingtableError as error:
        raise BadRecord(f"the record cannot be used: {error}") from error
    except Exception as error:
        cause = ascii(error)[:200]
        raise BadRecord(f"the record is damaged: the rules cannot follow it ({cause})") from error


def resume(
    rules: GameRules[Any],
    options: JsonObject,
    past: list[PastStep],
    deltas: Sequence[JsonObject],
    deals: DealLimit | None = None,
) -> Match:
    """The match that some deltas lead to from steps already known. They are trusted."""
    steps: list[PastStep | JsonObject] = [*past]
    for change in deltas:
        steps[change["since"] :] = change["steps"]
    *past, last = [step if isinstance(step, PastStep) else _read_step(step) for step in steps]
    version, data = unpack(last.start)
    if version > rules.state_version:
        raise BadRecord(f"the record comes from a later version of {rules.id}: upgrade Ringtable")
    start = rules.load_state(options, data, version)
    chance = _read_chance(deltas[-1]["chance"])
    try:
        now = RunningStep(rules, start, chance.copy(), last.entries, deals)
    except Mismatch:
        past.append(notice(last.start, (REWOUND,)))
        now = RunningStep(rules, start, chance)
        for entry in last.entries:
            if entry[0] == CONCEDE:
                now.concede(entry)
    veiled = {seat: int(count) for seat, count in deltas[-1]["veiled"].items()}
    return Match(rules, options, past, now, veiled)


def _read_step(step: JsonObject) -> PastStep:
    events = [
        load_event(event["kind"], event["data"], event.get("owner"), event.get("secret", []))
        for event in step["events"]
    ]
    entries = [tuple(entry) for entry in step["entries"]]
    return PastStep(pack(step["state_version"], step["state"]), tuple(entries), tuple(events))


def _read_chance(data: Any) -> Chance:
    if data is None:
        return Chance.seeded(None)
    chance = Chance(bytes.fromhex(data["key"]), int(data["draws"]))
    chance.script = {source: tuple(outcomes) for source, outcomes in data["script"].items()}
    return chance


# A match holds a suspended generator, so it is pickled as its record.
copyreg.pickle(Match, lambda match: (load, (match.record(),)))
