"""The declarations joined with the data files."""

from collections.abc import Iterator, Mapping
from dataclasses import fields
from functools import cache
from typing import Any, TypeVar

from ringtable.core.data import JsonObject
from ringtable.core.language import LANGUAGES
from ringtable.core.names import Names
from ringtable.games.five_armies.cards import decks, heroes
from ringtable.games.five_armies.content import (
    Card,
    Character,
    Content,
    Deployment,
    Tile,
    Token,
    Unit,
)
from ringtable.games.five_armies.data import TABLES
from ringtable.games.five_armies.terms import EVENT, FATE, STORY

Record = TypeVar("Record", Unit, Character, Tile, Token)


def content_for(options: Mapping[str, Any] | None) -> Content:
    """The options are those that `read_options` has returned."""
    return printed_content()


@cache
def printed_content() -> Content:
    return Content(
        cards={card.id: card for card in _cards()},
        units=_records(Unit, "units"),
        characters=_records(Character, "characters"),
        abilities=heroes.ABILITIES,
        tactics=heroes.MANEUVERS | decks.COMBAT_EFFECTS,
        tiles=_records(Tile, "tiles"),
        tokens=_records(Token, "tokens"),
        dice={side: tuple(row["faces"]) for side, row in TABLES["dice"].items()},
        ranges={region: tuple(row["reach"].split()) for region, row in TABLES["ranges"].items()},
        set_up={name: deployment(row) for name, row in TABLES["set_up"].items()},
        names=dict(_names()),
        origins={name: next(iter(TABLES[name].values()))["origin"] for name in ("dice", "ranges")},
    )


def _records(kind: type[Record], table: str) -> dict[str, Record]:
    def frozen(value: Any) -> Any:
        return tuple(value) if isinstance(value, list) else value

    return {
        name: kind(*[frozen(row[field.name]) for field in fields(kind)])
        for name, row in TABLES[table].items()
    }


def deployment(row: JsonObject) -> Deployment:
    units, tokens = spelled_out(row["units"]), spelled_out(row["tokens"])
    return Deployment(
        row["side"], row["at"], units, tuple(row["characters"]), tokens, row["origin"]
    )


def spelled_out(counts: Mapping[str, int]) -> Names:
    return tuple(sorted([name for name, count in counts.items() for _ in range(count)]))


def _cards() -> Iterator[Card]:
    for name, row in TABLES["events"].items():
        for nth, combat in enumerate(row["combat"], 1):
            does = decks.EFFECTS[name]
            yield Card(f"{name}-{nth}", EVENT, does, row["origin"], row["icon"], combat=combat)
    for name, row in (TABLES["story"] | TABLES["fate"]).items():
        yield Card(
            name,
            STORY[row["side"]] if "side" in row else FATE,
            decks.EFFECTS.get(name, ()),
            row["origin"],
            row.get("icon", ""),
            decks.NEEDS.get(name),
            decks.ON_THE_TABLE.get(name, ()),
            character=row.get("character", ""),
        )


def _names() -> Iterator[tuple[tuple[str, str], str]]:
    for table, rows in TABLES.items():
        for name, row in rows.items():
            copies = (
                [f"{name}-{n + 1}" for n in range(len(row["combat"]))] if table == "events" else []
            )
            named = [(one, "name") for one in (name, *copies)] + [(f"{name}-maneuver", "maneuver")]
            for key, field in named:
                for code in LANGUAGES if field in row else ():
                    yield (key, code), row.get(f"{field}_{code}") or row[field]
