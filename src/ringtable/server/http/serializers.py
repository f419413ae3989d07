"""Tables as JSON, for one reader."""

import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from typing import Any, Final

from ringtable.core import registry
from ringtable.core.data import JsonObject
from ringtable.core.describe import (
    bidder_name,
    describe_decision,
    describe_events,
    describe_result,
    describe_status,
)
from ringtable.core.game import Result, Wording
from ringtable.core.language import Language
from ringtable.core.plans.following import battle_of
from ringtable.core.records import history
from ringtable.server.errors import not_your_seat
from ringtable.server.store import clocks
from ringtable.server.store.reseating import Moves
from ringtable.server.store.rows import Account, Listed, Seat, Setup
from ringtable.server.tables import absent
from ringtable.server.tables.names import naming, players_of
from ringtable.server.tables.table import Table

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

    def moved(self, moves: Moves) -> "Reader":
        held = tuple(moves.get(seat, seat) for seat in self.held)
        return Reader(self.t, held, moves.get(self.wanted or "", self.wanted))

    def seat_at(self, table: Table) -> str | None:
        if self.wanted is not None:
            return None if self.wanted == PUBLIC else self.wanted
        asked = table.progress.waiting_for
        return asked if asked in self.held else next(iter(self.held), None)


def table_json(
    table: Table,
    reader: Reader,
    since: int | None = None,
    after: int | None = None,
    chat: int | None = None,
) -> JsonObject:
    """It has the events from number `since`, or those after version `after`, or none."""
    match, t, setup, participants = table.match, reader.t, table.setup, table.participants
    seat = reader.seat_at(table)
    first = table.event_count if since is None else min(since, table.event_count)
    if after is not None:
        first = min(first, table.first_event_after(after))
    # A seat that has just moved gets the same by its socket and in the response.
    key = (seat, t.code, setup.revision, first)
    rendered = table.rendered.pop(key, None)
    if rendered is None:
        rendered = _rendered(table, seat, t, first)
        if after == table.version - 1 and seat in participants.present:
            table.rendered[key] = rendered
    said = participants.chat if reader.held else ()
    return {
        **rendered,
        "version": table.version,
        "revision": setup.revision,
        "seat": seat,
        "held": list(reader.held),
        "trouble": t(table.trouble) if table.trouble else None,
        "can_undo": any(match.can_undo(held) for held in reader.held),
        "clock": clocks.reading(setup, rendered["waiting_for"], time.time()),
        "present": sorted(participants.present),
        "watchers": participants.watchers,
        "takeback": table.takeback and {"seat": table.takeback, "waits_for": table.yet_to_consent},
        "lapsed_takeback": table.lapsed_takeback if setup.takeback_seat in reader.held else None,
        "rematch": setup.rematch,
        "settings": {
            held: {"orders": list(setup.seats[held].orders), **address_json(setup.seats[held])}
            for held in reader.held
        },
        "plans": {held: absent.plan_json(table, held, t) for held in reader.held},
        "chat_count": said[-1].n + 1 if said else 0,
        "chat": [asdict(message) for message in said if chat is not None and message.n >= chat],
    }


def time_json(at: float) -> str:
    return datetime.fromtimestamp(at, UTC).isoformat(timespec="seconds")


def address_json(holder: Account | Seat) -> JsonObject:
    email = holder.pending_email or holder.email
    return {"email": email, "email_confirmed": bool(email) and email == holder.email}


def _rendered(table: Table, seat: str | None, t: Language, first: int) -> JsonObject:
    t = naming(t, players_of(table.setup))
    match, progress, wording = table.match, table.progress, table.match.game.wording(t)
    asked = seat is not None and seat == progress.waiting_for
    return {
        **_setup(table.setup, wording, t, match.sides_open),
        "turn": progress.turn,
        "view": match.view(seat),
        "waiting_for": progress.waiting_for,
        "decision": describe_decision(match, t) if asked else None,
        "result": _result(progress.result, wording, t),
        "status": describe_status(match, t),
        "event_count": table.event_count,
        "events_from": first,
        "events": describe_events(match, seat, t, first) if first < table.event_count else [],
        "battle": battle_of(match),
        "notation": match.game.has_notation(match.options),
        "moments": history.moments(match),
        "last_acted": history.last_acted(match, seat) if seat else None,
    }


def list_entry_json(
    listed: Listed, t: Language, held: Sequence[str] = (), local: bool = False
) -> JsonObject:
    setup, progress = listed.setup, listed.progress
    t = naming(t, players_of(setup))
    wording = registry.game(setup.game).wording(t)
    return {
        **_setup(setup, wording, t, progress.sides_open),
        "turn": progress.turn,
        "waiting_for": progress.waiting_for,
        "result": _result(progress.result, wording, t),
        "updated": time_json(listed.updated_at),
        "clock": clocks.reading(setup, progress.waiting_for, time.time()),
        "held": list(held),
        "local": local and bool(setup.local_humans),
        "rematch": setup.rematch,
        "hidden": any(setup.seats[seat].hidden for seat in held),
        "owned": setup.owner_id is not None,
    }


def _setup(setup: Setup, wording: Wording[Any], t: Language, sides_open: bool) -> JsonObject:
    rules = registry.game(setup.game)
    nameless = rules.wording(t.naming({}))
    seats = {
        name: {
            "name": nameless.seat(name),
            "called": wording.seat(name),
            "player": seat.player,
            "open": seat.open,
            "sitter": seat.sitter,
            "has_account": seat.account_id is not None,
            "challenged": seat.offered_name if seat.open else None,
            "declined": bool(seat.open and seat.offered_name and not seat.offered_to),
        }
        for name, seat in setup.seats.items()
    }
    for place, (name, seat) in enumerate(seats.items() if sides_open else ()):
        seat["name"] = bidder_name(t, place)
        seat["called"] = t.names.get(name) or seat["name"]
    # A pack is large, so only its name is repeated.
    pack = setup.options.get("pack")
    return {
        "id": setup.id,
        "game": setup.game,
        "title": wording.title(),
        "options": rules.public_options(setup.options),
        "pack": pack["name"] if pack else None,
        "arranged": setup.arranged,
        "visibility": setup.visibility,
        "rated": setup.rated,
        "tournament": setup.tournament,
        "sealed": _sealed(setup),
        "awaits_players": bool(setup.open_seats or setup.building)
        and (setup.rated or bool(rules.brought and not setup.arranged)),
        "sides_open": sides_open,
        "seats": seats,
    }


def _sealed(setup: Setup) -> JsonObject | None:
    """Pools and decks are secret."""
    if not setup.sealed:
        return None
    due = setup.sealed.get("due") if setup.building else None
    return {
        "terms": setup.sealed["terms"],
        "building": list(setup.building),
        "due": due and time_json(due),
    }


def _result(result: JsonObject | None, wording: Wording[Any], t: Language) -> JsonObject | None:
    if result is None:
        return None
    text = describe_result(wording, Result(tuple(result["winners"]), result["reason"]), t)
    return {**result, "text": text}
