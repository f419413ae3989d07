"""Realms of the Elf-lords: the Gondor culture."""

from ringtable.games.tcg.cards import amounts as n
from ringtable.games.tcg.cards import conditions as when
from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import patterns as like
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards.abilities import Action, Declarations
from ringtable.games.tcg.terms import FELLOWSHIP, MANEUVER

CARDS: Declarations = {
    # Answering the Cries
    "3C37": [like.boost(a.GONDOR & a.COMPANION, 2, do.Discard(a.GONDOR & a.TALE & a.IN_HAND))],
    # Might of Númenor
    "3C43": [
        Action(
            MANEUVER,
            [
                do.As("opponent", [do.Reveal(a.AtRandom(1))]),
                do.Heal(a.Some(n.Total("cost", a.SHOWN), a.COMPANION)),
            ],
            [when.Spot(a.GONDOR & a.COMPANION)],
        )
    ],
    # Boromir
    "3P122": [Action(FELLOWSHIP, [do.Heal(a.THIS)], [do.AddTwilight(2)])],
}
