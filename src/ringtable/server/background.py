"""Background work: the heartbeat, leases, clocks, mail, and following other servers' changes."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Final

from ringtable.core.game import OUT_OF_TIME
from ringtable.server.bots.turns import BotTurns
from ringtable.server.errors import ApiError
from ringtable.server.people.links import send_links
from ringtable.server.people.mail import Mailer, Reminders
from ringtable.server.people.notices import send_notices
from ringtable.server.people.push import MovePushes
from ringtable.server.services import Services
from ringtable.server.store.access import CHANNEL
from ringtable.server.tables.table import Draft

INTERVAL_SECONDS: Final = 2
SKEW_SECONDS: Final = 10
"""How far two servers' clocks may differ."""

log = logging.getLogger(__name__)


class BackgroundJobs:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._presence = services.presence
        self._bots = BotTurns(services.tables, services.settings.bot_workers, services.search_pool)
        self._stopping = threading.Event()
        self._polled_at = time.time()

    def start(self) -> None:
        services = self._services
        services.jobs.heartbeat(starting=True)
        jobs = [self._heartbeat, self._poll, services.director.follow_results]
        mail, pusher = services.settings.mail, services.pusher
        mailer = Mailer(mail, services.settings.public_url, services.addresses) if mail else None
        jobs.append(partial(send_notices, services.notices, pusher, mailer))
        jobs.append(MovePushes(pusher, services.tables, services.jobs).send_due)
        jobs.append(self._listen if services.database.shared else services.database.checkpoint)
        if mailer:
            jobs.append(Reminders(mailer, services.tables, services.jobs).send_due)
            jobs.append(partial(send_links, mailer))
        for job in jobs:
            threading.Thread(target=self._repeat, args=(job,), daemon=True).start()

    def stop(self) -> None:
        self._stopping.set()
        self._bots.stop()
        self._services.reviews.stop()

    def _repeat(self, job: Callable[[], None]) -> None:
        while not self._stopping.is_set():
            try:
                job()
            except ApiError:
                pass  # The database is away, which the store has logged.
            except Exception:
                log.exception("background work failed")
            self._stopping.wait(INTERVAL_SECONDS)

    def _heartbeat(self) -> None:
        jobs = self._services.jobs
        self._presence.resync(forgotten=not jobs.heartbeat())
        for table_id in jobs.lease_bot_moves():
            self._bots.wake(table_id)
        for table_id in jobs.out_of_time():
            with suppress(ApiError):
                self._end_on_time(table_id)

    def _end_on_time(self, table_id: str) -> None:
        table = self._services.tables.get(table_id)
        asked, deadline = table.progress.waiting_for, table.setup.deadline
        if asked and deadline is not None and deadline < time.time():
            draft = Draft(table)
            draft.concede(asked, OUT_OF_TIME)
            self._services.tables.commit(draft)

    def _poll(self) -> None:
        """For SQLite, which announces nothing, and for announcements lost in an outage."""
        now = time.time()
        for table_id, stamp in self._services.jobs.touched_since(self._polled_at - SKEW_SECONDS):
            table = self._services.tables.cached(table_id)
            if table is None or table.stamp != stamp:
                self._follow(table_id)
        self._polled_at = now

    def _listen(self) -> None:
        import psycopg  # noqa: PLC0415 (a server on SQLite never loads it)

        engine = self._services.database.engine
        _, arguments = engine.dialect.create_connect_args(engine.url)
        arguments = {"connect_timeout": 3, "keepalives_idle": 10, **arguments, "autocommit": True}
        with suppress(psycopg.OperationalError), psycopg.connect(**arguments) as connection:
            connection.execute(f"LISTEN {CHANNEL}")
            while not self._stopping.is_set():
                for notice in connection.notifies(timeout=INTERVAL_SECONDS):
                    table_id, _, sender = notice.payload.partition(" ")
                    if sender != self._services.settings.server_id:
                        self._follow(table_id)

    def _follow(self, table_id: str) -> None:
        """A table that no one watches here is brought up to date when it is next asked for."""
        if self._presence.watched(table_id):
            with suppress(ApiError):
                self._services.tables.get(table_id)
