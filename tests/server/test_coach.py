"""Hints, reviews and the stronger bots over HTTP."""

import pytest

HUMANS = {"hare": "human", "tortoise": "human"}


def test_a_hint_is_for_the_seat_that_is_asked_and_can_be_played(toy_server):
    table = toy_server.table("toy", HUMANS)
    assert [table.call("GET", "hint", seats).status_code for seats in ([], ["tortoise"])] == [
        403
    ] * 2
    hint = table.call("GET", "hint", ["hare"]).json()
    assert hint["version"] == table.get()["version"]
    assert table.choose(*[one["key"] for one in hint["choices"]])["version"] > hint["version"]


def test_a_rated_game_has_no_hints(toy_server):
    seats = {"hare": "human", "tortoise": "open"}
    table = toy_server.table("toy", seats, toy_server.account("Merry"), rated=True)
    table.sit(toy_server.account("Pippin"))
    answer = table.call("GET", "hint")
    assert (answer.status_code, answer.json()["detail"]) == (403, "A rated game has no hints.")


def test_a_review_waits_for_the_end(toy_server):
    table = toy_server.table("toy", HUMANS)
    table.choose("roll")
    assert table.call("GET", "review").status_code == 403
    table.call("POST", "resign", ["hare"])
    sides = table.call("GET", "review").json()["sides"]
    assert {side["id"]: side["chances"][-1] for side in sides} == {"hare": 0, "tortoise": 1}


@pytest.mark.parametrize("level", ["ranger", "wizard"])
def test_a_level_plays_its_seat(toy_server, level):
    table = toy_server.table("toy", {"hare": level, "tortoise": "human"})
    assert table.after_bots()["decision"]["seat"] == "tortoise"
