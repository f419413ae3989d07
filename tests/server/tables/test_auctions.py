"""An auction moves people, and all that is theirs, to the seats that they have won."""

import pytest

from tests.support.server import RemoteTable, bearer, frame_where

OTHER = {"free": "shadow", "shadow": "free"}
BIDDING = {"bidding": "dwarven-rings"}


def bid_to_change_seats(table):
    """The first bidder gets the other side for 2. Returns their first seat and the answer."""
    first = table.get([])["waiting_for"]
    table.choose(f"side:{OTHER[first]}", "bid:2", seats=[first])
    return first, table.choose("no-bid", seats=[OTHER[first]], seat=OTHER[first], since=0)


def hands(answer):
    return [side for side, seen in answer["view"]["sides"].items() if seen["hand"]]


def test_tokens_sockets_chat_orders_clocks_ratings_and_the_rematch_follow_the_player(
    start_server, database_url
):
    server = start_server("--db", database_url)
    ann, bob = server.account("Ann"), server.account("Bob")
    terms = {"rated": True, "clock": {"kind": "live", "minutes": 60, "increment": 600}}
    table = server.table("wotr", {"free": "human", "shadow": "open"}, ann, options=BIDDING, **terms)
    table.sit(bob)
    assert [seat["name"] for seat in table.get([])["seats"].values()] == ["Player 1", "Player 2"]
    assert table.get([])["status"] in [f"{name}: bidding for sides…" for name in ("Ann", "Bob")]
    [listed] = server.http.get("/api/tables", headers=bearer(ann)).json()
    assert (listed["sides_open"], listed["seats"]["free"]["name"]) == (True, "Player 1")
    table.call("POST", "chat", ["free"], text="Ann here")
    table.call("PUT", "settings", ["free"], orders=["withdraw"])
    with table.live(["free"], "?seat=free&chat=0&since=0") as socket:
        frame_where(socket, lambda frame: frame["sides_open"])
        first, answer = bid_to_change_seats(table)
        frame = frame_where(socket, lambda frame: not frame["sides_open"])
        assert (frame["seat"], hands(frame), frame["present"]) == ("shadow", *[["shadow"]] * 2)
        assert [(one["seat"], one["text"]) for one in frame["chat"]] == [("shadow", "Ann here")]
    assert (answer["seat"], hands(answer), answer["can_undo"]) == (first, [first], False)
    assert {one["data"]["side"] for one in answer["events"] if one["data"].get("card")} == {first}

    server.restart()
    seen = table.get(["free"])
    assert (seen["held"], hands(seen), list(seen["seats"])) == (["shadow"], ["shadow"], [*OTHER])
    assert [seat["sitter"] for seat in seen["seats"].values()] == ["Bob", "Ann"]
    assert seen["settings"]["shadow"]["orders"] == ["withdraw"]
    assert server.http.get("/api/tables", headers=bearer(ann)).json()[0]["held"] == ["shadow"]
    [line] = [one["text"] for one in answer["events"] if one["kind"] == "sides-decided"]
    assert line.startswith(
        {"free": "Ann plays the Shadow. Bob", "shadow": "Bob plays the F"}[first]
    )
    assert seen["last_acted"] is None
    asking = {"version": seen["version"], "answer": "ask"}
    assert table.call("POST", "takeback", ["free"], **asking).status_code == 422

    assert table.call("POST", "resign", ["shadow"]).json()["result"]["winners"] == ["shadow"]
    assert [one["name"] for one in server.http.get("/api/games/wotr/ratings").json()] == [
        "Ann",
        "Bob",
    ]
    again = RemoteTable(server, **table.call("POST", "rematch", ["free"]).json()).get()
    assert (again["held"], again["sides_open"]) == (["free"], False)
    assert again["view"]["dwarven_rings"] == {first: 2, OTHER[first]: 0}


def test_time_is_the_players_and_not_the_seats(server):
    clock = {"kind": "live", "minutes": 60, "increment": 600}
    terms = {"clock": clock, "position": {"chance": {"first-bidder": ["free"]}}}
    table = server.table("wotr", dict.fromkeys(OTHER, "human"), options=BIDDING, **terms)
    table.choose("side:shadow", "bid:2", seats=["free"])
    # The bidder has handed over once. The other passes, and then begins as the Free Peoples.
    clock = table.choose("no-bid", seats=["shadow"])["clock"]
    assert clock["running"] == "free"
    assert clock["left"] == pytest.approx({"free": 3600, "shadow": 4200}, abs=250)


def test_no_key_is_taken_for_the_seat_that_a_bot_has_just_won(server):
    options = {"bidding": "tokens"}
    position = {"chance": {"first-bidder": ["shadow"]}}
    seats = {"free": "heuristic", "shadow": "human"}
    table = server.table("wotr", seats, options=options, position=position)
    assert table.post("side:free", "bid:unlimited", "done", "hunt:0").status_code == 422
    answer = table.choose("side:free", "bid:unlimited")
    assert (answer["held"], answer["seats"]["shadow"]["player"]) == (["free"], "heuristic")


def test_a_bot_that_passes_makes_no_move_for_the_player(server):
    position = {"chance": {"first-bidder": ["shadow"]}}
    seats = {"free": "heuristic", "shadow": "human"}
    table = server.table("wotr", seats, options=BIDDING, position=position)
    table.choose("side:free", "bid:0")
    asked = table.after_bots()
    assert (asked["seat"], asked["decision"]["kind"]) == ("free", "fellowship")


@pytest.mark.parametrize("ended", ["before", "after"])
def test_a_rematch_gives_each_guest_their_own_seat_whenever_they_ask(server, ended):
    table = server.table("wotr", {"free": "human", "shadow": "open"}, options=BIDDING, name="Ann")
    table.sit(name="Bob")
    if ended == "after":
        bid_to_change_seats(table)
    table.call("POST", "resign", ["free"])
    again = RemoteTable(server, **table.call("POST", "rematch", ["free"]).json())
    again.tokens |= table.call("POST", "rematch", ["shadow"]).json()["tokens"]
    if ended == "before":
        bid_to_change_seats(again)
    seen = RemoteTable(server, **table.call("POST", "rematch", ["free"]).json()).get()
    assert (seen["seat"], seen["seats"]["free"]["sitter"]) == ("free", "Ann")
