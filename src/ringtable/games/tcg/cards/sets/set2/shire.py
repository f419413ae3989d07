"""Mines of Moria: the Shire culture."""

from ringtable.games.tcg.cards import mods as be
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards.abilities import Declarations, Static

CARDS: Declarations = {
    # Frodo
    "2C102": [
        Static((a.ARTIFACT | a.POSSESSION | a.SHIRE & a.TALE) & a.BorneBy(a.THIS), [be.cost(-1)])
    ],
}
