"""Every card carries what is printed on it, and no card or location goes untested."""

from collections import Counter
from importlib import import_module

import pytest

from ringtable.core.language import language
from tests.games.cardgame.printed import (
    BATTLEGROUNDS,
    CARDS,
    DECK_OF,
    KEYWORDS,
    PATHS,
    WIELDERS,
    WITHOUT_TEXT,
)
from tests.support.cardgame import holding, owner, play, table

CHARACTERS = [name for name, card in CARDS.items() if card.kind == "character"]
TROOPS = [name for name, card in CARDS.items() if card.kind in ("character", "army")]


@pytest.fixture(scope="module")
def reference():
    match = table().match
    return match.game.wording(language("en")).reference(match.options)


def untested(names, *modules):
    """A name is tested by a test that it begins the name of, or that has it as a parameter."""
    left = set(names)
    for module in modules:
        for title, test in vars(import_module(f"tests.games.cardgame.cards.{module}")).items():
            fit = [name for name in names if title.startswith(f"test_{name.replace('-', '_')}_")]
            left -= set(sorted(fit, key=len)[-1:])
            for mark in getattr(test, "pytestmark", ()) if title.startswith("test_") else ():
                if mark.args[0] in ("card", "location"):
                    left -= set(mark.args[1])
                elif mark.args[0][0] in ("card", "location"):
                    left -= {row[0] for row in mark.args[1]}
    return left


def test_every_card_with_a_text_has_a_test_of_its_own():
    modules = [f"test_{deck}" for deck in ("aragorn", "frodo", "saruman", "witch_king", "shared")]
    assert untested(CARDS.keys() - WITHOUT_TEXT, *modules) == set()


def test_every_location_has_a_test_of_its_own():
    assert untested([*PATHS, *BATTLEGROUNDS], "test_locations") == set()


def test_a_name_with_no_test_is_noticed():
    assert untested(["lembas", "sting"], "test_aragorn") == {"sting"}


def test_the_box_has_thirty_cards_to_a_deck_and_the_locations(reference):
    decks = Counter(card["player"] for card in reference["cards"].values())
    assert decks == dict.fromkeys(DECK_OF.values(), 30)
    assert {card["printed"] for card in reference["cards"].values()} == CARDS.keys()
    assert reference["locations"].keys() == {*PATHS, *BATTLEGROUNDS}
    assert (len(PATHS), len(BATTLEGROUNDS)) == (27, 14)


def test_each_card_has_its_numbers_and_keywords(reference):
    for name, card in reference["cards"].items():
        printed = CARDS[card["printed"]]
        assert {field: card[field] for field in printed._fields} == printed._asdict(), name
        assert card["keywords"] == [w for w, cards in KEYWORDS.items() if name in cards], name
        assert card["player"] == owner(name)


def test_each_location_has_its_numbers_and_factions(reference):
    for name, printed in (PATHS | BATTLEGROUNDS).items():
        found = [reference["locations"][name][field] for field in printed._fields]
        assert [" ".join(f) if isinstance(f, list) else f for f in found] == [*printed], name


def test_a_card_printed_without_text_has_none(reference):
    silent = {card["printed"] for card in reference["cards"].values() if not card["paragraphs"]}
    assert silent == {*WITHOUT_TEXT, "bow-of-the-galadhrim"}


def test_a_condition_on_a_kind_of_card_does_not_read_as_exactly_one(reference):
    assert "at least one Monstrous character" in reference["cards"]["sting"]["text"]


def test_only_two_cards_are_marked_as_reconstructed(reference):
    made_up = {name for name, card in reference["cards"].items() if card["origin"] == "designed"}
    assert made_up == {"fell-beast", "morgul-blade"}


def movable(**position):
    """Of all the characters and armies in reserve, but for one who opens a way for others."""
    t = table("duel", 2, reserve=[c for c in TROOPS if c != "ghan-buri-ghan"], **position)
    return t.offered("move") | t.choose("pass").offered("move")


@pytest.mark.parametrize("number", range(1, 10))
def test_a_path_admits_the_characters_that_show_its_number(number):
    path = next(name for name, one in PATHS.items() if one.number == number)
    assert movable(path=path) == {name for name in CHARACTERS if number in CARDS[name].paths}


@pytest.mark.parametrize("name", BATTLEGROUNDS)
def test_a_battleground_admits_the_factions_that_it_shows(name):
    printed = BATTLEGROUNDS[name]
    factions = f"{printed.defenders} {printed.attackers}".split()
    expected = {card for card in TROOPS if CARDS[card].faction in factions} - {"ghan-buri-ghan"}
    expected |= {"merry-brandybuck"} if "rohan" in factions else set()
    expected |= {"pippin-took"} if "dunedain" in factions else set()
    expected -= {"the-great-gate"} if printed.side == "shadow" else set()
    assert movable(battlegrounds={name: []}) == expected


def wielders_of(item):
    fits = WIELDERS[item].split()
    nazgul = KEYWORDS["nazgul"] * ("nazgul" in fits)
    return [c for c in CHARACTERS if c in fits or c in nazgul or CARDS[c].faction in fits]


@pytest.mark.parametrize("item", WIELDERS)
def test_an_item_goes_to_the_wielders_that_it_names(item):
    t, wielders = play(item, reserve=TROOPS[:1] + CHARACTERS), wielders_of(item)
    assert (t.offered("on") or {t.where(item)}) == set(wielders)
    others = [name for name in CHARACTERS if name not in wielders]
    assert f"play:{item}" not in holding(item, reserve=others).keys


@pytest.mark.parametrize("item", WIELDERS)
def test_an_item_adds_its_icons_to_its_wielder(item):
    wielder = next(name for name in wielders_of(item) if CARDS[name].paths)
    own, added = CARDS[wielder], CARDS[item]
    path = next(name for name, one in PATHS.items() if one.number == own.paths[0])
    t = table(path=path, on_path=wielder, items={item: wielder})
    assert t.icons(wielder) == own.path_icons + added.path_icons
    attacks, defends = "moria", "edoras"
    if owner(item) in ("witch-king", "saruman"):
        attacks, defends = defends, attacks
    t = table(battlegrounds={attacks: wielder}, items={item: wielder})
    assert t.icons(wielder) == own.attack + added.attack
    t = table(battlegrounds={defends: wielder}, items={item: wielder})
    assert t.icons(wielder) == own.defense + added.defense


@pytest.mark.parametrize("card", [name for name in WITHOUT_TEXT if CARDS[name].kind == "army"])
def test_a_plain_army_is_played_and_fights_with_its_icons(card):
    printed = CARDS[card]
    for role, icons in (("attackers", printed.attack), ("defenders", printed.defense)):
        place = next(n for n, b in BATTLEGROUNDS.items() if printed.faction in getattr(b, role))
        t = table(hands=card, to_act=owner(card), battlegrounds={place: []})
        t.choose(f"play:{card}", f"to:{place}")
        assert t.at(place)[role] == [{"card": card, "icons": icons, "from_support": 0}]
