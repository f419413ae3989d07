"""Realms of the Elf-lords: the Wraith culture."""

from ringtable.games.tcg import moment
from ringtable.games.tcg.cards.abilities import Action, Declarations, Trigger
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.terms import MANEUVER, SHADOW, SKIRMISH

CARDS: Declarations = {
    # Gates of the Dead City
    "3R81": [
        like.spot(a.NAZGUL),
        Trigger(on.On(moment.BURDENED, source=a.WRAITH), [do.As("free", [do.Exert(a.COMPANION)])]),
    ],
    # News of Mordor
    "3U82": [
        Action(SKIRMISH, [do.Give(a.NAZGUL, [be.damage(1)])], [when.Spot(a.ISENGARD & a.MINION)])
    ],
    # The Ring Draws Them
    "3U83": [
        Trigger(on.moves(), [do.AddTwilight(n.BURDENS)]),
        Trigger(
            on.end(phase=SHADOW, player="you"), [do.Either([do.Exert(a.NAZGUL), like.DISCARD_THIS])]
        ),
    ],
    # They Will Never Stop Hunting You
    "3C84": [
        Action(
            MANEUVER,
            [
                do.As("free", [do.Reveal(a.AtRandom(1))]),
                do.Exert(a.COMPANION & a.Bearing(a.RANGED_WEAPON), n.Total("cost", a.SHOWN)),
            ],
            [when.Spot(a.NAZGUL)],
        )
    ],
    # Too Great and Terrible
    "3R85": [like.wound_or_discard(a.GANDALF, 2, a.GANDALF_CULTURE & a.IN_HAND, a.NAZGUL)],
    # Úlairë Otsëa
    "3U86": [
        Trigger(
            on.WIN,
            [do.Transfer(a.Title("Blade Tip") & a.YOURS & a.IN_SUPPORT, a.RING_BEARER)],
            [like.EXERT_THIS],
            may=True,
        )
    ],
}
