"""My games, a profile and a tournament's standings, among 10,000 and among 100,000 stored games."""

import statistics
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import sqlalchemy as sa

from ringtable.server.store import schema
from ringtable.server.store.database import open_database
from tests.support.postgres import Postgres
from tests.support.server import Server, bearer
from tests.support.tournaments import Club

SIZES, MINE, MOST_SLOWDOWN = (10_000, 100_000), 30, 1.25


def fill(url: str, model: str, size: int) -> None:
    """Copy a stranger's table, with its seats and tokens, until there are `size`."""
    engine = open_database(url)
    with engine.begin() as db:
        numbers = range(db.scalar(sa.select(sa.func.count()).select_from(schema.tables)), size)
        for table in (schema.tables, schema.seats, schema.tokens):
            owner = "id" if table is schema.tables else "table_id"
            for row in db.execute(table.select().where(table.c[owner] == model)).mappings().all():
                rows = [{**row, owner: f"{n:020x}"} for n in numbers]
                for copy in rows if table is schema.tokens else ():
                    copy["hash"] += copy[owner]
                for copy in rows if table is schema.tables else ():
                    copy["touched_at"] = 0
                db.execute(table.insert(), rows)
        db.execute(sa.text("ANALYZE"))
    engine.dispose()


def run(url: str, folder: Path) -> bool:
    seats = {"free": "human", "shadow": "open"}
    with ExitStack() as stack:
        server = stack.enter_context(Server(folder, arguments=("--db", url)))
        me, stranger = server.account("me"), server.account("stranger")
        tables = [server.table("wotr", seats, who, rated=True) for who in [me] * MINE + [stranger]]
        rival = server.account("rival")
        for table in tables[MINE // 3 :]:
            table.sit(rival)
            table.call("POST", "resign", ["free"])
        model, headers = tables[-1].id, bearer(me, *[one.tokens["free"] for one in tables[:10]])
        club = Club(server, 16, "swiss", "wotr")
        for pairing in club.begin()["pairings"]:
            club.resign(pairing)
        club.once(lambda shown: len(shown["pairings"]) == 16)
        pages = {
            "my games": ("/api/tables", lambda found: len(found) == MINE),
            "a profile": ("/api/profile?name=me", lambda found: found["found"] == MINE * 2 // 3),
            "standings": (club.path, lambda found: len(found["standings"]) == 16),
        }
        medians = {name: [] for name in pages}
        for size in SIZES:
            fill(url, model, size)
            for name, (path, is_whole) in pages.items():
                times = []
                for _ in range(300):
                    start = time.perf_counter()
                    found = server.http.get(path, headers=headers).json()
                    times.append((time.perf_counter() - start) * 1000)
                    assert is_whole(found)
                medians[name].append(statistics.median(times))
    for name, both in medians.items():
        sizes = ", ".join(f"{ms:.1f} ms among {n:,}" for ms, n in zip(both, SIZES, strict=True))
        print(f"{url.partition(':')[0]}, {name}: {sizes}")
    return all(more < fewer * MOST_SLOWDOWN for fewer, more in medians.values())


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Postgres() as postgres:
        urls = [f"sqlite:///{folder}/games.db", postgres.new_database()]
        met = [run(url, Path(folder)) for url in urls]
    sys.exit(0 if all(met) else "It is slower with more games.")


if __name__ == "__main__":
    main()
