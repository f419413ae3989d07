"""Ents of Fangorn: the Shire culture."""

from ringtable.games.tcg.cards import amounts as n
from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import mods as be
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards.abilities import Action, Declarations
from ringtable.games.tcg.terms import SKIRMISH

CARDS: Declarations = {
    # Long Slow Wrath
    "6C112": [
        Action(
            SKIRMISH,
            [
                do.Give(
                    a.IT,
                    [
                        be.strength(n.Count(a.GANDALF_CULTURE & a.COMPANION)),
                        be.damage(n.Count(a.GANDALF_CULTURE & a.COMPANION)),
                    ],
                )
            ],
            [do.Exert(a.UNBOUND & a.HOBBIT)],
        )
    ],
}
