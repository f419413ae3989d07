"""The mails with a link to follow: to confirm an address, or to set a forgotten password."""

from email.message import EmailMessage

from ringtable.core.language import language
from ringtable.server.ops.settings import Mail
from ringtable.server.people import mail
from ringtable.server.store.addresses import RESET, AddressStore, Link


class LinkSender:
    def __init__(self, server: Mail, public_url: str | None, addresses: AddressStore) -> None:
        self._server, self._site, self._addresses = server, public_url, addresses

    def send_due(self) -> None:
        for link in self._addresses.take_due(limit=50):
            try:
                mail.send(self._server, link.email, self._message(link))
            except OSError as error:
                if mail.may_pass(error, link.failures, "a link"):
                    self._addresses.send_later(link, mail.RETRY_SECONDS[link.failures])

    def _message(self, link: Link) -> EmailMessage:
        t = language(link.language)
        if link.purpose == RESET:
            subject = t("A new password for Ringtable")
            line = t(
                "To set a new password for “{name}”, open this within an hour:", name=link.account
            )
        else:
            subject = t("Confirm your address for Ringtable")
            line = t("To get mail about your games at this address, open this within a week:")
        lines = [line, f"{self._site}/{link.purpose}#{link.token}"]
        lines += ["", t("If you did not ask for this, you need do nothing.")]
        opt_out = mail.opt_out_link(self._site, self._addresses, link.email)
        return mail.compose(t, subject, lines, opt_out)
