"""From a player's file to a table with that pack."""

from pathlib import Path

import pytest

TEXT = (Path(__file__).parents[2] / "fixtures/packs/wotr-1.yaml").read_text("utf-8")
HUMANS = {"free": "human", "shadow": "human"}
BEACONS = {"dice": {"free": ["muster"], "shadow": ["event"]}, "hands": {"free": ["the-beacons"]}}


def test_a_table_plays_with_an_uploaded_pack_and_keeps_it_over_a_restart(own_server):
    file = TEXT.replace("\n", "\r\n").encode("utf-16")
    answer = own_server.http.post("/api/packs", content=file).json()
    assert (answer["game"], answer["name"]) == ("wotr", "House rules")
    assert "The Beacons: newly added" in answer["summary"]
    table = own_server.table("wotr", HUMANS, options={"pack": answer["pack"]}, position=BEACONS)
    table.choose("die:muster", "card:the-beacons")
    own_server.restart()
    seen = table.get(since=0)
    assert seen["pack"] == "House rules"
    assert any("The Beacons" in event["text"] for event in seen["events"])
    reference = own_server.http.get(f"{table.path}/reference", headers=table.headers()).json()
    assert reference["cards"]["the-beacons"]["origin"] == "pack"
    assert own_server.http.post("/api/records", content=table.record().content).status_code == 201


def test_a_table_of_the_card_game_takes_a_pack(server):
    file = Path(__file__).parents[2] / "fixtures/packs/cardgame-1.yaml"
    answer = server.http.post("/api/packs", content=file.read_bytes()).json()
    table = server.table(answer["game"], HUMANS, options={"pack": answer["pack"]})
    reference = server.http.get(f"{table.path}/reference", headers=table.headers()).json()
    assert reference["cards"]["beregond"]["origin"] == "pack"


def test_the_deepest_pack_that_is_accepted_fits_into_a_request(server):
    accepted = None
    for depth in range(1, 30):
        needs = "{all-of: " * depth + "revealed" + "}" * depth
        text = f"{{game: wotr, cards: {{athelas: {{event: {{does: hide, needs: {needs}}}}}}}}}"
        answer = server.http.post("/api/packs", content=text)
        accepted = answer.json().get("pack", accepted)
    assert "nested over 24 deep" in answer.json()["detail"]
    assert server.table("wotr", HUMANS, options={"pack": accepted}).get()["pack"] == "Unnamed pack"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "this is not a pack"),
        (b"name: x", "lacks game"),
        (b"game: chess", "line 1: game: unknown game 'chess'"),
        (b"game: wotr\nset_up: {bree: north 1l}", "line 2: set_up.bree: a Leader needs a unit"),
        (b'{"game": "wotr", "cards": {"\\ud800": 1}}', "a character that cannot be shown"),
        (b"[" * 100_000, "nested over 24 deep"),
    ],
    ids=range(6),
)
def test_a_bad_pack_gets_422_with_the_cause(server, content, cause):
    answer = server.http.post("/api/packs", content=content)
    assert answer.status_code == 422
    assert cause in answer.json()["detail"]
    assert cause in answer.json()["problems"][0]


def test_a_table_checks_its_pack_too(server):
    body = {"game": "wotr", "seats": HUMANS, "options": {"pack": {"tiles": {"1-a": {"value": 9}}}}}
    answer = server.http.post("/api/tables", json=body)
    assert answer.status_code == 422
    assert "tiles.1-a.value: must be a whole number" in answer.json()["detail"]
