"""Sending what is in the outbox."""

import logging
from dataclasses import replace

from ringtable.core.language import language
from ringtable.server.ops.settings import Settings
from ringtable.server.people import mail
from ringtable.server.store.accounts import AccountStore
from ringtable.server.store.notices import Notice, NoticeStore

log = logging.getLogger(__name__)


class NoticeSender:
    def __init__(self, settings: Settings, notices: NoticeStore, accounts: AccountStore) -> None:
        self._settings, self._notices, self._accounts = settings, notices, accounts

    def send_due(self) -> None:
        for notice, email in self._notices.take_due(limit=50):
            if email:
                self._mail(notice, email)

    def _mail(self, notice: Notice, email: str) -> None:
        if not (server := self._settings.mail):
            return
        site = self._settings.public_url
        opt_out = f"{site}/unsubscribe#{self._accounts.opt_out_token(email)}"
        lines = [notice.text, f"{site}{notice.path}"]
        try:
            mail.send(
                server, email, mail.compose(language(notice.language), notice.text, lines, opt_out)
            )
        except OSError as error:
            if mail.may_pass(error, notice.failures, "a notice"):
                again = replace(notice, failures=notice.failures + 1)
                self._notices.post(again, mail.RETRY_SECONDS[notice.failures])
