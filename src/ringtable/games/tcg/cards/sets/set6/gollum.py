"""Ents of Fangorn: the Gollum culture."""

from ringtable.games.tcg.cards import conditions as when
from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import patterns as like
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards import triggers as on
from ringtable.games.tcg.cards.abilities import Action, Declarations, Response, ToPlay
from ringtable.games.tcg.terms import SKIRMISH

CARDS: Declarations = {
    # Don't Follow the Lights
    "6C38": [Response(on.wins(a.SMEAGOL), [do.Discard(a.MINION)], [do.AddBurdens()])],
    # Don't Look at Them
    "6R39": [
        Action(
            SKIRMISH,
            [do.Wound(a.MINION & a.Skirmishing(a.SMEAGOL), like.better(1, 2, a.WRAITH))],
            [when.Spot(a.SMEAGOL), like.from_hand(3)],
        )
    ],
    # Sméagol
    "6C45": [ToPlay([do.AddBurdens()]), like.boost(a.THIS, 1, like.from_hand(1))],
}
