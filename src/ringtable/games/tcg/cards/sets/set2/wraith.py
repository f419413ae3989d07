"""Mines of Moria: the Wraith culture."""

from ringtable.games.tcg import stat
from ringtable.games.tcg.cards.abilities import (
    Action,
    Ban,
    Bearer,
    Declarations,
    Static,
    ToPlay,
    Trigger,
    Whenever,
)
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.terms import MANEUVER, SKIRMISH

_TWILIGHT = a.Keyword("twilight") & a.NAZGUL

CARDS: Declarations = {
    # Bill Ferny
    "2R75": [
        Static(a.NAZGUL, [be.Mod(stat.NOT_ROAMING)]),
        Ban("defend", a.THIS),
        Whenever(when.At(a.UNDERGROUND), [like.DISCARD_THIS]),
    ],
    # Helpless
    "2U76": [
        ToPlay([when.Spot(a.FRODO), when.Spot(a.NAZGUL)]),
        Bearer(a.SAM),
        Static(a.BEARER, [be.Mod(stat.NO_TEXT)]),
    ],
    # His Terrible Servants
    "2R77": [like.shield(_TWILIGHT, do.RemoveTwilight(1))],
    # It Wants to be Found
    "2U78": [Action(MANEUVER, [do.AddBurdens()], [when.Spot(_TWILIGHT)])],
    # Resistance Becomes Unbearable
    "2U79": [
        Action(
            MANEUVER,
            [
                do.Exert(a.RING_BEARER),
                do.If(when.Is(a.RING_BEARER, a.EXHAUSTED), [do.As("free", [do.WearRing()])]),
            ],
            [do.Exert(_TWILIGHT)],
        )
    ],
    # Stricken Dumb
    "2R80": [
        Action(MANEUVER, [do.Discard(a.TALE | a.WEAPON)], [do.Exert(a.Title("The Witch-king"))])
    ],
    # They Will Find the Ring
    "2U81": [
        Action(
            MANEUVER,
            [do.SpotX(n.BURDENS, [do.Exert(a.Some(n.X, a.COMPANION))])],
            [do.Exert(a.Some(2, a.NAZGUL))],
        )
    ],
    # Úlairë Attëa
    "2U82": [like.on_entering([do.Wound(a.ALLY)])],
    # Úlairë Enquëa
    "2U83": [
        Trigger(
            on.WIN,
            [do.Wound(a.RING_BEARER, n.Or(1, 2, when.AtLeast(n.BURDENS, 5)))],
            [like.EXERT_THIS],
            may=True,
        )
    ],
    # Úlairë Nelya
    "2R84": [
        Static(
            a.THIS,
            [be.FIERCE, be.damage(1)],
            when.Either(
                [when.AtLeast(n.BURDENS, 2), when.AtLeast(n.Total("wounds", a.RING_BEARER), 2)]
            ),
        )
    ],
    # The Witch-king
    "2R85": [
        Static(a.Title("Return to Its Master"), [be.UNPLAYABLE]),
        Trigger(on.WIN, [do.Wound(a.RING_BEARER, 2)], [like.EXERT_THIS], may=True),
    ],
    # Wraith-world
    "2R86": [Action(SKIRMISH, [do.AddBurdens(3)], [when.WEARING, when.Spot(_TWILIGHT)])],
}
