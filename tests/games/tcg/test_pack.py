"""Content packs."""

from pathlib import Path

import pytest

import ringtable
from ringtable.core.packs.files import as_yaml, parse
from ringtable.core.packs.problems import BadPack
from ringtable.core.registry import read_pack
from ringtable.games.tcg import GAME
from tests.support.matches import reloaded
from tests.support.tcg import Table

FIXTURE = Path(__file__).parents[2] / "fixtures/packs/tcg-1.yaml"
POSITION = {
    "phase": "shadow",
    "site": 3,
    "twilight": 9,
    "seats": {"p1": {"table": ["1P365"]}, "p2": {"hand": ["1C176"]}},
}


def test_a_pack_changes_numbers_in_its_own_game_and_stays_with_the_record():
    pack = read_pack(parse(FIXTURE.read_bytes()))
    mended = Table(reloaded(ringtable.new_match("tcg", position=POSITION, pack=pack)))
    plain = Table(ringtable.new_match("tcg", position=POSITION))
    assert (mended.strength("aragorn"), mended.cost("goblin-marksman")) == (9, 2)
    assert (plain.strength("aragorn"), plain.cost("goblin-marksman")) == (8, 5)


def test_an_export_changes_nothing():
    exported = as_yaml(GAME.pack_rules().export()).encode()
    assert "cards" not in read_pack(parse(exported))


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ({"1C290": {"vitality": 0}}, "needs at least 1"),
        ({"1C326": {"site_number": 2}}, "only a minion's"),
        ({"9C1": {"strength": 2}}, "9C1"),
    ],
)
def test_a_pack_that_would_break_a_game_is_refused(cards, cause):
    with pytest.raises(BadPack, match=cause):
        read_pack({"game": "tcg", "cards": cards})
