"""Ents of Fangorn: the Wraith culture."""

from ringtable.games.tcg.cards.abilities import (
    Action,
    Bearer,
    Declarations,
    Static,
    ToPlay,
    Trigger,
)
from ringtable.games.tcg.cards.sets import a, be, do, like, on, when
from ringtable.games.tcg.terms import REGROUP, SHADOW

CARDS: Declarations = {
    # Fell Beast
    "6U83": [ToPlay([like.from_hand(2)]), Bearer(a.NAZGUL), Static(a.BEARER, [be.FIERCE])],
    # Spied From Above
    "6U84": [
        Action(
            REGROUP,
            [do.Play((a.WRAITH | a.SAURON) & a.MINION & a.IN_HAND, discount=8, exhausted=True)],
            [do.Exert(a.NAZGUL, 2)],
        )
    ],
    # Sword of Dol Guldur
    "6R85": [
        Bearer(a.NAZGUL),
        Trigger(
            on.wins(a.BEARER & a.Title("Úlairë Toldëa")),
            [do.As("free", [do.Discard(a.FREE & (a.POSSESSION | a.CONDITION))])],
        ),
    ],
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
    # Úlairë Toldëa
    "6R88": [
        Trigger(on.WIN, [do.As("free", [do.Either([do.Exert(a.COMPANION), do.AddBurdens()])])])
    ],
    # Winged and Ominous
    "6R89": [
        Action(REGROUP, [do.AddTokens(a.THIS)], [do.Exert(a.NAZGUL)]),
        Action(SHADOW, [do.AddTwilight(2)], [do.RemoveTokens(a.THIS, 3)]),
    ],
    # The Witch-king
    "6P122": [
        Trigger(
            on.killed(a.COMPANION, a.NAZGUL),
            [do.Either([do.Wound(a.ALLY, 2), do.Exert(a.COMPANION)])],
        )
    ],
}
