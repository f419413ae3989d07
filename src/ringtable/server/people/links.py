"""The mails with a link to follow: to confirm an address, or to set a forgotten password."""

from ringtable.core.language import language
from ringtable.server.people.mail import Mailer
from ringtable.server.store.addresses import RESET


def send_links(mailer: Mailer) -> None:
    for link in mailer.addresses.take_due(limit=50):
        t = language(link.language)
        if link.purpose == RESET:
            subject = t("A new password for Ringtable")
            line = t(
                "To set a new password for “{name}”, open this within an hour:", name=link.account
            )
        else:
            subject = t("Confirm your address for Ringtable")
            line = t("To get mail about your games at this address, open this within a week:")
        lines = [line, f"{mailer.site}/{link.purpose}#{link.token}"]
        lines += ["", t("If you did not ask for this, you need do nothing.")]
        wait = mailer.send(link.email, t, subject, lines, "a link", link.failures)
        if wait is not None:
            mailer.addresses.send_later(link, wait)
