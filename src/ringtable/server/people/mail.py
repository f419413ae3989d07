"""The your-turn mail: once for each wait, and only to a player who is not at the table."""

import logging
import smtplib
import ssl
from contextlib import closing, suppress
from email.message import EmailMessage
from email.policy import Policy
from email.utils import formatdate, make_msgid
from typing import Final
from urllib.parse import quote, unquote

from ringtable.core.language import Language, language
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


class Reminders:
    """For one thread. Each server counts its own failures."""

    def __init__(
        self,
        mail: Mail,
        public_url: str | None,
        tables: Tables,
        jobs: JobStore,
        addresses: AddressStore,
    ) -> None:
        self._mail, self._public_url = mail, public_url
        self._tables, self._jobs, self._addresses = tables, jobs, addresses
        self._failures: dict[str, tuple[int, int]] = {}
        """By table: the version that waited, and how often its mail has failed."""

    def send_due(self) -> None:
        for table_id in self._jobs.take_reminders(self._mail.wait_seconds, limit=50):
            try:
                self._try(self._tables.get(table_id))
            except ApiError as refusal:
                log.warning("no mail for table %s: %s", table_id, refusal.status)

    def _try(self, table: Table) -> None:
        table_id = table.setup.id
        version, failures = self._failures.pop(table_id, (None, 0))
        failures = failures if version == table.version else 0
        try:
            self._remind(table)
        except OSError as error:
            if may_pass(error, failures, f"table {table_id}"):
                self._failures[table_id] = (table.version, failures + 1)
                self._jobs.remind_later(table_id, RETRY_SECONDS[failures])

    def _remind(self, table: Table) -> None:
        asked, site = table.progress.waiting_for, self._public_url
        if asked is None or not (email := table.setup.seats[asked].email):
            return
        if asked in table.participants.present:
            # They may yet leave without moving.
            self._jobs.remind_later(table.setup.id, 0)
            return
        opt_out = opt_out_link(site, self._addresses, email)
        t = language(table.setup.seats[asked].language)
        subject, line = your_move(table, asked, t)
        lines = [line, f"{site}/tables/{table.setup.id}"]
        send(self._mail, email, compose(t, subject, lines, opt_out))


def opt_out_link(site: str | None, addresses: AddressStore, email: str) -> str:
    """The token is in the fragment, which a browser sends to no one."""
    return f"{site}/unsubscribe#{addresses.opt_out_token(email)}"


def may_pass(error: OSError, failures: int, about: str) -> bool:
    """Log a failure, and return whether the mail is to be tried again."""
    # The reply's text is left out, since it may repeat the address.
    code = _reply_code(error)
    cause = f"{type(error).__name__} {code or ''}".strip()
    refused = code is not None and code >= 500
    metrics.MAILS.labels("refused" if refused else "failed").inc()
    if refused or failures == len(RETRY_SECONDS):
        log.error("the mail for %s is given up: %s", about, cause)
        return False
    log.warning("the mail for %s will be tried again: %s", about, cause)
    return True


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
    return t("Your move: {game}", game=wording.title()), t(
        "The game waits for you ({seat}, turn {n}).", seat=wording.seat(asked), n=table.match.turn
    )


def compose(t: Language, subject: str, lines: list[str], opt_out: str) -> EmailMessage:
    message = EmailMessage()
    message["Subject"] = subject
    message["Date"], message["Message-ID"] = formatdate(), make_msgid(domain="ringtable.invalid")
    message[_Unsubscribe.name], message["Auto-Submitted"] = _Unsubscribe(opt_out), "auto-generated"
    message.set_content("\n".join([*lines, "", t("To get no more of these:"), opt_out]))
    return message


def send(mail: Mail, to: str, message: EmailMessage) -> None:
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
