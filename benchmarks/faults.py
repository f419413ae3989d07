"""Kill a server again and again during play, and check that no acknowledged choice is lost."""

import argparse
import random
import sys
import tempfile
import threading
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx
import sqlalchemy as sa

from ringtable.server.store.database import open_database
from ringtable.server.store.schema import changes
from tests.support.postgres import Postgres
from tests.support.server import RemoteTable, Server, eventually

SEATINGS = [{"free": "human", "shadow": other} for other in ("human", "random", "heuristic")]


class Player:
    """Plays one game after another, and notes what it sent and what was acknowledged."""

    def __init__(self, server: Server, seats: dict[str, str]) -> None:
        self.server, self.seats = server, seats
        self.table = server.table("wotr", seats)
        self.acknowledged: dict[tuple[str, int], list[str]] = {}
        self.unanswered: list[tuple[str, int, list[str]]] = []

    def play_until_killed(self) -> None:
        with suppress(httpx.TransportError):
            while True:
                now = self.table.get()
                if now["result"]:
                    self.table = self.server.table("wotr", self.seats)
                elif now["decision"]:
                    self.choose(self.table, now)
                else:
                    time.sleep(0.01)

    def choose(self, table: RemoteTable, now: dict) -> None:
        keys = [random.choice(now["decision"]["options"])["key"]]
        self.unanswered.append((table.id, now["version"] + 1, keys))
        answer = table.choose(*keys, version=now["version"])
        self.unanswered.pop()
        assert (table.id, answer["version"]) not in self.acknowledged, "one version twice"
        self.acknowledged[table.id, answer["version"]] = keys

    def waits_for_a_bot(self) -> bool:
        now = self.table.get()
        return not (now["decision"] or now["result"])


def run(url: str, folder: Path, kills: int) -> bool:
    interrupted = 0
    with Server(folder, arguments=("--db", url)) as server:
        players = [Player(server, seats) for seats in SEATINGS]
        for _ in range(kills):
            threads = [threading.Thread(target=player.play_until_killed) for player in players]
            for thread in threads:
                thread.start()
            time.sleep(random.uniform(0.1, 1.2))
            server.kill()
            for thread in threads:
                thread.join()
            server.start()
            for player in players:
                interrupted += player.waits_for_a_bot()
                eventually(lambda player=player: not player.waits_for_a_bot())
    engine = open_database(url)
    with engine.connect() as db:
        rows = db.execute(sa.select(changes.c.table_id, changes.c.version, changes.c["keys"]))
        stored = {(table, version): keys for table, version, keys in rows}
    engine.dispose()
    told = {at: keys for player in players for at, keys in player.acknowledged.items()}
    lost = [at for at, keys in told.items() if stored.get(at) != keys]
    # Between two people, every stored change must be one that was sent for that very version.
    human = players[0]
    tables = {table for table, _ in human.acknowledged}
    extra = [
        at
        for at, keys in stored.items()
        if at[0] in tables and at[1] and at not in told and (*at, keys) not in human.unanswered
    ]
    print(
        f"{url.partition(':')[0]}: {kills} kills, {len(told)} choices acknowledged, "
        f"{len(lost)} lost, {len(extra)} doubled, {interrupted} bot turns cut off and resumed"
    )
    return not lost and not extra and "Traceback" not in server.log


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    kills = parser.parse_args().kills
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        urls = [f"sqlite:///{folder / 'games.db'}", stack.enter_context(Postgres()).new_database()]
        passed = [run(url, folder, kills) for url in urls]
    sys.exit(0 if all(passed) else "Something was lost, doubled or logged as a fault.")


if __name__ == "__main__":
    main()
