"""Ents of Fangorn: the Gondor culture."""

from ringtable.games.tcg.cards import conditions as when
from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import mods as be
from ringtable.games.tcg.cards import patterns as like
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards import triggers as on
from ringtable.games.tcg.cards.abilities import Action, Declarations, Static, Trigger
from ringtable.games.tcg.terms import FELLOWSHIP, REGROUP

CARDS: Declarations = {
    # Anborn
    "6C48": [Trigger(on.WIN, [do.Give(a.MINION, [be.site_number(3)], REGROUP)], may=True)],
    # Ancient Roads
    "6R49": [
        Static(a.MINION & a.Skirmishing(a.RANGER), [be.site_number(2)], when.Spot(a.RANGER, 3))
    ],
    # Garrison of Osgiliath
    "6C52": [
        like.on_entering([do.AddTokens(a.THIS, 2)], when.Spot(a.GONDOR & a.MAN)),
        like.boost(a.GONDOR & a.MAN, 1, like.SPEND),
    ],
    # Perilous Ventures
    "6U54": [
        Action(
            REGROUP,
            [do.Either([do.Discard(a.MINION), do.Discard(a.Some(2, a.WRAITH & a.MINION))])],
            [do.Exert(a.Some(2, a.RANGER))],
        )
    ],
    # Faramir
    "6P121": [
        like.CHEAPER_AT_START,
        Action(FELLOWSHIP, [do.Heal(a.RING_BOUND & a.COMPANION)], [do.Play(a.RANGER & a.IN_HAND)]),
    ],
}
