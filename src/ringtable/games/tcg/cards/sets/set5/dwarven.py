"""Battle of Helm's Deep: the Dwarven culture."""

from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards.abilities import Action, Declarations
from ringtable.games.tcg.terms import MANEUVER

CARDS: Declarations = {
    # Baruk Khazâd
    "5R5": [Action(MANEUVER, [do.Wound(a.MINION), do.May([do.ActAgain()])], [do.Exert(a.DWARF)])],
}
