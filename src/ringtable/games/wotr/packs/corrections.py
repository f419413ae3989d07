"""Corrections to an expansion's cards.

Its own words lean on each other and on their card, as figures put on a card do on the rule that
releases them. So a pack may change their numbers or drop them all, but not move them.
"""

import json
from collections.abc import Collection, Iterator, Mapping
from typing import Any, ClassVar

from ringtable.core.data import JsonObject
from ringtable.core.packs.forms import Nullable
from ringtable.core.packs.problems import Problem
from ringtable.core.packs.rules import NAMES, Faults, Records, Section, changed, is_changed, located
from ringtable.core.packs.scalars import Form, Name
from ringtable.core.packs.words import Fields, Vocabulary, word_for
from ringtable.core.text.spelling import unknown
from ringtable.games.wotr.cards.decks.combat import COMBAT
from ringtable.games.wotr.cards.lasting import AlsoCombatCard
from ringtable.games.wotr.content import Combat, Event
from ringtable.games.wotr.packs import validation
from ringtable.games.wotr.packs.part import PackPart
from ringtable.games.wotr.packs.vocabulary import ICON, INITIATIVE, VOCABULARY
from ringtable.games.wotr.terms import DECKS


class CardCorrections(PackPart):
    title: ClassVar[str]
    printed: ClassVar[Records]
    """Two sections: its cards, then its Combat effects."""
    vocabulary: ClassVar[Vocabulary]
    """The base game's words and its own."""
    ids: ClassVar[Collection[str]]
    """Those that a new record may not have when it is played."""
    relied_on: ClassVar[Collection[str]] = ()
    """The cards that other cards and rules know by name."""
    card_fields: ClassVar[Mapping[str, Form]] = {}
    """Besides the usual ones."""

    def __init__(self) -> None:
        self.cards, self.halves = self.printed
        self.event, self.effect = Fields(self.vocabulary, Event), Fields(self.vocabulary, Combat)
        cards, halves = self.printed.values()
        combat = Nullable(Name("Combat effect", [*COMBAT, *halves], may_be_new=True))
        card = {**NAMES, **self.card_fields, "icon": ICON, "combat": combat, "event": self.event}
        half = {**NAMES, "initiative": INITIATIVE, "effect": self.effect}
        self.card_sections = (self.cards,)
        self.sections = {
            self.cards: Section("card of the expansion", card, cards),
            self.halves: Section("Combat effect of the expansion", half, halves),
        }

    def problems(self, records: Records) -> Iterator[Problem]:
        for name, card in records[self.cards].items():
            yield from located(self.cards, name, self.card_faults(name, card, records))
        for name, half in changed(records[self.halves]).items():
            printed = self.printed[self.halves][name]["effect"]
            if _shape(self.effect, half["effect"]) != _shape(self.effect, printed):
                yield Problem((self.halves, name, "effect"), "only its numbers can be changed")

    def clashes(self, pack: JsonObject) -> Iterator[Problem]:
        for section, instead in (("cards", self.cards), ("combat", self.halves)):
            for name in sorted(pack.get(section, {}).keys() & self.ids):
                cause = f"this id belongs to {self.title}; correct it under {instead}"
                yield Problem((section, name), cause)

    def card_faults(self, name: str, card: JsonObject, records: Records) -> Faults:
        event, combat, side = card["event"], card["combat"], card["side"]
        yield from (("event", cause) for cause in validation.tile_faults(event, records["tiles"]))
        if not is_changed(card):
            return
        yield from (("event", cause) for cause in self._event_faults(name, event, side))
        if card["deck"] not in DECKS:
            cause = f"a {card['deck']} card has no Combat effect"
            if combat:
                yield "combat", cause
            if any(isinstance(rule, AlsoCombatCard) for rule in event.lasting):
                yield "event", f"also-combat-card: {cause}"
            return
        yield from validation.icon_faults(card)
        # One with a deck is a card by itself.
        own = {key: half for key, half in self.printed[self.halves].items() if "deck" not in half}
        if combat in own:
            causes = validation.faults(own[combat]["effect"], side, self.vocabulary)
            yield from (("combat", cause) for cause in causes)
        elif combat not in records["combat"]:
            yield "combat", unknown("Combat effect", combat or "", [*records["combat"], *own])

    def _event_faults(self, name: str, event: Event, side: str) -> Iterator[str]:
        printed = self.printed[self.cards][name]["event"]
        if name in self.relied_on:
            if _shape(self.event, event) != _shape(self.event, printed):
                yield "other cards rely on this one, so only its numbers can be changed"
        elif (own := self._own_parts(event)) and own != self._own_parts(printed):
            words = self._own_words(validation.words_of(printed, self.vocabulary))
            yield (
                f"the expansion's words on this card are {', '.join(words) or 'none'}: "
                "keep them as they are but for their numbers, or use none of its words"
            )
        else:
            yield from validation.faults(event, side, self.vocabulary)

    def _own_words(self, things: list[Any]) -> list[str]:
        kinds = dict.fromkeys(map(type, self.vocabulary.within(things)))
        return [word_for(kind) for kind in kinds if kind not in VOCABULARY.words]

    def _own_parts(self, event: Event) -> list[tuple[str, str]]:
        """The shape of each condition, effect and lasting rule that has a word of the expansion."""
        return [
            (field, _shape(self.event.forms[field], part))
            for field, value in self.event.arguments(event).items()
            for part in ([(one,) for one in value] if isinstance(value, tuple) else [value])
            if self._own_words([part])
        ]


def _shape(form: Form, value: Any) -> str:
    """All that is written but the numbers."""
    return repr(json.loads(json.dumps(form.write(value)), parse_int=lambda _: None))
