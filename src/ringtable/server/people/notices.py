"""Sending what is in the outbox."""

from dataclasses import replace

from ringtable.core.language import language
from ringtable.server.ops.settings import Settings
from ringtable.server.people import mail
from ringtable.server.people.push import Pusher
from ringtable.server.store.addresses import AddressStore
from ringtable.server.store.notices import Notice, NoticeStore


class NoticeSender:
    def __init__(
        self, settings: Settings, notices: NoticeStore, addresses: AddressStore, pusher: Pusher
    ) -> None:
        self._settings, self._notices, self._addresses = settings, notices, addresses
        self._pusher = pusher

    def send_due(self) -> None:
        for notice, email in self._notices.take_due(limit=50):
            if not notice.failures:
                self._push(notice)
            if email:
                self._mail(notice, email)

    def _push(self, notice: Notice) -> None:
        devices = self._pusher.store.of_account(notice.account_id)
        self._pusher.send(devices, notice.path, lambda _: ("Ringtable", notice.text))

    def _mail(self, notice: Notice, email: str) -> None:
        if not (server := self._settings.mail):
            return
        site = self._settings.public_url
        opt_out = mail.opt_out_link(site, self._addresses, email)
        lines = [notice.text, f"{site}{notice.path}"]
        try:
            mail.send(
                server, email, mail.compose(language(notice.language), notice.text, lines, opt_out)
            )
        except OSError as error:
            if mail.may_pass(error, notice.failures, "a notice"):
                again = replace(notice, failures=notice.failures + 1)
                self._notices.post(again, mail.RETRY_SECONDS[notice.failures])
