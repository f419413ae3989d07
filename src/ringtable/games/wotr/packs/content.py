"""The `Content` that a normalised pack makes. What it leaves alone stays the printed object."""

from ringtable.core.data import JsonObject
from ringtable.core.language import LANGUAGES
from ringtable.core.pack import ORIGIN, Records, name_in, once_for_each_pack
from ringtable.core.pack_values import Value
from ringtable.games.wotr.cards.catalogue import base_content
from ringtable.games.wotr.cards.decks.combat import COMBAT as PRINTED_COMBAT
from ringtable.games.wotr.content import Card, Content, Tile
from ringtable.games.wotr.packs import warriors
from ringtable.games.wotr.packs.sections import DIE, RULES, force
from ringtable.games.wotr.packs.sense import tiles_of
from ringtable.games.wotr.packs.vocabulary import COMBAT, EVENT, INITIATIVE
from ringtable.games.wotr.terms import EYE


@once_for_each_pack
def with_pack(pack: JsonObject) -> Content:
    base = base_content()
    records, changes = RULES.records(pack), RULES.changes(pack)
    return Content(
        {name: _card(name, records, changes) for name in records["cards"]},
        base.abilities,
        {**base.tiles, **{name: _tile(name, records["tiles"][name]) for name in changes["tiles"]}},
        names={
            (table, name, code): name_in(record, code)
            for table, section in (("events", "cards"), ("combat", "combat"))
            for name, record in records[section].items()
            if name in changes[section]
            for code in LANGUAGES
        },
        armies={r: force(record["army"]).to_json() for r, record in changes["set_up"].items()},
        nations=changes["nations"],
        from_pack=True,
    )


@once_for_each_pack
def with_pack_and_warriors(pack: JsonObject) -> Content:
    base = with_pack(pack)
    return warriors.corrected(base, RULES.records(pack), RULES.changes(pack))


def _card(name: str, records: Records, changes: Records) -> Card:
    record, printed = records["cards"][name], base_content().cards.get(name)
    combat_id = record["combat"]
    lower = records["combat"][combat_id]
    if printed and "event" not in changes["cards"].get(name, {}):
        event = printed.event
    else:
        event = EVENT.read(Value(record["event"]))
    if "effect" in changes["combat"].get(combat_id, {}):
        combat = COMBAT.read(Value(lower["effect"]))
    else:
        combat = PRINTED_COMBAT[combat_id]
    # A card's text tells its Combat effect and its tile, so it changes with them.
    new_tile = any(tile in changes["tiles"] for tile in tiles_of(event))
    if printed and not (name in changes["cards"] or combat_id in changes["combat"] or new_tile):
        return printed
    return Card(
        id=name,
        side=record["side"],
        deck=record["deck"],
        number=record["number"],
        icon=record["icon"],
        event=event,
        combat_id=combat_id,
        combat=combat,
        initiative=INITIATIVE.read(Value(lower["initiative"])),
        origin=ORIGIN,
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
