"""Mines of Moria: the Sauron culture."""

from ringtable.games.tcg.cards import amounts as n
from ringtable.games.tcg.cards import conditions as when
from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import mods as be
from ringtable.games.tcg.cards import patterns as like
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards import triggers as on
from ringtable.games.tcg.cards.abilities import Bearer, Declarations, Response, Trigger
from ringtable.games.tcg.terms import REGROUP

CARDS: Declarations = {
    # Orc Scout
    "2C89": [
        like.trackers_help(a.SAURON & a.MINION),
        Response(
            on.event(a.EVENT, a.RANGER),
            [do.Prevent()],
            [do.Either([like.EXERT_THIS, like.DISCARD_THIS])],
        ),
    ],
    # Spies of Mordor
    "2U92": [
        like.spot(a.SAURON & a.ORC),
        Trigger(
            on.moves(phase=REGROUP),
            [do.Draw(n.Or(1, 2, when.Spot(a.SAURON & a.TRACKER)))],
            may=True,
        ),
    ],
    # Vile Blade
    "2C95": [Bearer(a.SAURON & a.ORC), like.fighting(a.BEARER, a.MAN | a.ELF, be.strength(2))],
}
