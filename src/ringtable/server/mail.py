"""The your-turn mail: once for each wait, and only to a player who is not at the table."""

import logging
import smtplib
import ssl
from email.message import EmailMessage
from email.utils import formatdate, make_msgid
from typing import Final
from urllib.parse import unquote

from ringtable.core.language import language
from ringtable.server import metrics
from ringtable.server.errors import Refusal
from ringtable.server.services import Services
from ringtable.server.settings import SMTP_PORTS, Mail
from ringtable.server.table import Table

RETRY_SECONDS: Final = 600

log = logging.getLogger(__name__)


def send_reminders(services: Services) -> None:
    mail = services.settings.mail
    assert mail is not None
    for table_id in services.duties.take_reminders(mail.wait_seconds, limit=50):
        try:
            _remind(services, mail, services.tables.get(table_id))
        except (smtplib.SMTPRecipientsRefused, Refusal) as error:
            metrics.MAILS.labels("refused").inc()
            log.warning("no mail for table %s: %s", table_id, type(error).__name__)
        except OSError as error:
            metrics.MAILS.labels("failed").inc()
            log.error("the mail for table %s failed: %s", table_id, type(error).__name__)
            services.duties.remind_later(table_id, RETRY_SECONDS)


def _remind(services: Services, mail: Mail, table: Table) -> None:
    asked = table.standing.waiting_for
    if asked is None or not (email := table.setup.seats[asked].email):
        return
    if asked in table.company.present:
        # They may yet leave without moving.
        services.duties.remind_later(table.setup.id, 0)
        return
    t, site = language(table.setup.seats[asked].language), services.settings.public_url
    wording = table.match.game.wording(t)
    # In the fragment, which a browser sends to no one.
    opt_out = f"{site}/unsubscribe#{services.accounts.opt_out_token(email)}"
    message = EmailMessage()
    message["From"], message["To"] = mail.sender, email
    message["Subject"] = t("Your move: {game}", game=wording.title())
    message["Date"], message["Message-ID"] = formatdate(), make_msgid(domain="ringtable.invalid")
    message["List-Unsubscribe"], message["Auto-Submitted"] = f"<{opt_out}>", "auto-generated"
    seat, link = wording.seat(asked), f"{site}/tables/{table.setup.id}"
    lines = (
        t("The game waits for you ({seat}, turn {n}):", seat=seat, n=table.match.turn),
        link,
        "",
        t("To get no more of these:"),
        opt_out,
    )
    message.set_content("\n".join(lines))
    _send(mail, message)
    metrics.MAILS.labels("sent").inc()


def _send(mail: Mail, message: EmailMessage) -> None:
    server = mail.server
    host, port = server.hostname or "", server.port or SMTP_PORTS[server.scheme]
    if server.scheme == "smtps":
        smtp: smtplib.SMTP = smtplib.SMTP_SSL(
            host, port, timeout=20, context=ssl.create_default_context()
        )
    else:
        smtp = smtplib.SMTP(host, port, timeout=20)
    with smtp:
        if server.scheme == "smtp+starttls":
            smtp.starttls(context=ssl.create_default_context())
        if server.username:
            smtp.login(unquote(server.username), unquote(server.password or ""))
        smtp.send_message(message)
