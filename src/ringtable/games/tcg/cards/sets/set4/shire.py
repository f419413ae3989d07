"""The Two Towers: the Shire culture."""

from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import mods as be
from ringtable.games.tcg.cards import patterns as like
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards.abilities import Action, Declarations
from ringtable.games.tcg.terms import FELLOWSHIP, REGROUP, SKIRMISH

CARDS: Declarations = {
    # Frodo
    "4C302": [
        Action(FELLOWSHIP, [do.RemoveBurdens()], [do.Play(a.RING_BOUND & a.COMPANION & a.IN_HAND)])
    ],
    # Knocked on the Head
    "4C308": [Action(REGROUP, [do.Play(a.UNBOUND & a.HOBBIT & a.IN_DISCARD)])],
    # Merry
    "4C310": [
        Action(
            SKIRMISH,
            [do.Unless([like.DISCARD_THIS], "each-shadow", [do.RemoveTwilight(2)])],
            [do.Exert(a.RING_BEARER)],
        )
    ],
    # Pippin
    "4C314": [
        Action(
            SKIRMISH,
            [do.Unless([like.DISCARD_THIS], "each-shadow", [do.RemoveTwilight(2)])],
            [do.AddBurdens()],
        )
    ],
    # Severed His Bonds
    "4C319": [like.hide(a.Numbered(1, 4, "towers"), be.TRIPLE)],
    # Swiftly and Softly
    "4C321": [like.hide(a.Numbered(1, 5, "towers"), be.ONE_WOUND)],
}
