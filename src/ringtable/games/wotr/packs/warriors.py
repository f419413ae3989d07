"""Corrections to the cards of Warriors of Middle-earth.

The expansion's own words lean on each other and on their card, as figures put on a card do on the
rule that releases them. So a pack may change their numbers or drop them all, but not move them.
"""

import json
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Final

from ringtable.core.data import JsonObject
from ringtable.core.language import LANGUAGES
from ringtable.core.packs import ORIGIN
from ringtable.core.packs.forms import Nullable
from ringtable.core.packs.problems import BadPack, Problem
from ringtable.core.packs.rules import (
    NAMES,
    Faults,
    Records,
    Section,
    changed,
    is_changed,
    located,
    name_in,
)
from ringtable.core.packs.scalars import Form, Name, Number
from ringtable.core.packs.words import word_for
from ringtable.core.text.spelling import unknown
from ringtable.games.wotr import data
from ringtable.games.wotr.cards.decks.combat import COMBAT as BASE_COMBAT
from ringtable.games.wotr.cards.lasting import AlsoCombatCard
from ringtable.games.wotr.content import Card, Content, Event
from ringtable.games.wotr.packs import validation
from ringtable.games.wotr.packs.vocabulary import (
    ICON,
    INITIATIVE,
    VOCABULARY,
    WARRIORS_COMBAT,
    WARRIORS_EVENT,
    WITH_WARRIORS,
)
from ringtable.games.wotr.warriors.cards.calls import JoinIfArmed
from ringtable.games.wotr.warriors.cards.decks import COMBAT, EVENTS
from ringtable.games.wotr.warriors.catalogue import copy_id, with_warriors
from ringtable.games.wotr.warriors.extension import FactionRules
from ringtable.games.wotr.warriors.terms import CALLS, FACTION_DECK, WESTERN_WAY

CARDS: Final = "warriors_cards"
HALVES: Final = "warriors_combat"
MOST_COPIES: Final = 3
RELIED_ON: Final = (
    WESTERN_WAY,
    *sorted({w.card for c in COMBAT.values() for w in c.does if isinstance(w, JoinIfArmed)}),
)
"""The cards that other cards and rules know by name."""

_ROWS: Final = data.read("warriors")


def _cards() -> Section:
    fields = {
        **NAMES,
        "copies": Number(1, MOST_COPIES),
        "icon": ICON,
        "combat": Nullable(Name("Combat effect", BASE_COMBAT | COMBAT, may_be_new=True)),
        "event": WARRIORS_EVENT,
    }
    printed = {
        row["id"]: {"combat": None, **row, "event": EVENTS[row["id"]]}
        for row in _ROWS["cards"]
        if row["deck"] != CALLS
    }
    return Section("card of the expansion", fields, printed)


def _halves() -> Section:
    fields = {**NAMES, "initiative": INITIATIVE, "effect": WARRIORS_COMBAT}
    rows = [row | {"initiative": row["initiative"][0]} for row in _ROWS["combat"]]
    rows += [row for row in _ROWS["cards"] if row["deck"] == CALLS]
    printed = {r["id"]: r | {"effect": COMBAT[r["id"]]} for r in rows}
    return Section("Combat effect of the expansion", fields, printed)


SECTIONS: Final = {CARDS: _cards(), HALVES: _halves()}


def refuse_taken_ids(pack: JsonObject) -> None:
    """Without the expansion its ids are free, so this is no part of the pack's own check."""
    records = SECTIONS[CARDS].printed
    taken = {*COMBAT, *(copy_id(n, nth) for n in records for nth in range(1, MOST_COPIES + 1))}
    for section, instead in (("cards", CARDS), ("combat", HALVES)):
        for name in sorted(taken & pack.get(section, {}).keys()):
            cause = f"this id belongs to Warriors of Middle-earth; correct it under {instead}"
            raise BadPack(Problem((section, name), cause))


def problems(records: Records) -> Iterator[Problem]:
    for name, card in records[CARDS].items():
        yield from located(CARDS, name, _card_faults(name, card, records))
    for name, half in changed(records[HALVES]).items():
        if _shape(WARRIORS_COMBAT, half["effect"]) != _shape(WARRIORS_COMBAT, COMBAT[name]):
            yield Problem((HALVES, name, "effect"), "only its numbers can be changed")


def _card_faults(name: str, card: JsonObject, records: Records) -> Faults:
    event, in_faction_deck = card["event"], card["deck"] == FACTION_DECK
    yield from (("event", cause) for cause in validation.tile_faults(event, records["tiles"]))
    if not is_changed(card):
        return
    yield from (("event", cause) for cause in _event_faults(name, event, card["side"]))
    if event.lasting and card["copies"] > 1:
        yield "copies", "a card with lasting rules has one"
    if in_faction_deck:
        if card["combat"]:
            yield "combat", "a faction card has no Combat effect"
        if any(isinstance(rule, AlsoCombatCard) for rule in event.lasting):
            yield "event", "also-combat-card: a faction card has no Combat effect"
        return
    yield from validation.icon_faults(card)
    known = [*records["combat"], *(row["id"] for row in _ROWS["combat"])]
    if card["combat"] not in known:
        yield "combat", unknown("Combat effect", card["combat"] or "", known)
    elif card["combat"] in COMBAT:
        yield from (("combat", c) for c in validation.faults(COMBAT[card["combat"]], card["side"]))


def _event_faults(name: str, event: Event, side: str) -> Iterator[str]:
    printed = EVENTS[name]
    if name in RELIED_ON:
        if _shape(WARRIORS_EVENT, event) != _shape(WARRIORS_EVENT, printed):
            yield "other cards rely on this one, so only its numbers can be changed"
    elif (own := _own_parts(event)) and own != _own_parts(printed):
        words = dict.fromkeys([word_for(type(word)) for word in _own_words(printed)])
        yield (
            f"the expansion's words on this card are {', '.join(words)}: "
            "keep them as they are but for their numbers, or use none of its words"
        )
    else:
        yield from validation.faults(event, side)


def _own_words(things: Any) -> list[Any]:
    words = (
        validation.words_of(things) if isinstance(things, Event) else WITH_WARRIORS.within(things)
    )
    return [word for word in words if type(word) not in VOCABULARY.words]


def _own_parts(event: Event) -> list[tuple[str, str]]:
    """The shape of each condition, effect and lasting rule that has a word of the expansion."""
    return [
        (field, _shape(WARRIORS_EVENT.forms[field], part))
        for field, value in WARRIORS_EVENT.arguments(event).items()
        for part in ([(one,) for one in value] if isinstance(value, tuple) else [value])
        if _own_words([part])
    ]


def _shape(form: Form, value: Any) -> str:
    """All that is written but the numbers."""
    return repr(json.loads(json.dumps(form.write(value)), parse_int=lambda _: None))


def corrected(base: Content, records: Records) -> Content:
    """The expansion over `base`, with all that a pack changes on the expansion's cards."""
    content = with_warriors(base)
    cards, names = dict(content.cards), dict(content.names)
    for name, record in records[HALVES].items():
        names |= {("combat", name, code): name_in(record, code) for code in LANGUAGES}
    for name in [row["id"] for row in _ROWS["cards"]]:
        record = records[CARDS].get(name) or records[HALVES][name]
        card = _corrected(cards[name], record, records)
        for nth in range(1, MOST_COPIES + 1):
            one = copy_id(name, nth)
            if nth <= record["copies"]:
                cards[one] = card if nth == 1 else replace(card, id=one, copy_of=name)
                names |= {("events", one, code): name_in(record, code) for code in LANGUAGES}
            else:
                cards.pop(one, None)
    calls = FactionRules([card for card in cards.values() if card.deck == CALLS])
    return replace(content, cards=cards, names=names, extensions=(calls,))


def _corrected(card: Card, record: JsonObject, records: Records) -> Card:
    if card.id in records[CARDS] and is_changed(record):
        event, combat_id = record["event"], record["combat"] or ""
        card = replace(card, icon=record["icon"], event=event, combat_id=combat_id, origin=ORIGIN)
    lower = records[HALVES if card.combat_id in COMBAT else "combat"].get(card.combat_id)
    if lower and (card.origin == ORIGIN or is_changed(lower)):
        given = lower["initiative"]
        initiative = (given,) if isinstance(given, int) else tuple(given)
        card = replace(card, combat=lower["effect"], initiative=initiative, origin=ORIGIN)
    if any(is_changed(records["tiles"][tile]) for tile in validation.tiles_of(card.event)):
        card = replace(card, origin=ORIGIN)
    return card
