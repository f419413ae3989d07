"""Invitations, the lobby, presence, chat, standing orders, resigning and rematches."""

import pytest

from tests.support.server import RemoteTable, bearer, frame_where, next_frame

HUMANS = {"hare": "human", "tortoise": "human"}
ONE_OPEN = {"hare": "human", "tortoise": "open"}


def lobby(server):
    return [table["id"] for table in server.http.get("/api/lobby").json()]


def test_an_invitation_and_a_name_take_the_open_seat_once(toy_server):
    table = toy_server.table("toy", ONE_OPEN, name="Sam")
    assert list(table.tokens) == ["hare"]
    assert table.sit().status_code == 422
    assert table.sit(name="<b>Rosie</b>").status_code == 201
    assert table.sit(name="Ted").status_code == 409
    seats = table.get([])["seats"]
    assert [(s["sitter"], s["open"]) for s in seats.values()] == [
        ("Sam", False),
        ("<b>Rosie</b>", False),
    ]
    table.choose("rest", seats=["hare"])
    assert table.choose("rest", seats=["tortoise"])["version"] == 2


def test_an_invitation_is_needed_is_for_one_table_and_holds_no_seat(toy_server):
    table, other = toy_server.table("toy", ONE_OPEN), toy_server.table("toy", ONE_OPEN)
    body = {"version": 0, "keys": ["rest"]}
    as_guest = toy_server.http.post(
        f"{table.path}/choices", json=body, headers=bearer(table.invitation)
    )
    assert as_guest.status_code == 403
    for table.invitation in ("", other.invitation):
        assert table.sit(name="Ted").status_code == 403
    assert table.call("POST", "invitations", []).status_code == 403
    table.invitation = table.call("POST", "invitations").json()["invitation"]
    assert table.sit(name="Ted").status_code == 201


def test_the_host_cannot_read_or_take_the_seat_that_waits_for_a_friend(toy_server):
    table = toy_server.table("toy", ONE_OPEN)
    assert table.record().status_code == 403
    table.sit(name="Rosie")
    assert list(toy_server.http.post(f"{table.path}/tokens").json()["tokens"]) == ["hare"]
    assert toy_server.http.delete(table.path, headers=table.headers(["hare"])).status_code == 403


def test_a_listed_table_is_in_the_lobby_until_anyone_fills_it(toy_server):
    listed = toy_server.table("toy", ONE_OPEN, visibility="listed")
    unlisted = toy_server.table("toy", ONE_OPEN)
    assert (listed.id in lobby(toy_server), unlisted.id in lobby(toy_server)) == (True, False)
    listed.invitation = ""
    assert listed.sit(name="Ted").status_code == 201
    assert listed.id not in lobby(toy_server)


@pytest.mark.parametrize(
    "route", ["", "/history", "/history/0", "/report", "/reference", "/record"]
)
def test_a_private_table_is_closed_to_strangers(toy_server, route):
    table = toy_server.table("toy", HUMANS, visibility="private")
    invitation = table.call("POST", "invitations").json()["invitation"]
    refused = toy_server.visitor.get(table.path + route)
    assert (refused.status_code, refused.json()["detail"]) == (403, "This game is private.")
    invited = toy_server.visitor.get(table.path + route, headers=bearer(invitation))
    assert invited.status_code == (403 if route == "/record" else 200)


def test_presence_follows_the_sockets(toy_server):
    table = toy_server.table("toy", HUMANS)
    with table.live(["hare"], "?chat=0") as hare:
        assert next_frame(hare)["present"] == ["hare"]
        with table.live(["tortoise"]), table.live([]):
            frame_where(hare, lambda f: (f["present"], f["watchers"]) == (["hare", "tortoise"], 1))
        assert (
            frame_where(hare, lambda f: f["present"] == ["hare"] and not f["watchers"])["version"]
            == 0
        )


def test_chat_reaches_the_players_once_and_no_spectator_and_makes_no_choice_stale(toy_server):
    table = toy_server.table("toy", HUMANS)
    with table.live(["tortoise"], "?chat=0") as tortoise:
        for n, text in enumerate(["<script>alert(1)</script>", "Dobrý den 🙂"]):
            assert table.call("POST", "chat", ["hare"], text=text).status_code == 204
            [said] = frame_where(tortoise, lambda frame: frame["chat"])["chat"]
            assert (said["n"], said["seat"], said["text"]) == (n, "hare", text)
    assert table.call("POST", "chat", [], text="Hello").status_code == 403
    assert table.get([], chat=0)["chat"] == []
    assert [said["n"] for said in table.get(["hare"], chat=1)["chat"]] == [1]
    assert table.choose("rest", version=0)["version"] == 1


@pytest.mark.parametrize("text", ["", " \n", "a\0b", "\u202eevil", "x" * 501])
def test_chat_that_is_empty_long_or_has_control_characters_is_refused(toy_server, text):
    assert toy_server.table("toy", HUMANS).call("POST", "chat", text=text).status_code == 422


def attack_on_lorien(server):
    position = {
        "dice": {"shadow": ["army"], "free": ["event"]},
        "to_act": "shadow",
        "at_war": ["sauron"],
        "armies": {"dimrill-dale": "sauron 5r"},
        "hands": {"free": ["athelas"]},
    }
    return server.table("wotr", {"free": "human", "shadow": "human"}, position=position)


def test_a_standing_order_answers_in_the_opponents_own_request_and_stays_private(toy_server):
    table = attack_on_lorien(toy_server)
    assert table.call("PUT", "settings", ["free"], orders=["withdraw"]).status_code == 200
    answer = table.choose("die:army", "army:dimrill-dale", "attack:lorien", seats=["shadow"])
    assert answer["decision"]["kind"] == "advance"
    assert "withdraw" not in str(answer["settings"])


def test_a_standing_order_given_while_asked_is_followed_at_once(toy_server):
    table = attack_on_lorien(toy_server)
    table.choose("die:army", "army:dimrill-dale", "attack:lorien", "field")
    assert [option["key"] for option in table.get()["decision"]["options"]] == ["none"]
    table.call("PUT", "settings", ["free"], orders=["no-card-to-play"])
    assert "combat-roll" in [event["kind"] for event in table.get(since=0)["events"]]


def test_an_unknown_standing_order_is_refused_and_each_known_one_says_what_it_gives_away(
    toy_server,
):
    refused = attack_on_lorien(toy_server).call("PUT", "settings", ["free"], orders=["win"])
    assert (refused.status_code, "no-card-to-play" in refused.text) == (422, True)
    [wotr] = [game for game in toy_server.http.get("/api/games").json() if game["id"] == "wotr"]
    assert "none of your cards fits" in wotr["orders"]["no-card-to-play"]["gives_away"]


def test_a_player_may_resign_out_of_turn_and_only_their_own_seat(toy_server):
    table = toy_server.table("toy", HUMANS)
    assert table.call("POST", "resign", []).status_code == 403
    assert table.call("POST", "resign?seat=hare", ["tortoise"]).status_code == 403
    result = table.call("POST", "resign", ["tortoise"]).json()["result"]
    assert result == {
        "winners": ["hare"],
        "reason": "resigned",
        "text": "Won by resignation: Hare.",
    }
    assert table.get(since=0)["events"][-1]["text"] == "Tortoise resigned."
    assert table.post("roll").status_code == table.call("POST", "resign").status_code == 422


def test_a_rematch_changes_sides_and_is_one_table_for_both(toy_server):
    table = toy_server.table("toy", ONE_OPEN, name="Sam", options={"goal": 9})
    table.sit(name="Rosie")
    assert table.call("POST", "rematch", ["hare"]).status_code == 422
    table.call("POST", "resign", ["hare"])
    sam, rosie = [table.call("POST", "rematch", [seat]).json() for seat in ("hare", "tortoise")]
    assert sam["id"] == rosie["id"] == table.get()["rematch"]
    assert (list(sam["tokens"]), list(rosie["tokens"])) == (["tortoise"], ["hare"])
    again = RemoteTable(toy_server, sam["id"], sam["tokens"] | rosie["tokens"]).get()
    assert [seat["sitter"] for seat in again["seats"].values()] == ["Rosie", "Sam"]
    assert (again["options"]["goal"], again["result"]) == (9, None)


def test_a_rematch_against_a_bot_gives_the_bot_the_other_side(toy_server):
    table = toy_server.table("toy", {"hare": "human", "tortoise": "resting"})
    table.call("POST", "resign")
    again = RemoteTable(toy_server, **table.call("POST", "rematch").json())
    assert again.after_bots()["decision"]["seat"] == "tortoise"
