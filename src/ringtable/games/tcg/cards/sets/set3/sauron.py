"""Realms of the Elf-lords: the Sauron culture."""

from ringtable.games.tcg.cards import amounts as n
from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import mods as be
from ringtable.games.tcg.cards import patterns as like
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards.abilities import Action, Declarations, Static
from ringtable.games.tcg.terms import MANEUVER, REGROUP

CARDS: Declarations = {
    # Massing in the East
    "3U92": [Action(REGROUP, [like.mill(like.FREE_RACES)], [do.Exert(a.SAURON & a.MINION)])],
    # Orc Butcher
    "3C94": [Static(a.THIS, [be.strength(n.Count(a.SAURON & a.CONDITION))])],
    # Orc Swordsman
    "3C98": [Static(a.THIS & a.Bearing(a.WEAPON), [be.strength(2)])],
    # Orc Warrior
    "3C101": [
        Action(
            MANEUVER,
            [like.mill(2)],
            [like.EXERT_THIS, do.Discard(a.SAURON & a.CONDITION & a.YOURS)],
        )
    ],
}
