"""Ratings for each game, by OpenSkill's Plackett-Luce model."""

import time
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from math import sqrt
from statistics import fmean
from typing import Any, Final, NamedTuple

import sqlalchemy as sa
from openskill.models import PlackettLuce

from ringtable.core.data import JsonObject
from ringtable.server.store.access import Database
from ringtable.server.store.rows import Setup
from ringtable.server.store.schema import accounts, rating_points, ratings

_MODEL: Final = PlackettLuce()


def _scaled(mu: Any, sigma: Any) -> Any:
    """A cautious estimate, on a scale where a newcomer has 1000."""
    return 1000 + 40 * (mu - 3 * sigma)


_SHOWN: Final = _scaled(ratings.c.mu, ratings.c.sigma)


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def shown(self) -> float:
        return float(_scaled(self.mu, self.sigma))


def after_game(teams: Sequence[Sequence[Skill]], won: Sequence[bool]) -> list[list[Skill]]:
    """A side is as strong as its average player, and each stakes as much as if they played alone.

    OpenSkill would add a team up, but a game's sides are even however many people share one.
    """
    sides = [
        Skill(fmean([one.mu for one in team]), sqrt(fmean([one.sigma**2 for one in team])))
        for team in teams
    ]

    def after(player: Skill, place: int) -> Skill:
        field = [[_MODEL.rating(*side)] for side in sides]
        field[place] = [_MODEL.rating(sides[place].mu, player.sigma)]
        [new] = _MODEL.rate(field, ranks=[float(not one) for one in won])[place]
        return Skill(player.mu + new.mu - sides[place].mu, new.sigma)

    return [[after(player, place) for player in team] for place, team in enumerate(teams)]


def rate(
    db: sa.Connection, setup: Setup, sides: Iterable[Sequence[str]], winners: Collection[str]
) -> None:
    """In the transaction that ends the game, so that it counts exactly once."""
    teams = {tuple(sorted({str(setup.seats[s].account_id) for s in side})): side for side in sides}
    players = sorted(player for team in teams for player in team)
    # Locked in one order, since two of a player's games may end at once on two servers.
    db.execute(
        sa.select(accounts.c.id)
        .where(accounts.c.id.in_(players))
        .order_by(accounts.c.id)
        .with_for_update(key_share=True)
    )
    theirs = (ratings.c.game == setup.game) & ratings.c.account_id.in_(players)
    known = {row.account_id: row for row in db.execute(ratings.select().where(theirs))}
    before = [
        [Skill(known[p].mu, known[p].sigma) if p in known else Skill() for p in team]
        for team in teams
    ]
    won = [any(seat in winners for seat in side) for side in teams.values()]
    db.execute(ratings.delete().where(theirs))
    for team, after in zip(teams, after_game(before, won), strict=True):
        for player, rating in zip(team, after, strict=True):
            games = known[player].games + 1 if player in known else 1
            row = {"account_id": player, "game": setup.game, "games": games}
            db.execute(ratings.insert(), {**row, "mu": rating.mu, "sigma": rating.sigma})
            db.execute(rating_points.insert(), {**row, "rating": rating.shown, "at": time.time()})


def shown(db: sa.Connection, game: str, account_ids: Sequence[str]) -> dict[str, float]:
    theirs = (ratings.c.game == game) & ratings.c.account_id.in_(account_ids)
    rows = db.execute(sa.select(ratings.c.account_id, _SHOWN).where(theirs))
    return dict.fromkeys(account_ids, 1000.0) | dict(rows.tuples().all())


def best(database: Database, game: str, limit: int) -> list[JsonObject]:
    return _rows(database, ratings.c.game == game, limit)


def of_account(database: Database, account_id: str) -> list[JsonObject]:
    return _rows(database, ratings.c.account_id == account_id, None)


def histories(database: Database, account_id: str) -> dict[str, list[JsonObject]]:
    """By game, the rating after each rated game."""
    query = rating_points.select().where(rating_points.c.account_id == account_id)
    found = defaultdict(list)
    with database.read() as db:
        for row in db.execute(query.order_by(rating_points.c.game, rating_points.c.games)):
            found[row.game].append({"games": row.games, "rating": round(row.rating), "at": row.at})
    return dict(found)


def _rows(database: Database, which: sa.ColumnElement[bool], limit: int | None) -> list[JsonObject]:
    query = sa.select(accounts.c.name, ratings.c.game, ratings.c.games, _SHOWN.label("rating"))
    query = query.join_from(ratings, accounts).where(which).order_by(_SHOWN.desc()).limit(limit)
    with database.read() as db:
        return [{**row, "rating": round(row["rating"])} for row in db.execute(query).mappings()]
