"""Taking an action back past a roll, by agreement."""

import pytest

HUMANS = {"hare": "human", "tortoise": "human"}


@pytest.fixture
def table(toy_server):
    made = toy_server.table("toy", HUMANS, position={"chance": {"die": [2, 5, 3]}})
    made.choose("roll")
    made.choose("roll")
    return made


def answer(table, seat, what):
    return table.call("POST", "takeback", [seat], version=table.get()["version"], answer=what)


def test_nothing_is_taken_back_until_the_other_agrees_and_then_the_same_dice_come(table):
    asked = answer(table, "hare", "ask").json()
    assert (asked["takeback"], asked["version"]) == ({"seat": "hare", "waits_for": ["tortoise"]}, 2)
    assert answer(table, "hare", "agree").json()["version"] == 2
    agreed = answer(table, "tortoise", "agree").json()
    assert (agreed["view"]["paces"], agreed["takeback"]) == ({"hare": 0, "tortoise": 0}, None)
    log = table.get(after=2)
    assert (log["events_from"], log["events"][0]["text"]) == (
        0,
        "Hare took back an action, by agreement.",
    )
    assert not log["can_undo"]
    assert table.choose("draw", "rest", "roll", "roll")["view"]["paces"] == {
        "hare": 2,
        "tortoise": 5,
    }


def test_a_refusal_or_a_move_ends_the_asking(table):
    answer(table, "hare", "ask")
    assert answer(table, "tortoise", "refuse").json()["takeback"] is None
    assert answer(table, "tortoise", "agree").status_code == 409
    answer(table, "tortoise", "ask")
    assert table.choose("rest")["takeback"] is None
    assert answer(table, "hare", "agree").status_code == 409


def test_consent_to_one_request_is_not_consent_to_the_next(table):
    answer(table, "hare", "ask")
    assert answer(table, "tortoise", "ask").json()["takeback"] == {
        "seat": "tortoise",
        "waits_for": ["hare"],
    }


def test_a_bot_agrees_at_once_and_a_seat_that_has_not_acted_cannot_ask(toy_server):
    table = toy_server.table("toy", {"hare": "human", "tortoise": "resting"})
    assert answer(table, "hare", "ask").status_code == 422
    rolled = table.choose("roll")["view"]["paces"]["hare"]
    table.after_bots()
    assert answer(table, "hare", "ask").json()["view"]["paces"]["hare"] == 0
    assert table.choose("roll")["view"]["paces"]["hare"] == rolled


def test_a_take_back_survives_a_restart(own_server):
    table = own_server.table("toy", HUMANS)
    rolled = table.choose("rest", "rest", "roll")["view"]["paces"]
    table.call("POST", "takeback?seat=hare", version=1, answer="ask")
    before = table.get(since=0)
    own_server.restart()
    assert table.get(since=0) == before
    assert table.choose("roll")["view"]["paces"] == rolled
