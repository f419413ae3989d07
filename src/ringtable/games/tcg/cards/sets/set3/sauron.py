"""Realms of the Elf-lords: the Sauron culture."""

from ringtable.games.tcg.cards.abilities import Action, Declarations, Static, ToPlay, Trigger
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.terms import MANEUVER, REGROUP, SHADOW

_MINION = a.SAURON & a.MINION
_SPEND_CONDITION = do.Discard(a.SAURON & a.CONDITION & a.YOURS)
_SLAY = Action(REGROUP, [do.Wound(a.COMPANION & ~a.RING_BEARER)], [like.EXERT_THIS])

CARDS: Declarations = {
    # The Dark Lord Advances
    "3C87": [
        Action(
            REGROUP,
            [
                do.As(
                    "free",
                    [
                        do.Reveal(a.AtRandom(1)),
                        do.Discard(a.Some(n.Total("cost", a.SHOWN), a.IN_HAND)),
                    ],
                )
            ],
            [do.Exert(_MINION)],
        )
    ],
    # Get Off the Road!
    "3U88": [Action(SHADOW, [like.mill(n.BURDENS)], [when.Spot(_MINION), when.Spot(a.NAZGUL)])],
    # Gleaming in the Snow
    "3U89": [
        Action(
            REGROUP,
            [do.AddBurdens()],
            [when.Spot(a.GONDOR & a.COMPANION), do.Exert(a.SAURON & a.ORC)],
        )
    ],
    # Hand of Sauron
    "3C90": [Action(MANEUVER, [do.As("free", [do.Discard(a.AtRandom(1))])], [do.Exert(_MINION)])],
    # His Cruelty and Malice
    "3R91": [Action(REGROUP, [like.mill(1)], [do.Exert(_MINION)])],
    # Massing in the East
    "3U92": [Action(REGROUP, [like.mill(like.FREE_RACES)], [do.Exert(a.SAURON & a.MINION)])],
    # Morgul Slayer
    "3R93": [_SLAY],
    # Orc Butcher
    "3C94": [Static(a.THIS, [be.strength(n.Count(a.SAURON & a.CONDITION))])],
    # Orc Guard
    "3C95": [
        Action(MANEUVER, [do.Discard(a.FREE & a.CONDITION)], [like.EXERT_THIS, _SPEND_CONDITION])
    ],
    # Orc Pillager
    "3U96": [
        Static(
            a.CHARACTER & a.Skirmishing(a.THIS),
            [be.strength(n.Per(n.Count(a.FREE & a.BorneBy(a.IT)), -1))],
        )
    ],
    # Orc Slayer
    "3U97": [_SLAY],
    # Orc Swordsman
    "3C98": [Static(a.THIS & a.Bearing(a.WEAPON), [be.strength(2)])],
    # Orc Trooper
    "3R99": [Static(a.THIS, [be.strength(n.HAND)])],
    # Orc Veteran
    "3U100": [like.boost(a.CHARACTER & a.Skirmishing(a.THIS), -1, _SPEND_CONDITION)],
    # Orc Warrior
    "3C101": [
        Action(
            MANEUVER,
            [like.mill(2)],
            [like.EXERT_THIS, do.Discard(a.SAURON & a.CONDITION & a.YOURS)],
        )
    ],
    # Our List of Allies Grows Thin
    "3R102": [ToPlay([do.Exert(_MINION)]), Trigger(on.moves(), [do.AddTwilight(n.Count(a.ALLY))])],
    # Terrible as the Dawn
    "3R103": [like.wound_or_discard(a.Title("Galadriel"), 3, a.ELF, _MINION)],
    # Tower of Barad-dûr
    "3R104": [
        ToPlay([do.Exert(_MINION)]),
        Trigger(on.moves(), [do.As("free", [like.from_hand(1)])]),
    ],
    # Why Shouldn't I Keep It?
    "3R105": [
        Action(
            MANEUVER,
            [
                do.Unless(
                    [do.Discard(a.Title("Bilbo"))],
                    "free",
                    [do.Discard(a.Some(2, a.FREE & a.CONDITION))],
                )
            ],
            [when.Spot(_MINION)],
        )
    ],
}
