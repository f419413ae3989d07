"""Profiles, hidden games, the export, and deleting an account."""

import io
import json
import sqlite3
from contextlib import closing
from zipfile import ZipFile

from ringtable.server.store import backup
from tests.support.server import bearer
from tests.support.tournaments import Club

ONE_OPEN = {"hare": "human", "tortoise": "open"}
HANDS = {"hands": {"hare": ["acorn"], "tortoise": ["fennel"]}}


def duel(server, hare, tortoise, loser=None, **body):
    table = server.table("toy", ONE_OPEN, hare, **body)
    table.sit(tortoise)
    if loser:
        assert table.call("POST", "resign", [loser]).is_success
    return table


def profile(server, name, *session, **query):
    params = {"name": name, **query}
    return server.http.get("/api/profile", params=params, headers=bearer(*session)).json()


def counts(shown):
    return {
        (side["side"], one["outcome"], one["text"]): one["count"]
        for side in shown["results"]
        for one in side["endings"]
    }


def test_a_profile_counts_by_side_and_ending_and_keeps_unlisted_games_from_others(toy_server):
    me, zofie = toy_server.account("a/../b"), toy_server.account("Žofie Profilová")
    listed = duel(toy_server, me, zofie, "tortoise", visibility="listed")
    duel(toy_server, me, zofie, "tortoise", rated=True)
    duel(toy_server, zofie, me, "tortoise", rated=True, visibility="private")
    duel(toy_server, me, zofie, "hare", position=HANDS)
    duel(toy_server, me, zofie)
    toy_server.table("toy", {"hare": "human", "tortoise": "random"}, me).call("POST", "resign")
    own = profile(toy_server, "A/../B", me)
    assert counts(own) == {
        ("Hare", "won", "Won by resignation: Hare."): 2,
        ("Hare", "lost", "Won by resignation: Tortoise."): 1,
        ("Tortoise", "lost", "Won by resignation: Hare."): 1,
    }
    assert [one["outcome"] for one in own["games"]] == ["lost"] * 3 + ["won"] * 2
    [rated] = toy_server.http.get("/api/account", headers=bearer(me)).json()["ratings"]
    first, second = own["ratings"]["toy"]
    assert 1000 < first["rating"] > second["rating"] == rated["rating"]

    def found(**query):
        return profile(toy_server, "a/../b", me, **query)["found"]

    assert found(search="ZOFIE  footrace") == found(against="people") == 4
    assert (found(search="zofie", outcome="won"), found(search="%"), found(search="bot")) == (
        2,
        0,
        1,
    )
    assert len(profile(toy_server, "a/../b", me, skip=4)["games"]) == 1
    public = profile(toy_server, "a/../b", against="people")
    assert counts(public) == {("Hare", "won", "Won by resignation: Hare."): 2}
    assert [one["id"] for one in public["games"]] == [None, listed.id]
    assert profile(toy_server, "Nobody")["detail"] == "No account here is named “Nobody”."


def test_a_finished_game_is_hidden_from_ones_own_list_until_a_rematch_is_offered(toy_server):
    ann, bob = toy_server.account("Ann hides"), toy_server.account("Bob hides")
    older, table = duel(toy_server, ann, bob, "hare"), duel(toy_server, ann, bob)

    def listed(session):
        found = toy_server.visitor.get("/api/tables", headers=bearer(session)).json()
        return [(one["id"], one["hidden"]) for one in found]

    assert table.call("PUT", "settings", ["hare"], hidden=True).status_code == 422
    table.call("POST", "resign", ["hare"])
    table.call("PUT", "settings", ["hare"], hidden=True)
    assert listed(ann) == [(older.id, False), (table.id, True)]
    assert listed(bob) == [(table.id, False), (older.id, False)]
    table.call("POST", "rematch", ["tortoise"])
    assert (table.id, False) in listed(ann)


def test_an_export_has_records_that_open_and_no_secret(toy_server):
    ann, bob = toy_server.account("Ann exports", email="a@b.org"), toy_server.account("Bob exports")
    over, running = (
        duel(toy_server, ann, bob, "hare", rated=True),
        duel(toy_server, ann, bob, position=HANDS),
    )
    running.call("POST", "chat", ["hare"], text="Žluťoučký")
    assert toy_server.visitor.get("/api/account/export").status_code == 401
    archive = ZipFile(
        io.BytesIO(toy_server.http.get("/api/account/export", headers=bearer(ann)).content)
    )
    files = {name: archive.read(name).decode() for name in archive.namelist()}
    record = f"records/toy-{over.id}.json"
    assert {*files} == {
        "account.json",
        record,
        f"tables/{over.id}.json",
        f"tables/{running.id}.json",
    }
    assert toy_server.http.post("/api/records", content=files[record]).status_code == 201
    about, seen = json.loads(files["account.json"]), files[f"tables/{running.id}.json"]
    assert (about["account"]["pending_email"], about["chat"][0]["text"]) == ("a@b.org", "Žluťoučký")
    assert len(about["rating_points"]) == 1
    assert ("acorn" in seen, "fennel" in seen, "argon2" in str(files)) == (True, False, False)


def test_a_deleted_account_leaves_its_opponents_games_whole_and_no_trace_of_itself(
    start_server, database_url, tmp_path
):
    server = start_server("--db", database_url)
    club = Club(server, 2, "match", rated=True)
    name, other = club.names
    gone, stays = club.sessions[name], club.sessions[other]
    club.begin()
    over = duel(server, gone, stays, "tortoise", rated=True)
    running = duel(server, stays, gone, rated=True)
    running.choose("roll")
    alone = server.table("toy", {"hare": "human", "tortoise": "random"}, gone)
    seats = {"free": "human", "witch-king": "open", "saruman": "open"}
    filling = server.table("wotr", seats, stays, options={"players": 3})
    assert filling.sit(gone, seat="saruman").is_success
    server.table("toy", ONE_OPEN, stays, challenge={"tortoise": name})
    record = over.record().json()

    def delete(password):
        body = {"password": password}
        return server.http.request("DELETE", "/api/account", json=body, headers=bearer(gone))

    assert [delete(one).status_code for one in ("wrong", "mellon mellon", "")] == [403, 204, 401]
    assert server.http.get(f"{over.path}/record", headers=bearer(stays)).json() == record
    assert server.http.get(over.path, headers=bearer(over.tokens["hare"])).status_code == 403
    assert running.get(["hare"])["result"]["winners"] == ["hare"]
    assert server.http.get(alone.path).status_code == 404
    assert filling.get(["free"])["seats"]["saruman"]["open"]
    shown = club.read()
    assert (shown["status"], [(one["name"], one["points"]) for one in shown["standings"]]) == (
        "finished",
        [(other, 2), ("#1", 0)],
    )
    assert len(profile(server, other)["ratings"]["toy"]) == 3
    backup.back_up(database_url, tmp_path / "backup.db")
    with closing(sqlite3.connect(tmp_path / "backup.db")) as db:
        dump = "".join(db.iterdump())
    assert (other in dump, name in dump, club.addresses[name] in dump) == (True, False, False)
    server.account(name)
    assert profile(server, name)["found"] == 0
