"""The Two Towers: The One Ring."""

from ringtable.games.tcg.cards.abilities import Action, Declarations, Static, Trigger
from ringtable.games.tcg.cards.sets import a, be, do, on, when
from ringtable.games.tcg.terms import SKIRMISH

CARDS: Declarations = {
    # The One Ring
    "4R1": [
        Static(a.RING_BEARER, [be.strength(2)], when.WEARING),
        Trigger(
            on.wound(a.RING_BEARER, phase=SKIRMISH), [do.Instead([do.AddBurdens()])], [when.WEARING]
        ),
        Action(SKIRMISH, [do.WearRing()], [do.AddBurdens()]),
    ],
}
