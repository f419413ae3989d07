"""The routes that no move changes."""

import pytest

from tests.support.plugins import write_distribution
from tests.support.server import Server


def test_the_contracts_routes_are_in_the_openapi_document(toy_server):
    table = "/api/tables/{table_id}"
    paths = {"/healthz", "/api/tables", table, f"{table}/choices", f"{table}/record"}
    assert paths <= set(toy_server.http.get("/openapi.json").json()["paths"])


def test_a_game_is_listed_with_its_seats_options_bots_and_pages(toy_server):
    games = {game["id"]: game for game in toy_server.http.get("/api/games").json()}
    assert games["toy"]["seats"] == {"hare": {"name": "Hare"}, "tortoise": {"name": "Tortoise"}}
    assert games["toy"]["options"] == {"players": 2, "goal": 20}
    assert {"random", "heuristic"} <= set(games["toy"]["bots"])
    assert games["toy"]["pages"] == []
    assert games["toy-board"]["pages"] == ["table.js", "lesson.js", "reference.js"]


def test_the_reference_follows_the_options_and_is_not_sent_twice(toy_server):
    answer = toy_server.http.get("/api/games/toy/reference", params={"options": '{"goal": 5}'})
    assert answer.json()["goal"] == 5
    again = toy_server.http.get(answer.url, headers={"If-None-Match": answer.headers["etag"]})
    assert again.status_code == 304


@pytest.mark.parametrize(
    ("game", "options", "status"),
    [("chess", "{}", 404), ("toy", "{", 422), ("toy", "[]", 422), ("toy", '{"moon": 1}', 422)],
)
def test_a_bad_request_for_a_reference_is_refused(toy_server, game, options, status):
    answer = toy_server.http.get(f"/api/games/{game}/reference", params={"options": options})
    assert answer.status_code == status


@pytest.mark.parametrize(
    ("accepted", "query", "code"),
    [("cs-CZ,en;q=0.8", "", "cs"), ("cs;q=0.1,en", "", "en"), ("de", "", "en"), ("en", "cs", "cs")],
)
def test_the_language_is_the_one_asked_for_or_the_best_accepted(toy_server, accepted, query, code):
    answer = toy_server.http.get(
        f"/api/messages?lang={query}", headers={"Accept-Language": accepted}
    )
    assert answer.json()["language"] == code


@pytest.mark.slow
def test_a_game_that_does_not_load_is_left_out(tmp_path, plugin_path):
    broken = write_distribution(tmp_path, "[ringtable.games]\nbroken = no_such_module:GAME\n")
    with Server(tmp_path, (*plugin_path, broken)) as server:
        listed = [game["id"] for game in server.http.get("/api/games").json()]
        answer = server.http.post("/api/tables", json={"game": "broken", "seats": {}})
    assert ("toy" in listed, "broken" in listed, answer.status_code) == (True, False, 422)
    assert "the game broken does not load" in server.log


def test_each_combination_of_a_games_choices_comes_with_its_seats(toy_server):
    games = {game["id"]: game for game in toy_server.http.get("/api/games").json()}
    assert games["toy"]["choices"] == {}
    assert games["wotr"]["choices"]["players"]["values"] == [2, 3, 4]
    three = {"bidding": "none", "lords": False, "council": False, "players": 3, "warriors": True}
    [variant] = [one for one in games["wotr"]["variants"] if one["options"] == three]
    assert list(variant["seats"]) == ["free", "witch-king", "saruman"]
