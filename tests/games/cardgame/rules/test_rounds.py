"""The Location step, a path replaced in mid-round, scoring and victory."""

import pytest

from tests.games.cardgame.printed import BATTLEGROUNDS, PATHS
from tests.support.cardgame import fight, play, table, use

FREE = {"frodo", "aragorn"}
SHADOW = {"witch-king", "saruman"}
EVERYONE = [*FREE, *SHADOW]
OF = {side: [n for n, b in BATTLEGROUNDS.items() if b.side == side] for side in ("free", "shadow")}


def activated(t):
    return [event["location"] for event in t.events("activate")]


def test_the_battleground_and_its_text_come_before_the_path():
    t = table(phase="locations", chance={"battleground": "pelargir", "path": "path-bag-end"})
    assert (t.asked, t.path) == (("aragorn", "offer"), None)
    assert activated(t.choose("decline")) == ["pelargir", "path-bag-end"]


@pytest.mark.parametrize(("turn", "side"), [(1, "free"), (2, "shadow"), (3, "free"), (4, "shadow")])
def test_the_battleground_comes_from_the_starting_players_deck(turn, side):
    scored = {"free": OF[side][1:]}
    t = table(phase="locations", round=turn, scored=scored, chance={"battleground": []})
    assert activated(t)[0] == OF[side][0]


def test_an_empty_deck_gives_way_to_the_other_sides_and_two_to_none():
    assert activated(table(phase="locations", scored={"free": OF["free"]}))[0] == "umbar"
    t = table(phase="locations", scored={"free": list(BATTLEGROUNDS)})
    assert (t.battlegrounds, PATHS[t.path].number) == ([], 1)


def test_the_path_is_one_higher_than_the_last_whatever_the_round():
    t = table(phase="locations", round=2, walked="path-bag-end path-weathertop path-imladris")
    assert PATHS[t.path].number == 4


def test_a_replaced_path_is_fought_at_once_before_the_new_ones_text():
    t = play(
        "there-is-another-way",
        "activate:path-imladris",
        path="path-fords-of-bruinen",
        on_path="the-hunter gimli sam-gamgee",
        battlegrounds={"moria": "treebeard"},
    )
    assert (t.asked, t.path, t.counts("hand")) == (("frodo", "losses"), "path-fords-of-bruinen", {})
    t.choose("lose:gimli")
    assert (t.asked, t.counts("hand")) == (("witch-king", "action"), {"aragorn": 2})
    assert t.where("the-hunter", "sam-gamgee", "treebeard") == ("eliminated", "cycle", "moria")


def test_the_new_path_has_none_of_the_old_ones_tokens_and_is_fought_in_its_turn():
    t = use(
        "ugluk",
        "activate:path-lothlorien",
        path="path-dimrill-dale",
        on_path="ugluk",
        tokens={"path": {"attack": 2}},
    )
    assert (t.corruption, t.at("path")["attack"]) == (3, 0)
    t.end_actions()
    assert (t.scored("shadow"), t.scored("free")) == ({"path-dimrill-dale"}, {"path-lothlorien"})


def test_a_path_is_active_once_in_a_game():
    t = play("there-is-another-way", path="path-imladris", walked="path-fords-of-bruinen")
    assert t.path == "path-the-council-of-elrond"


def test_the_scoring_example_is_won_by_the_free_peoples_thirteen_to_ten():
    t = fight(
        round=9,
        scored={
            "free": "path-bag-end path-the-council-of-elrond path-lothlorien path-henneth-annun "
            "helms-deep minas-tirith lorien orthanc",
            "shadow": "path-weathertop path-khazad-dum path-amon-hen path-cirith-ungol "
            "path-crack-of-doom minas-morgul dol-guldur",
        },
        corruption=7,
        rings_used=EVERYONE,
    )
    assert (t.score("free"), t.score("shadow")) == (13, 10)
    assert t.result == (FREE, "free-final-score")


TEN = "minas-tirith helms-deep lorien orthanc edoras"


@pytest.mark.parametrize(
    ("position", "result"),
    [
        ({"scored": {"free": TEN}}, (FREE, "free-lead")),
        ({"scored": {"free": TEN}, "corruption": 1, "rings_used": [*SHADOW]}, None),
        ({"scored": {"shadow": TEN}}, (SHADOW, "shadow-lead")),
        ({"scored": {"free": "edoras"}, "corruption": 11}, (SHADOW, "shadow-lead")),
        ({"corruption": 9, "rings_used": [*FREE]}, None),
    ],
)
def test_a_lead_of_ten_wins_early_and_ring_tokens_do_not_count_toward_it(position, result):
    assert fight(**position).result == result


def test_a_lead_is_checked_only_after_the_last_combat_of_the_round():
    t = use("grishnakh", path="path-amon-hen", on_path="grishnakh", corruption=9)
    assert (t.corruption, t.result) == (10, None)
    assert t.end_actions().result is None


@pytest.mark.parametrize(
    ("corruption", "used", "result"),
    [
        (2, [], (FREE, "free-final-score")),
        (3, [], (SHADOW, "shadow-tie")),
        (4, [], (SHADOW, "shadow-final-score")),
        (3, ["saruman"], (FREE, "free-final-score")),
        (2, ["aragorn"], (SHADOW, "shadow-tie")),
    ],
)
def test_after_the_ninth_path_unused_rings_count_and_a_tie_goes_to_the_shadow(
    corruption, used, result
):
    assert (
        fight(round=7, path="path-orodruin", corruption=corruption, rings_used=used).result
        == result
    )


def test_a_ninth_path_replaced_in_mid_round_does_not_end_the_game():
    t = play("there-is-another-way", "activate:path-morgai", path="path-orodruin")
    assert (t.result, t.score("free")) == (None, 3)
    assert (t.end_actions().result, t.score("free")) == ((FREE, "free-final-score"), 6)
