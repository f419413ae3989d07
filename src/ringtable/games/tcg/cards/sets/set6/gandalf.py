"""Ents of Fangorn: the Gandalf culture."""

from ringtable.games.tcg.cards import amounts as n
from ringtable.games.tcg.cards import conditions as when
from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import mods as be
from ringtable.games.tcg.cards import patterns as like
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards.abilities import Action, Bearer, Declarations, Static, ToPlay
from ringtable.games.tcg.terms import SKIRMISH

CARDS: Declarations = {
    # Boomed and Trumpeted
    "6U24": [
        Action(
            SKIRMISH,
            [
                do.Give(
                    a.ENT,
                    [
                        be.strength(n.Count(a.UNBOUND & a.HOBBIT)),
                        be.damage(n.Count(a.UNBOUND & a.HOBBIT)),
                    ],
                )
            ],
        )
    ],
    # Enraged
    "6R26": [Bearer(a.ENT, one_each=True), like.UNTIL_TURN_ENDS],
    # Ent Avenger
    "6C27": [Static(a.THIS, [be.strength(2)], when.Spot(a.ENT, 3))],
    # Ent Moot
    "6C29": [ToPlay([do.Exert(a.UNBOUND & a.HOBBIT)]), Bearer(a.ENT, one_each=True)],
    # Host of Fangorn
    "6U32": [like.spot(a.ENT & a.COMPANION, 2), like.ent_discount(2)],
    # Quickbeam
    "6C33": [like.ent_discount(1)],
    # Roused
    "6C34": [like.boost_by_spotting(a.IT, n.Per(n.Count(a.ENT), limit=4), do.Exert(a.ENT))],
    # Skinbark
    "6R35": [like.ent_discount(1), like.shield(a.UNBOUND & a.HOBBIT, like.EXERT_THIS)],
}
