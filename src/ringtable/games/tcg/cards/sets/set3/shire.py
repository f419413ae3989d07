"""Realms of the Elf-lords: the Shire culture."""

from ringtable.games.tcg.cards import conditions as when
from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import mods as be
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards.abilities import Action, Bearer, Declarations
from ringtable.games.tcg.terms import SKIRMISH

CARDS: Declarations = {
    # Frying Pan
    "3C108": [
        Bearer(a.HOBBIT),
        Action(SKIRMISH, [do.Wound(a.ORC & a.Skirmishing(a.BEARER))], [do.Exert(a.BEARER)]),
    ],
    # Seek and Hide
    "3C112": [
        Action(SKIRMISH, [do.Give(a.MINION, [be.NO_DAMAGE])], [when.Spot(a.SHIRE & a.COMPANION, 2)])
    ],
}
