"""The heuristic bot does what a sensible beginner would."""

import pytest

import ringtable
from ringtable.bots.arena import Contest, play_games, summarise


def action(**position):
    """The keys that the bot chooses in the first step from a position."""
    match, bot = (
        ringtable.new_match("wotr", seed=1, position=position),
        ringtable.bot("heuristic", 1),
    )
    step, keys = match.step, []
    while match.step == step and not match.over:
        keys.append(bot.choose(match))
        match.choose(keys[-1])
    return keys


def test_it_moves_the_fellowship_and_hides_it_when_revealed():
    assert action(dice={"free": ["character"]})[1] == "fellowship:move"
    assert (
        action(dice={"free": ["character"]}, fellowship={"hidden": False})[1] == "fellowship:hide"
    )


def test_it_enters_mordor_as_soon_as_it_can():
    keys = action(phase="fellowship", fellowship={"region": "north-ithilien", "progress": 1})
    assert keys[:2] == ["declare:minas-morgul", "mordor"]


def test_it_gives_up_a_companion_rather_than_lose_to_corruption():
    keys = action(
        dice={"free": ["character"]},
        fellowship={"mordor": 1, "corruption": 10},
        chance={"tile": ["3-a"]},
    )
    assert keys[2].startswith("casualty:")


def test_it_brings_in_saruman():
    assert action(dice={"shadow": ["muster"]}, at_war=["isengard"])[1] == "enter:saruman"


def test_it_reinforces_the_stronghold_that_is_threatened():
    keys = action(
        dice={"free": ["muster"]},
        at_war=["elves", "sauron"],
        armies={"old-forest-road": "sauron 7r 1e 2n"},
    )
    assert keys[1] == "muster:woodland-realm"


def test_it_withdraws_behind_walls_from_a_stronger_army():
    position = {
        "dice": {"shadow": ["army"]},
        "at_war": ["sauron"],
        "armies": {"dimrill-dale": "sauron 8r 2e 3n"},
    }
    match = ringtable.new_match("wotr", position=position)
    for key in ("die:army", "army:dimrill-dale", "attack:lorien"):
        match.choose(key)
    assert ringtable.bot("heuristic").choose(match) == "withdraw"


def test_it_plays_a_healing_card_only_when_there_is_something_to_heal():
    position = {"dice": {"free": ["event"]}, "hands": {"free": ["bilbos-song"]}}
    assert action(**position, fellowship={"corruption": 8})[1] == "card:bilbos-song"
    assert action(**position)[1].startswith("draw:")


@pytest.mark.slow
def test_it_beats_the_random_bot_from_either_side():
    contest = Contest("wotr", ("heuristic", "random"), seed=1)
    assert summarise(contest, list(play_games(contest, 6)), 0)["wins"] == [6, 0]


def with_factions(**position):
    position = {"warriors": {}, **position}
    match = ringtable.new_match("wotr", seed=1, warriors=True, position=position)
    bot, keys = ringtable.bot("heuristic", 1), []
    while match.step == 0:
        keys.append(bot.choose(match))
        match.choose(keys[-1])
    return keys


def test_it_brings_in_a_first_faction_for_the_die_that_comes_with_it():
    keys = with_factions(dice={"free": ["muster"]}, fellowship={"region": "hollin"})
    assert keys[1] == "summon:eagles"


def test_it_marches_the_ents_on_an_unguarded_saruman():
    keys = with_factions(
        dice={"free": ["character"]},
        hands={"free": ["march-of-the-ents"]},
        fellowship={"region": "morannon"},
        armies={"orthanc": "saruman", "fangorn": "meriadoc"},
        warriors={"figures": {"ents": {"fangorn": 4}}},
    )
    assert keys[1:4] == ["card:march-of-the-ents", "to:fords-of-isen", "to:orthanc"]
