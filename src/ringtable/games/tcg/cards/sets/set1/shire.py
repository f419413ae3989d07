"""The Fellowship of the Ring: the Shire culture."""

from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import mods as be
from ringtable.games.tcg.cards import patterns as like
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards.abilities import Action, Bearer, Declarations, Static
from ringtable.games.tcg.terms import FELLOWSHIP, SKIRMISH

CARDS: Declarations = {
    # Bounder
    "1C286": [Action(SKIRMISH, [do.Give(a.HOBBIT, [be.TRIPLE])], [like.EXERT_THIS])],
    # Frodo
    "1C290": [
        Action(FELLOWSHIP, [do.Heal(a.THIS)], [do.Exert(a.Signet("frodo") & a.COMPANION & ~a.THIS)])
    ],
    # Hobbit Intuition
    "1C296": [like.hide(a.Numbered(1, 4, "fellowship"), be.strength(3))],
    # Hobbit Sword
    "1C299": [Bearer(a.HOBBIT)],
    # Merry
    "1C303": [Static(a.THIS & a.Bearing(a.WEAPON), [be.strength(2)])],
    # Noble Intentions
    "1C304": [like.boost(a.HOBBIT, 3, do.Exert(a.COMPANION & ~a.HOBBIT))],
    # Rosie Cotton
    "1U309": [
        Static(a.SAM, [be.strength(1)]),
        Action(FELLOWSHIP, [do.Heal(a.SAM)], [like.EXERT_THIS]),
    ],
    # Sam
    "1C311": [Action(FELLOWSHIP, [do.RemoveBurdens()], [like.EXERT_THIS]), like.HEIR],
    # Sorry About Everything
    "1C312": [Action(FELLOWSHIP, [do.RemoveBurdens()], [do.Exert(a.HOBBIT & a.COMPANION)])],
}
