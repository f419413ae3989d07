"""The records that a pack may correct or add, and the `Content` that they make."""

from dataclasses import replace
from typing import Final

from ringtable.core.data import JsonObject
from ringtable.core.packs import ORIGIN
from ringtable.core.packs.forms import Converted, Many, Record, set_of
from ringtable.core.packs.rules import NAMES, Records, Section, changed
from ringtable.core.packs.scalars import Flag, Form, Name, Number
from ringtable.games.five_armies import board, terms
from ringtable.games.five_armies.cards import catalogue
from ringtable.games.five_armies.content import Content
from ringtable.games.five_armies.data import TABLES
from ringtable.games.five_armies.packs import vocabulary
from ringtable.games.five_armies.packs.vocabulary import (
    CHARACTER,
    CONDITION,
    EFFECTS,
    ICON,
    POOL,
    RULES,
    TACTICS,
    UNIT,
)

CONFIRMED: Final = "confirmed"
"""A field that changes nothing but the record's origin."""
RECONSTRUCTED: Final = ("designed", "recalled")
_CHECKED_AGAINST_A_BOX: Final = (
    *("characters", "abilities", "ranges"),
    *("tiles", "tokens", "dice", "set_up"),
)
MOVEMENT: Final = Number(0, 6)
LEADERSHIP: Final = Number(0, 5)
COPIES: Final = Number(0, 30)

TEXT_FIELDS: Final[dict[str, dict[str, tuple[Form, str]]]] = {
    "characters": {"abilities": (RULES, "abilities")},
    "flyers": {"abilities": (RULES, "abilities")},
    **{table: {"does": (TACTICS, "tactics")} for table in ("units", "maneuvers", "combat")},
    "events": {"does": (EFFECTS, "effects")},
    "story": {
        "needs": (CONDITION, "needs"),
        "does": (EFFECTS, "effects"),
        "rules": (RULES, "on_the_table"),
    },
    "fate": {"does": (EFFECTS, "effects"), "rules": (RULES, "on_the_table")},
}
"""By section and field: the form of its words, and their place in `catalogue.Texts`."""


def _list_of(item: Form, most: int) -> Many:
    return Many(item, may_be_empty=True, most=most, repeats=True)


def _set_of(item: Form) -> Form:
    return set_of(_list_of(item, 2 * len(board.REGIONS)))


def _counts_of(kind: Name) -> Form:
    counts = Record(dict.fromkeys(kind.names, COPIES))
    return Converted(counts, lambda given: {name: n for name, n in sorted(given.items()) if n})


def _section(what: str, table: str, defaults: JsonObject | None = None, /, **own: Form) -> Section:
    """With `defaults`, a pack may add records."""
    texts, printed = TEXT_FIELDS.get(table, {}), {}
    fields = own | {field: form for field, (form, _) in texts.items()}
    if table in _CHECKED_AGAINST_A_BOX:
        fields[CONFIRMED] = Flag()
        defaults = None if defaults is None else defaults | {CONFIRMED: False}
    for name, row in TABLES[table].items():
        record = printed[name] = {CONFIRMED: False, **row}
        if table == "ranges":
            record["reach"] = row["reach"].split()
        record |= {field: form.read(record[field]) for field, form in own.items()}
        for field, (form, kept) in texts.items():
            words = getattr(catalogue.TEXTS, kept)
            record[field] = words.get(name, None if form is CONDITION else ())
    printed.pop(terms.REGROUP, None)
    return Section(what, fields, printed, defaults)


_CARD: Final[JsonObject] = {"does": (), "rules": ()}
_COMBAT: Final = Name("combat effect", TABLES["combat"], may_be_new=True)
SECTIONS: Final = {
    "characters": _section(
        "character",
        "characters",
        **NAMES,
        movement=MOVEMENT,
        leadership=LEADERSHIP,
        space=Number(0, terms.LAST_SPACE - 1),
    ),
    "tiles": _section(
        "tile", "tiles", {"fate_card": False}, value=Number(0, 5), fate_card=Flag(), copies=COPIES
    ),
    "tokens": _section(
        "token", "tokens", {"count": 1}, pool=POOL, unit=UNIT, count=Number(1, 3), copies=COPIES
    ),
    "dice": _section("die", "dice", faces=Converted(_list_of(vocabulary.FACE, 20))),
    "set_up": _section(
        "set-up entry",
        "set_up",
        at=Name("place", board.PLACES),
        units=_counts_of(UNIT),
        characters=_set_of(CHARACTER),
        tokens=_counts_of(POOL),
    ),
    "ranges": _section("region", "ranges", reach=_set_of(vocabulary.REGION)),
    "units": _section(
        "unit",
        "units",
        **NAMES,
        maneuver=NAMES["name"],
        maneuver_cs=NAMES["name_cs"],
        figures=Number(1, 50),
        strength=Number(1, 3),
        terrains=_set_of(vocabulary.TERRAIN),
        anywhere_attacking=Flag(),
    ),
    "flyers": _section("flyer", "flyers", **NAMES),
    "abilities": _section("ability", "abilities", {}, **NAMES),
    "maneuvers": _section("special maneuver", "maneuvers", **NAMES),
    "combat": _section("combat effect", "combat", {}, **NAMES),
    "events": _section(
        "Event card", "events", {}, **NAMES, icon=ICON, combat=Converted(_list_of(_COMBAT, 9))
    ),
    "story": _section(
        "Story card", "story", {**_CARD, "needs": None}, **NAMES, side=vocabulary.SIDE, icon=ICON
    ),
    "fate": _section("Fate card", "fate", _CARD, **NAMES, character=CHARACTER),
}


def content_of(records: Records) -> Content:
    tables = {table: dict(rows) for table, rows in TABLES.items()}
    texts = {kept: dict(found) for kept, found in catalogue.TEXTS._asdict().items()}
    origins = dict(catalogue.printed_content().origins)
    for table in SECTIONS:
        own = changed(records[table])
        for name, record in own.items():
            row = tables[table][name] = {"id": name, "special": None, **record}
            if table == "ranges":
                row["reach"] = " ".join(record["reach"])
            for field, (_, kept) in TEXT_FIELDS.get(table, {}).items():
                texts[kept][name] = record[field]
            if table in ("dice", "ranges", "flyers", "maneuvers"):
                origins[f"{table}.{name}"] = ORIGIN
        if table in origins and len(own) == len(records[table]):
            origins[table] = ORIGIN
    content = catalogue.joined(tables, catalogue.Texts(**texts), origins)
    combat = changed(records["combat"])
    cards = {
        name: replace(card, origin=ORIGIN) if card.combat in combat else card
        for name, card in content.cards.items()
    }
    return replace(content, cards=cards)
