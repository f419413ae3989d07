"""Sending what is in the outbox."""

from dataclasses import replace

from ringtable.core.language import language
from ringtable.server.people.mail import Mailer
from ringtable.server.people.push import Pusher
from ringtable.server.store.notices import Notice, NoticeStore


def send_notices(notices: NoticeStore, pusher: Pusher, mailer: Mailer | None) -> None:
    for notice, email in notices.take_due(limit=50):
        if not notice.failures:
            _push(pusher, notice)
        if email and mailer:
            t, lines = language(notice.language), [notice.text, f"{mailer.site}{notice.path}"]
            wait = mailer.send(email, t, notice.text, lines, "a notice", notice.failures)
            if wait is not None:
                notices.post(replace(notice, failures=notice.failures + 1), wait)


def _push(pusher: Pusher, notice: Notice) -> None:
    devices = pusher.store.of_account(notice.account_id)
    pusher.send(devices, notice.path, lambda _: ("Ringtable", notice.text))
