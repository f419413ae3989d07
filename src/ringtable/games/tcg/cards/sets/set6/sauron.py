"""Ents of Fangorn: the Sauron culture."""

from ringtable.games.tcg.cards.abilities import (
    Action,
    Bearer,
    Declarations,
    Static,
    ToPlay,
    Trigger,
)
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.terms import MANEUVER, REGROUP, SHADOW

SPECTRE = a.Keyword("twilight") & a.MINION
DARK_MINION = (a.SAURON | a.Keyword("twilight")) & a.MINION

CARDS: Declarations = {
    # Banner of the Eye
    "6C98": [
        Bearer(a.SAURON & a.ORC),
        Trigger(on.wins(a.BEARER), [do.AddTwilight(n.Count(a.SITE & a.Controlled()))], may=True),
    ],
    # Corpse Lights
    "6C99": [like.boost(DARK_MINION, n.Count(SPECTRE), like.EXERT_THIS)],
    # Dead Ones
    "6C100": [ToPlay([do.Either([do.RemoveBurdens(), when.Spot(SPECTRE)])])],
    # Gate Picket
    "6R101": [
        Action(
            MANEUVER,
            [
                do.As("free", [do.NameCultures(3)]),
                do.Wound(a.Each((a.COMPANION | a.ALLY) & ~a.NAMED)),
            ],
            [do.Exert(a.THIS, 2)],
        )
    ],
    # Gate Sentry
    "6C102": [
        Action(
            MANEUVER,
            [do.Discard(a.CONDITION)],
            [when.Spot(a.SAURON & a.MINION & ~a.THIS), do.Exert(a.THIS, 2)],
        )
    ],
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
    # Peril
    "6U105": [
        Action(
            REGROUP,
            [do.Play((a.NAZGUL | a.SAURON & a.MINION) & a.IN_HAND, discount=4, exhausted=True)],
            [do.Exert(a.SAURON & a.ORC)],
        )
    ],
    # Troll of Udûn
    "6R106": [
        Static(a.THIS, [be.cost(-4)], when.Spot(a.TROLL)),
        like.boost(a.THIS, 1, do.Discard(a.SAURON & a.IN_HAND)),
    ],
    # Troll's Chain
    "6U107": [Bearer(a.SAURON & a.TROLL), like.on_entering([do.Draw()])],
    # Wisp of Pale Sheen
    "6C108": [
        Action(REGROUP, [do.AddBurdens()], [when.Spot(DARK_MINION & ~a.THIS), like.DISCARD_THIS])
    ],
}
