"""Bad options and positions are refused with the reason."""

import pytest

import ringtable


@pytest.mark.parametrize("options", [{"players": 3}, {"players": "2"}, {"scenario": "duel"}])
def test_a_bad_option(options):
    with pytest.raises(ringtable.BadOption, match="five-armies"):
        ringtable.new_match("five-armies", **options)


@pytest.mark.parametrize(
    ("position", "reason"),
    [
        ({"weather": "fog"}, "weather"),
        ({"fate": 15}, "fate"),
        ({"armies": {"mordor": "orcs"}}, "mordor"),
        ({"armies": {"v1": "trolls"}}, "trolls"),
        ({"armies": {"v1": "orcs, lake-men"}}, "both sides"),
        ({"armies": {"v1": "6 orcs"}}, "over 5 units"),
        ({"armies": {"v1": "orcs, 2 damage"}}, "more damage"),
        ({"armies": {"v1": "leader"}}, "need a unit"),
        ({"armies": {"bl1": "7 great-orcs"}}, "than the box"),
        ({"armies": {"pass-west": "lake-men"}}, "cannot be in"),
        ({"armies": {"v1": "beorn"}}, "no Wrath"),
        ({"captured": ["camp"]}, "does not control"),
        ({"breaches": {"ravenhill": 4}}, "4 damage"),
        ({"tokens": {"camp": ["shadow"]}}, "enemy token"),
        ({"dice": {"free": ["eye"]}}, "eye"),
        ({"dice": {"free": ["event"] * 7}}, "more dice"),
        ({"phase": "actions"}, "no die"),
        ({"hands": {"free": ["orc-army"]}}, "cannot hold"),
        ({"hands": {"free": ["rescue"]}, "played": ["rescue"]}, "two places"),
        ({"table": ["rescue"]}, "rescue"),
        ({"active": ["bolg"]}, "cannot be active"),
        ({"active": ["bard", "bard"]}, "twice"),
        ({"active": ["bard", "dain", "gandalf", "thranduil"]}, "over three"),
        ({"characters": {"bolg": "eliminated"}}, "game is over"),
        ({"counters": {"beorn": 17}}, "too much Wrath"),
        ({"eagles": {"valley": 1}}, "before their Lord"),
        ({"bats": {"valley": 7}}, "Bats"),
        ({"chance": {"tea-leaves": [1]}}, "tea-leaves"),
    ],
)
def test_a_bad_position(position, reason):
    with pytest.raises(ringtable.BadOption, match=reason):
        ringtable.new_match("five-armies", position=position)
