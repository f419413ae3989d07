"""Ratings, whatever the sizes of the sides."""

import pytest
import sqlalchemy as sa
from alembic import command
from openskill.models import PlackettLuce

from ringtable import new_match
from ringtable.server.store import ratings
from ringtable.server.store.access import Database
from ringtable.server.store.database import open_database
from ringtable.server.store.ratings import Skill, after_game


def shown(skill):
    return 1000 + 40 * (skill.mu - 3 * skill.sigma)


def after_ten_wins_each(sizes):
    teams = [[Skill()] * size for size in sizes]
    for first_wins in [True, False, False, True] * 5:
        teams = after_game(teams, [first_wins, not first_wins])
    return [[shown(skill) for skill in team] for team in teams]


@pytest.mark.parametrize("sizes", [(1, 2), (2, 1), (2, 2), (1, 5)])
def test_even_records_give_even_ratings_with_any_team_sizes(sizes):
    [one], [other] = after_ten_wins_each((1, 1))
    first, second = after_ten_wins_each(sizes)
    assert first + second == pytest.approx([one] * sizes[0] + [other] * sizes[1])
    assert abs(one - other) < 20


def test_players_on_their_own_are_rated_as_openskill_rates_them():
    model, skills = PlackettLuce(), [Skill(30, 4), Skill(22, 7), Skill()]
    expected = model.rate([[model.rating(*skill)] for skill in skills], ranks=[1, 0, 1])
    found = after_game([[skill] for skill in skills], [False, True, False])
    for [skill], [rating] in zip(found, expected, strict=True):
        assert skill == pytest.approx((rating.mu, rating.sigma))


def test_a_strong_partner_makes_a_win_worth_less_and_a_newcomer_moves_most():
    def gains(partner):
        [newcomer, other], _ = after_game([[Skill(), partner], [Skill()]], [True, False])
        return newcomer.mu - 25, other.mu - partner.mu

    assert gains(Skill(15, 3))[0] > gains(Skill(35, 3))[0] > gains(Skill(35, 3))[1] > 0


@pytest.mark.parametrize("loser", [0, 1])
def test_a_rated_game_for_three_is_worth_a_game_for_two(own_server, loser):
    match = new_match("wotr", players=3)
    sides = sorted(match.game.sides(match.options).values(), key=len)
    host, *guests = match.seats
    seats = {host: "human"} | dict.fromkeys(guests, "open")
    session = own_server.account(host)
    table = own_server.table("wotr", seats, session, options={"players": 3}, rated=True)
    for seat in guests:
        table.sit(own_server.account(seat), seat=seat)
    table.call("POST", "resign", sides[loser][:1])
    rows = own_server.http.get("/api/games/wotr/ratings").json()
    expected = {seat: 926.7 if seat in sides[loser] else 1137.5 for seat in seats}
    assert {row["name"]: row["rating"] for row in rows} == pytest.approx(expected, abs=1)


def store_as_released(url, monkeypatch, games_counted):
    """One game for three, won by the lone player, and ratings in which the team was added up."""
    upgrade = command.upgrade
    with monkeypatch.context() as patch:
        patch.setattr(command, "upgrade", lambda config, _: upgrade(config, "0001"))
        engine = open_database(url)
    old, match = sa.MetaData(), new_match("wotr", players=3)
    old.reflect(engine)

    def insert(name, /, **values):
        required = [column for column in old.tables[name].c if not column.nullable]
        blank = {
            c.name: [] if isinstance(c.type, sa.JSON) else c.type.python_type() for c in required
        }
        db.execute(old.tables[name].insert(), blank | values)

    [lone], team = sorted(match.game.sides(match.options).values(), key=len)
    with engine.begin() as db:
        result = {"winners": [lone], "reason": "resigned"}
        insert("tables", id="t", game="wotr", options=match.options, rated=True, result=result)
        for seat in (lone, *team):
            insert("accounts", id=seat, name=seat, plain_name=seat)
            insert("seats", table_id="t", seat=seat, account_id=seat)
            mu = 29 if seat == lone else 21
            insert("ratings", account_id=seat, game="wotr", mu=mu, sigma=8, games=games_counted)
    engine.dispose()


@pytest.mark.parametrize(
    ("games_counted", "expected"), [(1, [1137.5, 926.7, 926.7]), (2, [1200, 880, 880])]
)
def test_stored_ratings_are_worked_out_again_if_all_their_games_are_there(
    database_url, monkeypatch, games_counted, expected
):
    store_as_released(database_url, monkeypatch, games_counted)
    engine = open_database(database_url)
    rows = ratings.best(Database(engine), "wotr", 9)
    [point] = ratings.histories(Database(engine), rows[0]["name"])["wotr"]
    engine.dispose()
    assert (point["games"], point["rating"]) == (games_counted, rows[0]["rating"])
    assert (point["at"] is None) == (games_counted == 2)
    assert [row["rating"] for row in rows] == pytest.approx(expected, abs=1)
    assert {row["games"] for row in rows} == {games_counted}
