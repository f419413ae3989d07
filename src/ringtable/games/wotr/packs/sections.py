"""The records that a pack may correct or add, and the counts that they must keep."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Final

from ringtable.core.data import Json, JsonObject
from ringtable.core.packs.forms import Many
from ringtable.core.packs.problems import BadPack, Problem
from ringtable.core.packs.rules import (
    NAMES,
    Faults,
    PackRules,
    Records,
    Section,
    is_changed,
    located,
)
from ringtable.core.packs.scalars import Flag, Form, Name, Number, Text
from ringtable.core.text.spelling import unknown
from ringtable.games.wotr import data, installed, terms
from ringtable.games.wotr.board import REGIONS, SIDE_OF
from ringtable.games.wotr.cards.catalogue import PRINTED
from ringtable.games.wotr.figures import ALL_TROOPS, CHARACTERS, FIGURES, Force
from ringtable.games.wotr.notation import write_force
from ringtable.games.wotr.packs import validation
from ringtable.games.wotr.packs.content import DIE, NO_ARMY, content_of, force
from ringtable.games.wotr.packs.part import PackPart
from ringtable.games.wotr.packs.vocabulary import COMBAT, EVENT, ICON, INITIATIVE, SIDE

STANDARD: Final = "standard"
FEWEST_PLAIN_TILES: Final = terms.MOST_DICE + 1
"""More than a card can draw at once, and enough for the Fellowship to get on in Mordor."""

_PARTS: Final = installed.parts("packs", PackPart)
_TAKEN: Final = {*REGIONS, *SIDE_OF, *FIGURES, *CHARACTERS, *terms.SIDES, *terms.DECKS}


class _Army(Form):
    def read(self, data: Json) -> str:
        text = NO_ARMY if data in (None, "") else Text(200).read(data)
        return write_force(force(text)) or NO_ARMY


def _cards() -> Section:
    fields = {
        **NAMES,
        "side": SIDE,
        "deck": Name("deck", terms.DECKS),
        "number": Number(0, 999),
        "icon": ICON,
        "combat": Name("Combat effect", PRINTED["combat"], may_be_new=True),
        "event": EVENT,
    }
    return Section("card", fields, PRINTED["cards"], {"name_cs": None, "number": 0})


def _combat() -> Section:
    fields = {**NAMES, "initiative": Many(INITIATIVE), "effect": COMBAT}
    return Section("Combat effect", fields, PRINTED["combat"], {"name_cs": None})


def _tiles() -> Section:
    fields = {
        "kind": Name("kind", (STANDARD, *terms.SIDES)),
        "value": Number(-6, 6, (terms.EYE, DIE)),
        "reveal": Flag(),
        "stop": Flag(),
    }
    printed = {
        row["id"]: row | {"value": terms.EYE if row["eye"] else DIE if row["die"] else row["value"]}
        for row in data.read("pieces")["tiles"]
    }
    return Section("tile", fields, printed, {"kind": STANDARD, "reveal": False, "stop": False})


def _set_up() -> Section:
    armies = {
        r["region"]: write_force(Force.of(r["figures"])) for r in data.read("pieces")["set_up"]
    }
    armies |= {region: NO_ARMY for region in sorted(REGIONS) if region not in armies}
    return Section("region", {"army": _Army()}, {r: {"army": army} for r, army in armies.items()})


def _nations() -> Section:
    fields = {"steps_to_war": Number(0, terms.FURTHEST_FROM_WAR), "active": Flag()}
    return Section("nation", fields, {row["id"]: row for row in data.read("pieces")["nations"]})


def _problems(records: Records) -> Iterator[Problem]:
    for name, card in records["cards"].items():
        yield from located("cards", name, _card_faults(name, card, records))
    yield from _combat_problems(records)
    for part in _PARTS.values():
        yield from part.problems(records)
    plain = [
        tile
        for tile in records["tiles"].values()
        if tile["kind"] == STANDARD and tile["value"] != terms.EYE and not tile["stop"]
    ]
    if len(plain) < FEWEST_PLAIN_TILES:
        cause = f"{FEWEST_PLAIN_TILES} standard tiles must be neither an Eye nor a stop"
        yield Problem(("tiles",), f"{cause}, and only {len(plain)} are")
    yield from _set_up_problems(records["set_up"])
    for name, nation in records["nations"].items():
        if not nation["active"] and not nation["steps_to_war"]:
            yield Problem(("nations", name), "a nation at war must be active")


def _card_faults(name: str, card: JsonObject, records: Records) -> Faults:
    if name in _TAKEN:
        yield "", "this id belongs to something else in the game"
    yield from validation.icon_faults(card)
    if card["combat"] not in records["combat"]:
        yield "combat", unknown("Combat effect", card["combat"], records["combat"])
    if is_changed(card):
        yield from (("event", c) for c in validation.faults(card["event"], card["side"]))
    yield from (("event", c) for c in validation.tile_faults(card["event"], records["tiles"]))


def _combat_problems(records: Records, played: Sequence[str] = ()) -> Iterator[Problem]:
    """An expansion's printed cards count only if their section is `played`."""
    for name, record in records["combat"].items():
        combat = record["effect"]
        if len(record["initiative"]) not in (1, len(combat.does)):
            cause = "must be one number, or one for each item of does"
            yield Problem(("combat", name, "initiative"), cause)
        bearers = {
            card["side"]: (section, key)
            for section in [*[s for part in _PARTS.values() for s in part.card_sections], "cards"]
            for key, card in records[section].items()
            if card["combat"] == name and (section in ("cards", *played) or is_changed(card))
        }
        for side, (section, card) in bearers.items():
            for cause in validation.faults(combat, side):
                if not is_changed(record):
                    yield Problem((section, card, "combat"), f"{name}: {cause}")
                else:
                    yield Problem(("combat", name, "effect"), f"{cause} (it is on {card})")


def _set_up_problems(regions: dict[str, JsonObject]) -> Iterator[Problem]:
    used: Counter[str] = Counter()
    for region, record in regions.items():
        army = force(record["army"])
        if cause := _army_fault(region, army):
            yield Problem(("set_up", region), cause)
        used.update(army.without(army.characters).to_json())
    for name, count in used.items():
        if count > ALL_TROOPS[name]:
            yield Problem(
                ("set_up",), f"it takes {count} of {name}; the game has {ALL_TROOPS[name]}"
            )


def _army_fault(region: str, army: Force) -> str | None:
    sides, place = {FIGURES[name].side for name in army.kinds}, REGIONS[region]
    if army.characters:
        return f"{army.characters[0]} is a character, and they do not start on the map"
    if len(sides) > 1:
        return "both sides have figures here"
    if army.units > terms.REGION_LIMIT:
        return f"a region holds {terms.REGION_LIMIT} units at most, not {army.units}"
    if army.leaders and not army.units:
        return "a Leader needs a unit with him"
    if place.settlement and sides - {place.side}:
        return f"its Settlement belongs to the side {place.side}"
    return None


RULES: Final[PackRules] = PackRules(
    "wotr",
    {
        "cards": _cards(),
        "combat": _combat(),
        "tiles": _tiles(),
        "set_up": _set_up(),
        "nations": _nations(),
        **{name: one for part in _PARTS.values() for name, one in part.sections.items()},
    },
    _problems,
    content=content_of,
)


def refuse_clashes(options: Mapping[str, Any]) -> None:
    """Between the pack and the expansions in play. Raises `BadPack`."""
    pack, manifests = options["pack"], installed.manifests()
    for part in [part for name, part in _PARTS.items() if manifests[name].is_chosen(options)]:
        problems = [*part.clashes(pack)]
        if part.card_sections:
            problems += _combat_problems(RULES.records(pack), part.card_sections)
        if problems:
            raise BadPack(problems[0])
