"""Ents of Fangorn: the Moria culture."""

from ringtable.games.tcg.cards.abilities import Ban, Declarations, Static
from ringtable.games.tcg.cards.sets import a, be, like, when

CARDS: Declarations = {
    # The Balrog
    "6R76": [
        Static(a.THIS, [be.cost(-3)], when.Spot(a.MORIA & a.MINION)),
        Ban("meet", a.THIS, (a.COMPANION | a.ALLY) & a.Has("strength", most=5)),
    ],
    # Durin's Tower
    "6R77": [
        Static(a.Title("The Balrog"), [be.cost(-3)], when.At(a.Numbered(2, 3, "towers"))),
        like.boost(a.UNIQUE & a.MORIA & a.MINION, 3, like.DISCARD_THIS),
    ],
}
