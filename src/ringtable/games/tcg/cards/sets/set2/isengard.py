"""Mines of Moria: the Isengard culture."""

from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import patterns as like
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards import triggers as on
from ringtable.games.tcg.cards.abilities import Declarations, Response

CARDS: Declarations = {
    # Uruk Scout
    "2C47": [
        like.trackers_help(a.ISENGARD & a.MINION),
        Response(on.event(a.EVENT, a.RANGER), [do.Prevent()], [like.EXERT_THIS]),
    ],
}
