"""The declarations joined with the data file, as the records that a pack may change."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Final

from ringtable.core.data import JsonObject
from ringtable.core.language import LANGUAGES
from ringtable.games.cardgame.cards.decks import free, locations, shadow
from ringtable.games.cardgame.content import Card, Content, Location
from ringtable.games.cardgame.data import TABLES
from ringtable.games.cardgame.terms import FREE
from ringtable.kit.codec import made_of

PLACES: Final = ("paths", "battlegrounds")
ICONS: Final = ("attack", "defense", "lead_attack", "lead_defense", "path_icons")
PLAIN_CARD: Final[JsonObject] = {
    **dict.fromkeys(ICONS, 0),
    "copies": 1,
    "paths": [],
    "keywords": [],
    "wielders": None,
    "abilities": (),
}
PLAIN_LOCATION: Final[JsonObject] = {"defense": 0, "does": ()}
_ABILITIES, _WIELDERS = free.ABILITIES | shadow.ABILITIES, free.WIELDERS | shadow.WIELDERS


def _card(name: str, row: JsonObject) -> JsonObject:
    words = {"abilities": _ABILITIES.get(name, ()), "wielders": _WIELDERS.get(name)}
    return PLAIN_CARD | row | words


def _location(name: str, row: JsonObject) -> JsonObject:
    return PLAIN_LOCATION | row | {"does": locations.EFFECTS[name]}


PRINTED: Final = {
    table: {name: record(name, row) for name, row in TABLES[table].items()}
    for table, record in (("cards", _card), ("paths", _location), ("battlegrounds", _location))
}


@cache
def printed_content() -> Content:
    return content_of(PRINTED)


def content_of(records: Mapping[str, dict[str, JsonObject]]) -> Content:
    places = records["paths"] | records["battlegrounds"]
    return Content(
        {card.id: card for name, row in records["cards"].items() for card in copies(name, row)},
        {name: made_of(Location, {"side": FREE} | row, id=name) for name, row in places.items()},
        {
            (name, code): row.get(f"name_{code}") or row["name"]
            for name, row in (records["cards"] | places).items()
            for code in LANGUAGES
        },
    )


def copies(name: str, row: JsonObject) -> Iterator[Card]:
    for nth in range(1, row["copies"] + 1):
        yield made_of(Card, row, id=name if nth == 1 else f"{name}-{nth}", printed=name)
