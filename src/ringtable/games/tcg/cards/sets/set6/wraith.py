"""Ents of Fangorn: the Wraith culture."""

from ringtable.games.tcg.cards import conditions as when
from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import mods as be
from ringtable.games.tcg.cards import patterns as like
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards import triggers as on
from ringtable.games.tcg.cards.abilities import (
    Action,
    Bearer,
    Declarations,
    Static,
    ToPlay,
    Trigger,
)
from ringtable.games.tcg.terms import REGROUP

CARDS: Declarations = {
    # Fell Beast
    "6U83": [ToPlay([like.from_hand(2)]), Bearer(a.NAZGUL), Static(a.BEARER, [be.FIERCE])],
    # Úlairë Lemenya
    "6U86": [
        Action(
            REGROUP, [do.Take(a.COMPANION & ~a.RING_BEARER)], [like.EXERT_THIS, like.from_hand(3)]
        )
    ],
    # Úlairë Nertëa
    "6U87": [
        Trigger(
            on.PLAYED,
            [
                do.As(
                    "free", [do.Repeat(like.SPARE_CULTURES, [do.Exert(a.RING_BOUND & a.COMPANION)])]
                )
            ],
            [when.Spot(a.NAZGUL & ~a.THIS)],
        )
    ],
    # The Witch-king
    "6P122": [
        Trigger(
            on.killed(a.COMPANION, a.NAZGUL),
            [do.Either([do.Wound(a.ALLY, 2), do.Exert(a.COMPANION)])],
        )
    ],
}
