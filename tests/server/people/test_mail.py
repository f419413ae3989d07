"""The your-turn mail, through a real SMTP server on loopback."""

import re

import pytest
from aiosmtpd.smtp import AuthResult

from tests.support.mail import certify, open_inbox
from tests.support.server import bearer, eventually, next_frame

pytestmark = pytest.mark.slow
ONE_OPEN = {"hare": "human", "tortoise": "open"}


@pytest.fixture
def inbox():
    with open_inbox() as opened:
        yield opened


@pytest.fixture
def server(start_server, inbox):
    return start_server(*inbox.arguments, "--public-url", "https://table.example")


def asking_for(server, email, language="en"):
    table = server.table("toy", ONE_OPEN)
    table.sit(name="Sam").raise_for_status()
    table.call("PUT", f"settings?lang={language}", ["tortoise"], email=email)
    return table


def waiting_for(server, inbox, email, language="en"):
    table = asking_for(server, email, language)
    inbox.confirm(server, email)
    return table


def pass_a_round(server, inbox):
    """Mail goes out in rounds, so once this one has come, any that was due has too."""
    addresses = [f"marker{len(inbox)}{letter}@example.org" for letter in "ab"]
    for table, address in [(asking_for(server, one), one) for one in addresses]:
        inbox.confirm(server, address)
        table.choose("rest")
        eventually(lambda address=address: inbox.to(address))


def test_one_mail_for_a_wait_in_the_players_language_until_they_opt_out(server, inbox):
    table = waiting_for(server, inbox, "rosie@example.org", "cs")
    table.choose("rest")
    pass_a_round(server, inbox)
    [mail] = inbox.to("rosie@example.org")
    text = mail.get_content()
    assert mail["Subject"] == "Jste na tahu: Footrace"
    assert f"https://table.example/tables/{table.id}" in text
    assert not any(token in text for token in table.tokens.values())

    token = re.search(r"/unsubscribe#(\S+)", text)[1]
    assert server.http.post("/api/unsubscribe", json={"token": "forged"}).status_code == 404
    assert server.http.post("/api/unsubscribe", json={"token": token}).status_code == 204
    table.choose("rest")
    table.choose("rest")
    pass_a_round(server, inbox)
    assert len(inbox.to("rosie@example.org")) == 1


def test_a_player_at_the_table_gets_no_mail_until_they_leave(server, inbox):
    session = server.account("Rosie", email="rosie@example.org")
    inbox.confirm(server, "rosie@example.org")
    table = server.table("toy", ONE_OPEN)
    table.sit(session)
    with table.live(["tortoise"]) as live:
        next_frame(live)
        table.choose("rest")
        pass_a_round(server, inbox)
        assert not inbox.to("rosie@example.org")
    eventually(lambda: inbox.to("rosie@example.org"))
    assert "rosie@" not in str(table.get(["hare"]))
    server.http.put("/api/account", json={"email": None}, headers=bearer(session))
    assert table.get(["tortoise"])["settings"]["tortoise"]["email"] is None


@pytest.mark.parametrize("email", ["rosie", "a@b.org\nBcc: c@d.org", "a@b.org, c@d.org"])
def test_an_address_is_one_address(toy_server, email):
    assert toy_server.table("toy", ONE_OPEN).call("PUT", "settings", email=email).status_code == 422


def test_a_4xx_is_tried_again_a_few_times_and_a_5xx_never(server, inbox):
    server.restart("from ringtable.server.people import mail; mail.RETRY_SECONDS = (0, 0)")
    cases = {"passing": ["451 later"] * 2, "lasting": ["451 later"] * 9, "final": ["550 no"] * 9}
    refusals = {
        (command, f"{name}@{command.lower()}.example"): list(replies)
        for command in ("RCPT", "DATA")
        for name, replies in cases.items()
    }
    tables = [asking_for(server, address) for _, address in refusals]
    for _, address in refusals:
        inbox.confirm(server, address)
    inbox.refusals = refusals
    for table in tables:
        table.choose("rest")
    eventually(lambda: len(inbox) == 2 and server.log.count("is given up") == 4)
    pass_a_round(server, inbox)
    assert [len(unused) for unused in inbox.refusals.values()] == [0, 6, 8] * 2
    assert [len(inbox.to(address)) for _, address in inbox.refusals] == [1, 0, 0] * 2
    assert ".example" not in server.log


@pytest.mark.parametrize("host", ["a" * 16, "a" * 17, ".".join(["a" * 60] * 4)], ids=len)
def test_list_unsubscribe_is_one_plain_address_at_any_length(start_server, inbox, host):
    site = f"https://{host}.example"
    server = start_server(*inbox.arguments, "--public-url", site)
    waiting_for(server, inbox, "rosie@example.org", "cs").choose("rest")
    [mail] = eventually(lambda: inbox.to("rosie@example.org"))
    link = mail.get_content().split()[-1]
    assert link.startswith(f"{site}/unsubscribe#")
    assert f"\r\nList-Unsubscribe: <{link}>\r\n".encode() in inbox.sent[0]


@pytest.mark.parametrize("inbox_has", ["a trusted certificate", "an unknown one", "no TLS"])
def test_starttls_gives_the_password_and_the_mail_only_to_a_proven_server(
    start_server, tmp_path, monkeypatch, inbox_has
):
    contexts = {name: certify(tmp_path / name) for name in ("a trusted certificate", inbox_has)}
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "a trusted certificate"))
    logins = []

    def log_in(server, session, envelope, mechanism, given):
        logins.append((session.ssl is not None, *given))
        return AuthResult(success=True)

    tls = None if inbox_has == "no TLS" else contexts[inbox_has]
    settings = {"tls_context": tls, "authenticator": log_in, "auth_require_tls": False}
    with open_inbox("smtp+starttls://sam:p%40ss@", **settings) as inbox:
        server = start_server(*inbox.arguments)
        asking_for(server, "rosie@example.org")
        eventually(lambda: inbox.tokens or "will be tried again" in server.log)
    trusted = inbox_has == "a trusted certificate"
    assert (logins, len(inbox.tokens)) == (([(True, b"sam", b"p@ss")], 1) if trusted else ([], 0))


def test_during_an_auction_the_mail_names_no_side(server, inbox):
    terms = {"options": {"bidding": "tokens"}, "position": {"chance": {"first-bidder": ["free"]}}}
    table = server.table("wotr", {"free": "human", "shadow": "open"}, **terms)
    table.sit(name="Sam").raise_for_status()
    table.call("PUT", "settings", ["shadow"], email="sam@example.org")
    inbox.confirm(server, "sam@example.org")
    table.choose("side:shadow", "bid:1")
    eventually(lambda: inbox.to("sam@example.org"))
    text = inbox.to("sam@example.org")[0].get_content()
    assert text.startswith("The auction for sides waits for your bid.")
