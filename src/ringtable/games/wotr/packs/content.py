"""The `Content` that a normalised pack makes."""

from typing import Final

from ringtable.core.data import JsonObject
from ringtable.core.packs import ORIGIN
from ringtable.core.packs.rules import Records, changed
from ringtable.games.wotr.cards import catalogue
from ringtable.games.wotr.cards.decks.characters import ABILITIES
from ringtable.games.wotr.content import TILES, Content, Tile
from ringtable.games.wotr.figures import Force
from ringtable.games.wotr.notation import read_force
from ringtable.games.wotr.terms import EYE

DIE: Final = "die"
NO_ARMY: Final = "none"


def force(army: str) -> Force:
    return read_force("" if army.lower() == NO_ARMY else army)


def content_of(records: Records) -> Content:
    armies = {r: force(one["army"]).to_json() for r, one in changed(records["set_up"]).items()}
    return Content(
        catalogue.cards_of(records),
        ABILITIES,
        TILES | {name: _tile(name, one) for name, one in changed(records["tiles"]).items()},
        catalogue.names("events", records["cards"]) | catalogue.names("combat", records["combat"]),
        armies,
        records["nations"],
        records,
    )


def _tile(name: str, record: JsonObject) -> Tile:
    value = record["value"]
    return Tile(
        id=name,
        kind=record["kind"],
        value=value if isinstance(value, int) else None,
        eye=value == EYE,
        die=value == DIE,
        reveal=record["reveal"],
        stop=record["stop"],
        origin=ORIGIN,
    )
