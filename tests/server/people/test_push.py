"""Web Push, through a push service on loopback."""

import pytest
from pydantic import AnyHttpUrl

from ringtable.server.people.push import is_service
from ringtable.server.store import backup
from tests.support.push import push_service
from tests.support.server import Server, bearer, eventually, next_frame

ONE_OPEN = {"hare": "human", "tortoise": "open"}


@pytest.fixture(scope="module")
def service():
    with push_service() as running:
        yield running


@pytest.fixture(scope="module")
def server(service, tmp_path_factory, plugin_path):
    with Server(tmp_path_factory.mktemp("push"), plugin_path, arguments=service.arguments) as one:
        yield one


def subscribe(server, browser, *tokens, lang="en"):
    body = {"subscription": browser and browser.subscription}
    return server.http.put(f"/api/push?lang={lang}", json=body, headers=bearer(*tokens))


def guest_at(server, browser, **more):
    table = server.table("toy", ONE_OPEN)
    table.sit(name="Sam")
    assert subscribe(server, browser, table.tokens["tortoise"], **more).status_code == 204
    return table


def pass_a_round(server, service):
    for _ in range(2):
        guest_at(server, marker := service.browser()).choose("rest")
        eventually(lambda marker=marker: marker.messages)


def test_one_message_for_a_wait_to_those_who_are_away_and_want_it(server, service):
    guest, phone, logged_out, present, both, unwilling = [service.browser() for _ in range(6)]
    tables = [guest_at(server, guest, lang="cs"), guest_at(server, present)]
    tables.append(server.table("toy", {"hare": "human", "tortoise": "human"}))
    subscribe(server, both, *tables[-1].tokens.values())
    tables.append(guest_at(server, unwilling))
    subscribe(server, None, tables[-1].tokens["tortoise"])
    session, login = server.account("Rosie"), {"name": "Rosie", "password": "mellon mellon"}
    other = server.http.post("/api/sessions", json=login).json()["token"]
    subscribe(server, logged_out, other)
    server.http.delete("/api/sessions", headers=bearer(other))
    tables.append(server.table("toy", ONE_OPEN))
    tables[-1].sit(session)
    subscribe(server, phone, session, tables[-1].tokens["tortoise"])
    with tables[1].live(["tortoise"]) as live:
        next_frame(live)
        for table in tables:
            table.choose("rest")
        pass_a_round(server, service)
        counts = [len(one.messages) for one in (guest, phone, logged_out, present, both, unwilling)]
        assert counts == [1, 1, 0, 0, 0, 0]
    eventually(lambda: present.messages)
    [message] = guest.messages
    assert (message["title"], message["path"]) == (
        "Jste na tahu: Footrace",
        f"/tables/{tables[0].id}",
    )
    assert guest.signers == {server.visitor.get("/api/push").json()["key"]}


def test_a_challenge_is_pushed(server, service):
    subscribe(server, browser := service.browser(), server.account("Challenged"))
    server.table("toy", ONE_OPEN, server.account("Ann"), challenge={"tortoise": "Challenged"})
    assert eventually(lambda: browser.messages)[0]["body"] == "Ann challenges you: Footrace"


def test_only_a_named_service_is_posted_to_and_one_that_is_gone_no_more(server, service):
    with push_service() as unnamed:
        refused = subscribe(server, stranger := unnamed.browser(), server.account("Stranger"))
        assert (refused.status_code, refused.json()["detail"]) == (
            422,
            "This server does not know your browser’s push service, 127.0.0.1.",
        )
        moved, gone, broken = service.browser(), service.browser(), service.browser()
        moved.status, moved.headers = 307, {"Location": stranger.subscription["endpoint"]}
        gone.status, broken.subscription["keys"]["p256dh"] = 410, "AAAA"
        assert subscribe(server, broken).status_code == 422
        tables = [guest_at(server, moved), guest_at(server, gone)]
        for table in tables:
            table.choose("rest")
        eventually(lambda: moved.messages and gone.messages)
        for table in tables * 2:
            table.choose("rest")
        pass_a_round(server, service)
        assert [len(one.messages) for one in (moved, gone, stranger)] == [2, 1, 0]


@pytest.mark.parametrize(
    ("url", "known"),
    [
        ("https://fcm.googleapis.com/fcm/send/a", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", True),
        ("https://web.push.apple.com/a", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=a", True),
        ("https://push.example/a", True),
        ("http://push.example/a", False),
        ("https://push.example:8443/a", False),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com.other.example/a", False),
        ("https://fcm.googleapis.com@other.example/a", False),
        ("https://other.example\\@fcm.googleapis.com/a", False),
        ("https://otherpush.apple.com/a", False),
    ],
)
def test_the_text_of_an_address_is_a_services_or_not(url, known):
    assert is_service(AnyHttpUrl(url), ["https://push.example"]) == known


def test_subscriptions_and_the_key_come_back_from_a_backup(
    start_server, database_url, service, tmp_path
):
    first = start_server("--db", f"sqlite:///{tmp_path / 'first.db'}", *service.arguments)
    table = guest_at(first, browser := service.browser())
    key = first.visitor.get("/api/push").json()["key"]
    first.kill()
    backup.back_up(f"sqlite:///{tmp_path / 'first.db'}", tmp_path / "backup.db")
    backup.restore(database_url, tmp_path / "backup.db")
    table.server = start_server("--db", database_url, *service.arguments)
    table.choose("rest")
    assert eventually(lambda: browser.signers) == {key}
