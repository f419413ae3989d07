"""Mines of Moria: the sites."""

from ringtable.games.tcg import stat
from ringtable.games.tcg.cards.abilities import Action, Declarations, Static, Trigger
from ringtable.games.tcg.cards.sets import a, be, do, like, on
from ringtable.games.tcg.terms import FELLOWSHIP, FREE

CARDS: Declarations = {
    # Hobbiton Party Field
    "2U115": [Action(FELLOWSHIP, [do.Play(a.Title("Bilbo") & a.IN_DECK)], [do.Exert(a.HOBBIT)])],
    # Hobbiton Woods
    "2U116": [Action(FELLOWSHIP, [do.PlaySite(2)], [do.Exert(a.HOBBIT)])],
    # Town Center
    "2C117": [Action(FELLOWSHIP, [do.Draw()], [do.Play(a.SHIRE & a.ALLY & a.IN_HAND)])],
    # Great Chasm
    "2U118": [like.first_is_cheaper(a.MORIA & a.ARCHER, 2, "phase")],
    # Hollin
    "2C119": [Static(a.URUK, [be.Mod(stat.NOT_ROAMING)])],
    # Valley of the Silverlode
    "2U120": [
        Trigger(on.ARRIVAL, [do.Heal(a.UpTo(0, a.HOBBIT & a.COMPANION))], may=True, side=FREE)
    ],
}
