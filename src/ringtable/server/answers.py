"""Tables as JSON, for one reader."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Final

from ringtable.core import registry
from ringtable.core.data import JsonObject
from ringtable.core.describe import describe_decision, describe_events, describe_status
from ringtable.core.game import Result, Wording
from ringtable.core.language import Language
from ringtable.server.errors import not_your_seat
from ringtable.server.store.rows import Listed, Setup
from ringtable.server.table import Table

PUBLIC: Final = "public"
"""As `?seat=`, a spectator's view for someone who holds seats."""


@dataclass(frozen=True, slots=True)
class Reader:
    t: Language
    held: tuple[str, ...]
    wanted: str | None

    def __post_init__(self) -> None:
        if self.wanted not in (None, PUBLIC, *self.held):
            raise not_your_seat()

    def seat_at(self, table: Table) -> str | None:
        if self.wanted is not None:
            return None if self.wanted == PUBLIC else self.wanted
        asked = table.standing.waiting_for
        return asked if asked in self.held else next(iter(self.held), None)


def table_answer(
    table: Table, reader: Reader, since: int | None = None, after: int | None = None
) -> JsonObject:
    """It has the events from number `since`, or those after version `after`, or none."""
    match, t = table.match, reader.t
    seat, standing, count = reader.seat_at(table), table.standing, match.event_count
    wording = match.game.wording(t)
    first = count if since is None else min(since, count)
    if after is not None:
        first = min(first, table.first_event_after(after))
    asked = seat is not None and seat == standing.waiting_for
    return {
        **_setup(table.setup, wording),
        "version": table.version,
        "seat": seat,
        "held": list(reader.held),
        "turn": standing.turn,
        "view": match.view(seat),
        "waiting_for": standing.waiting_for,
        "decision": describe_decision(match, t) if asked else None,
        "result": _result(standing.result, wording),
        "status": describe_status(match, t),
        "trouble": t(table.trouble) if table.trouble else None,
        "can_undo": any(match.can_undo(held) for held in reader.held),
        "event_count": count,
        "events_from": first,
        "events": describe_events(match, seat, t, first) if first < count else [],
    }


def list_entry(listed: Listed, t: Language, local: bool) -> JsonObject:
    setup, standing = listed.setup, listed.standing
    wording = registry.game(setup.game).wording(t)
    return {
        **_setup(setup, wording),
        "turn": standing.turn,
        "waiting_for": standing.waiting_for,
        "result": _result(standing.result, wording),
        "updated": datetime.fromtimestamp(listed.updated_at, UTC).isoformat(timespec="seconds"),
        "local": local and bool(setup.local_humans),
    }


def _setup(setup: Setup, wording: Wording[Any]) -> JsonObject:
    seats = {
        name: {"name": wording.seat(name), "player": seat.player}
        for name, seat in setup.seats.items()
    }
    return {
        "id": setup.id,
        "game": setup.game,
        "title": wording.title(),
        "options": setup.options,
        "arranged": setup.arranged,
        "seats": seats,
    }


def _result(result: JsonObject | None, wording: Wording[Any]) -> JsonObject | None:
    if result is None:
        return None
    return {**result, "text": wording.result(Result(tuple(result["winners"]), result["reason"]))}
