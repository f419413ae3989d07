"""Corrections to the cards of Lords of Middle-earth."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from ringtable.core.data import JsonObject
from ringtable.core.packs.problems import Problem
from ringtable.core.packs.scalars import Name
from ringtable.core.packs.words import words_in
from ringtable.games.wotr.cards.people import Who
from ringtable.games.wotr.expansions.lords import cards
from ringtable.games.wotr.expansions.lords.cards import (
    balrog,
    conditions,
    effects,
    lasting,
    tactics,
)
from ringtable.games.wotr.expansions.lords.cards.decks import COMBAT, EVENTS
from ringtable.games.wotr.expansions.lords.catalogue import PRINTED
from ringtable.games.wotr.expansions.lords.terms import DATA, WE_SHALL_GET_IT
from ringtable.games.wotr.packs.corrections import CardCorrections
from ringtable.games.wotr.packs.vocabulary import GROUPS, KINDS, VOCABULARY, People

# The other modules' words are the characters' own.
_FOR_CARDS: Final = [module.__name__ for module in (effects, lasting, tactics)]
_WORDS: Final = [
    *[made for made in words_in(cards, tuple(KINDS)) if made.__module__ in _FOR_CARDS],
    *(balrog.UseBalrog, conditions.DoesNotGuide, conditions.NazgulIn),
]
_PEOPLE: Final = People(GROUPS | {"the-balrog": balrog.THE_BALROG})


class LordsPack(CardCorrections):
    title = "Lords of Middle-earth"
    printed = PRINTED
    vocabulary = replace(
        VOCABULARY,
        classes=[*VOCABULARY.classes, *_WORDS],
        names={**VOCABULARY.names, "cards": Name("card", EVENTS)},
        special={**VOCABULARY.special, Who: lambda *_: _PEOPLE},
    )
    ids = (*EVENTS, *COMBAT, *[row["id"] for row in DATA["tiles"] + DATA["characters"]])
    relied_on = (WE_SHALL_GET_IT,)

    def clashes(self, pack: JsonObject) -> Iterator[Problem]:
        yield from super().clashes(pack)
        for name in sorted(pack.get("tiles", {}).keys() & self.ids):
            yield Problem(("tiles", name), f"this id belongs to {self.title}")
