"""Mines of Moria: the Gondor culture."""

from ringtable.games.tcg.cards import amounts as n
from ringtable.games.tcg.cards import conditions as when
from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import patterns as like
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards import triggers as on
from ringtable.games.tcg.cards.abilities import Declarations, Response

CARDS: Declarations = {
    # Flee in Terror
    "2U33": [
        Response(
            on.wins(a.GONDOR & a.COMPANION),
            [
                do.Choose(a.EXHAUSTED & a.ORC),
                do.Unless([do.Discard(a.IT)], "its-owner", [do.RemoveTwilight(3)]),
            ],
        )
    ],
    # Sentinels of Númenor
    "2C37": [
        like.boost(
            a.GONDOR & a.COMPANION,
            n.Or(2, 4, when.Both([when.FIERCE_SKIRMISH, when.Is(a.IT, a.IN_SKIRMISH)])),
        )
    ],
}
