"""Confirming an address, and a forgotten password."""

import sqlite3
from contextlib import closing

import pytest

from ringtable.server.store.access import hashed
from tests.support.mail import open_inbox
from tests.support.server import Server, bearer, eventually

SPENT = (410, "That link has been used already, or has expired. Ask for a new one.")


@pytest.fixture(scope="module")
def inbox():
    with open_inbox() as opened:
        yield opened


@pytest.fixture(scope="module")
def server(inbox, tmp_path_factory, plugin_path):
    with Server(tmp_path_factory.mktemp("links"), plugin_path, arguments=inbox.arguments) as one:
        yield one


def post(server, route, **body):
    return server.http.post(f"/api/{route}", json=body)


def refusal(answer):
    return answer.status_code, answer.json()["detail"]


def test_no_notice_goes_to_an_address_until_its_own_link_is_followed(server, inbox):
    address, seats = "shared@example.org", {"hare": "human", "tortoise": "open"}
    session = server.account("Owner", email=address)
    token = inbox.token("confirm", address)
    stranger, own = server.table("toy", seats), server.table("toy", seats)
    stranger.sit(name="Stranger")
    stranger.call("PUT", "settings", ["tortoise"], email=address)
    own.sit(session)
    about = server.http.get("/api/account", headers=bearer(session)).json()
    assert (about["email"], about["email_confirmed"]) == (address, False)
    assert post(server, "password", token=token, password="speak friend").status_code == 410
    assert post(server, "confirm", token=token).json() == {"email": address}
    assert refusal(post(server, "confirm", token=token)) == SPENT
    confirmed = [t.get(["tortoise"])["settings"]["tortoise"] for t in (stranger, own)]
    assert [one["email_confirmed"] for one in confirmed] == [False, True]
    stranger.choose("rest")
    own.choose("rest")
    [mail] = eventually(lambda: inbox.to(address))
    assert own.id in mail.get_content()


def test_a_link_for_an_address_that_was_replaced_confirms_nothing(server, inbox):
    session = server.account("Fickle", email="first@example.org")
    token = inbox.token("confirm", "first@example.org")
    server.http.put("/api/account", json={"email": "second@example.org"}, headers=bearer(session))
    assert refusal(post(server, "confirm", token=token)) == SPENT


def test_a_forgotten_password_is_reset_once_and_within_the_hour(server, inbox):
    address = "frodo@example.org"
    session = server.account("Frodo", email=address)
    inbox.confirm(server, address)
    for name in ("FRODO", " Frodo@Example.org ", "frodo", "Frodo", "Nobody"):
        assert post(server, "password-resets", name=name).status_code == 202
    late, good, other = [inbox.token("reset", address) for _ in range(3)]
    with closing(sqlite3.connect(server.folder / "data" / "games.db")) as db, db:
        back = "UPDATE mail_links SET expires_at = expires_at - 3601 WHERE hash = ?"
        db.execute(back, [hashed(late)])
    assert refusal(post(server, "password", token=late, password="speak friend")) == SPENT
    assert post(server, "password", token=good, password="short").status_code == 422
    assert post(server, "password", token=good, password="speak friend").json()["name"] == "Frodo"
    for token in (good, other):
        assert refusal(post(server, "password", token=token, password="and enter")) == SPENT
    assert server.http.get("/api/account", headers=bearer(session)).status_code == 401
    assert post(server, "sessions", name="Frodo", password="speak friend").status_code == 201
    assert not inbox.tokens["reset", address]


def test_a_reset_goes_only_to_a_confirmed_address_that_came_with_the_password(server, inbox):
    server.account("Unconfirmed", email="unconfirmed@example.org")
    for name, password in (("Borrowed", ""), ("Proven", "mellon mellon")):
        body = {"email": f"{name.lower()}@example.org", "password": password}
        server.http.put("/api/account", json=body, headers=bearer(server.account(name)))
    for name in ("borrowed", "proven"):
        inbox.confirm(server, f"{name}@example.org")
    for name in ("Unconfirmed", "Borrowed", "Proven"):
        post(server, "password-resets", name=name)
    inbox.token("reset", "proven@example.org")
    assert not any(inbox.tokens["reset", f"{n}@example.org"] for n in ("unconfirmed", "borrowed"))


def test_one_address_gets_only_a_few_requests(server):
    table = server.table("toy", {"hare": "human", "tortoise": "open"})
    answers = [table.call("PUT", "settings", email="victim@example.org") for _ in range(6)]
    assert [answer.status_code for answer in answers] == [200] * 5 + [429]


def test_a_server_without_mail_says_so(toy_server):
    assert refusal(post(toy_server, "password-resets", name="Frodo")) == (
        422,
        "This server sends no mail. Its host can set a new password.",
    )
