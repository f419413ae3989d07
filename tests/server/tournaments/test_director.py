"""Tournaments and challenges on a running server."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from ringtable.server.store import backup
from tests.support.mail import open_inbox
from tests.support.server import Server, bearer, eventually
from tests.support.tournaments import Club


def refusal(answer):
    return answer.status_code, answer.json()["detail"]


def test_a_match_is_two_games_with_the_sides_changed_that_both_players_find(toy_server):
    club = Club(toy_server, 2, "match", rated=True, clock={"kind": "days", "days": 2})
    [first] = club.begin()["pairings"]
    for name in club.names:
        [listed] = toy_server.visitor.get("/api/tables", headers=club.headers(name)).json()
        assert (listed["id"], len(listed["held"]), listed["rated"]) == (first["table"], 1, True)
        assert (listed["clock"]["running"], f"/api/tournaments/{listed['tournament']}") == (
            "hare",
            club.path,
        )
    club.resign(first)
    _, second = club.once(lambda shown: len(shown["pairings"]) == 2)["pairings"]
    assert (second["first"], second["second"]) == (first["second"], first["first"])
    club.resign(second, "first")
    over = club.once(lambda shown: shown["status"] == "finished")
    assert [(one["number"], one["points"]) for one in over["standings"]] == [
        (first["first"], 2),
        (first["second"], 0),
    ]
    assert {one["reason"] for one in over["pairings"]} == {"resigned"}


def test_a_game_lost_on_time_counts_and_has_no_hints(toy_server):
    club = Club(toy_server, 2, "knockout", clock={"kind": "live", "minutes": 0.02})
    [game] = club.begin()["pairings"]
    hint = toy_server.http.get(
        f"/api/tables/{game['table']}/hint", headers=club.headers(club.name_of(game["first"]))
    )
    assert refusal(hint) == (403, "A tournament’s game has no hints.")
    [game] = club.once(lambda shown: shown["status"] == "finished")["pairings"]
    assert (game["result"], game["reason"]) == ("second", "out-of-time")


def test_only_the_link_lets_one_in_and_only_until_it_begins(toy_server):
    club = Club(toy_server, 3, "match", join=False)
    ann, bob, cat = club.names
    assert club.join(None).status_code == 401
    assert refusal(club.join(bob, invitation="guess")) == (
        403,
        "Joining this tournament needs its invitation link.",
    )
    assert club.read(bob)["invitation"] is None
    assert club.join(ann, invitation="").status_code == 201
    assert refusal(club.call(ann, "POST", "/start")) == (
        409,
        "This tournament needs at least 2 players.",
    )
    assert len(club.join(bob).json()["standings"]) == len(club.join(bob).json()["standings"]) == 2
    assert refusal(club.join(cat)) == (409, "This tournament is full: it takes 2 players.")
    assert len(club.call(bob, "DELETE", "/entrants/2").json()["standings"]) == 1
    club.join(cat)
    club.begin()
    for late in (club.join(bob), club.call(ann, "POST", "/start"), club.call(ann, "DELETE")):
        assert refusal(late) == (409, "This tournament has begun.")


def test_only_the_organiser_begins_corrects_and_withdraws_others(toy_server):
    club = Club(toy_server, 2, "match")
    other, only = club.names[1], (403, "Only the tournament’s organiser may do that.")
    assert (
        refusal(club.call(other, "POST", "/start")) == refusal(club.call(other, "DELETE")) == only
    )
    club.begin()
    assert refusal(club.call(other, "PUT", "/pairings/0", result="draw", note="So.")) == only
    assert refusal(club.call(other, "DELETE", "/entrants/1")) == only
    assert club.call(None, "PUT", "/pairings/0", result="draw", note="So.").status_code == 401
    assert (
        club.call(club.organiser, "PUT", "/pairings/0", result="draw", note=" ").status_code == 422
    )
    assert (
        club.call(club.organiser, "PUT", "/pairings/7", result="draw", note="So.").status_code
        == 404
    )
    assert club.read()["pairings"][0]["result"] is None


def test_a_correction_is_public_and_outlasts_the_games_own_end(toy_server):
    club = Club(toy_server, 2, "match")
    [game] = club.begin()["pairings"]
    club.call(club.organiser, "PUT", "/pairings/0", result="draw", note="Agreed by both.")
    club.resign(game)
    club.resign(club.read()["pairings"][1])
    over = club.once(lambda shown: shown["status"] == "finished")
    assert [one["points"] for one in over["standings"]] == [1.5, 0.5]
    [correction] = over["corrections"]
    assert (correction["was"], correction["result"], correction["note"]) == (
        None,
        "draw",
        "Agreed by both.",
    )


def test_who_withdraws_resigns_and_forfeits_the_rest(toy_server):
    club = Club(toy_server, 3, "round-robin")
    game, bye = club.begin()["pairings"]
    assert (bye["second"], bye["reason"]) == (None, "bye")
    shown = club.call(club.name_of(game["first"]), "DELETE", f"/entrants/{game['first']}").json()
    assert toy_server.http.get(f"/api/tables/{game['table']}").json()["result"]["winners"] == [
        "tortoise"
    ]
    club.resign(next(one for one in shown["pairings"] if one["result"] is None))
    over = club.once(lambda shown: shown["status"] == "finished")
    assert [(one["points"], one["withdrawn"]) for one in over["standings"]] == [
        (2, False),
        (1, False),
        (0, True),
    ]
    assert sorted(one["reason"] for one in over["pairings"] if one["second"]) == [
        "resigned",
        "withdrawal",
        "withdrawal",
    ]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"game": "wotr", "options": {"players": 4}}, "for two players"),
        ({"game": "wotr", "options": {"council": True}}, "needs lords"),
        ({"game": "chess"}, "no game"),
        ({"system": "match", "rounds": 3}, "Only a Swiss"),
        ({"name": " "}, "must not be empty"),
    ],
)
def test_a_tournament_that_cannot_be_played_is_refused(server, body, cause):
    session = server.account(f"Organiser {cause}")
    body = {"name": "Cup", "system": "swiss", "game": "wotr", **body}
    answer = server.http.post("/api/tournaments", json=body, headers=bearer(session))
    assert answer.status_code == 422
    assert cause in answer.json()["detail"]


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("wotr", {"lords": True}),
        ("five-armies", {}),
        ("cardgame", {"scenario": "duel", "players": 2}),
    ],
)
def test_every_board_game_has_tournaments(server, game, options):
    [pairing] = Club(server, 2, "match", game, options=options).begin()["pairings"]
    table = server.http.get(f"/api/tables/{pairing['table']}").json()
    assert (table["game"], table["options"].items() >= options.items()) == (game, True)


def test_decks_are_checked_on_joining_kept_secret_and_played_with(server):
    club = Club(server, 2, "match", "tcg", join=False, options={"format": "fellowship_block"})
    starters = server.http.get("/api/games/tcg/reference").json()["starters"]
    decks = [name for name, one in starters.items() if "fellowship_block" in one["formats"]]
    assert refusal(club.join(club.names[1])) == (422, "Bring a deck to this tournament.")
    assert club.join(club.names[1], brings="no-such-deck").status_code == 422
    for name, deck in zip(club.names, decks[-2:], strict=True):
        assert club.join(name, brings=deck).status_code == 201
    shown = club.begin()
    assert not any(deck in str(shown) for deck in decks)
    club.resign(shown["pairings"][0])
    record = server.http.get(f"/api/tables/{shown['pairings'][0]['table']}/record").json()
    assert record["options"]["decks"][shown["pairings"][0]["first"] - 1] == decks[-2]


def test_two_servers_pair_a_round_once_and_it_survives_a_restart_and_a_backup(
    start_server, database_url, tmp_path, plugin_path
):
    one = start_server("--db", database_url)
    (tmp_path / "other").mkdir()
    with Server(tmp_path / "other", plugin_path, arguments=("--db", database_url)) as other:
        club = Club(one, 4)
        with ThreadPoolExecutor() as pool:
            headers = club.headers(club.organiser)
            starts = pool.map(
                lambda at: at.http.post(f"{club.path}/start", headers=headers), (one, other)
            )
        assert sorted(answer.status_code for answer in starts) == [200, 409]
        for pairing, loser in zip(club.read()["pairings"], ("first", "second"), strict=True):
            club.resign(pairing, loser)
        club.once(lambda shown: len(shown["pairings"]) > 2)
    one.kill()
    one.start()
    shown = club.read()
    assert [pairing["round"] for pairing in shown["pairings"]] == [1, 1, 2, 2]
    assert len(one.visitor.get("/api/tables", headers=headers).json()) == 2
    backup.back_up(database_url, tmp_path / "backup.db")
    one.kill()
    backup.restore(restored := f"sqlite:///{tmp_path / 'restored.db'}", tmp_path / "backup.db")
    club.server = start_server("--db", restored)
    assert club.read() == shown
    for pairing in shown["pairings"][2:]:
        club.resign(pairing)
    assert club.once(lambda shown: shown["status"] == "finished")["standings"][0]["points"] == 2


def test_players_are_told_by_mail_once_a_round_and_at_the_end(start_server):
    with open_inbox() as inbox:
        server = start_server(*inbox.arguments, "--public-url", "https://table.example")
        club = Club(server, 2, "knockout")
        for address in club.addresses.values():
            inbox.confirm(server, address)
        [game] = club.begin()["pairings"]
        club.resign(game)
        eventually(lambda: sum("is over" in mail["Subject"] for mail in inbox) == 2)
    winner, loser = club.name_of(game["first"]), club.name_of(game["second"])
    told = [mail for mail in inbox.to(club.addresses[loser]) if "Cup" in mail["Subject"]]
    assert [mail["Subject"] for mail in told] == [
        f"The <b>Cup</b>, round 1: your game against {winner} has begun.",
        "The <b>Cup</b> is over. Your place: 2.",
    ]
    assert f"https://table.example/tables/{game['table']}" in told[0].get_content()


def challenge(server, session, name, **body):
    body = {
        "game": "toy",
        "seats": {"hare": "human", "tortoise": "open"},
        "challenge": {"tortoise": name},
        **body,
    }
    return server.http.post("/api/tables", json=body, headers=bearer(*filter(None, [session])))


def test_a_challenge_shows_in_my_games_and_is_that_players_alone(toy_server):
    ann, bob, cat = [toy_server.account(f"{name} the challenger") for name in ("Ann", "Böb", "Cat")]
    made = challenge(toy_server, ann, "bob the CHALLENGER", visibility="private").json()
    path, get = f"/api/tables/{made['id']}", toy_server.visitor.get
    [listed] = get("/api/tables", headers=bearer(bob)).json()
    assert (listed["held"], listed["seats"]["tortoise"]["challenged"]) == ([], "Böb the challenger")
    assert get(path, headers=bearer(cat)).status_code == 403
    assert get(path, headers=bearer(bob)).json()["seat"] is None
    sit = toy_server.visitor.post
    assert sit(f"{path}/seats", json={}, headers=bearer(cat, made["invitation"])).status_code == 409
    assert [*sit(f"{path}/seats", json={}, headers=bearer(bob)).json()["tokens"]] == ["tortoise"]


def test_a_declined_challenge_leaves_the_seat_to_an_invitation(toy_server):
    ann, bob = [toy_server.account(f"{name} the decliner") for name in ("Ann", "Bob")]
    made = challenge(toy_server, ann, "Bob the decliner").json()
    path, visitor = f"/api/tables/{made['id']}", toy_server.visitor
    assert visitor.delete(f"{path}/challenge", headers=bearer(ann)).status_code == 404
    assert visitor.delete(f"{path}/challenge", headers=bearer(bob)).status_code == 204
    assert visitor.get("/api/tables", headers=bearer(bob)).json() == []
    assert visitor.get(path).json()["seats"]["tortoise"]["declined"]
    assert visitor.post(
        f"{path}/seats", json={"name": "Cat"}, headers=bearer(made["invitation"])
    ).is_success
    assert refusal(challenge(toy_server, ann, "Nobody")) == (
        404,
        "No account here is named “Nobody”.",
    )
    assert challenge(toy_server, ann, "Ann the decliner").status_code == 422
    assert challenge(toy_server, None, "Bob the decliner").status_code == 401
