"""Sending mail, and the mail that says whose move it is."""

import logging
import smtplib
import ssl
from contextlib import closing, suppress
from dataclasses import dataclass
from email.message import EmailMessage
from email.policy import Policy
from email.utils import formatdate, make_msgid
from typing import Final
from urllib.parse import quote, unquote

from ringtable.core.language import N_, Language, language
from ringtable.server.errors import ApiError
from ringtable.server.ops import metrics
from ringtable.server.ops.settings import SMTP_PORTS, Mail
from ringtable.server.store.addresses import AddressStore
from ringtable.server.store.jobs import JobStore
from ringtable.server.tables.cache import Tables
from ringtable.server.tables.table import Table

RETRY_SECONDS: Final = (600, 1800, 3600, 4 * 3600, 12 * 3600)
"""The pauses after a failure that may pass. After the last of them the mail is given up."""

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Mailer:
    server: Mail
    site: str | None
    addresses: AddressStore

    def send(
        self, to: str, t: Language, subject: str, lines: list[str], about: str, failures: int
    ) -> float | None:
        """After a failure that may pass, return the seconds until it is to be tried again."""
        # The token is in the fragment, which a browser sends to no one.
        opt_out = f"{self.site}/unsubscribe#{self.addresses.opt_out_token(to)}"
        try:
            _send(self.server, to, _compose(t, subject, lines, opt_out))
        except OSError as error:
            # The reply's text is left out, since it may repeat the address.
            code = _reply_code(error)
            cause = f"{type(error).__name__} {code or ''}".strip()
            refused = code is not None and code >= 500
            metrics.MAILS.labels("refused" if refused else "failed").inc()
            if not refused and failures < len(RETRY_SECONDS):
                log.warning("the mail for %s will be tried again: %s", about, cause)
                return RETRY_SECONDS[failures]
            log.error("the mail for %s is given up: %s", about, cause)
        return None


class Reminders:
    """The your-turn mail: once for each wait, and only to a player who is not at the table.

    For one thread. Each server counts its own failures.
    """

    def __init__(self, mailer: Mailer, tables: Tables, jobs: JobStore) -> None:
        self._mailer, self._tables, self._jobs = mailer, tables, jobs
        self._failures: dict[str, tuple[int, int]] = {}
        """By table: the version that waited, and how often its mail has failed."""

    def send_due(self) -> None:
        for table_id in self._jobs.take_reminders(self._mailer.server.wait_seconds, limit=50):
            try:
                self._remind(self._tables.get(table_id))
            except ApiError as refusal:
                log.warning("no mail for table %s: %s", table_id, refusal.status)

    def _remind(self, table: Table) -> None:
        table_id, asked = table.setup.id, table.progress.waiting_for
        version, failures = self._failures.pop(table_id, (None, 0))
        failures = failures if version == table.version else 0
        if asked is None or not (email := table.setup.seats[asked].email):
            return
        if asked in table.participants.present:
            # They may yet leave without moving.
            self._jobs.remind_later(table_id, 0)
            return
        t = language(table.setup.seats[asked].language)
        subject, line = your_move(table, asked, t)
        lines = [line, f"{self._mailer.site}/tables/{table_id}"]
        wait = self._mailer.send(email, t, subject, lines, f"table {table_id}", failures)
        if wait is not None:
            self._failures[table_id] = (table.version, failures + 1)
            self._jobs.remind_later(table_id, wait)


def _reply_code(error: OSError) -> int | None:
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        return min(code for code, _ in error.recipients.values())
    return error.smtp_code if isinstance(error, smtplib.SMTPResponseException) else None


class _Unsubscribe(str):
    """A header on one line. Python would cut a long address into encoded words (RFC 2047)."""

    name = "List-Unsubscribe"

    def fold(self, *, policy: Policy) -> str:
        return f"{self.name}: <{quote(self, safe=':/#[]@%')}>{policy.linesep}"


def your_move(table: Table, asked: str, t: Language) -> tuple[str, str]:
    """A heading, and a line."""
    wording = table.match.game.wording(t)
    heading = t("Your move: {game}", game=wording.title())
    if table.progress.sides_open:
        return heading, t("The auction for sides waits for your bid.")
    line = N_("The game waits for you ({seat}, turn {n}).")
    return heading, t(line, seat=wording.seat(asked), n=table.match.turn)


def _compose(t: Language, subject: str, lines: list[str], opt_out: str) -> EmailMessage:
    message = EmailMessage()
    message["Subject"] = subject
    message["Date"], message["Message-ID"] = formatdate(), make_msgid(domain="ringtable.invalid")
    message[_Unsubscribe.name], message["Auto-Submitted"] = _Unsubscribe(opt_out), "auto-generated"
    message.set_content("\n".join([*lines, "", t("To get no more of these:"), opt_out]))
    return message


def _send(mail: Mail, to: str, message: EmailMessage) -> None:
    message["From"], message["To"] = mail.sender, to
    server = mail.server
    host, port = server.hostname or "", server.port or SMTP_PORTS[server.scheme]
    if server.scheme == "smtps":
        smtp: smtplib.SMTP = smtplib.SMTP_SSL(
            host, port, timeout=20, context=ssl.create_default_context()
        )
    else:
        smtp = smtplib.SMTP(host, port, timeout=20)
    with closing(smtp):
        if server.scheme == "smtp+starttls":
            smtp.starttls(context=ssl.create_default_context())
        if server.username:
            smtp.login(unquote(server.username), unquote(server.password or ""))
        smtp.send_message(message)
        metrics.MAILS.labels("sent").inc()
        # The mail is accepted, so a failed farewell must not send it again.
        with suppress(OSError):
            smtp.quit()
