"""Realms of the Elf-lords: the Isengard culture."""

from ringtable.games.tcg.cards import amounts as n
from ringtable.games.tcg.cards import conditions as when
from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import patterns as like
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards.abilities import Action, Declarations
from ringtable.games.tcg.terms import MANEUVER, SHADOW

CARDS: Declarations = {
    # Abandoning Reason for Madness
    "3C49": [
        Action(
            SHADOW,
            [do.Discard(a.UpTo(3, a.IN_HAND)), do.Draw(n.DONE)],
            [when.Spot(a.ISENGARD & a.MINION)],
        )
    ],
    # Isengard Forger
    "3C56": [Action(SHADOW, [do.AddTwilight(1)], [like.EXERT_THIS])],
    # One of You Must Do This
    "3C63": [
        Action(
            MANEUVER,
            [do.As("free", [do.Exert(a.Some(like.FREE_RACES, a.COMPANION))])],
            [do.Exert(a.ISENGARD & a.MINION)],
        )
    ],
    # Uruk Raider
    "3C74": [like.ALLY_HAS_FALLEN],
}
