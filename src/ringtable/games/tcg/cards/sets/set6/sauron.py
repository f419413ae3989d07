"""Ents of Fangorn: the Sauron culture."""

from ringtable.games.tcg.cards import amounts as n
from ringtable.games.tcg.cards import conditions as when
from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import mods as be
from ringtable.games.tcg.cards import patterns as like
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards.abilities import Action, Declarations, Static
from ringtable.games.tcg.terms import SHADOW

CARDS: Declarations = {
    # Gate Troll
    "6R103": [
        Static(a.THIS, [be.cost(-4)], when.Spot(a.TROLL)),
        Static(a.THIS, [be.strength(n.Count(a.SAURON & a.MINION & ~a.THIS))]),
    ],
    # Orc Insurgent
    "6U104": [
        Action(
            SHADOW,
            [do.SpotX(like.SPARE_CULTURES, [do.Draw(n.X), do.AddTwilight(n.X)])],
            [like.EXERT_THIS],
        )
    ],
}
