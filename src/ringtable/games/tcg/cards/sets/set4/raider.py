"""The Two Towers: the Raider culture."""

from ringtable.games.tcg.cards import conditions as when
from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import patterns as like
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards.abilities import Action, Declarations
from ringtable.games.tcg.terms import SKIRMISH

CARDS: Declarations = {
    # Desert Soldier
    "4U220": [like.FIRST_STRIKE],
    # Desert Spearman
    "4C221": [like.FIRST_STRIKE],
    # Desert Warrior
    "4C222": [like.FIRST_STRIKE],
    # On the March
    "4C241": [like.boost_if_spotted(a.RAIDER & a.MAN, 3, 5, when.Spot(a.COMPANION, 6))],
    # Whirling Strike
    "4C260": [
        Action(SKIRMISH, [do.Wound((a.COMPANION | a.ALLY) & a.Skirmishing(a.RAIDER & a.MAN))])
    ],
}
