"""`ringtable odds`."""

import json

import pytest


@pytest.mark.parametrize(
    ("words", "field", "chance"),
    [
        (
            "wotr battle --attacker 1r --defender 1r --terrain city --rounds 1",
            "attacker_wins",
            1 / 9,
        ),
        ("wotr hunt --dice 2 --moves 1", "succeeds", 5 / 9),
        ("five-armies round --attacker 1u2s --defender 1u --terrain ford", "attacker_wins", 1 / 36),
    ],
)
def test_the_odds_are_printed(cli, words, field, chance):
    assert json.loads(cli("odds", *words.split(), "--json").stdout)[field] == pytest.approx(chance)
    assert f"{chance:.1%}" in cli("odds", *words.split()).stdout


@pytest.mark.parametrize("army", ["", "many", "11r", "2l"])
def test_a_bad_army_is_named(cli, army):
    result = cli("odds", "wotr", "battle", "--attacker", army, "--defender", "1r")
    assert (result.returncode, "--attacker" in result.stderr) == (2, True)
