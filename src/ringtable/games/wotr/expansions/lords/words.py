"""The names of the expansion's things."""

from typing import ClassVar, Final

from ringtable.core.language import N_
from ringtable.games.wotr.content import Tile
from ringtable.games.wotr.expansions.lords import terms
from ringtable.games.wotr.words import Glossary, Words

_RINGS: Final = {terms.NARYA: N_("Narya"), terms.NENYA: N_("Nenya"), terms.VILYA: N_("Vilya")}
_DICE: Final = {
    terms.NARYA: N_("Narya die"),
    terms.NENYA: N_("Nenya die"),
    terms.VILYA: N_("Vilya die"),
    terms.BALROG: N_("Balrog die"),
    terms.GOTHMOG: N_("Gothmog die"),
}


def ring_name(t: Words, ring: str) -> str:
    return t(_RINGS[ring])


def special_die(t: Words, die: str) -> str:
    return t(_DICE[die])


def titled(t: Words, version: str) -> str:
    return f"{t.character(version)}, {t.title(version)}"


class LordsGlossary(Glossary):
    faces: ClassVar = {terms.CARD_DRAW: N_("Card draw"), terms.USE_BALROG: N_("Balrog")}
    decks: ClassVar = {terms.SPECIAL: N_("Special card")}
    fields: ClassVar = {
        "ring": ring_name,
        "special": special_die,
        "version": Words.title,
        "owner": Words.seat,
        "cards": lambda t, cards: t.all_of([t.card(card) for card in cards]),
    }

    def tile(self, t: Words, tile: Tile) -> str | None:
        return t.character(terms.SMEAGOL) if tile.kind == terms.SMEAGOL else None
