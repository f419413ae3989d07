"""The tables in play: a cache in front of the store, and the one door for changing them."""

import logging
import threading
import zlib
from collections import OrderedDict
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Final

from ringtable.core import record
from ringtable.core.errors import BadRecord
from ringtable.core.language import N_
from ringtable.server.errors import Refusal, no_such_table
from ringtable.server.store.rows import Change
from ringtable.server.store.store import Store
from ringtable.server.table import Draft, Table

MOST_CACHED: Final = 1024

log = logging.getLogger(__name__)


class Tables:
    """Safe in any thread. Its calls block, so they stay off the event loop."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.listeners: list[Callable[[str, Table | None], None]] = []
        """Each is told of a table that was made, changed or loaded; None when it was deleted."""
        self._cache: OrderedDict[str, Table] = OrderedDict()
        self._lock = threading.Lock()

    def add(self, table: Table) -> dict[str, str]:
        first = Change(0, [], 0, record.delta(table.match, 0))
        tokens = self.store.create(table.setup, first, table.standing)
        self._publish(table)
        return tokens

    def get(self, table_id: str) -> Table:
        # Asked every time, because another server may share the database.
        version = self.store.version(table_id)
        with self._lock:
            table = self._cache.get(table_id)
            if table is not None and table.version >= version:
                self._cache.move_to_end(table_id)
                return table
        return self._load(table_id)

    def held(self, table_id: str, tokens: Sequence[str]) -> tuple[str, ...]:
        """The seats that the tokens hold. One that holds none here is refused."""
        seats = self.store.seats_of(table_id, tokens) if tokens else []
        if None in seats:
            raise Refusal(403, N_("That token is not for this game."))
        return tuple(dict.fromkeys(seat for seat in seats if seat))

    def commit(self, draft: Draft, trouble: str | None = None) -> Table:
        table, change = draft.finish(trouble)
        self.store.append(table.setup.id, change, table.standing)
        self._publish(table)
        return table

    def report(self, table_id: str, trouble: str) -> None:
        with self._lock:
            table = self._cache.get(table_id)
        if table is not None and table.trouble != trouble:
            self._publish(replace(table, trouble=trouble))

    def delete(self, table_id: str) -> None:
        self.store.delete(table_id)
        with self._lock:
            self._cache.pop(table_id, None)
        for listener in self.listeners:
            listener(table_id, None)

    def _load(self, table_id: str) -> Table:
        setup = self.store.setup(table_id)
        try:
            changes = self.store.changes(table_id)
            if not changes:
                raise no_such_table()
            whole = record.fold(setup.game, setup.options, [change.delta for change in changes])
            match = record.load(whole)
        except (BadRecord, zlib.error, ValueError, LookupError) as error:
            log.error("table %s cannot be opened: %s", table_id, error)
            raise Refusal(500, N_("This game cannot be opened: {cause}"), cause=error) from None
        table = Table(setup, match, tuple(change.events_kept for change in changes))
        stored_step = len(whole["steps"]) - 1
        if match.step == stored_step:
            self._publish(table)
            return table
        # Corrected rules moved the game. A new version makes choices from old pages stale.
        draft = Draft(table)
        draft.first_step = stored_step
        draft.events_kept = sum(len(step["events"]) for step in whole["steps"][:-1])
        try:
            return self.commit(draft)
        except Refusal as refusal:
            if refusal.status != 409:
                raise
            return self.get(table_id)

    def _publish(self, table: Table) -> None:
        table_id = table.setup.id
        with self._lock:
            cached = self._cache.get(table_id)
            if cached is not None and cached.version > table.version:
                return
            self._cache[table_id] = table
            self._cache.move_to_end(table_id)
            if len(self._cache) > MOST_CACHED:
                self._cache.popitem(last=False)
        for listener in self.listeners:
            listener(table_id, table)
