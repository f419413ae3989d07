"""Realms of the Elf-lords: the Elven culture."""

from ringtable.games.tcg.cards import conditions as when
from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import mods as be
from ringtable.games.tcg.cards import patterns as like
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards.abilities import Action, Declarations, Static
from ringtable.games.tcg.terms import REGROUP

CARDS: Declarations = {
    # Galdor
    "3U18": [
        like.spot(a.ELF),
        Action(REGROUP, [do.Take(a.MINION)], [when.Spot(a.MINION), like.EXERT_THIS]),
    ],
    # Golradir
    "3U20": [like.spot(a.ELF), like.boost(a.ORC, -1, like.EXERT_THIS)],
    # Saelbeth
    "3U25": [like.spot(a.ELF), like.boost(a.URUK, -1, like.EXERT_THIS)],
    # Legolas
    "3P121": [Static(None, [be.fellowship_archery(1)], when.At(a.RIVER | a.FOREST))],
}
