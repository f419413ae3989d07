"""Web Push. A browser names the address, so it must be a push service's before we post to it."""

import logging
import time
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from email.utils import parseaddr
from functools import cached_property
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from typing import Final

from pydantic import AnyHttpUrl
from webpush import VAPID, WebPush, WebPushSubscription

from ringtable.core.language import N_, Language, language
from ringtable.server.errors import ApiError
from ringtable.server.ops.settings import Settings
from ringtable.server.people.mail import your_move
from ringtable.server.store.jobs import JobStore
from ringtable.server.store.subscriptions import Device, SubscriptionStore
from ringtable.server.tables.cache import Tables
from ringtable.server.tables.table import Table

KNOWN_HOSTS: Final = ("fcm.googleapis.com", "updates.push.services.mozilla.com")
KNOWN_DOMAINS: Final = (".push.apple.com", ".notify.windows.com")
KEPT_SECONDS: Final = 3 * 86400
"""How long a service holds a message for a device that is off."""
LINGER_SECONDS: Final = 90
"""A phone that was put away can seem to be at the table for this long."""

log = logging.getLogger(__name__)


def is_service(url: AnyHttpUrl, named: Iterable[str]) -> bool:
    host, origin = url.host or "", (url.scheme, url.host, url.port)
    known = (host in KNOWN_HOSTS or host.endswith(KNOWN_DOMAINS)) and origin[::2] == ("https", 443)
    return known or any(origin == (u.scheme, u.host, u.port) for u in map(AnyHttpUrl, named))


class Pusher:
    def __init__(self, settings: Settings, store: SubscriptionStore) -> None:
        self._settings, self.store = settings, store

    @cached_property
    def _sealer(self) -> WebPush:
        def make() -> list[str]:
            return [key.decode() for key in VAPID.generate_keys()[:2]]

        private, public = self.store.server_key(make)
        mail, site = (
            self._settings.mail,
            AnyHttpUrl(self._settings.public_url or "https://example.org"),
        )
        contact = parseaddr(mail.sender)[1] if mail else f"ringtable@{site.host}"
        return WebPush(private.encode(), public.encode(), contact, KEPT_SECONDS)

    @property
    def public_key(self) -> str:
        return VAPID.get_application_server_key(self._sealer.vapid.public_key)

    def check(self, subscription: WebPushSubscription) -> None:
        if not is_service(subscription.endpoint, self._settings.push_services):
            message = N_("This server does not know your browser’s push service, {host}.")
            raise ApiError(422, message, host=subscription.endpoint.host)
        try:
            self._sealer.get("", subscription)
        except ValueError:
            raise ApiError(422, N_("The subscription’s keys are not valid.")) from None

    def send(
        self, devices: Iterable[Device], path: str, words: Callable[[Language], tuple[str, str]]
    ) -> None:
        """Once to each browser. `words` gives the title and the line under it."""
        done = set()
        for device in devices:
            subscription = WebPushSubscription.model_validate(device.subscription)
            url = subscription.endpoint
            if url in done or not is_service(url, self._settings.push_services):
                continue
            title, body = words(language(device.subscription["language"]))
            try:
                status = self._post(subscription, {"title": title, "body": body, "path": path})
            except (OSError, HTTPException) as error:
                log.warning("no push to %s: %s", url.host, type(error).__name__)
                status = 0
            if status in (404, 410):
                self.store.forget(device)
                continue
            done.add(url)
            if status >= 300:
                log.warning("no push to %s: %s", url.host, status)

    def _post(self, subscription: WebPushSubscription, message: dict[str, str]) -> int:
        """It follows no redirect, and reads no body."""
        sealed, url = self._sealer.get(message, subscription), subscription.endpoint
        kind = HTTPSConnection if url.scheme == "https" else HTTPConnection
        target = f"{url.path}?{url.query}" if url.query else url.path or "/"
        headers = {name: str(value) for name, value in sealed.headers.items()}
        with closing(kind(f"{url.host}:{url.port}", timeout=10)) as connection:
            connection.request("POST", target, sealed.encrypted, headers)
            return connection.getresponse().status


class MovePushes:
    """Once for each wait, to a player who is away while another person waits."""

    def __init__(self, pusher: Pusher, tables: Tables, jobs: JobStore) -> None:
        self._pusher, self._tables, self._jobs = pusher, tables, jobs

    def send_due(self) -> None:
        if not (moved_at := self._jobs.take_pushes(limit=500)):
            return
        for table_id, by_seat in self._pusher.store.at_tables([*moved_at]).items():
            with suppress(ApiError):
                self._tell(self._tables.get(table_id), by_seat, moved_at[table_id])

    def _tell(self, table: Table, by_seat: dict[str, list[Device]], moved_at: float) -> None:
        asked, setup = table.progress.waiting_for, table.setup
        if asked is None or table.awaits_players:
            return
        ends = [{one.subscription["endpoint"] for one in by_seat[seat]} for seat in setup.humans]
        at_one_screen = set.intersection(*ends)
        devices = [d for d in by_seat[asked] if d.subscription["endpoint"] not in at_one_screen]
        if asked not in table.participants.present:
            self._pusher.send(devices, f"/tables/{setup.id}", lambda t: your_move(table, asked, t))
        elif devices and time.time() - moved_at < LINGER_SECONDS:
            self._jobs.push_later(setup.id, 4)
