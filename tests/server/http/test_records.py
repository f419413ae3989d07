"""Replays, forks, uploads and reports."""

import json

import pytest

import ringtable
from tests.support.matches import resealed
from tests.support.server import RemoteTable

HUMANS = {"hare": "human", "tortoise": "human"}


@pytest.fixture
def table(toy_server):
    position = {"chance": {"deck": ["elder", "acorn"], "die": [3]}}
    made = toy_server.table("toy", HUMANS, position=position)
    for key in ("draw", "draw", "roll"):
        made.choose(key)
    return made


def upload(server, content):
    return server.http.post("/api/records", content=content)


def test_the_time_line_gives_each_moment_as_the_seat_knew_it(table):
    line = table.call("GET", "history", ["hare"]).json()
    assert (line["events_before"], line["turns"]) == (
        [0, 1, 2, 3],
        [{"turn": 1, "moment": 0}, {"turn": 2, "moment": 2}],
    )
    assert "acorn" not in str(line)
    views = [table.call("GET", f"history/{n}", ["hare"]).json()["view"] for n in range(4)]
    assert [(view["hand"], view["paces"]["hare"]) for view in views] == [
        ([], 0),
        (["elder"], 0),
        (["elder"], 0),
        (["elder"], 3),
    ]
    assert table.call("GET", "history/4").status_code == 404
    assert [table.get([seat])["last_acted"] for seat in HUMANS] == [2, 1]


@pytest.mark.parametrize("route", ["history", "history/2", "report"])
@pytest.mark.parametrize("seat", ["tortoise", "all"])
def test_other_views_open_only_when_the_game_is_over(table, route, seat):
    assert table.call("GET", f"{route}?seat={seat}", ["hare"]).status_code == 403
    table.call("POST", "resign", ["hare"])
    assert table.call("GET", f"{route}?seat={seat}", []).status_code == 200
    assert "acorn" in table.call("GET", f"history?seat={seat}", []).text


def test_a_finished_game_can_be_played_on_from_a_moment(table):
    body = {"moment": 2, "seats": {"hare": "human", "tortoise": "resting"}}
    assert table.call("POST", "fork", **body).status_code == 403
    table.call("POST", "resign", ["hare"])
    assert table.call("POST", "fork", **body | {"moment": 9}).status_code == 422
    fork = RemoteTable(table.server, **table.call("POST", "fork", [], **body).json())
    found = fork.choose("play", "card:elder", since=0)
    assert [event["kind"] for event in found["events"]] == ["drew", "drew", "played", "moved"]
    assert (found["view"]["paces"]["hare"], found["arranged"]) == (5, True)
    assert table.get()["result"]["reason"] == "resigned"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_downloaded_record_can_be_uploaded_and_played_on(table, encoding):
    copy = RemoteTable(
        table.server, **upload(table.server, table.record().text.encode(encoding)).json()
    )
    assert copy.get(since=0)["events"] == table.get(since=0)["events"]
    assert copy.choose("play", "card:acorn")["view"]["paces"] == {"hare": 3, "tortoise": 1}


def with_first_step(record, **change):
    return resealed({**record, "steps": [record["steps"][0] | change, *record["steps"][1:]]})


@pytest.mark.parametrize(
    ("spoil", "status", "cause"),
    [
        (lambda record: json.dumps(record)[:-9], 422, "bad JSON"),
        (lambda record: json.dumps(record | {"veiled": {"hare": 1}}), 422, "checksum"),
        (lambda record: json.dumps(with_first_step(record, state={})), 422, "damaged"),
        (
            lambda record: json.dumps(with_first_step(record, events=[{"kind": "x", "data": {}}])),
            422,
            "damaged",
        ),
        (lambda record: "[" * 200_000, 422, "nested 32 deep"),
        (lambda record: ("[" * 200_000).encode("utf-16"), 422, "nested 32 deep"),
        (lambda record: " " * 17_000_000, 413, "at most"),
    ],
)
def test_a_bad_upload_is_refused_with_its_cause(table, spoil, status, cause):
    answer = upload(table.server, spoil(table.record().json()))
    assert (answer.status_code, cause in answer.json()["detail"]) == (status, True)


def test_a_report_in_mid_battle_reproduces_the_position_without_the_other_hand(toy_server):
    position = {
        "dice": {"shadow": ["army"]},
        "at_war": ["sauron"],
        "armies": {"north-ithilien": "sauron 5r"},
        "hands": {"free": ["athelas"], "shadow": ["monsters-roused", "orc-patrol"]},
    }
    table = toy_server.table("wotr", {"free": "human", "shadow": "human"}, position=position)
    table.choose("die:army", "army:north-ithilien", "attack:osgiliath", "card:monsters-roused")
    files = [table.call("GET", "report?note=Odd", ["free"]).json() for _ in range(20)]
    assert (files[0]["report"], files[0]["chance"]) == ({"seat": "free", "note": "Odd"}, None)
    matches = [ringtable.load(file) for file in files]
    assert all(match.view("free") == table.get(["free"])["view"] for match in matches)
    views = [match.view("shadow") for match in matches]
    # Each report has other made-up cards, so the real ones turn up no more than any.
    assert len({view["battle"]["sides"]["shadow"]["card"] for view in views}) > 4
    assert len({view["sides"]["shadow"]["hand"][0] for view in views}) > 4


def test_a_record_is_looked_at_and_opened_with_a_seating(toy_server):
    record = toy_server.table("toy", {"hare": "human", "tortoise": "human"}).record().content

    def send(**params):
        return toy_server.http.post("/api/records", content=record, params=params)

    assert send(preview=True).json() == {
        "game": "toy",
        "seats": {"hare": {"name": "Hare"}, "tortoise": {"name": "Tortoise"}},
        "waiting_for": "hare",
    }
    opened = send(seating='{"seats": {"hare": "human", "tortoise": "random"}}').json()
    assert list(opened["tokens"]) == ["hare"]
    for wrong in ("{", "[]", '{"seats": {"hare": "human"}}', '{"seats": {}, "name": "\\u0000"}'):
        assert send(seating=wrong).status_code == 422
