"""Chapters II and III: the pieces and where they start."""

import pytest

from tests.support.wotr import Politics, table

ARMIES = {
    "erebor": "dwarves 1r 2e 1l",
    "ered-luin": "dwarves 1r",
    "iron-hills": "dwarves 1r",
    "grey-havens": "elves 1r 1e 1l",
    "rivendell": "elves 2e 1l",
    "woodland-realm": "elves 1r 1e 1l",
    "lorien": "elves 1r 2e 1l",
    "minas-tirith": "gondor 3r 1e 1l",
    "dol-amroth": "gondor 3r",
    "osgiliath": "gondor 2r",
    "pelargir": "gondor 1r",
    "bree": "north 1r",
    "carrock": "north 1r",
    "dale": "north 1r 1l",
    "north-downs": "north 1e",
    "the-shire": "north 1r",
    "edoras": "rohan 1r 1e",
    "fords-of-isen": "rohan 2r 1l",
    "helms-deep": "rohan 1r",
    "orthanc": "isengard 4r 1e",
    "north-dunland": "isengard 1r",
    "south-dunland": "isengard 1r",
    "barad-dur": "sauron 4r 1e 1n",
    "dol-guldur": "sauron 5r 1e 1n",
    "gorgoroth": "sauron 3r",
    "minas-morgul": "sauron 5r 1n",
    "moria": "sauron 2r",
    "mount-gundabad": "sauron 2r",
    "nurn": "sauron 2r",
    "morannon": "sauron 5r 1n",
    "far-harad": "southrons 3r 1e",
    "near-harad": "southrons 3r 1e",
    "north-rhun": "southrons 2r",
    "south-rhun": "southrons 3r 1e",
    "umbar": "southrons 3r",
}


def test_the_armies_start_where_the_book_puts_them():
    t = table()
    assert {region: t.at(region) for region in t.view["forces"]} == ARMIES


@pytest.mark.parametrize(
    ("nation", "reinforcements", "politics"),
    [
        ("dwarves", (2, 3, 3), Politics(False, 3)),
        ("elves", (2, 4, 0), Politics(True, 3)),
        ("gondor", (6, 4, 3), Politics(False, 2)),
        ("north", (6, 4, 3), Politics(False, 3)),
        ("rohan", (6, 4, 3), Politics(False, 3)),
        ("isengard", (6, 5, 0), Politics(True, 1)),
        ("sauron", (8, 4, 0), Politics(True, 1)),
        ("southrons", (10, 3, 0), Politics(True, 2)),
    ],
)
def test_each_nation_starts_with_its_reinforcements_and_politics(nation, reinforcements, politics):
    t = table()
    ranks = ("regular", "elite", "leader")
    assert tuple(t.reinforcements(f"{nation}-{rank}") for rank in ranks) == reinforcements
    assert t.politics(nation) == politics


def test_four_nazgul_wait_and_the_free_peoples_hold_the_three_rings():
    t = table()
    assert t.reinforcements("nazgul") == 4
    assert (t.side("free")["rings"], t.side("shadow")["rings"]) == (3, 0)


def test_the_fellowship_starts_whole_and_hidden_in_rivendell_under_gandalf():
    fellowship = table().fellowship
    assert set(fellowship["companions"]) == {
        *("gandalf-the-grey", "strider", "boromir", "legolas", "gimli", "meriadoc", "peregrin")
    }
    facts = [fellowship[field] for field in ("region", "progress", "hidden", "corruption", "guide")]
    assert facts == ["rivendell", 0, True, 0, "gandalf-the-grey"]


def test_the_hunt_pool_starts_with_the_sixteen_standard_tiles():
    assert len(table().tiles["pool"]) == 16
