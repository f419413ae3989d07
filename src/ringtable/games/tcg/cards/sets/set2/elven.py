"""Mines of Moria: the Elven culture."""

from ringtable.games.tcg.cards import conditions as when
from ringtable.games.tcg.cards import mods as be
from ringtable.games.tcg.cards import patterns as like
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards.abilities import Declarations, Static

CARDS: Declarations = {
    # Hosts of the Last Alliance
    "2U18": [
        Static(None, [be.minion_archery(-1)], when.Spot(a.ELF & a.COMPANION)),
        like.shield(a.ELF, like.DISCARD_THIS),
    ],
}
