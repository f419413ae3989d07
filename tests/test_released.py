"""Games of every set-up as version 0.1.0 stored them: as records, and in its database."""

import json
import lzma
from pathlib import Path

import pytest

from ringtable.core.records.files import read_record_file
from tests.support.matches import play_at_random, reloaded
from tests.support.server import RemoteTable, Server
from tests.support.set_ups import SET_UPS

FOLDER = Path(__file__).parent / "fixtures" / "released"
GAMES = json.loads(lzma.decompress((FOLDER / "0.1.0.json.xz").read_bytes()))
CORRECTED = json.loads(lzma.decompress((FOLDER / "0.1.0-corrected.json.xz").read_bytes()))
"""Games stored in the middle of a rule, or with a piece, that has since been corrected."""
PLAYED_AGAIN = {
    *("red-arrow-by-gondor", "eagles-over-a-sortie", "partners-over-the-limit"),
    *("guide-after-the-casualty", "bolg-driven-back"),
}


def opened(stored):
    return read_record_file(json.dumps(stored["record"]).encode())


def test_every_set_up_that_it_had_is_among_them():
    later = {name for name, (_, options) in SET_UPS.items() if {"lords", "bidding"} & {*options}}
    assert GAMES.keys() == SET_UPS.keys() - later


@pytest.mark.parametrize("name", GAMES)
def test_a_record_opens_whole_and_plays_on(name):
    stored = GAMES[name]
    match = opened(stored)
    assert [match.decision.seat, [*match.decision.keys]] == stored["asked"]
    assert match.record() == stored["record"]
    reloaded(play_at_random(match, 1, 40)).check()


@pytest.mark.parametrize("name", CORRECTED)
def test_a_game_goes_on_after_a_correction_at_worst_from_the_start_of_its_action(name):
    match = opened(CORRECTED[name])
    rewound = "rewound" in [event["kind"] for event in match.events()]
    assert rewound == (name in PLAYED_AGAIN)
    if rewound:
        assert match.decision.kind == "action"
    else:
        assert [match.decision.seat, [*match.decision.keys]] == CORRECTED[name]["asked"]
    opened({"record": play_at_random(match, 1, 60).record()}).check()


def test_a_faction_die_that_was_rolled_as_draw_still_draws():
    match = opened(CORRECTED["draw-face-rolled"])
    match.choose("die:faction-draw")
    assert {*match.decision.keys} == {"draw:faction", "skip"}


def test_a_game_keeps_the_tiles_and_tokens_that_it_began_with():
    view = opened(CORRECTED["fate-tile-in-hand"]).view()
    assert view["fate"]["tiles"].count("one-fate") == 2
    assert view["pools"]["shadow"]["unflipped"].count("great-orcs") == 3


@pytest.mark.slow
def test_the_tables_of_a_database_open_whole_and_play_on(tmp_path):
    file = tmp_path / "games.db"
    file.write_bytes(lzma.decompress((FOLDER / "0.1.0.db.xz").read_bytes()))
    with Server(tmp_path, arguments=("--db", f"sqlite:///{file}")) as server:
        for name, stored in [(name, game["table"]) for name, game in GAMES.items()]:
            table = RemoteTable(server, stored["id"], stored["tokens"])
            answer = table.get()
            keys = [option["key"] for option in answer["decision"]["options"]]
            assert [answer["decision"]["seat"], keys] == stored["asked"], name
            assert (answer["version"], answer["turn"]) == (stored["version"], stored["turn"])
            assert table.record().json()["steps"] == stored["steps"], name
            assert table.choose(keys[0])["version"] == stored["version"] + 1
    assert "Traceback" not in server.log, server.log
