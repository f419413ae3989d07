"""The `Content` that a normalised pack makes."""

from ringtable.core.data import JsonObject
from ringtable.core.packs import ORIGIN
from ringtable.core.packs.rules import once_for_each_pack
from ringtable.games.wotr.cards import catalogue
from ringtable.games.wotr.cards.catalogue import base_content
from ringtable.games.wotr.content import Content, Tile
from ringtable.games.wotr.packs.sections import DIE, RULES, force
from ringtable.games.wotr.terms import EYE


@once_for_each_pack
def with_pack(pack: JsonObject) -> Content:
    base = base_content()
    records, changes = RULES.records(pack), RULES.changes(pack)
    return Content(
        catalogue.cards_of(records),
        base.abilities,
        {**base.tiles, **{name: _tile(name, records["tiles"][name]) for name in changes["tiles"]}},
        names=catalogue.names("events", records["cards"])
        | catalogue.names("combat", records["combat"]),
        armies={r: force(record["army"]).to_json() for r, record in changes["set_up"].items()},
        nations=changes["nations"],
        records=records,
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
