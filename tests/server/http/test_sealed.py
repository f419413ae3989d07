"""Sealed tables and tournaments, and an account's decks and packs."""

import io
import json
import zipfile
from concurrent.futures import ThreadPoolExecutor

from ringtable.server.store import backup, schema
from ringtable.server.store.database import open_database
from tests.support.server import RemoteTable
from tests.support.tournaments import Club

TERMS = {"set": 4, "boosters": 2}
SEALED = {"sealed": TERMS, "options": {"format": "towers_block"}}


def refusal(answer):
    return answer.status_code, answer.json()["detail"]


def with_card(pool, code, copies):
    return pool["deck"] | {"draw_deck": pool["deck"]["draw_deck"] | {code: copies}}


def built(server, pool):
    """The starter with one more card of each side, from the boosters."""
    cards, more = server.http.get("/api/games/tcg/reference").json()["cards"], {}
    titles = {cards[code]["title"] for code in pool["deck"]["draw_deck"]}
    for code in pool["pool"]:
        if cards[code].get("side") and cards[code]["title"] not in titles:
            more[cards[code]["side"]] = code
    counts = pool["deck"]["draw_deck"] | dict.fromkeys(more.values(), 1)
    return pool["deck"] | {"draw_deck": counts}


def test_a_table_deals_when_it_is_full_checks_each_deck_and_begins_with_the_last(server):
    seats = dict(zip(("p1", "p2", "p3"), ("human", "open", "random"), strict=True))
    options = {"players": 3, "format": "towers_block"}
    table = server.table(
        "tcg", seats, sealed=TERMS, options=options, clock={"kind": "days", "days": 1}
    )
    early = table.call("GET", "pool")
    assert refusal(early) == (409, "The packs are opened when every seat is taken.")
    assert table.sit(name="Bob", brings="ttt-theoden").status_code == 422
    assert table.sit(name="Bob").status_code == 201
    ann, bob = [table.call("GET", "pool", [seat]).json() for seat in ("p1", "p2")]
    assert ann["pool"] != bob["pool"]
    assert sum(ann["pool"].values()) == 2 + 9 + 60 + 3 + 2 * 11
    assert table.call("GET", "pool", ["p1"]).json() == ann
    for seats, route in ((["p1"], "pool?seat=p2"), ([], "pool")):
        assert refusal(table.call("GET", route, seats)) == (403, "That is not your seat.")
    assert server.http.delete(table.path, headers=table.headers(["p1"])).status_code == 403

    other = next(one for one in ("ttt-aragorn", "ttt-theoden") if one != ann["starter"])
    status, why = refusal(table.call("PUT", "deck", ["p1"], deck=other))
    assert (status, why.partition(":")[0]) == (422, "The deck has more of these than your pool")
    assert (
        "60" in refusal(table.call("PUT", "deck", ["p1"], deck=ann["deck"] | {"draw_deck": {}}))[1]
    )
    decks = [built(server, ann), built(server, bob)]
    assert table.call("PUT", "deck", ["p1"], deck=decks[0]).status_code == 204
    shown = table.get(["p2"])
    assert (shown["sealed"]["terms"], shown["sealed"]["building"]) == (TERMS, ["p2"])
    assert (shown["clock"]["running"], shown["awaits_players"]) == (None, True)
    assert "draw_deck" not in json.dumps(shown["sealed"] | shown["options"])
    assert refusal(table.post("any")) == (422, "This game begins when every deck is handed in.")
    assert refusal(table.call("POST", "start", ["p1"]))[0] == 409

    assert table.call("PUT", "deck", ["p2"], deck=decks[1]).status_code == 204
    begun = table.after_bots()
    assert begun["clock"]["running"] == begun["waiting_for"]
    table.choose(begun["decision"]["options"][0]["key"])
    assert table.record().json()["options"]["decks"][:2] == decks
    assert refusal(table.call("PUT", "deck", ["p1"], deck=ann["starter"]))[0] == 409


def test_a_player_who_never_builds_plays_the_starter_and_a_rematch_deals_again(server):
    clock = {"kind": "days", "days": 1e-9}
    table = server.table("tcg", {"p1": "human", "p2": "human"}, clock=clock, **SEALED)
    pools = [table.call("GET", f"pool?seat={seat}").json() for seat in ("p1", "p2")]
    deck = built(server, pools[0])
    table.call("PUT", "deck?seat=p1", deck=deck)
    assert table.call("POST", "start").status_code == 204
    assert table.record().json()["options"]["decks"] == [deck, pools[1]["starter"]]
    table.call("POST", "resign")
    again = RemoteTable(server, **table.call("POST", "rematch").json())
    assert again.get()["sealed"]["building"] == ["p1", "p2"]
    assert again.call("GET", "pool").json()["pool"] not in [one["pool"] for one in pools]
    for body, cause in (
        ({"game": "wotr", "seats": {"free": "human", "shadow": "human"}}, "has no decks"),
        ({"options": {"format": "fellowship_block"}}, "set 4 has no starter"),
        ({"options": {"decks": "ttt-theoden"}}, "takes no position and no decks"),
        (SEALED | {"sealed": TERMS | {"seed": 1}}, "seed: no such field"),
    ):
        usual = {"game": "tcg", "seats": {"p1": "human", "p2": "human"}, "sealed": TERMS}
        assert cause in refusal(server.http.post("/api/tables", json=usual | body))[1]


def test_a_sealed_tournament_and_an_accounts_decks_and_packs_outlast_a_restore(
    database_url, start_server, tmp_path
):
    server = start_server("--db", database_url)
    club = Club(server, 2, "match", game="tcg", **SEALED)
    ann, bob = club.names
    assert refusal(club.join(bob, brings="ttt-theoden"))[0] == 422
    assert refusal(club.call(bob, "GET", "/pool"))[0] == 409
    assert refusal(club.call(ann, "POST", "/start")) == (409, "Deal the pools first.")
    assert club.call(bob, "POST", "/pools").status_code == 403
    assert club.call(ann, "POST", "/pools").json()["sealed"]["building"] == [1, 2]
    for again in (club.call(ann, "POST", "/pools"), club.join(bob), club.call(ann, "DELETE")):
        assert again.status_code == 409
    pools = [club.call(name, "GET", "/pool").json() for name in club.names]
    assert pools[0]["pool"] != pools[1]["pool"]
    deck = built(server, pools[0])
    assert club.call(ann, "PUT", "/deck", deck="eof-faramir").status_code == 422
    assert club.call(ann, "PUT", "/deck", deck=deck).status_code == 204
    assert "draw_deck" not in club.call(bob, "GET").text
    table = server.table("tcg", {"p1": "human", "p2": "random"}, **SEALED)
    at_table = table.call("GET", "pool").json()

    def kept(name, method, route, **body):
        address = f"/api/account/{route}"
        return server.visitor.request(
            method, address, json=body or None, headers=club.headers(name)
        )

    def save(name, title, route="decks/one", **more):
        content = {"name": title, "format": "starter", "deck": deck}
        return kept(name, "PUT", route, game="tcg", content=content, **more)

    first = save(ann, "First").json()["revision"]
    with ThreadPoolExecutor(4) as threads:
        raced = [*threads.map(lambda n: save(ann, f"<{n}>", replaces=[first]), range(4))]
    assert sorted(one.status_code for one in raced) == [200, 409, 409, 409]
    assert kept(ann, "DELETE", "decks/one", replaces=[first]).status_code == 409
    for foreign in (
        kept(bob, "GET", "decks/one"),
        save(bob, "Mine"),
        kept(bob, "DELETE", "decks/one", replaces=[]),
    ):
        assert refusal(foreign) == (403, "That deck is another person’s.")
    assert (kept(bob, "GET", "decks").json(), kept(None, "GET", "decks").status_code) == ([], 401)
    unknown = {"name": "", "format": "starter", "deck": with_card(pools[0], "9X9", 1)}
    assert "9X9" in refusal(kept(ann, "PUT", "decks/two", game="tcg", content=unknown))[1]
    pack = {"game": "wotr", "name": "House", "cards": {"the-red-arrow": {"icon": "army"}}}
    for n in range(31):
        answer = kept(ann, "PUT", f"packs/p{n}", game="wotr", content={"name": "H", "pack": pack})
    assert refusal(answer) == (422, "An account keeps at most 30 packs. Delete one first.")
    large = {"name": "", "format": "starter", "deck": deck, "lines": [{"text": "x" * 62_000}]}
    for n in range(34):
        answer = kept(bob, "PUT", f"decks/d{n}", game="tcg", content=large)
    assert "2 MiB" in refusal(answer)[1]
    before = [kept(ann, "GET", kind).json() for kind in ("decks", "packs")]
    assert [len(one) for one in before] == [1, 30]

    server.kill()
    backup.back_up(database_url, tmp_path / "backup.db")
    with open_database(database_url).begin() as db:
        for name in ("tournaments", "tables", "accounts"):
            db.execute(schema.metadata.tables[name].delete())
    db.engine.dispose()
    backup.restore(database_url, tmp_path / "backup.db")
    server.start("--db", database_url)
    assert [kept(ann, "GET", kind).json() for kind in ("decks", "packs")] == before
    assert table.call("GET", "pool").json() == at_table
    assert club.call(bob, "GET", "/pool").json() == pools[1]
    exported = json.loads(
        zipfile.ZipFile(io.BytesIO(kept(ann, "GET", "export").content)).read("account.json")
    )
    assert len(exported["belongings"]) == 31
    assert exported["tournaments_entered"][0]["pool"]["pool"] == pools[0]["pool"]
    [game] = club.begin()["pairings"]
    assert club.call(ann, "PUT", "/deck", deck=deck).status_code == 409
    club.resign(game)
    played = server.http.get(f"/api/tables/{game['table']}/record").json()["options"]["decks"]
    assert played == [{1: deck, 2: pools[1]["starter"]}[game[who]] for who in ("first", "second")]
