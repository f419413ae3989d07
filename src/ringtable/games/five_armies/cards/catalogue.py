"""The declarations joined with the data files."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Final, NamedTuple, TypeAlias, TypeVar

from ringtable.core.data import JsonObject
from ringtable.core.language import LANGUAGES
from ringtable.games.five_armies.cards import decks, heroes
from ringtable.games.five_armies.content import (
    Card,
    Character,
    Condition,
    Content,
    Deployment,
    Effect,
    Rule,
    Tactic,
    Tile,
    Token,
    Unit,
)
from ringtable.games.five_armies.data import TABLES
from ringtable.games.five_armies.terms import EVENT, FATE, STORY
from ringtable.kit.codec import made_of
from ringtable.kit.names import Names

Record = TypeVar("Record", Unit, Character, Tile, Token)
Tables: TypeAlias = Mapping[str, dict[str, JsonObject]]


class Texts(NamedTuple):
    """What the records do, by id."""

    effects: Mapping[str, Sequence[Effect]]
    needs: Mapping[str, Condition | None]
    on_the_table: Mapping[str, Sequence[Rule]]
    abilities: Mapping[str, Sequence[Rule]]
    tactics: Mapping[str, Sequence[Tactic]]


TEXTS: Final = Texts(
    decks.EFFECTS,
    decks.NEEDS,
    decks.ON_THE_TABLE,
    heroes.ABILITIES,
    heroes.MANEUVERS | decks.COMBAT_EFFECTS,
)


@cache
def printed_content() -> Content:
    origins = {name: next(iter(TABLES[name].values()))["origin"] for name in ("dice", "ranges")}
    return joined(TABLES, TEXTS, origins)


def joined(tables: Tables, texts: Texts, origins: Mapping[str, str]) -> Content:
    return Content(
        cards={card.id: card for card in _cards(tables, texts)},
        units=_records(Unit, tables["units"]),
        characters=_records(Character, tables["characters"]),
        abilities=texts.abilities,
        tactics=texts.tactics,
        tiles=_records(Tile, tables["tiles"]),
        tokens=_records(Token, tables["tokens"]),
        dice={side: tuple(row["faces"]) for side, row in tables["dice"].items()},
        ranges={region: tuple(row["reach"].split()) for region, row in tables["ranges"].items()},
        set_up={name: deployment(row) for name, row in tables["set_up"].items()},
        names=dict(_names(tables)),
        origins=origins,
    )


def _records(kind: type[Record], rows: Mapping[str, JsonObject]) -> dict[str, Record]:
    return {name: made_of(kind, row) for name, row in rows.items()}


def deployment(row: JsonObject) -> Deployment:
    units, tokens = spelled_out(row["units"]), spelled_out(row["tokens"])
    return Deployment(
        row["side"], row["at"], units, tuple(row["characters"]), tokens, row["origin"]
    )


def spelled_out(counts: Mapping[str, int]) -> Names:
    return tuple(sorted([name for name, count in counts.items() for _ in range(count)]))


def _cards(tables: Tables, texts: Texts) -> Iterator[Card]:
    for name, row in tables["events"].items():
        for nth, combat in enumerate(row["combat"], 1):
            does = texts.effects[name]
            yield Card(f"{name}-{nth}", EVENT, does, row["origin"], row["icon"], combat=combat)
    for name, row in (tables["story"] | tables["fate"]).items():
        yield Card(
            name,
            STORY[row["side"]] if "side" in row else FATE,
            texts.effects.get(name, ()),
            row["origin"],
            row.get("icon", ""),
            texts.needs.get(name),
            texts.on_the_table.get(name, ()),
            character=row.get("character", ""),
        )


def _names(tables: Tables) -> Iterator[tuple[tuple[str, str], str]]:
    for table, rows in tables.items():
        for name, row in rows.items():
            copies = (
                [f"{name}-{n + 1}" for n in range(len(row["combat"]))] if table == "events" else []
            )
            named = [(one, "name") for one in (name, *copies)] + [(f"{name}-maneuver", "maneuver")]
            for key, field in named:
                for code in LANGUAGES if field in row else ():
                    yield (key, code), row.get(f"{field}_{code}") or row[field]
