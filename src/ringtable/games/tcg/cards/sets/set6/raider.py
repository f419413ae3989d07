"""Ents of Fangorn: the Raider culture."""

from ringtable.games.tcg.cards.abilities import Action, Bearer, Declarations, Static
from ringtable.games.tcg.cards.sets import a, be, do, like, n, when
from ringtable.games.tcg.terms import ARCHERY, MANEUVER

EASTERLING = a.Keyword("easterling")

CARDS: Declarations = {
    # Easterling Army
    "6R78": [
        like.boost(EASTERLING, bonus, when.AtLeast(n.BURDENS, 2 * bonus), like.EXERT_THIS)
        for bonus in (1, 2, 3)
    ],
    # Easterling Polearm
    "6U79": [
        Bearer(EASTERLING),
        Static(a.BEARER, [be.NO_WOUNDS], when.AtLeast(n.BURDENS, 2)),
        Static(a.BEARER, [be.damage(1)], when.AtLeast(n.BURDENS, 5)),
    ],
    # Southron Archer Legion
    "6R80": [
        Action(
            ARCHERY,
            [
                do.SetX(n.Per(n.Count(a.COMPANION), over=4), cap=4),
                do.Declare([be.minion_archery(n.X)]),
            ],
            [do.RemoveTwilight(3)],
        )
    ],
    # Southron Invaders
    "6C81": [
        like.on_entering(
            [do.Play(a.MINION & a.Keyword("ambush") & a.IN_DISCARD)],
            when.Spot(like.SOUTHRON & ~a.THIS),
        )
    ],
    # Trample
    "6R82": [
        Action(
            MANEUVER,
            [do.Unless([do.Discard(a.COMPANION & ~a.RING_BEARER)], "free", [do.AddTwilight(4)])],
            [when.Spot(a.MOUNTED & a.RAIDER & a.MAN)],
        )
    ],
}
