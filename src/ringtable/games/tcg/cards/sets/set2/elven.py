"""Mines of Moria: the Elven culture."""

from ringtable.games.tcg.cards.abilities import Action, Declarations, Response, Static, Whenever
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.terms import MANEUVER, REGROUP

CARDS: Declarations = {
    # A Blended Race
    "2U16": [
        like.spot(a.ELF),
        Static(a.URUK, [be.strength(-2), be.NO_DAMAGE]),
        Whenever(when.During(REGROUP), [like.DISCARD_THIS]),
    ],
    # Dismay Our Enemies
    "2U17": [
        Response(
            on.wins(a.ELF & a.ARCHER),
            [do.As("opponent", [do.Unless([do.Discard(a.MINION)], "you", [do.RemoveTwilight(3)])])],
        )
    ],
    # Hosts of the Last Alliance
    "2U18": [
        Static(None, [be.minion_archery(-1)], when.Spot(a.ELF & a.COMPANION)),
        like.shield(a.ELF, like.DISCARD_THIS),
    ],
    # Release the Angry Flood
    "2R19": [
        Action(
            MANEUVER, [do.Wound(a.Each(a.NAZGUL), n.Or(1, 2, when.At(a.RIVER)))], [do.Exert(a.ELF)]
        )
    ],
    # Secret Sentinels
    "2R20": [
        Action(
            MANEUVER,
            [
                do.IfSpotted(
                    [when.Spot(a.ORC)],
                    [do.Discard(a.Some(2, a.CONDITION))],
                    [do.Discard(a.CONDITION)],
                )
            ],
            [do.Exert(a.ELF & a.ALLY)],
        )
    ],
}
