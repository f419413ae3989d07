"""A described position is what it says, and a bad one is refused with what is wrong."""

import pytest

import ringtable
from tests.support.cardgame import Table, table
from tests.support.matches import as_seen, reloaded


def start(position, **options):
    return Table(ringtable.new_match("cardgame", seed=1, position=position, **options))


def test_an_empty_position_is_the_set_up():
    assert as_seen(start({}).match) == as_seen(ringtable.new_match("cardgame", seed=1))


def test_an_active_location_means_the_action_step_of_that_rounds_starting_player():
    assert start({"path": "path-imladris", "round": 3}).asked == ("aragorn", "action")


def test_every_field_shows_in_the_view_and_outlives_a_record():
    t = table(
        round=4,
        start="aragorn",
        to_act="saruman",
        hands="sting",
        cycled="eomer",
        eliminated="eowyn",
        decks={"aragorn": "lembas"},
        reserve="gimli",
        fresh="treebeard",
        items={"dwarven-axe": "gimli"},
        path="path-caradhras",
        on_path="legolas",
        walked="path-imladris",
        battlegrounds={"moria": "cave-troll"},
        razed="moria",
        tokens={"path": {"attack": 2}},
        scored={"free": "path-bag-end edoras"},
        corruption=3,
        rings_used=["frodo"],
    )
    view = t.view
    assert (view["turn"], view["start"], t.asked[0], view["fresh"]) == (
        4,
        2,
        "saruman",
        ["treebeard"],
    )
    assert t.where("sting", "eomer", "eowyn", "lembas", "arwen") == (
        "hand",
        "cycle",
        "eliminated",
        "deck",
        "eliminated",
    )
    assert t.where("gimli", "dwarven-axe", "legolas", "cave-troll") == (
        "reserve",
        "gimli",
        "path",
        "moria",
    )
    assert view["walked"] == ["path-bag-end", "path-imladris", "path-caradhras"]
    assert (t.at("moria")["walls"], t.at("path")["attack"]) == (0, 2)
    assert (t.score("free"), t.score("shadow"), t.player("frodo")["ring"]) == (2, 3, False)
    assert as_seen(reloaded(t.match)) == as_seen(t.match)


@pytest.mark.parametrize(
    ("position", "named"),
    [
        ({"hand": []}, "hand"),
        ({"round": 10}, "round"),
        ({"phase": "muster"}, "phase"),
        ({"corruption": -1}, "corruption"),
        ({"hands": "gimli"}, "hands"),
        ({"hands": ["gimly"]}, "gimly"),
        ({"hands": ["mordor-orcs-6"]}, "mordor-orcs-6"),
        ({"hands": ["gimli"], "reserve": ["gimli"]}, "gimli is in two places"),
        ({"hands": ["gimli"], "decks": {"frodo": ["gimli"]}}, "gimli is in two places"),
        ({"decks": {"frodo": ["arwen"]}}, "arwen"),
        ({"decks": {"frodo": ["gimli", "gimli"]}}, "gimli"),
        ({"decks": {"gandalf": []}}, "gandalf"),
        ({"to_act": "free"}, "to_act"),
        ({"start": "sauron"}, "start"),
        ({"rings_used": ["gollum"]}, "rings_used"),
        ({"path": "moria"}, "moria"),
        ({"walked": ["moria"]}, "walked"),
        ({"on_path": ["gimli"]}, "gimli"),
        ({"path": "path-bag-end", "on_path": ["gimli"]}, "gimli"),
        ({"path": "path-bag-end", "on_path": ["olog-hai"]}, "olog-hai"),
        ({"path": "path-bag-end", "scored": {"free": ["path-bag-end"]}}, "twice"),
        ({"path": "path-bag-end", "walked": ["path-bag-end"]}, "twice"),
        ({"path": "path-bag-end", "walked": ["path-imladris"]}, "path-imladris"),
        ({"battlegrounds": {"path-bag-end": []}}, "battlegrounds"),
        ({"battlegrounds": {"moria": []}, "scored": {"free": ["moria"]}}, "battlegrounds"),
        ({"razed": ["moria"]}, "razed"),
        ({"reserve": ["the-red-arrow"]}, "the-red-arrow"),
        ({"reserve": ["sting"]}, "sting"),
        ({"items": {"sting": "sam-gamgee"}}, "sting"),
        ({"reserve": ["gimli"], "items": {"sting": "gimli"}}, "sting"),
        ({"reserve": ["gimli"], "items": {"legolas": "gimli"}}, "legolas"),
        ({"items": {"legolas": "reserve"}}, "legolas"),
        (
            {
                "reserve": ["sam-gamgee"],
                "items": dict.fromkeys(("sting", "blade-of-westernesse"), "sam-gamgee"),
            },
            "two weapons",
        ),
        ({"tokens": {"moria": {"attack": 1}}}, "moria"),
        ({"chance": {"dice": [6]}}, "dice"),
    ],
)
def test_a_bad_position_is_refused(position, named):
    with pytest.raises(ringtable.BadOption, match=f"position.*{named}"):
        start(position)


@pytest.mark.parametrize(
    "position",
    [{"hands": ["aragorn"]}, {"path": "path-bag-end"}, {"battlegrounds": {"edoras": []}}],
)
def test_a_position_may_use_only_its_scenarios_cards(position):
    with pytest.raises(ringtable.BadOption, match="position"):
        start(position, scenario="fellowship")
