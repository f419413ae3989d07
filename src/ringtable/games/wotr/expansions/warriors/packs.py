"""Corrections to the cards of Warriors of Middle-earth.

The expansion's own words lean on each other and on their card, as figures put on a card do on the
rule that releases them. So a pack may change their numbers or drop them all, but not move them.
"""

import json
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, ClassVar, Final

from ringtable.core.data import JsonObject
from ringtable.core.packs.forms import Nullable
from ringtable.core.packs.problems import Problem
from ringtable.core.packs.rules import NAMES, Faults, Records, Section, changed, is_changed, located
from ringtable.core.packs.scalars import Form, Name, Number
from ringtable.core.packs.words import Fields, word_for, words_in
from ringtable.core.text.spelling import unknown
from ringtable.games.wotr.cards.decks.combat import COMBAT as BASE_COMBAT
from ringtable.games.wotr.cards.lasting import AlsoCombatCard
from ringtable.games.wotr.content import Combat, Condition, Event
from ringtable.games.wotr.expansions.warriors import cards, conditions
from ringtable.games.wotr.expansions.warriors.cards.calls import JoinIfArmed
from ringtable.games.wotr.expansions.warriors.cards.decks import COMBAT, EVENTS
from ringtable.games.wotr.expansions.warriors.catalogue import CARDS, HALVES, PRINTED, copy_id
from ringtable.games.wotr.expansions.warriors.terms import (
    DATA,
    FACTION_DECK,
    SIDE_OF_FACTION,
    WESTERN_WAY,
)
from ringtable.games.wotr.expansions.warriors.voyages import Voyage
from ringtable.games.wotr.packs import validation
from ringtable.games.wotr.packs.part import PackPart
from ringtable.games.wotr.packs.vocabulary import ICON, INITIATIVE, KINDS, VOCABULARY

MOST_COPIES: Final = 3
RELIED_ON: Final = (
    WESTERN_WAY,
    *sorted({w.card for c in COMBAT.values() for w in c.does if isinstance(w, JoinIfArmed)}),
)
"""The cards that other cards and rules know by name."""

_WORDS: Final = [
    *words_in(cards, tuple(KINDS)),
    *[made for made in Condition.__subclasses__() if made.__module__ == conditions.__name__],
]
_NAMES: Final = dict.fromkeys(("faction", "factions"), Name("faction", SIDE_OF_FACTION))
WITH_WARRIORS: Final = replace(
    VOCABULARY,
    classes=[*VOCABULARY.classes, *_WORDS],
    names={**VOCABULARY.names, **_NAMES, "card": Name("card", EVENTS)},
    special={**VOCABULARY.special, Voyage: Fields},
)
WARRIORS_EVENT: Final = Fields(WITH_WARRIORS, Event)
WARRIORS_COMBAT: Final = Fields(WITH_WARRIORS, Combat)
_CARD: Final = {
    **NAMES,
    "copies": Number(1, MOST_COPIES),
    "icon": ICON,
    "combat": Nullable(Name("Combat effect", BASE_COMBAT | COMBAT, may_be_new=True)),
    "event": WARRIORS_EVENT,
}
_HALF: Final = {**NAMES, "initiative": INITIATIVE, "effect": WARRIORS_COMBAT}


class WarriorsPack(PackPart):
    sections: ClassVar = {
        CARDS: Section("card of the expansion", _CARD, PRINTED[CARDS]),
        HALVES: Section("Combat effect of the expansion", _HALF, PRINTED[HALVES]),
    }
    card_sections = (CARDS,)

    def problems(self, records: Records) -> Iterator[Problem]:
        for name, card in records[CARDS].items():
            yield from located(CARDS, name, _card_faults(name, card, records))
        for name, half in changed(records[HALVES]).items():
            if _shape(WARRIORS_COMBAT, half["effect"]) != _shape(WARRIORS_COMBAT, COMBAT[name]):
                yield Problem((HALVES, name, "effect"), "only its numbers can be changed")

    def clashes(self, pack: JsonObject) -> Iterator[Problem]:
        copies = [copy_id(name, nth + 1) for name in PRINTED[CARDS] for nth in range(MOST_COPIES)]
        for section, instead in (("cards", CARDS), ("combat", HALVES)):
            for name in sorted({*COMBAT, *copies} & pack.get(section, {}).keys()):
                cause = f"this id belongs to Warriors of Middle-earth; correct it under {instead}"
                yield Problem((section, name), cause)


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
    known = [*records["combat"], *(row["id"] for row in DATA["combat"])]
    if card["combat"] not in known:
        yield "combat", unknown("Combat effect", card["combat"] or "", known)
    elif card["combat"] in COMBAT:
        causes = validation.faults(COMBAT[card["combat"]], card["side"], WITH_WARRIORS)
        yield from (("combat", cause) for cause in causes)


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
        yield from validation.faults(event, side, WITH_WARRIORS)


def _own_words(things: Any) -> list[Any]:
    words = (
        validation.words_of(things, WITH_WARRIORS)
        if isinstance(things, Event)
        else WITH_WARRIORS.within(things)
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
