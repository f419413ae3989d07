"""The Fellowship of the Ring: The One Ring."""

from ringtable.games.tcg.cards.abilities import Declarations, Response, Trigger
from ringtable.games.tcg.cards.sets import a, do, on, when
from ringtable.games.tcg.terms import SKIRMISH

CARDS: Declarations = {
    # The One Ring
    "1R1": [
        Response(on.wound(a.BEARER), [do.WearRing()]),
        Trigger(on.wound(a.RING_BEARER), [do.Instead([do.AddBurdens(2)])], [when.WEARING]),
    ],
    # The One Ring
    "1C2": [
        Response(on.wound(a.BEARER, phase=SKIRMISH), [do.WearRing()]),
        Trigger(
            on.wound(a.RING_BEARER, phase=SKIRMISH), [do.Instead([do.AddBurdens()])], [when.WEARING]
        ),
    ],
}
