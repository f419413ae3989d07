"""Described positions and the notation of figures (docs/wotr/positions.md)."""

import pytest

import ringtable
from tests.support.wotr import Politics, bare, table


def test_an_empty_position_is_the_set_up():
    described = ringtable.new_match("wotr", seed=3, position={})
    assert described.view("free") == ringtable.new_match("wotr", seed=3).view("free")


@pytest.mark.parametrize(
    ("text", "figures"),
    [
        ("gondor 3r 1e 1l", {"gondor-regular": 3, "gondor-elite": 1, "gondor-leader": 1}),
        ("Gondor 3r1e, boromir", {"gondor-regular": 3, "gondor-elite": 1, "boromir": 1}),
        ("sauron 1r 2n", {"sauron-regular": 1, "nazgul": 2}),
        ("nazgul 2, sauron-elite", {"sauron-elite": 1, "nazgul": 2}),
        ("", {}),
    ],
)
def test_the_notation(text, figures):
    assert table(armies={"osgiliath": text}).at("osgiliath") == figures


def test_reinforcements_are_what_is_neither_on_the_map_nor_fallen():
    t = table(armies={"osgiliath": "gondor 5r"}, casualties="gondor 1r")
    assert t.reinforcements("gondor-regular") == 2


def test_an_army_alone_in_an_enemy_settlement_holds_it_and_two_make_a_siege():
    t = bare({"edoras": "isengard 1r", "lorien": "elves 1r, sauron 1r"})
    assert (t.captured, t.sieges) == (["edoras"], {"lorien": "free"})


def test_companions_are_on_the_map_in_the_fellowship_or_fallen():
    t = bare({"bree": "aragorn, gimli"}, fellowship={"companions": ["legolas"]})
    places = [t.place(name) for name in ("strider", "gimli", "legolas", "boromir")]
    assert places == ["replaced", "bree", "fellowship", "fallen"]


def test_politics():
    t = bare(at_war=["rohan"], active=["north"], steps_to_war={"gondor": 1})
    assert [t.politics(nation) for nation in ("rohan", "north", "gondor")] == [
        *(Politics(True, 0), Politics(True, 3), Politics(False, 1))
    ]


def test_named_cards_are_out_of_their_decks():
    t = bare(
        free_dice=["event"],
        free_hand=["athelas"],
        discards={"free": ["bilbos-song"]},
        table=["horn-of-gondor"],
        played=["i-will-go-alone"],
        special_tiles=["elven-rope"],
    )
    assert t.side("free")["decks"] == {"character": 19, "strategy": 24}


@pytest.mark.parametrize(
    ("position", "message"),
    [
        ([], "position: must be an object"),
        ({"army": {}}, "army: no such field"),
        ({"armies": {"minas-tirit": ""}}, "unknown region 'minas-tirit'; is it minas-tirith?"),
        ({"armies": {"bree": "gondor three"}}, "armies.bree: cannot read 'gondor three'"),
        ({"armies": {"bree": "gondor"}}, "cannot read 'gondor'"),
        ({"armies": {"bree": "gollum"}}, "cannot read 'gollum'"),
        ({"armies": {"bree": "sauron 1l"}}, "there is no sauron-leader"),
        ({"armies": {"bree": "gondor 300r"}}, "does not have 300 of gondor-regular"),
        ({"armies": {"bree": "gondor 7r"}}, "needs 1 more of gondor-regular"),
        ({"armies": {"bree": "north 1l"}}, "a Leader is alone in bree"),
        ({"armies": {"bree": "north 1r, sauron 1r"}}, "bree, which has no Stronghold"),
        ({"armies": {"nurn": "sauron 10r 1e"}}, "too many units in nurn"),
        ({"armies": {"dol-amroth": "gondor 6r, sauron 1r"}}, "too many units in dol-amroth"),
        ({"armies": {"bree": "gimli", "dale": "gimli"}}, "gimli is on the map twice"),
        ({"armies": {"bree": "saruman"}}, "saruman has left orthanc"),
        ({"armies": {"bree": "strider, aragorn"}}, "strider and aragorn are both on the map"),
        (
            {"armies": {"orthanc": "saruman"}, "fallen_minions": ["saruman"]},
            "saruman is on the map",
        ),
        ({"casualties": "sauron 1r"}, "a Shadow figure is among the casualties"),
        ({"casualties": "boromir"}, "casualties: boromir is a character"),
        ({"captured": ["osgiliath"]}, "osgiliath has no Settlement to capture"),
        ({"captured": ["edoras"]}, "captured: edoras holds only its owner's Army"),
        ({"steps_to_war": {"rohan": 0}}, "rohan is off the Political Track, or passive and at war"),
        ({"at_war": ["mordor"]}, "unknown nation 'mordor'"),
        ({"fellowship": {"corruption": 12}}, "fellowship.corruption"),
        ({"fellowship": {"progress": 13}}, "progress is off its track"),
        ({"fellowship": {"mordor": 1, "progress": 1}}, "progress is off its track"),
        ({"fellowship": {"guide": "gimli"}}, "gimli cannot be the Guide"),
        ({"fellowship": {"companions": ["aragorn"]}}, "aragorn cannot be in it"),
        ({"dice": {"free": ["army"]}}, "the dice of free cannot keep the result army"),
        ({"dice": {"shadow": ["eye"]}}, "unknown die result 'eye'"),
        (
            {"dice": {"free": ["event"]}, "phase": "draw"},
            "dice: they are rolled only for the phase",
        ),
        ({"rings": {"shadow": 1}}, "there are three Elven Rings"),
        ({"hands": {"free": ["orc-patrol"]}}, "free holds a card of the other side"),
        ({"hands": {"free": ["athelas"]}, "played": ["athelas"]}, "not conserved: athelas"),
        ({"table": ["athelas"]}, "athelas cannot stay on the table"),
        ({"table": ["wormtongue"]}, "wormtongue cannot stay on the table"),
        ({"special_tiles": ["eye-a"]}, "a standard tile is among them"),
        ({"drawn_tiles": ["1-a", "1-a"]}, "the tile 1-a is not conserved"),
        ({"chance": {"hunt": 6}}, "chance.hunt: must be a list"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_position_is_refused_with_the_reason(position, message):
    with pytest.raises(ringtable.BadOption) as refusal:
        ringtable.new_match("wotr", position=position)
    assert message in str(refusal.value)
