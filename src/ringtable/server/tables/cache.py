"""The tables in play: a cache in front of the store, and the one door for changing them."""

import logging
import re
import threading
import time
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import groupby, pairwise
from operator import gt
from typing import Final

import sqlalchemy as sa

from ringtable.core import registry
from ringtable.core.game import RESIGNED
from ringtable.core.language import N_
from ringtable.core.records.loading import resume
from ringtable.server.errors import ApiError, no_such_table, stale
from ringtable.server.fast_json import encoded
from ringtable.server.ops import metrics
from ringtable.server.store import clocks, reseating
from ringtable.server.store.access import is_corruption
from ringtable.server.store.games import GameStore
from ringtable.server.store.jobs import JobStore
from ringtable.server.store.rows import Change
from ringtable.server.tables import absent
from ringtable.server.tables.table import Draft, Table

MAX_CACHED: Final = 2048
_ID: Final = re.compile(r"[0-9a-z]{1,40}")

log = logging.getLogger(__name__)


def is_id(text: str) -> bool:
    return bool(_ID.fullmatch(text))


def checked_id(table_id: str) -> str:
    if not is_id(table_id):
        raise no_such_table()
    return table_id


def _last_state(change: Change) -> bytes:
    return encoded(change.delta["steps"][-1]["state"])


class Tables:
    """Safe in any thread. All but `cached` block, so they stay off the event loop."""

    def __init__(self, store: GameStore, jobs: JobStore) -> None:
        self.store = store
        self._jobs = jobs
        self.listeners: list[Callable[[str, Table | None], None]] = []
        """Each is told of a table that was made, changed or loaded; None when it was deleted."""
        self.commit_listeners: list[Callable[[Table], None]] = []
        """Each is told of a version that this server has stored."""
        self._cache: OrderedDict[str, Table] = OrderedDict()
        self._creators: dict[str, str] = {}
        self._lock = threading.Lock()

    def add(self, table: Table, rematch_of: str | None = None, creator: str | None = None) -> bool:
        first = Change(0, [], 0, table.match.delta(0))
        added = self.store.create(table.setup, first, table.progress, rematch_of)
        if added:
            if creator:
                self._creators[table.setup.id] = creator
            self._stored(replace(table, dumped_start=_last_state(first)))
        return added

    def insert(self, db: sa.Connection, table: Table) -> None:
        """As a part of another's transaction. It is loaded when it is first asked for."""
        self.store.insert(db, table.setup, Change(0, [], 0, table.match.delta(0)), table.progress)

    def cached(self, table_id: str) -> Table | None:
        """It may be behind the database, which another server may share."""
        return self._cache.get(table_id)

    def creator(self, table_id: str) -> str:
        """The visitor whose share its bots use. Addresses are not stored, so it may be its own."""
        return self._creators.get(table_id, table_id)

    def get(self, table_id: str) -> Table:
        table = self.cached(table_id)
        try:
            if table is not None and table.stamp == self.store.stamp(table_id):
                return table
            return self._load(checked_id(table_id), table)
        except ApiError as refusal:
            if refusal.status == 404 and table is not None:
                self._forget(table_id)
            raise

    def commit(self, draft: Draft, trouble: str | None = None) -> Table:
        """Of two writers of one version, one wins and the other is refused as stale."""
        base = draft.base
        events_kept = (*base.events_kept, draft.events_kept)
        before = base.progress.waiting_for
        # An undo or a resignation may be another seat's, and shows nothing of the seat asked.
        asked = base.match.decision
        movers = [asked.seat] if asked and draft.keys and draft.keys[0] in asked.keys else []
        moves = draft.moves
        if base.setup.deadline is not None:
            self._jobs.make_up_for_outage()
        while base.version == draft.base.version:
            now = time.time()
            setup = replace(base.setup, **draft.set_up)
            if base.setup.building and not setup.building:
                # The game begins, and the clocks with it.
                before, movers = "", [*base.participants.present]
            setup = clocks.attended(setup, movers, before, now)
            setup, mover = reseating.moved_setup(setup, moves), moves.get(before or "", before)
            # With the plans as they are now, since one may have been made or dropped meanwhile.
            followed, values = absent.follow(draft, setup)
            values |= draft.set_up
            setup, change, match = replace(setup, **values), followed.change(), followed.match
            after = match.decision.seat if match.decision else None
            # Play may pass on and come back, and the next move then has its own time.
            answered = followed.choosers[len(draft.choosers) :]
            turns = [seat for seat, _ in groupby([mover, *answered, after])]
            for left, reached in pairwise(turns):
                setup = clocks.pressed(setup, left, reached, now)
            if draft.needs_open:
                if draft.needs_open not in setup.open_seats:
                    break
                setup, values["options"] = replace(setup, options=match.options), match.options
            stored = replace(setup, revision=setup.revision + 1) if moves else setup
            participants = reseating.moved_participants(base.participants, moves)
            table = Table(stored, participants, match, events_kept, trouble, _last_state(change))
            if len(turns) > 1:
                values["remind_at"] = now if after in setup.humans else None
                values["push_at"] = values["remind_at"] if len(setup.humans) > 1 else None
            sides = match.game.sides(match.options).values()
            if self.store.append(setup, change, table.progress, sides, moves, **values):
                self._stored(table)
                return table
            # Someone may only have spoken or sat down.
            base = self._load(setup.id, base, correct=False)
            if not draft.base.participants.tokens.keys() <= base.participants.tokens.keys():
                break  # The token that was shown for the draft may be among those revoked.
        raise stale()

    def try_commit(self, draft: Draft) -> Table | None:
        """None if another writer came first."""
        try:
            return self.commit(draft)
        except ApiError as refusal:
            if refusal.status != 409:
                raise
            return None

    def resign_for(self, table_id: str, account_id: str) -> None:
        """For one who has gone. A game that is over or damaged is left as it is."""
        for _ in range(5):
            with suppress(ApiError):
                draft = Draft(self.get(table_id))
                for seat in draft.base.setup.seats_of(account_id)[:1]:
                    draft.concede(seat, RESIGNED)
                    self.commit(draft)
                return

    def follow_orders(self, table_id: str) -> None:
        """For orders that are given while their seat is asked."""
        draft = Draft(self.get(table_id))
        draft.hands_over = True
        if absent.follow(draft, draft.base.setup)[0].keys:
            # A move that came first has followed them itself.
            with suppress(ApiError):
                self.commit(draft)

    def report(self, table_id: str, trouble: str) -> None:
        table = self.cached(table_id)
        if table is not None and table.trouble != trouble:
            self._publish(replace(table, trouble=trouble))

    def delete(self, table_id: str) -> None:
        self.store.delete(table_id)
        self._forget(table_id)

    def _load(self, table_id: str, known: Table | None, correct: bool = True) -> Table:
        """Reads only the changes that `known` lacks."""
        try:
            setup, participants, changes = self.store.read(table_id, known.version if known else -1)
            if known and not changes:
                return self._publish(replace(known, setup=setup, participants=participants))
            rules, deltas = registry.game(setup.game), [change.delta for change in changes]
            if known and known.setup.options == setup.options:
                options = known.match.options
            else:
                options = rules.read_options(setup.options)
            match = resume(rules, options, known.match.past if known else [], deltas)
        except Exception as error:
            if isinstance(error, ApiError) and not is_corruption(error):
                raise
            cause = getattr(error.__cause__, "orig", error)
            log.error("table %s cannot be opened: %s", table_id, type(error).__name__)
            raise ApiError(500, N_("This game cannot be opened: {cause}"), cause=cause) from None
        kept = (*(known.events_kept if known else ()), *(c.events_kept for c in changes))
        table = Table(setup, participants, match, kept)
        stored_step = deltas[-1]["since"] + len(deltas[-1]["steps"]) - 1
        if match.step == stored_step:
            return self._publish(table)
        return self._store_correction(table, stored_step) if correct else table

    def _store_correction(self, table: Table, stored_step: int) -> Table:
        """Corrected rules moved the game. A new version makes choices from old pages stale."""
        draft = Draft(table)
        draft.first_step = stored_step
        draft.events_kept = sum([len(step.events) for step in table.match.past[:stored_step]])
        return self.try_commit(draft) or self._load(table.setup.id, None)

    def _stored(self, table: Table) -> None:
        metrics.CHANGES.inc()
        self._publish(table)
        for listener in self.commit_listeners:
            listener(table)

    def _publish(self, table: Table) -> Table:
        table_id = table.setup.id
        with self._lock:
            cached = self._cache.get(table_id)
            if cached is not None and any(map(gt, cached.stamp, table.stamp)):
                return table
            self._cache[table_id] = table
            self._cache.move_to_end(table_id)
            if len(self._cache) > MAX_CACHED:
                self._creators.pop(self._cache.popitem(last=False)[0], None)
            metrics.CACHED.set(len(self._cache))
        for listener in self.listeners:
            listener(table_id, table)
        return table

    def _forget(self, table_id: str) -> None:
        with self._lock:
            self._cache.pop(table_id, None)
            self._creators.pop(table_id, None)
        for listener in self.listeners:
            listener(table_id, None)
