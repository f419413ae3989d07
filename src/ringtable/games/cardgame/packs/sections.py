"""The records that a pack may correct or add, and the `Content` that they make."""

from collections.abc import Callable, Sequence
from typing import Final

from ringtable.core.data import Json, JsonObject
from ringtable.core.pack import NAMES, ORIGIN, Records, Section
from ringtable.core.pack_values import Value
from ringtable.core.pack_words import Form, Many, Number
from ringtable.games.cardgame.cards import catalogue
from ringtable.games.cardgame.content import Card, Content, Location
from ringtable.games.cardgame.data import TABLES
from ringtable.games.cardgame.packs import vocabulary
from ringtable.games.cardgame.packs.vocabulary import ABILITIES, EFFECTS, FACTION, SELECTOR

PLACES: Final = ("paths", "battlegrounds")
ICONS: Final = ("attack", "defense", "lead_attack", "lead_defense", "path_icons")
_DIGIT: Final = Number(0, 9)


def _list_of(item: Form, may_be_empty: bool = True) -> Callable[[Value], Json]:
    return lambda value: list(Many(item, may_be_empty).read(value))


def _path_numbers(value: Value) -> list[int]:
    return sorted(set(Many(vocabulary.PATH_NUMBER, may_be_empty=True).read(value)))


def _cards() -> Section:
    fields = {
        **NAMES,
        "faction": FACTION.read,
        "kind": vocabulary.KIND.read,
        "copies": Number(1, 9).read,
        **dict.fromkeys(ICONS, _DIGIT.read),
        "paths": _path_numbers,
        "keywords": _list_of(vocabulary.KEYWORD),
        "wielders": lambda value: None if value.data is None else SELECTOR.normalise(value),
        "abilities": ABILITIES.normalise,
    }
    defaults: JsonObject = {"name_cs": None, "copies": 1, **dict.fromkeys(ICONS, 0)}
    defaults |= {"paths": [], "keywords": [], "wielders": None, "abilities": []}
    printed = {}
    for name, row in TABLES["cards"].items():
        card = catalogue.printed_content().cards[name]
        printed[name] = defaults | row
        printed[name]["wielders"] = card.wielders and SELECTOR.write(card.wielders)
        printed[name]["abilities"] = ABILITIES.write(card.abilities)
    return Section("card", fields, printed, may_add=True, defaults=defaults)


def _locations(what: str, table: str, **own: Callable[[Value], Json]) -> Section:
    fields = {
        **NAMES,
        **own,
        "points": _DIGIT.read,
        "defense": _DIGIT.read,
        "does": EFFECTS.normalise,
    }
    defaults: JsonObject = {"name_cs": None, "defense": 0, "does": []}
    locations = catalogue.printed_content().locations
    printed = {
        name: defaults | row | {"does": EFFECTS.write(locations[name].does)}
        for name, row in TABLES[table].items()
    }
    return Section(what, fields, printed, may_add=True, defaults=defaults)


SECTIONS: Final = {
    "cards": _cards(),
    "paths": _locations("path", "paths", number=vocabulary.PATH_NUMBER.read),
    "battlegrounds": _locations(
        "battleground",
        "battlegrounds",
        side=vocabulary.SIDE.read,
        defenders=_list_of(FACTION, may_be_empty=False),
        attackers=_list_of(FACTION, may_be_empty=False),
    ),
}


def content_of(records: Records) -> Content:
    cards = [card for name, record in records["cards"].items() for card in copies(name, record)]
    return Content(
        {card.id: card for card in cards},
        {n: location(table, n, r) for table in PLACES for n, r in records[table].items()},
        catalogue.names({n: r for table in SECTIONS for n, r in records[table].items()}),
    )


def copies(name: str, record: JsonObject) -> Sequence[Card]:
    if SECTIONS["cards"].is_printed(name, record):
        card = catalogue.printed_content().cards[name]
        return list(catalogue.copies(name, record, card.abilities, card.wielders))
    abilities = ABILITIES.read(Value(record["abilities"], ("cards", name, "abilities")))
    wielders = None if record["wielders"] is None else SELECTOR.read(Value(record["wielders"]))
    return list(catalogue.copies(name, record | {"origin": ORIGIN}, abilities, wielders))


def location(table: str, name: str, record: JsonObject) -> Location:
    if SECTIONS[table].is_printed(name, record):
        return catalogue.printed_content().locations[name]
    does = EFFECTS.read(Value(record["does"], (table, name, "does")))
    return catalogue.location(name, record | {"origin": ORIGIN}, does)
