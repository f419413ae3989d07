"""Corrections to the cards of Warriors of Middle-earth."""

from dataclasses import replace
from typing import ClassVar, Final

from ringtable.core.data import JsonObject
from ringtable.core.packs.rules import Faults, Records
from ringtable.core.packs.scalars import Name, Number
from ringtable.core.packs.words import Fields, words_in
from ringtable.games.wotr.content import Condition
from ringtable.games.wotr.expansions.warriors import cards, conditions
from ringtable.games.wotr.expansions.warriors.cards.calls import JoinIfArmed
from ringtable.games.wotr.expansions.warriors.cards.decks import COMBAT, EVENTS
from ringtable.games.wotr.expansions.warriors.catalogue import CARDS, PRINTED, copy_id
from ringtable.games.wotr.expansions.warriors.terms import SIDE_OF_FACTION, WESTERN_WAY
from ringtable.games.wotr.expansions.warriors.voyages import Voyage
from ringtable.games.wotr.packs.corrections import CardCorrections
from ringtable.games.wotr.packs.vocabulary import KINDS, VOCABULARY

MOST_COPIES: Final = 3
_COPIES: Final = [copy_id(name, nth + 1) for name in PRINTED[CARDS] for nth in range(MOST_COPIES)]
_ARMING: Final = [w.card for c in COMBAT.values() for w in c.does if isinstance(w, JoinIfArmed)]
_WORDS: Final = [
    *words_in(cards, tuple(KINDS)),
    *[made for made in Condition.__subclasses__() if made.__module__ == conditions.__name__],
]
_NAMES: Final = dict.fromkeys(("faction", "factions"), Name("faction", SIDE_OF_FACTION))


class WarriorsPack(CardCorrections):
    title = "Warriors of Middle-earth"
    printed = PRINTED
    vocabulary = replace(
        VOCABULARY,
        classes=[*VOCABULARY.classes, *_WORDS],
        names={**VOCABULARY.names, **_NAMES, "card": Name("card", EVENTS)},
        special={**VOCABULARY.special, Voyage: Fields},
    )
    ids = (*COMBAT, *_COPIES)
    relied_on = (WESTERN_WAY, *_ARMING)
    card_fields: ClassVar = {"copies": Number(1, MOST_COPIES)}

    def card_faults(self, name: str, card: JsonObject, records: Records) -> Faults:
        yield from super().card_faults(name, card, records)
        if card["event"].lasting and card["copies"] > 1:
            yield "copies", "a card with lasting rules has one"
