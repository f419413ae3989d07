"""The Two Towers: the Dunland culture."""

from ringtable.games.tcg.cards import amounts as n
from ringtable.games.tcg.cards import conditions as when
from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import mods as be
from ringtable.games.tcg.cards import patterns as like
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards import triggers as on
from ringtable.games.tcg.cards.abilities import Bearer, Declarations, Trigger
from ringtable.games.tcg.terms import REGROUP

CARDS: Declarations = {
    # Band of Wild Men
    "4C4": [Trigger(on.WIN, [do.Give(a.THIS, [be.FIERCE], REGROUP)], may=True)],
    # Dark Fury
    "4C7": [like.boost(a.DUNLAND & a.MAN, n.Or(2, 4, when.At(a.SANCTUARY)))],
    # Death to the Strawheads
    "4U8": [like.boost_by_spotting(a.DUNLAND & a.MAN, n.Count(a.COMPANION))],
    # Dunlending Brigand
    "4C10": [],
    # Dunlending Madman
    "4C12": [like.FRENZY],
    # Dunlending Pillager
    "4U13": [
        Trigger(
            on.WIN,
            [
                do.Discard(a.FREE & a.POSSESSION),
                do.If(when.Spot(a.COMPANION, 6), [do.May([do.Discard(a.FREE & a.POSSESSION)])]),
            ],
            may=True,
        )
    ],
    # Dunlending Robber
    "4C16": [like.FRENZY],
    # Dunlending Savage
    "4C17": [],
    # Iron Axe
    "4C26": [Bearer(a.DUNLAND & a.MAN)],
}
