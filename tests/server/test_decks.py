"""From a player's file to a table with that deck."""

from pathlib import Path

import pytest

FILE = (Path(__file__).parents[1] / "fixtures/decks/lackey.dek").read_bytes()


def test_an_uploaded_deck_plays_and_only_its_owner_is_told_of_it(server):
    report = server.http.post("/api/decks", content=FILE).json()
    options = {"decks": [report, "fotr-aragorn"]}
    table = server.table("tcg", {"p1": "human", "p2": "human"}, options=options)
    assert table.get(["p2"])["options"] == {"players": 2, "format": "fellowship_block"}
    rivals = server.http.get(table.path, headers=table.headers(["p2"]), params={"since": 0}).text
    assert "2P121" in report["draw_deck"]
    assert "2P121" not in rivals


def test_an_unfinished_deck_gets_its_faults_in_the_callers_language(server):
    draft = {"sites": [], "draw_deck": {}}
    answer = server.http.post("/api/decks/check", json=draft, headers={"Accept-Language": "cs"})
    assert answer.json()["faults"][0]["kind"] == "no_ring_bearer"
    assert "must be" not in answer.json()["faults"][0]["text"]


def test_a_sealed_pool_is_dealt(server):
    dealt = server.http.get("/api/decks/sealed?starter=ttt-theoden&boosters=2").json()
    assert [len(booster) for booster in dealt["boosters"]] == [11, 11]


@pytest.mark.parametrize(
    ("method", "address", "content", "status", "cause"),
    [
        ("POST", "/api/decks", b"x" * (2**20 + 1), 413, "1048576"),
        ("POST", "/api/decks", b"\0\1\2", 422, "not text"),
        ("POST", "/api/decks?format=x", FILE, 422, "format"),
        ("POST", "/api/decks?game=wotr", FILE, 422, "no decks"),
        ("GET", "/api/decks/sealed?starter=ttt-theoden&boosters=99", None, 422, "0 to 12"),
    ],
    ids=range(5),
)
def test_a_bad_request_is_refused_with_the_cause(server, method, address, content, status, cause):
    answer = server.http.request(method, address, content=content)
    assert (answer.status_code, cause in answer.json()["detail"]) == (status, True), answer.text
