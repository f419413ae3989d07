"""The declarations joined with the data file."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from ringtable.core.data import JsonObject
from ringtable.core.language import LANGUAGES
from ringtable.games.cardgame.cards.decks import free, locations, shadow
from ringtable.games.cardgame.cards.selectors import Cards
from ringtable.games.cardgame.content import Ability, Card, Content, Effect, Location
from ringtable.games.cardgame.data import TABLES
from ringtable.games.cardgame.terms import FREE

_ICONS = ("attack", "defense", "lead_attack", "lead_defense", "path_icons")


@cache
def printed_content() -> Content:
    abilities, wielders = free.ABILITIES | shadow.ABILITIES, free.WIELDERS | shadow.WIELDERS
    places = TABLES["paths"] | TABLES["battlegrounds"]
    cards = [
        card
        for name, row in TABLES["cards"].items()
        for card in copies(name, row, abilities.get(name, ()), wielders.get(name))
    ]
    return Content(
        {card.id: card for card in cards},
        {name: location(name, row, locations.EFFECTS[name]) for name, row in places.items()},
        names(TABLES["cards"] | places),
    )


def copies(
    name: str, row: JsonObject, abilities: Sequence[Ability], wielders: Cards | None
) -> Iterator[Card]:
    for nth in range(1, row["copies"] + 1):
        yield Card(
            id=name if nth == 1 else f"{name}-{nth}",
            printed=name,
            faction=row["faction"],
            kind=row["kind"],
            paths=tuple(row.get("paths", ())),
            keywords=tuple(row.get("keywords", ())),
            wielders=wielders,
            abilities=abilities,
            origin=row["origin"],
            **{icon: row.get(icon, 0) for icon in _ICONS},
        )


def location(name: str, row: JsonObject, does: Sequence[Effect]) -> Location:
    return Location(
        id=name,
        side=row.get("side", FREE),
        points=row["points"],
        defense=row.get("defense", 0),
        does=does,
        origin=row["origin"],
        number=row.get("number", 0),
        defenders=tuple(row.get("defenders", ())),
        attackers=tuple(row.get("attackers", ())),
    )


def names(rows: Mapping[str, JsonObject]) -> dict[tuple[str, str], str]:
    return {
        (name, code): row.get(f"name_{code}") or row["name"]
        for name, row in rows.items()
        for code in LANGUAGES
    }
