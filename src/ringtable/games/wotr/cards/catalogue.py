"""The declarations joined with the data files."""

from collections.abc import Mapping
from functools import cache
from typing import Final, TypeAlias

from ringtable.core.data import JsonObject
from ringtable.core.language import LANGUAGES
from ringtable.core.packs import ORIGIN
from ringtable.games.wotr import data
from ringtable.games.wotr.cards.decks import (
    free_character,
    free_strategy,
    shadow_character,
    shadow_strategy,
)
from ringtable.games.wotr.cards.decks.characters import ABILITIES
from ringtable.games.wotr.cards.decks.combat import COMBAT
from ringtable.games.wotr.cards.effects.hunting import AddTile
from ringtable.games.wotr.content import TILES, Card, Combat, Content, Event, Piece

Records: TypeAlias = Mapping[str, JsonObject]
_DECKS: Final = (free_character, free_strategy, shadow_character, shadow_strategy)
_EVENTS: Final = {name: event for deck in _DECKS for name, event in deck.EVENTS.items()}
PRINTED: Final = {
    "cards": {r["id"]: r | {"event": _EVENTS[r["id"]]} for r in data.read("cards")["events"]},
    "combat": {r["id"]: r | {"effect": COMBAT[r["id"]]} for r in data.read("cards")["combat"]},
    "tiles": {row["id"]: row for row in data.read("pieces")["tiles"]},
}
"""The records that a pack's are laid over, by section and id."""


@cache
def base_content() -> Content:
    return Content(cards_of(PRINTED), ABILITIES, TILES)


def cards_of(records: Mapping[str, Records]) -> dict[str, Card]:
    return {
        name: Card(name, **card_fields(record, records["combat"], records["tiles"]))
        for name, record in records["cards"].items()
    }


def card_fields(record: JsonObject, halves: Records, tiles: Records) -> JsonObject:
    """A card's text tells its Combat effect and its tile, so a pack changes it with them."""
    event, combat_id = record.get("event", Event()), record["combat"] or ""
    lower = halves.get(combat_id, {"effect": Combat(()), "initiative": ()})
    told = [lower, *[tiles[tile] for tile in tiles_of(event)]]
    initiative = lower["initiative"]
    return {
        **{field: record[field] for field in ("side", "deck", "number")},
        "icon": record.get("icon", ""),
        "event": event,
        "combat_id": combat_id,
        "combat": lower["effect"],
        "initiative": (initiative,) if isinstance(initiative, int) else tuple(initiative),
        "origin": ORIGIN if any(one.get("origin") == ORIGIN for one in told) else record["origin"],
        "back": record.get("back"),
    }


def tiles_of(part: object) -> list[str]:
    """Those that an event, or a part of one, brings into play."""
    if isinstance(part, AddTile):
        return [part.tile]
    if isinstance(part, Event):
        return tiles_of([part.does, part.lasting])
    if isinstance(part, Piece | dict):
        return tiles_of([*(part if isinstance(part, dict) else vars(part)).values()])
    return [t for one in part for t in tiles_of(one)] if isinstance(part, list | tuple) else []


def names(table: str, records: Records) -> dict[tuple[str, str, str], str]:
    """For `Content.names`."""
    return {
        (table, key, code): record.get(f"name_{code}") or record["name"]
        for key, record in records.items()
        for code in LANGUAGES
    }
