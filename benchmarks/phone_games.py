"""Whole games against the bot, and the lessons, by touch in Czech. Exits with 1 on a fault.

python -m benchmarks.phone_games [GAME | GAME/lesson ...] [--pictures FOLDER]
"""

import argparse
from collections.abc import Iterator
from random import Random

from playwright.sync_api import Page

import ringtable
from benchmarks.phones import Finding, run_all
from tests.support.browser import sit_at, without_pauses
from tests.support.finger import follow_lesson, play_game
from tests.support.phones import SIZES
from tests.support.server import Server

GAMES = ("wotr", "cardgame", "five-armies", "tcg")
LESSONS = (
    *(f"{game}/lesson" for game in GAMES),
    "wotr/lesson?name=teams",
    "wotr/lesson?name=factions",
    "wotr/lesson?name=lords",
)


def findings(server: Server, page: Page, name: str, given: argparse.Namespace) -> Iterator[Finding]:
    if name in LESSONS:
        without_pauses(page).goto(f"{server.url}/games/{name}")
        met = follow_lesson(page, SIZES[:2])
    else:
        mine, *others = ringtable.new_match(name).seats
        table = server.table(name, {mine: "human"} | dict.fromkeys(others, "heuristic"))
        sit_at(page, table)
        met = play_game(page, table, Random(0))
    for n, (kind, faults) in enumerate(met):
        yield f"{n:03}-{kind}", faults


if __name__ == "__main__":
    run_all(argparse.ArgumentParser(description=__doc__), [*GAMES, *LESSONS], findings)
