"""The your-turn mail, through a real SMTP server on loopback."""

import re

import pytest

from tests.support.mail import open_inbox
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


def waiting_for(server, email, language="en"):
    table = server.table("toy", ONE_OPEN)
    table.sit(name="Rosie")
    table.call("PUT", f"settings?lang={language}", ["tortoise"], email=email)
    return table


def pass_a_round(server, inbox):
    """Mail goes out in rounds, so once this one has come, any that was due has too."""
    for _ in range(2):
        address = f"marker{len(inbox)}@example.org"
        waiting_for(server, address).choose("rest")
        eventually(lambda address=address: inbox.to(address))


def test_one_mail_for_a_wait_in_the_players_language_until_they_opt_out(server, inbox):
    table = waiting_for(server, "rosie@example.org", "cs")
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
